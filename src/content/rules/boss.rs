use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Volley;
use crate::{
    content::{Effect, Group, Look},
    units::Seconds,
};

#[derive(Resource, Clone, Debug, Reflect, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct BossRules {
    /// The files of `assets/bosses/`.
    #[serde(skip_deserializing)]
    pub kinds: BTreeMap<String, BossKind>,
    /// The group of its colliders, which settles what can hurt it.
    pub group: Group,
    pub warning: Seconds,
    pub beam: Look,
    /// What its bullets and beams do to the bow.
    pub hit: Vec<Effect>,
}

#[derive(Clone, Debug, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossKind {
    pub body: BossPart,
    /// Of its centre, above the floor.
    pub height: f32,
    pub parts: Vec<BossPart>,
    /// Each takes an equal share of its health.
    pub phases: Vec<BossPhase>,
}

#[derive(Clone, Copy, Debug, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossPart {
    pub look: Look,
    pub size: Vec2,
    #[serde(default)]
    pub offset: Vec2,
    pub hits: u32,
    pub points: u32,
}

#[derive(Clone, Debug, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    /// It flies a figure of eight that reaches this far, once in `period`.
    pub reach: Vec2,
    pub period: Seconds,
    /// The time between two attacks, which come in turn.
    pub rest: Seconds,
    pub attacks: Vec<Attack>,
}

#[derive(Clone, Debug, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    /// The part that makes it, from 0. Once that is broken, the attack is left out.
    pub part: Option<usize>,
    /// It is announced this long before it can hurt.
    pub warning: Seconds,
    pub weapon: Weapon,
}

#[derive(Clone, Debug, Reflect, Serialize, Deserialize)]
pub enum Weapon {
    Volleys {
        count: u32,
        volley: Volley,
    },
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
