use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Squad;
use crate::{
    content::{Colour, Effect, Group, Look, pattern::SharedPattern},
    units::Seconds,
};

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct BossRules {
    /// The folder of `assets/` from which `kinds` is filled.
    pub folder: String,
    #[serde(skip_deserializing)]
    pub kinds: BTreeMap<String, BossKind>,
    /// The groups of its body's and its parts' colliders, which settle what can hurt them.
    pub groups: (Group, Group),
    pub warning: Seconds,
    /// What its bullets and beams do to the bow.
    #[serde(default)]
    pub hit: Vec<Effect>,
    /// Between two phases its bullets become score, and it cannot be hurt for this long.
    pub respite: Option<Seconds>,
    /// Its parts guard its body, and grow back for each phase.
    #[serde(default)]
    pub plated: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct BossKind {
    pub body: BossPart,
    /// Of its centre, above the floor.
    pub height: f32,
    pub parts: Vec<BossPart>,
    /// Each takes an equal share of its health.
    pub phases: Vec<BossPhase>,
    /// The looks of the drops that it leaves.
    #[serde(default)]
    pub drops: Vec<Look>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct BossPart {
    pub look: Look,
    pub size: Vec2,
    #[serde(default)]
    pub offset: Vec2,
    pub hits: u32,
    pub points: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    /// It flies a figure of eight that reaches this far, once in `period`.
    pub reach: Vec2,
    pub period: Seconds,
    /// The time between two attacks, which come in turn.
    pub rest: Seconds,
    pub attacks: Vec<Attack>,
    /// It cannot be hurt until this many good shards have been caught.
    #[serde(default)]
    pub seal: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// The parts that make it, from 0; with none, the body does. A broken part is left out, and
    /// one on the left mirrors its pattern.
    #[serde(default)]
    pub parts: Vec<usize>,
    /// It is announced this long before it can hurt.
    pub warning: Seconds,
    pub weapon: Weapon,
    /// The rest before the next attack begins with this one, rather than at its end.
    #[serde(default)]
    pub overlaps: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Weapon {
    Pattern(SharedPattern),
    Squad(Squad),
    /// Loose shards, thrown out side by side.
    Shards(Vec<Colour>),
    /// Down the whole field, where the player was when it was announced.
    Beam {
        width: f32,
        lasts: Seconds,
    },
    /// A row of bricks, where there is room for them.
    Bricks {
        row: u32,
        symbols: String,
    },
}
