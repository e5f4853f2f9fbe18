//! A whole run of Fusion: sectors, bosses, the Prism, upgrades, lessons and two players.

mod runs;
mod upgrades;

use bevy::prelude::*;
use prismfall::{
    bot::Skill,
    content::{Colour, Course, Mode, Rules, Seed, Setup, Stage, Status, rules::Build},
    scene::{Cue, Outcome, Tag},
    sim::{Button, projectiles::Side},
};

use crate::arena::*;

fn usual() -> Setup {
    Setup::new(Mode::Fusion, Seed(1))
}

fn gifts(names: &[&str]) -> Build {
    let upgrades = Rules::of(&usual()).unwrap().upgrades.unwrap();
    names.iter().fold(Build::default(), |build, name| build.with(upgrades.named(name).unwrap()))
}

/// Nothing can touch the ship, and everything dies as it comes.
fn clear_the_stage(arena: &mut Arena) {
    while !arena.figures().is_cleared {
        assert!(arena.game.ticks().seconds() < 120.0);
        arena.run(0.5, NOTHING);
        [Tag::Armour, Tag::Enemy, Tag::Brick].into_iter().for_each(|tag| arena.destroy_all(tag));
    }
}

fn untouchable(setup: Setup) -> Arena {
    Arena::set_up(setup, |rules| rules.contacts.clear())
}
