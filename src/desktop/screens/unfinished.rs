//! The runs that can be continued.

use bevy::prelude::*;

use super::catching_up;
use crate::{
    content::Mode,
    desktop::{panels::run_name, run::Run, saves::Saves, theme::*, words::Words},
    replay::{self, Label},
    storage::{Bookmark, Bookmarks, Clerk},
};

/// The latest is first.
#[derive(Resource, Default)]
pub struct Unfinished(Vec<(Bookmark, Label)>);

impl Unfinished {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

pub fn find(world: &mut World) {
    world.resource::<Clerk>().wait();
    let mut store = world.resource_mut::<Saves>();
    let runs = store.load::<Bookmarks>().runs.into_iter().rev().filter_map(|bookmark| {
        let path = store.replay_of(bookmark.mode, bookmark.run)?;
        let label = replay::peek(&path).ok().filter(|label| label.ending.outcome.is_none())?;
        Some((bookmark, label))
    });
    let runs = Unfinished(runs.collect());
    world.insert_resource(runs);
}

/// For the latest run or, with a mode, for its main run before its other.
pub fn continue_option(world: &World, mode: Option<Mode>) -> Option<Element> {
    let runs = world
        .resource::<Unfinished>()
        .0
        .iter()
        .filter(|run| mode.is_none_or(|it| it == run.0.mode));
    let (bookmark, Label { setup, ending }) =
        *runs.min_by_key(|run| mode.is_some() && !run.0.is_main)?;
    let words = world.resource::<Words>();
    let go_on = Choice::new(move |world| {
        // It may have been pinned since it was found.
        let path =
            world.resource::<Saves>().replay_of(bookmark.mode, bookmark.run).unwrap_or_default();
        let name = world.resource::<Words>().get("this-run");
        catching_up::begin(world, name, move |watcher| {
            Run::continued(replay::load(&path)?, bookmark, watcher)
        });
    });
    let time = words.minutes_and_seconds(ending.ticks.seconds() as u32);
    let about = note(format!("{} · {time}", run_name(&setup, words))).with(TextLayout::no_wrap());
    Some(
        option(48.0, palette::of_mode(setup.mode), go_on)
            .spread()
            .child(heading(&words.get("continue"), 18.0))
            .child(about),
    )
}
