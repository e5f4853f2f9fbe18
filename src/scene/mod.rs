//! What one tick shows, as plain data. The picture, the sound, the panels and the bots know a
//! Match only through this.

mod figures;
mod happening;

use bevy::prelude::*;
pub use figures::{Cause, Chain, Figures, Gauge, Guard, Medal, Outcome, Pilot, Power, Totals};
pub use happening::Happening;
use serde::{Deserialize, Serialize};

pub use crate::content::Cue;

use crate::{
    content::{Colour, Look, Seat},
    units::Ticks,
};

#[derive(Resource, Clone, Debug, Default)]
pub struct Scene {
    pub tick: Ticks,
    pub field: Vec2,
    /// In order of id.
    pub things: Vec<Thing>,
    pub figures: Figures,
    pub happenings: Vec<Happening>,
}

impl Scene {
    /// Like `clone_from`, but certain to reuse this Scene's memory.
    pub fn copy_from(&mut self, other: &Self) {
        let Self { tick, field, things, figures, happenings } = other;
        (self.tick, self.field, self.figures) = (*tick, *field, *figures);
        self.things.clone_from(things);
        self.happenings.clone_from(happenings);
    }

    pub fn thing(&self, id: ThingId) -> Option<&Thing> {
        let index = self.things.binary_search_by_key(&id, |thing| thing.id).ok()?;
        self.things.get(index)
    }

    pub fn tagged(&self, tag: Tag) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(move |thing| thing.tag == tag)
    }

    pub fn player(&self) -> Option<&Thing> {
        self.tagged(Tag::Player).next()
    }

    pub fn player_in(&self, seat: Seat) -> Option<&Thing> {
        self.thing(self.figures.pilot(seat).thing?)
    }
}

/// Names one appearance of one thing. A thing that is reused from a pool gets a new id.
#[derive(
    Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct ThingId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thing {
    pub id: ThingId,
    pub tag: Tag,
    pub look: Look,
    pub layer: Layer,
    /// Which of its look's frames shows.
    pub pose: u8,
    pub mark: Mark,
    pub size: Vec2,
    pub position: Vec2,
    pub velocity: Vec2,
    /// Anticlockwise, in radians.
    pub angle: f32,
    pub health: Option<Gauge>,
    pub age: Ticks,
}

/// Replays store these, layers and marks by number, so a new one goes last.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub enum Tag {
    Player,
    Shield,
    Ball,
    Brick,
    Armour,
    Shard(Colour),
    /// A shard that waits above the field.
    Icon(Colour),
    Item,
    BadItem,
    Portal,
    Wisp,
    Enemy,
    Boss,
    Beam,
    Wreck,
    Shot,
    Bullet,
    Wall,
    /// It is only seen.
    Ornament,
}

/// From the back to the front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Layer {
    Bricks,
    Shots,
    Enemies,
    Player,
    Pickups,
    Balls,
    Bullets,
    /// Outside the field, and fixed to the screen.
    Frame,
}

/// A state that shows on a thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Mark {
    #[default]
    Plain,
    Blinking,
    /// A shot would turn this shard.
    Turnable,
    Hardened,
    /// The paddle will hold the next ball.
    Sticky,
    /// The ball waits on the paddle.
    Held,
    /// The enemy is about to fire.
    Charging,
    Frozen,
    Vanished,
    /// A paddle with a gun, or a ball that explodes.
    Armed,
    Piercing,
}
