//! Every drop of Standard Breaker, with its name.

use bevy::prelude::*;

use super::back_button;
use crate::{
    content::rules::DropKind,
    desktop::{
        run::Run,
        theme::{self, *},
        words::Words,
    },
};

pub fn card(world: &World) -> Element {
    let words = world.resource::<Words>();
    let drops = world
        .resource::<Run>()
        .rules()
        .and_then(|rules| rules.items.as_ref())
        .map_or(&[][..], |items| &items.drops);
    let entry = |drop: &DropKind| {
        let name = drop.look.name();
        row(10.0)
            .width(210.0)
            .height(36.0)
            .child(icon(name, Vec2::splat(28.0)))
            .child(text(words.get(&format!("drop-{name}")), 14.0))
    };
    let table = |bad: bool| {
        let kinds: Vec<_> = drops.iter().filter(|drop| drop.bad == bad).collect();
        column(2.0).children(
            kinds.chunks(3).map(|three| row(10.0).children(three.iter().copied().map(entry))),
        )
    };
    theme::card(&words.get("drops"), 690.0)
        .child(table(false))
        .child(label(&words.get("bad-drops")).ink(palette::HEART))
        .child(table(true))
        .child(back_button(words))
}
