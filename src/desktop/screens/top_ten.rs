use bevy::prelude::*;

use super::{Screens, back_button, cycled, mode, viewer};
use crate::{
    content::{Course, Mode, Seed, Setup, Stage, WORLDS},
    desktop::{
        panels::run_name,
        run::Run,
        saves::Saves,
        theme::{self, *},
        words::Words,
    },
    storage::{Entry, Progress, Scores, TABLE_LENGTH},
};

/// The table that is being looked at, once the player has leafed away from the first one.
#[derive(Resource)]
pub struct Leafed(Setup);

/// A setup for each table but those of outside level sets. One for two players, a boss rush, a
/// harder loop or a day is left out until it has an entry.
fn all_tables(world: &World) -> Vec<Setup> {
    let loops = world.resource::<Progress>().journey.last_loop() + 1;
    let mut tables = Vec::new();
    for mode in Mode::ALL {
        let firsts = (0..loops.max(WORLDS)).map(|it| Stage(it * mode.stages_per_loop() + 1));
        let courses = firsts
            .map(|stage| (Course::Usual, stage))
            .chain([Course::Endless, Course::BossRush].map(|it| (it, Stage::FIRST)));
        for rule_set in mode.rule_sets() {
            let usual = Setup { rule_set, ..Setup::new(mode, Seed(0)) };
            tables.extend(courses.clone().flat_map(|(course, stage)| {
                [false, true].map(|two_players| Setup { course, stage, two_players, ..usual })
            }));
        }
    }
    let is_main = |it: &Setup| {
        !it.two_players
            && (it.has_levels() || (it.course, it.stage) == (Course::Usual, Stage::FIRST))
    };
    let scores = world.resource::<Scores>();
    tables.extend(scores.days().into_iter().map(Setup::daily_of));
    tables.retain(|it| {
        it.check().is_ok() && it.keeps_score() && (is_main(it) || !scores.table(it).is_empty())
    });
    tables
}

pub fn card(world: &World) -> Element {
    let (words, run) = (world.resource::<Words>(), world.resource::<Run>());
    let own = if run.is_backdrop() { mode::chosen(world, run.setup().mode) } else { run.setup() };
    let Setup { rule_set, course, two_players, .. } = own;
    let course = if course.is_drill() { Course::Usual } else { course };
    let own = Setup {
        rule_set,
        course,
        two_players,
        stage: own.first_stage(),
        ..Setup::new(own.mode, if course == Course::Daily { own.seed } else { Seed(0) })
    };
    let shown = world.get_resource().map_or(own, |&Leafed(setup)| setup);

    let name = row(0.0)
        .width(300.0)
        .centred()
        .child(text(run_name(&shown, words), 17.0).ink(palette::ACCENT));
    let leaf = stepper(words.get(&format!("mode-{}", shown.mode)), name, move |world, step| {
        let mut tables = all_tables(world);
        tables.extend(Some(own).filter(|own| !tables.contains(own)));
        world.insert_resource(Leafed(cycled(&tables, shown, step)));
        world.resource_mut::<Screens>().set_changed();
    });
    let table = world.resource::<Scores>().table(&shown);

    let latest = run.placing.map(|placing| placing.entry);
    let lines = (0..TABLE_LENGTH).map(|rank| {
        let entry = table.get(rank);
        let colour = if entry.is_some_and(|entry| Some(entry.id) == latest) {
            palette::STAR
        } else {
            palette::INK
        };
        let replay = entry.and_then(|it| world.resource::<Saves>().replay_of(shown.mode, it.id));
        let watch = replay.is_some().then(|| text(words.get("watch"), 13.0).ink(palette::ACCENT));
        let line = match replay {
            Some(path) => option(
                32.0,
                palette::ACCENT,
                Choice::new(move |it| viewer::open_file(it, path.clone())),
            ),
            None => row(12.0)
                .height(32.0)
                .style(|node| node.padding = UiRect::horizontal(px(15)))
                .fill(palette::WELL.with_alpha(if rank % 2 == 0 { 0.25 } else { 0.0 }), 6.0),
        };
        line.child(figure((rank + 1).to_string(), 15.0).ink(palette::MUTED).width(26.0))
            .children(entry.into_iter().flat_map(|entry| cells(entry, colour, words)))
            .child(row(0.0).width(42.0).children(watch))
    });
    theme::card(&words.get("top-ten"), 680.0)
        .child(leaf)
        .child(column(2.0).children(lines))
        .child(back_button(words))
}

fn cells(entry: &Entry, colour: Srgba, words: &Words) -> [Element; 4] {
    let name = Some(entry.name.as_str())
        .filter(|name| !name.is_empty())
        .map_or(words.get("unsigned"), str::to_owned);
    let to_the_right = |width, cell| {
        row(0.0).width(width).style(|node| node.justify_content = JustifyContent::End).child(cell)
    };
    let mut remarks = Vec::new();
    if entry.won {
        remarks.push(words.get("entry-won"));
    } else if entry.stages_cleared > 0 {
        remarks.push(words.counted("stage", entry.stages_cleared.saturating_add(1)));
    }
    if entry.speed_percent < 100 {
        remarks.push(words.counted("entry-speed", entry.speed_percent.into()));
    }

    [
        clipped(text(name, 16.0).ink(colour)).grow(),
        to_the_right(150.0, text(remarks.join(" · "), 13.0).ink(palette::MUTED)),
        to_the_right(
            48.0,
            figure(words.minutes_and_seconds(entry.seconds), 13.0).ink(palette::MUTED),
        ),
        to_the_right(100.0, figure(words.number(entry.score), 16.0).ink(colour)),
    ]
}
