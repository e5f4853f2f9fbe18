//! The ships, upgrades and combinations that the player has found, and a hint at the rest.

use bevy::prelude::*;

use super::{Screen, Screens, back_button, open};
use crate::{
    content::{Mode, rules::Upgrade},
    desktop::{
        panels::upgrade_icon,
        run::Run,
        theme::{self, *},
        words::Words,
    },
    storage::{Feat, Progress},
};

const TO_A_ROW: usize = 12;
const TILE: f32 = 50.0;

/// The name of the upgrade that is described.
#[derive(Resource, Default)]
struct Examined(Option<String>);

pub fn browse(world: &mut World) {
    world.insert_resource(Examined::default());
    open(world, Screen::Collection);
}

pub fn card(world: &World) -> Element {
    let (words, journey) = (world.resource::<Words>(), &world.resource::<Progress>().journey);
    let upgrades = world.resource::<Run>().upgrades();
    let all: Vec<_> = upgrades.into_iter().flat_map(|it| it.all()).map(|(_, it)| it).collect();
    let shelf = |id: &str, is_combination: bool| {
        let kept: Vec<_> = all.iter().filter(|it| it.of.is_some() == is_combination).collect();
        let found = kept.iter().filter(|it| journey.found.contains(&it.name)).count();
        let count = words.one_of(found, kept.len());
        let rows = kept
            .chunks(TO_A_ROW)
            .map(|some| row(4.0).children(some.iter().map(|it| tile(world, it))));
        column(4.0)
            .child(row(8.0).spread().child(label(&words.get(id))).child(label(&count)))
            .children(rows)
    };
    let examined = world.resource::<Examined>().0.as_ref();
    let examined = all.iter().find(|it| examined.is_none_or(|name| *name == it.name));
    theme::card(&words.get("collection"), 690.0)
        .child(ships(world))
        .child(shelf("upgrades", false))
        .child(shelf("combinations", true))
        .children(examined.map(|upgrade| description(world, upgrade)))
        .child(back_button(words))
}

fn is_found(world: &World, upgrade: &Upgrade) -> bool {
    world.resource::<Progress>().journey.found.contains(&upgrade.name)
}

fn tile(world: &World, upgrade: &Upgrade) -> Element {
    let name = upgrade.name.clone();
    let examine = move |world: &mut World| {
        world.insert_resource(Examined(Some(name.clone())));
        world.resource_mut::<Screens>().set_changed();
    };
    option(TILE, palette::ACCENT, Choice::new(examine.clone()).previewing(examine))
        .width(TILE)
        .style(|node| node.padding = UiRect::ZERO)
        .centred()
        .child(upgrade_icon(if is_found(world, upgrade) { &upgrade.name } else { "unknown" }, 40.0))
}

fn description(world: &World, upgrade: &Upgrade) -> Element {
    let words = world.resource::<Words>();
    let name = |upgrade: &str| words.get(&format!("upgrade-{upgrade}"));
    let recipe = |id: &str| {
        let (first, second) = upgrade.of.as_ref()?;
        Some(words.with(id, [("first", name(first).into()), ("second", name(second).into())]))
    };
    let (title, line, aside) = match is_found(world, upgrade) {
        true => {
            let does = words.get(&format!("upgrade-{}-does", upgrade.name));
            (name(&upgrade.name), does, recipe("recipe"))
        }
        false => {
            let clue = recipe("recipe-clue").unwrap_or_else(|| words.get("upgrade-clue"));
            (words.get("not-found"), clue, None)
        }
    };
    column(3.0)
        .height(48.0)
        .centred()
        .child(
            row(10.0).child(heading(&title, 16.0).ink(palette::ACCENT)).children(aside.map(note)),
        )
        .child(text(line, 16.0))
}

fn ships(world: &World) -> Element {
    let words = world.resource::<Words>();
    let open = world.resource::<Progress>().journey.crafts(Mode::Fusion);
    let ship = |(place, name): (usize, &&str)| {
        let is_open = open.iter().any(|craft| usize::from(craft.0) == place);
        let (sprite, size) = match (is_open, place) {
            (false, _) => ("brick-lock".into(), Vec2::new(58.0, 28.0)),
            (true, 0) => ("ship".into(), Vec2::new(93.0, 40.0)),
            (true, _) => (format!("ship-{name}"), Vec2::new(93.0, 40.0)),
        };
        let id = format!("craft-{name}-{}", if is_open { "is" } else { "feat" });
        column(2.0)
            .grow()
            .centred()
            .child(row(0.0).height(44.0).child(icon(&sprite, size)))
            .child(text(words.get(&format!("craft-{name}")), 16.0))
            .child(text(words.counted(&id, Feat::CHAIN), 13.0).ink(palette::MUTED))
    };
    row(8.0).children(Mode::Fusion.crafts().iter().enumerate().map(ship))
}
