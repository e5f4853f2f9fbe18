//! The simulation. A [`Match`] is a pure function of its setup, its rules and one input a tick.

pub mod barrage;
pub mod bodies;
pub mod boss;
pub mod breaker;
pub mod collision;
pub mod dice;
pub mod field;
mod handover;
mod hash;
pub mod health;
pub mod input;
pub mod items;
mod r#match;
pub mod modes;
pub mod objects;
pub mod player;
pub mod pools;
pub mod prism;
pub mod projectiles;
pub mod report;
pub mod schedule;
pub mod score;
pub mod shards;
pub mod shooter;
pub mod upgrades;

pub use handover::Handover;
pub use hash::StateHash;
pub use input::{Button, Buttons, Inputs, Steer, TickInput};
pub use r#match::Match;

/// What nearly every plugin of the simulation uses.
mod prelude {
    pub use bevy::{ecs::entity_disabling::Disabled, prelude::*};

    pub use super::{
        collision::{Colliders, Contact, Touch},
        dice::Dice,
        health::{Damage, Died, Health},
        objects::{Appearance, Clock, Objects, Position, Velocity, object},
        player::{Grant, Player},
        report::Report,
        schedule::{AddRules, Phase},
        score::{Bounty, Score},
    };
    pub use crate::{
        content::{Collider, Effect, Group, rules::*},
        scene::{Cue, Gauge, Layer, Mark, Scene, Tag, ThingId},
        units::{Seconds, TICK, Ticks},
    };
}
