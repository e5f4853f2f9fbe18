//! Fusion: sectors of formations and a boss, the Prism, and the lessons of a first run.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Growing, Squad};
use crate::{
    content::{Colour, Cue, Formation, Look},
    units::Seconds,
};

/// The last of them is its boss.
pub const STAGES_PER_SECTOR: u32 = 4;

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct SiegeRules {
    pub sectors: Vec<Sector>,
    pub banner: Seconds,
    pub curtain: Seconds,
    pub headroom: f32,
    pub descent: f32,
    /// The height above the floor at which bricks shatter and cost hull.
    pub zone: f32,
    /// The share of its breakable bricks that must go, with its turrets, to clear a formation.
    pub share_to_clear: f32,
    pub clear_points: Growing,
    pub lessons: Vec<Lesson>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct Sector {
    /// The folder of `assets/formations/` from which `formations` is filled.
    pub name: String,
    #[serde(skip_deserializing)]
    #[cfg_attr(feature = "dev", reflect(ignore))]
    pub formations: Arc<Vec<(String, Formation)>>,
    /// How many of them must be beaten in each of its stages before the boss.
    pub waves: [u32; STAGES_PER_SECTOR as usize - 1],
    pub sky: Look,
    /// The formation symbols that stand for enemies.
    pub turrets: BTreeMap<char, String>,
    /// The kinds of fighter that roam, how many there are at a time, and how soon one is replaced.
    pub escort: Vec<String>,
    pub escorts: u32,
    pub escort_every: Seconds,
    /// Squads that pass through, one at random in this time.
    pub raids: Vec<Squad>,
    pub raid_every: Seconds,
    pub boss: String,
}

/// One rule, taught by playing with only the parts that it needs.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub parts: Vec<Tool>,
    /// It is built again whenever it has been used up.
    pub formation: Formation,
    /// A shard of this colour falls above the ship this often.
    pub drip: Option<(Colour, Seconds)>,
    /// It is learnt when this has happened this many times.
    pub goal: (Cue, u32),
    /// Only a happening that pays points counts.
    #[serde(default)]
    pub paid: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Tool {
    Ball,
    Gun,
    Shards,
    /// It starts nearly full.
    Prism,
}

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct PrismRules {
    /// The charge that fills it, and that it starts with.
    pub cost: u32,
    #[serde(default)]
    pub head_start: u32,
    /// The balls that one becomes.
    pub balls: u32,
    pub lasts: Seconds,
}
