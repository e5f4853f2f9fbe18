//! What each shard or drop of the mode does, and how long a running effect has left.

use bevy::prelude::*;

use super::live::Live;
use crate::{
    content::{Colour, Effect, Look, Status},
    desktop::{run::Run, theme::*, words::Words},
};

pub fn legend(world: &World) -> Element {
    let (words, run) = (world.resource::<Words>(), world.resource::<Run>());
    let (Some(rules), mode) = (run.rules(), run.setup().mode) else { return Element::default() };
    let shards = rules
        .shards
        .iter()
        .flat_map(|shards| &shards.effects)
        .map(|(&colour, effects)| (Colour::look(colour), effects));
    let drops =
        rules.items.iter().flat_map(|items| &items.drops).map(|drop| (drop.look, &drop.effects));
    let entry = |(look, effects): (Look, &Vec<Effect>)| {
        let about = column(1.0)
            .grow()
            .child(text(words.get(look.name()), 16.0))
            .child(text(words.get(&format!("{mode}-{}", look.name())), 13.0).ink(palette::MUTED))
            .children(effects.iter().find_map(|effect| effect.status()).map(time_left));
        row(14.0).height(46.0).child(icon(look.name(), Vec2::splat(32.0))).child(about)
    };
    let title = label(&words.get(&format!("{mode}-legend")))
        .style(|node| node.margin = UiRect::vertical(px(8)));
    column(6.0).child(title).children(shards.chain(drops).map(entry))
}

fn time_left(status: Status) -> Element {
    let colour = match status {
        Status::Boost => palette::BOOST,
        Status::Drag => palette::DRAG,
        Status::Shield | Status::Safety => palette::WARD,
    };
    let level =
        level(colour, 0.0).sized_by(move |figures| figures.statuses[status as usize].ratio());
    Element::default().height(3.0).child(level)
}
