use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Growing;
use crate::{content::Formation, units::Seconds};

/// One wall of bricks. Clearing it wins.
#[derive(Resource, Clone, Debug, Reflect, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct WallRules {
    pub headroom: f32,
    pub formation: Formation,
    pub points_per_life: u32,
}

/// Endless stages of enemies.
#[derive(Resource, Clone, Debug, Reflect, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct WaveRules {
    pub banner: Seconds,
    pub enemies: Growing,
    pub apart: Seconds,
    pub squadron: SquadronRules,
}

/// The stages whose enemies come together, and sway down the field.
#[derive(Clone, Copy, Debug, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SquadronRules {
    pub every: u32,
    pub columns: u32,
    pub pitch: Vec2,
    pub sway: f32,
    pub sway_period: Seconds,
    pub descent: f32,
}

/// Endless formations of bricks and turrets that come down, with fighters around them.
#[derive(Resource, Clone, Debug, Reflect, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct SiegeRules {
    /// The folder of `assets/` from which `formations` is filled.
    pub folder: String,
    #[serde(skip_deserializing)]
    pub formations: Vec<(String, Formation)>,
    /// The formation symbols that stand for enemies.
    pub turrets: BTreeMap<char, String>,
    pub banner: Seconds,
    pub headroom: f32,
    pub descent: f32,
    /// The height above the floor at which bricks shatter and cost hull.
    pub zone: f32,
    /// The share of its breakable bricks that must go, with its turrets, to clear a formation.
    pub share_to_clear: f32,
    pub clear_points: Growing,
    /// What each formation after the first adds to the rate of fire and of descent.
    pub ramp: f32,
    pub escort: EscortRules,
}

#[derive(Clone, Debug, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EscortRules {
    /// The kinds of enemy that come, each with the first stage in which it does.
    pub kinds: Vec<(String, u32)>,
    pub every: Seconds,
    pub at_first: u32,
    pub one_more_every: u32,
    pub most: u32,
}
