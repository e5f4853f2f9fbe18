use bevy::prelude::*;

use super::{Screen, flow, go_back, link, mode};
use crate::{
    content::Course,
    desktop::{
        editor,
        run::Run,
        theme::{self, *},
        words::Words,
    },
};

pub fn card(world: &World) -> Element {
    let words = world.resource::<Words>();
    let is_lesson = world.resource::<Run>().setup().course == Course::Lessons;
    let menu = column(4.0)
        .child(button(words.get("resume"), go_back))
        .children(is_lesson.then(|| button(words.get("skip-lessons"), mode::graduate)))
        .child(button(words.get("restart"), flow::ask_to_restart))
        .child(link(words, "how-to-play", Screen::HowTo))
        .child(link(words, "options", Screen::Options))
        .child(match world.resource::<Run>().is_test() {
            true => button(words.get("back-to-editor"), editor::show),
            false => button(words.get("quit-to-title"), flow::quit_to_title),
        });
    theme::card(&words.get("paused"), 330.0).child(menu)
}
