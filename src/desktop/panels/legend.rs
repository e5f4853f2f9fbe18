//! What each shard or drop of the mode does, and how long a running effect has left.

use bevy::prelude::*;

use super::{live::Live, names::subject};
use crate::{
    content::{Colour, Effect, Look, Rules, Status},
    desktop::{run::Run, theme::*, words::Words},
};

/// Each shard and drop, with the status that it starts and whether it is bad.
fn kinds(rules: &Rules) -> impl Iterator<Item = (Look, Option<Status>, bool)> {
    let status = |effects: &[Effect]| effects.iter().find_map(|effect| effect.status());
    let shards = rules.shards.iter().flat_map(|shards| &shards.effects);
    let drops = rules.items.iter().flat_map(|items| &items.drops);
    shards
        .map(move |(&colour, effects)| (Colour::look(colour), status(effects), !colour.is_good()))
        .chain(drops.map(move |drop| (drop.look, status(&drop.effects), drop.bad)))
}

/// A campaign has too many drops to list, so it shows only those whose effect is running.
fn entries(world: &World, entry: impl Fn(Look, Option<Element>) -> Element) -> Vec<Element> {
    let Some(rules) = world.resource::<Run>().rules() else { return Vec::new() };
    let shown = kinds(rules).filter_map(|(look, status, is_bad)| {
        let entry = entry(look, status.map(|status| time_left(status, is_bad)));
        match rules.campaign {
            Some(_) => {
                status.map(|status| entry.shown_while(move |scene| scene.figures.has(status)))
            }
            None => Some(entry),
        }
    });
    shown.collect()
}

pub fn legend(world: &World) -> Element {
    let (words, setup) = (world.resource::<Words>(), world.resource::<Run>().setup());
    let entry = |look: Look, timer: Option<Element>| {
        let (about, name) = (column(1.0).grow(), look.name());
        let (about, size) = match setup.has_levels() {
            true => (about.child(text(words.get(&format!("drop-{name}")), 14.0)), 26.0),
            false => {
                let does = text(words.get(&format!("{}-{name}", subject(&setup))), 13.0)
                    .ink(palette::MUTED);
                (about.child(text(words.get(name), 16.0)).child(does), 32.0)
            }
        };
        row(14.0)
            .height(2.6 * size - 38.0)
            .child(icon(name, Vec2::splat(size)))
            .child(about.children(timer))
    };
    let title = if setup.has_levels() {
        "running-effects".into()
    } else {
        format!("{}-legend", subject(&setup))
    };
    let title = label(&words.get(&title)).style(|node| node.margin = UiRect::vertical(px(8)));
    column(if setup.has_levels() { 3.0 } else { 6.0 })
        .child(title.shown_while(move |it| {
            !setup.has_levels() || it.figures.first().statuses.iter().any(|left| left.value > 0)
        }))
        .children(entries(world, entry))
}

/// The same in one line, for a narrow window.
pub fn short_legend(world: &World) -> Element {
    let (words, has_names) =
        (world.resource::<Words>(), !world.resource::<Run>().setup().has_levels());
    let entry = |look: Look, timer: Option<Element>| {
        let name = has_names.then(|| text(words.get(look.name()), 13.0).ink(palette::MUTED));
        column(2.0)
            .child(row(6.0).child(icon(look.name(), Vec2::splat(20.0))).children(name))
            .children(timer)
    };
    row(18.0)
        .style(|node| {
            (node.align_items, node.justify_content) = (AlignItems::Start, JustifyContent::Center)
        })
        .children(entries(world, entry))
}

fn time_left(status: Status, is_bad: bool) -> Element {
    let level = level(if is_bad { palette::HEART } else { palette::ACCENT }, 0.0);
    Element::default()
        .height(3.0)
        .child(level.sized_by(move |figures| figures.left(status).ratio()))
}
