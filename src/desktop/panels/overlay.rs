//! The words that stand over the field: a stage's banner, and how to begin.

use bevy::prelude::*;

use super::{live::Live, prompts::input_for};
use crate::{
    desktop::{input::Action, run::Run, theme::*, words::Words},
    scene::{Mark, Scene},
    units::Seconds,
};

/// Dodge has no banner, and nothing falls for this long.
const HEAD_START: Seconds = Seconds(3.5);

pub fn over_the_field(world: &World) -> Element {
    let (words, run) = (world.resource::<Words>(), world.resource::<Run>());
    let stage = heading("", 40.0).saying(|figures, words| {
        words.counted("stage", figures.stage.map_or(1, |stage| stage.0)).to_uppercase()
    });
    let banner = column(10.0)
        .child(stage)
        .child(spectrum())
        .shown_while(|scene| scene.figures.banner && scene.figures.outcome.is_none());

    let warning = run.rules().and_then(|rules| rules.rack.as_ref()).map(|_| {
        centred_text(text(words.get("dodge-warning"), 18.0))
            .shown_while(|scene| scene.tick < HEAD_START.ticks())
    });
    let waits_for_first_launch = |scene: &Scene| {
        scene.figures.totals.score == 0 && scene.things.iter().any(|thing| thing.mark == Mark::Held)
    };
    let launch =
        input_for(world, Action::Fire).filter(|_| run.is_played_by_a_person()).map(|input| {
            row(8.0)
                .child(key_cap(input))
                .child(text(words.get("prompt-launch"), 16.0))
                .shown_while(waits_for_first_launch)
        });
    let half = || column(0.0).grow().centred();
    column(0.0)
        .style(|node| node.padding = UiRect::axes(px(30), percent(16)))
        .child(half().child(banner).children(warning))
        .child(half().children(launch))
}
