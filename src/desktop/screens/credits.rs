use bevy::prelude::*;

use super::back_button;
use crate::desktop::{
    theme::{self, *},
    words::Words,
};

const WORKS: [&str; 8] = ["game", "bevy", "rapier", "kira", "fundsp", "resvg", "fluent", "inter"];

pub fn card(world: &World) -> Element {
    let words = world.resource::<Words>();
    let works = WORKS.map(|work| {
        let word = |part| words.get(&format!("credit-{work}{part}"));
        row(12.0)
            .height(32.0)
            .child(text(word(""), 16.0).width(130.0))
            .child(note(word("-for")).grow())
            .child(text(word("-licence"), 13.0).ink(palette::ACCENT))
    });
    theme::card(&words.get("credits"), 620.0)
        .child(column(0.0).children(works))
        .child(centred_text(note(
            words.with("credits-note", [("version", env!("CARGO_PKG_VERSION").into())]),
        )))
        .child(back_button(words))
}
