//! One page of pictures for each mode: every `assets/art/howto-MODE-N.svg`, with its caption.

use bevy::prelude::*;

use super::{Screen, back_button, link};
use crate::{
    content::files,
    desktop::{
        panels::{prompts, subject},
        run::Run,
        theme::{self, *},
        words::Words,
    },
};

const PICTURE: Vec2 = Vec2::new(210.0, 149.0);

pub fn card(world: &World) -> Element {
    let (words, mode) = (world.resource::<Words>(), world.resource::<Run>().setup().mode);
    let mut names = files::names("art", ".svg");
    let has_levels = world.resource::<Run>().setup().has_levels();
    let subject = subject(&world.resource::<Run>().setup());
    names.retain(|name| name.starts_with(&format!("howto-{subject}-")));
    let lesson = |name: &String| {
        column(7.0)
            .width(PICTURE.x)
            .child(picture(name, PICTURE))
            .child(centred_text(text(words.get(name), 14.0)).width(PICTURE.x))
    };
    let lessons = names.chunks(3).map(|three| {
        row(14.0)
            .style(|node| node.align_items = AlignItems::Start)
            .children(three.iter().map(lesson))
    });
    theme::card(&words.get(&format!("mode-{mode}")), 3.0 * PICTURE.x + 68.0)
        .children(lessons)
        .child(
            row(18.0)
                .centred()
                .style(|node| node.flex_wrap = FlexWrap::Wrap)
                .children(prompts(world)),
        )
        .child(
            row(6.0)
                .children(has_levels.then(|| link(words, "drops", Screen::Drops).grow()))
                .child(back_button(words).grow()),
        )
}
