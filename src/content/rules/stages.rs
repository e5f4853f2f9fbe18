use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Growing;
use crate::{content::Formation, units::Seconds};

/// One wall of bricks. Clearing it wins.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct WallRules {
    pub headroom: f32,
    pub formation: Formation,
    pub points_per_life: u32,
}

/// Endless stages of enemies.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct WaveRules {
    pub banner: Seconds,
    pub enemies: Growing,
    pub apart: Seconds,
    pub squadron: SquadronRules,
}

/// The stages whose enemies come together, and sway down the field.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct SquadronRules {
    pub every: u32,
    pub columns: u32,
    pub pitch: Vec2,
    pub sway: f32,
    pub sway_period: Seconds,
    pub descent: f32,
}
