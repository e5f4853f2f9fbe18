//! A file that is dropped on the window is played, watched or, in the editor, opened.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Screen, Screens, Toasts, flow, viewer};
use crate::{
    content::{Outside, OutsideError, name_of},
    desktop::{Step, editor::workshop},
    replay,
    storage::Progress,
};

pub(super) fn plugin(app: &mut App) {
    let take = |mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>| {
        for drop in drops.read() {
            if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
                commands.queue(|world: &mut World| open_file(world, path_buf));
            }
        }
    };
    app.add_systems(Update, take.before(Step::Decide));
}

pub fn play(world: &mut World, outside: Outside) {
    if let Some(setup) = outside.setup(|mode, seed| world.resource::<Progress>().setup(mode, seed))
    {
        flow::start_afresh(world, setup, outside);
    }
}

fn open_file(world: &mut World, path: PathBuf) {
    let (screens, name) = (world.resource::<Screens>(), name_of(&path));
    let is_named_replay = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("replay"));
    if is_named_replay || replay::peek(&path).is_ok() {
        if let Err(error) = replay::load(&path) {
            return Toasts::complain(world, "notice-bad-replay", &name, error);
        }
        // A run that is going on is kept, to be continued.
        flow::quit_to_title(world);
        viewer::open_file(world, path);
    } else if screens.has(Screen::Editor) || screens.has(Screen::Workshop) {
        workshop::open_file(world, &path);
    } else {
        match Outside::load(&path) {
            Ok(outside) => play(world, outside),
            Err(OutsideError::Levels(error)) => {
                Toasts::complain(world, "notice-bad-levels", &name, error)
            }
            Err(OutsideError::Pattern(error)) => {
                Toasts::complain(world, "notice-bad-pattern", &name, error)
            }
        }
    }
}
