//! The list of replays.

use std::time::SystemTime;

use bevy::prelude::*;

use super::{Screen, Screens, back_button, open, pager, viewer};
use crate::{
    content::name_of,
    desktop::{
        panels::run_name,
        saves::Saves,
        theme::{self, *},
        words::Words,
    },
    replay::{self, Label},
    scene::Outcome,
    storage::{Clerk, Scores, Shelved},
};

const TO_A_PAGE: usize = 10;

#[derive(Resource)]
struct List {
    replays: Vec<Shelved>,
    page: usize,
}

pub fn browse(world: &mut World) {
    turn_to(world, 0);
    open(world, Screen::Replays);
}

fn turn_to(world: &mut World, page: usize) {
    world.resource::<Clerk>().wait();
    world.insert_resource(List { replays: world.resource::<Saves>().replays(), page });
    world.resource_mut::<Screens>().set_changed();
}

pub fn card(world: &World) -> Element {
    let (words, list) = (world.resource::<Words>(), world.resource::<List>());
    let shown = list.replays.iter().skip(list.page * TO_A_PAGE).take(TO_A_PAGE);
    let empty = list.replays.is_empty().then(|| centred_text(text(words.get("no-replays"), 17.0)));
    theme::card(&words.get("replays"), 690.0)
        .children(pager(words, list.page, list.replays.len().div_ceil(TO_A_PAGE), turn_to))
        .child(
            column(3.0)
                .height(390.0)
                .children(empty)
                .children(shown.map(|it| line(world, it, list.page))),
        )
        .child(centred_text(text(words.get("replays-hint"), 13.0).ink(palette::MUTED)))
        .child(back_button(words))
}

fn line(world: &World, replay: &Shelved, page: usize) -> Element {
    let (words, path, shelved) = (world.resource::<Words>(), replay.path.clone(), replay.clone());
    let watch = option(
        36.0,
        palette::ACCENT,
        Choice::new(move |world| viewer::open_file(world, path.clone())),
    );
    let to_the_right = |width, cell| {
        row(0.0).width(width).style(|it| it.justify_content = JustifyContent::End).child(cell)
    };
    let watch = match replay::peek(&replay.path) {
        Ok(Label { setup, ending }) => {
            let table = world.resource::<Scores>().table(&setup);
            let standing =
                match (table.iter().position(|it| Some(it.id) == replay.run), ending.outcome) {
                    (Some(rank), _) => words.counted("replay-rank", rank as u32 + 1),
                    (None, Some(Outcome::Won)) => words.get("entry-won"),
                    _ => String::new(),
                };
            let time = words.minutes_and_seconds(ending.ticks.seconds() as u32);
            watch
                .child(clipped(text(run_name(&setup, words), 15.0)).grow())
                .child(to_the_right(56.0, text(standing, 13.0).ink(palette::STAR)))
                .child(to_the_right(46.0, figure(time, 13.0).ink(palette::MUTED)))
                .child(to_the_right(84.0, figure(words.number(ending.score), 15.0)))
        }
        Err(_) => {
            let name = name_of(&replay.path);
            watch.child(clipped(text(name, 15.0).ink(palette::HEART)).grow())
        }
    };
    let pin = Choice::new(move |world| {
        world.resource_mut::<Saves>().toggle_pin(&shelved);
        turn_to(world, page);
    });
    let (name, ink) =
        if replay.is_pinned { ("pinned", palette::STAR) } else { ("pin", palette::MUTED) };
    row(3.0)
        .child(
            watch
                .child(to_the_right(78.0, text(age(replay.saved, words), 13.0).ink(palette::MUTED)))
                .grow(),
        )
        .child(
            option(36.0, palette::STAR, pin)
                .width(76.0)
                .centred()
                .child(text(words.get(name), 14.0).ink(ink)),
        )
}

fn age(saved: SystemTime, words: &Words) -> String {
    match (saved.elapsed().unwrap_or_default().as_secs() / 60) as u32 {
        minutes @ 0..60 => words.counted("minutes-ago", minutes),
        minutes @ 60..2880 => words.counted("hours-ago", minutes / 60),
        minutes => words.counted("days-ago", minutes / 1440),
    }
}
