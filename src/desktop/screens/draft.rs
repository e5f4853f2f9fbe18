//! The three upgrades that are offered after a stage of Fusion.

use bevy::prelude::*;

use super::{Screen, jump};
use crate::{
    content::rules::{Build, UpgradeId, Upgrades},
    desktop::{
        panels::upgrade_icon,
        run::Run,
        theme::{self, *},
        words::Words,
    },
    sim::{Button, upgrades::draft::PICKS},
    storage::Progress,
};

const CARD: Vec2 = Vec2::new(196.0, 274.0);

pub fn card(world: &World) -> Element {
    let run = world.resource::<Run>();
    let offer = run.scene().figures.offer.into_iter().flatten().zip(PICKS);
    let cards = offer.filter_map(|(id, button)| offered(world, run.upgrades()?, id, button));
    theme::card(&world.resource::<Words>().get("draft"), 3.0 * CARD.x + 64.0)
        .child(row(12.0).children(cards))
}

fn offered(world: &World, upgrades: &Upgrades, id: UpgradeId, button: Button) -> Option<Element> {
    let (words, name) = (world.resource::<Words>(), &upgrades.get(id)?.name);
    let pick = Choice::new(move |world| {
        world.resource_mut::<Run>().pick(button);
        jump(world, Screen::Playing);
    });
    let lines = |element: Element| centred_text(element).width(CARD.x - 28.0);
    let about = column(10.0)
        .centred()
        .child(upgrade_icon(name, 84.0))
        .child(heading(&words.get(&format!("upgrade-{name}")), 16.0))
        .child(lines(text(words.get(&format!("upgrade-{name}-does")), 15.0)));
    let build = world.resource::<Run>().scene().figures.build;
    let hint = hint(world, upgrades, id, build).map(|(icon, line, colour)| {
        let line = column(0.0).width(128.0).child(text(line, 12.5).ink(colour));
        row(8.0).height(48.0).child(upgrade_icon(icon, 30.0)).child(line)
    });
    let card = option(CARD.y, palette::ACCENT, pick).width(CARD.x).style(|node| {
        (node.flex_direction, node.padding) = (FlexDirection::Column, UiRect::axes(px(12), px(18)));
    });
    Some(card.spread().child(about).children(hint))
}

/// The combination that this would complete, or else the other half that it would need.
fn hint<'a>(
    world: &World,
    upgrades: &'a Upgrades,
    id: UpgradeId,
    build: Build,
) -> Option<(&'a str, String, Srgba)> {
    let words = world.resource::<Words>();
    let (whole, halves) = upgrades.combinations().find(|(_, halves)| halves.contains(&id))?;
    let other = halves.into_iter().find(|&half| half != id)?;
    let (whole, half) = (upgrades.get(whole)?.name.as_str(), upgrades.get(other)?.name.as_str());
    let name = |upgrade: &str| words.get(&format!("upgrade-{upgrade}")).into();
    let values = [("other", name(half)), ("whole", name(whole))];
    Some(match (build.has(other), world.resource::<Progress>().journey.found.contains(whole)) {
        (true, _) => (whole, words.with("hint-completes", values), palette::STAR),
        (false, true) => (half, words.with("hint-makes", values), palette::MUTED),
        (false, false) => (half, words.with("hint-pairs", values), palette::MUTED),
    })
}
