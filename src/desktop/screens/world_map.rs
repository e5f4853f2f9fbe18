//! The campaign's five worlds, each a path of twelve medals that leads to its boss.

use bevy::prelude::*;

use super::{back_button, flow, mode};
use crate::{
    content::{LEVELS_PER_WORLD, Mode, Outside, Setup, Stage, WORLDS},
    desktop::{
        run::Run,
        theme::{self, *},
        words::Words,
    },
    storage::{Progress, Scores},
};

pub fn card(world: &World) -> Element {
    let words = world.resource::<Words>();
    theme::card(&words.get("world-map"), 690.0)
        .child(column(4.0).children((1..=WORLDS).map(|number| entry(world, number))))
        .child(mode::difficulty(world))
        .child(back_button(words))
}

fn entry(world: &World, number: u32) -> Element {
    let (words, progress) = (world.resource::<Words>(), world.resource::<Progress>());
    let setup = Setup { stage: Stage::first_of(number), ..mode::chosen(world, Mode::Breaker) };
    let is_reached = progress.is_world_open(number);
    let stages = (0..LEVELS_PER_WORLD).map(|level| Stage(setup.stage.0 + level));

    let medal = |stage| progress.medal(progress.difficulty, stage);
    let path = stages.flat_map(|stage| {
        let colour = if medal(stage).is_some() { palette::STAR } else { palette::WELL };
        let link = Element::default().height(2.0).grow().fill(colour, 0.0);
        [icon(medal(stage).map_or("medal-none", |medal| medal.name()), Vec2::splat(22.0)), link]
    });
    let standing = match world.resource::<Scores>().best(&setup) {
        _ if !is_reached => words.get("world-locked"),
        0 => words.get(&format!("world-{number}-idea")),
        best => words.with("best", [("score", words.number(best).into())]),
    };
    let name = heading(&words.get(&format!("world-{number}")), 16.0).ink(if is_reached {
        palette::INK
    } else {
        palette::MUTED
    });
    let about = column(8.0)
        .grow()
        .child(row(8.0).spread().child(name).child(note(standing)))
        .child(row(3.0).children(path));

    let boss = world.resource::<Run>().rules().and_then(|rules| {
        let level = &rules.campaign.as_ref()?.stop(&setup, Stage(number * LEVELS_PER_WORLD))?.level;
        Some(rules.bosses.as_ref()?.kinds.get(level.boss.as_ref()?)?.body)
    });
    let portrait = match boss.filter(|_| is_reached) {
        Some(body) => {
            icon(body.look.name(), body.size * (Vec2::new(96.0, 60.0) / body.size).min_element())
        }
        None => icon("brick-lock", Vec2::new(58.0, 28.0)),
    };
    let start = Choice::new(move |world| {
        if is_reached {
            flow::start_afresh(world, setup, Outside::Nothing);
        }
    });
    option(78.0, if is_reached { palette::STAR } else { palette::MUTED }, start)
        .child(about)
        .child(row(0.0).width(100.0).centred().child(portrait))
}
