//! The runs that can be continued, and the question before one is replaced.

use bevy::prelude::*;

use super::{
    Screen, Screens, back_button, catching_up,
    confirm::{self, Answer},
    open, pager,
};
use crate::{
    content::Setup,
    desktop::{
        panels::run_name,
        run::Run,
        saves::Saves,
        theme::{self, *},
        words::Words,
    },
    replay::{self, Label},
    storage::{Bookmark, Clerk, EntryId},
    units::Ticks,
};

const TO_A_PAGE: usize = 9;

#[derive(Resource, Default)]
pub struct Unfinished {
    /// The latest is first.
    runs: Vec<(Bookmark, Label)>,
    page: usize,
}

impl Unfinished {
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    fn of_kind(&self, setup: &Setup) -> impl Iterator<Item = &(Bookmark, Label)> {
        self.runs.iter().filter(move |(_, label)| label.setup.is_same_kind(setup))
    }
}

pub fn find(world: &mut World) {
    world.resource::<Clerk>().wait();
    let runs = world.resource_mut::<Saves>().unfinished();
    world.resource_mut::<Unfinished>().runs = runs;
}

pub fn describe(setup: &Setup, ticks: Ticks, words: &Words) -> String {
    format!("{} · {}", run_name(setup, words), words.minutes_and_seconds(ticks.seconds() as u32))
}

fn go_on(world: &mut World, bookmark: Bookmark) {
    // It may have been pinned since it was found.
    let path = world.resource::<Saves>().replay_of(bookmark.mode, bookmark.run).unwrap_or_default();
    let name = world.resource::<Words>().get("this-run");
    catching_up::begin(world, name, move |watcher| {
        Run::continued(replay::load(&path)?, bookmark, watcher)
    });
}

/// Calls `start` at once or, if a run of this kind is unfinished, when the player has agreed to
/// give that up. It is told which run that is.
pub fn start_in_place_of(
    world: &mut World,
    setup: Setup,
    start: impl Fn(&mut World, Option<EntryId>) + Send + Sync + 'static,
) {
    find(world);
    let present = world.resource::<Run>().id();
    let other = world.resource::<Unfinished>().of_kind(&setup).find(|it| it.0.run != present);
    let Some(&(bookmark, Label { setup, ending })) = other else { return start(world, None) };
    let answers = vec![
        Answer::new("continue-that-run", move |world| go_on(world, bookmark)),
        Answer::new("start-a-new-run", move |world| start(world, Some(bookmark.run))),
        Answer::back(),
    ];
    let subject = describe(&setup, ending.ticks, world.resource());
    confirm::ask(world, "confirm-replace", Some(subject), answers);
}

/// For the latest run or, on a mode's page, for the kind that Play would start before that mode's
/// others. Beside it is the way to all the rest.
pub fn continue_option(world: &World, chosen: Option<Setup>) -> Option<Element> {
    let (words, unfinished) = (world.resource::<Words>(), world.resource::<Unfinished>());
    let &(bookmark, Label { setup, ending }) = match &chosen {
        Some(chosen) => unfinished
            .of_kind(chosen)
            .chain(unfinished.runs.iter().filter(|run| run.0.mode == chosen.mode))
            .next()?,
        None => unfinished.runs.first()?,
    };
    let about = column(1.0)
        .grow()
        .child(heading(&words.get("continue"), 16.0))
        .child(clipped(text(describe(&setup, ending.ticks, words), 13.0).ink(palette::MUTED)));
    let latest = Choice::new(move |world| go_on(world, bookmark));
    let others = unfinished.runs.len() as u32 - 1;
    let all = (others > 0).then(|| {
        let browse = Choice::new(|world| {
            turn_to(world, 0);
            open(world, Screen::Unfinished);
        });
        let count = text(words.counted("more-runs", others), 15.0).with(TextLayout::no_wrap());
        option(48.0, palette::ACCENT, browse).centred().child(count)
    });
    let latest = option(48.0, palette::of_mode(setup.mode), latest).grow().child(about);
    Some(row(4.0).child(latest).children(all))
}

fn turn_to(world: &mut World, page: usize) {
    world.resource_mut::<Unfinished>().page = page;
    world.resource_mut::<Screens>().set_changed();
}

fn ask_to_give_up(world: &mut World, run: EntryId, subject: String) {
    let give_up = Answer::new("give-it-up", move |world| {
        world.resource::<Clerk>().ask(move |store| store.give_up(run));
        find(world);
        turn_to(world, 0);
    });
    confirm::ask(world, "confirm-give-up", Some(subject), vec![Answer::back(), give_up]);
}

pub fn card(world: &World) -> Element {
    let (words, Unfinished { runs, page }) = (world.resource::<Words>(), world.resource());
    let line = |&(bookmark, Label { setup, ending }): &(Bookmark, Label)| {
        let (name, colour) = (describe(&setup, ending.ticks, words), palette::of_mode(setup.mode));
        let emblem = picture(&format!("emblem-{}", setup.mode), Vec2::splat(28.0));
        let go_on = option(40.0, colour, Choice::new(move |world| go_on(world, bookmark)))
            .child(emblem)
            .child(clipped(text(&name, 16.0)).grow())
            .child(figure(words.number(ending.score), 15.0).ink(palette::STAR));
        let give_up = Choice::new(move |world| ask_to_give_up(world, bookmark.run, name.clone()));
        let give_up = option(40.0, palette::HEART, give_up)
            .child(text(words.get("give-up"), 14.0).ink(palette::MUTED));
        row(3.0).child(go_on.grow()).child(give_up)
    };
    theme::card(&words.get("unfinished-runs"), 620.0)
        .children(pager(words, *page, runs.len().div_ceil(TO_A_PAGE), turn_to))
        .child(column(3.0).children(runs.iter().skip(page * TO_A_PAGE).take(TO_A_PAGE).map(line)))
        .child(back_button(words))
}
