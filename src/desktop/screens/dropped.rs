//! A level set or a pattern that is dropped on the window is played at once.

use bevy::prelude::*;

use super::{Toasts, flow, mode};
use crate::{
    content::{Mode, Outside, OutsideError, Setup, Stage},
    desktop::{Step, words::Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_dropped_file.before(Step::Decide));
}

pub fn play(world: &mut World, outside: Outside) {
    let Some(course) = outside.course() else { return };
    let practice = matches!(outside, Outside::Pattern(_));
    let usual = mode::chosen(world, if practice { Mode::Shooter } else { Mode::Breaker });
    flow::start_afresh(world, Setup { course, practice, stage: Stage::FIRST, ..usual }, outside);
}

fn play_dropped_file(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    mut toasts: ResMut<Toasts>,
    words: Res<Words>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        match Outside::load(path_buf) {
            Ok(outside) => commands.queue(|world: &mut World| play(world, outside)),
            Err(error) => {
                let notice = match error {
                    OutsideError::Levels(_) => "notice-bad-levels",
                    OutsideError::Pattern(_) => "notice-bad-pattern",
                };
                let file = path_buf.file_name().unwrap_or_default().to_string_lossy();
                let values = [("file", file.into()), ("cause", error.to_string().into())];
                toasts.push(words.with(notice, values));
            }
        }
    }
}
