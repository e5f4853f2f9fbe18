use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{BodyRules, Span};
use crate::{
    content::{Colour, Effect},
    units::Seconds,
};

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct ShardRules {
    pub effects: BTreeMap<Colour, Vec<Effect>>,
    /// The points for a bad shard that crosses the bow and misses the core.
    #[serde(default)]
    pub near_miss: u32,
    #[serde(default)]
    pub near_miss_links: bool,
}

/// The whole pool of shards waits in a row above the field, and each falls in its turn.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct RackRules {
    pub first_colour: Colour,
    pub sizes: Span,
    pub wait: Span,
    pub head_start: Seconds,
    pub speeds: Span,
}

/// Broken bricks fall as rigid bodies, which shots can turn.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct LooseShardRules {
    pub size: f32,
    pub body: BodyRules,
    /// After resting this long it drops through the bricks.
    pub rest: Seconds,
    /// The upward force of a shot, for one tick.
    pub pop: f32,
    pub turns: u32,
    pub turn_gap: Seconds,
    /// Within this distance of the player it cannot be turned.
    pub safe_distance: f32,
    /// Shots pass through good shards.
    #[serde(default)]
    pub spares_good: bool,
    /// The sideways force that draws a good shard to the nearest player.
    #[serde(default)]
    pub magnet: f32,
}
