//! Standard Dodge: waves that each bring one idea.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{BodyRules, Growing, Span};
use crate::{content::Look, units::Seconds};

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct StormRules {
    /// The files of `assets/waves/`.
    #[serde(skip_deserializing)]
    #[cfg_attr(feature = "dev", reflect(ignore))]
    pub waves: Arc<Vec<(String, Wave)>>,
    pub banner: Seconds,
    pub curtain: Seconds,
    pub clear_points: Growing,
    /// For catching all four good colours without a hit.
    pub spectrum_points: u32,
    /// An unseen lane wanders at up to this speed, and no bad shard lands within `clearance` of a
    /// player who follows it.
    pub lane_speed: f32,
    pub clearance: f32,
    /// A shard that is faster than this is announced this long before it comes.
    pub fast: f32,
    pub omen: Seconds,
    pub body: BodyRules,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    pub sky: Look,
    pub lasts: Seconds,
    /// It carries all shards from side to side together.
    pub wind: Option<Swing>,
    pub pegs: Option<Pegs>,
    /// The heights above the floor of lines that turn each shard that crosses them.
    #[serde(default)]
    pub gates: Vec<f32>,
    pub falls: Vec<Fall>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Swing {
    pub reach: f32,
    pub period: Seconds,
}

/// Staggered rows, from this height above the floor upwards.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pegs {
    pub from: f32,
    pub rows: u32,
    pub pitch: Vec2,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fall {
    pub scatter: Scatter,
    pub every: Seconds,
    /// The seconds of the wave in which it comes. Left out, all of them.
    pub during: Option<Span>,
    pub speed: Span,
    pub size: Span,
    /// The share of its shards that land as good ones.
    #[serde(default)]
    pub good: f32,
    /// Sideways px/s, to either side. Such a shard bounces off the walls.
    pub slant: Option<Span>,
    pub sway: Option<Swing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Scatter {
    Single,
    /// At where the player is.
    Aimed,
    /// From a spout that crosses the field and returns once in this time.
    Sweep(Seconds),
    /// A row with an opening of this width.
    Wall(f32),
    /// A whole row, with this width of good shards in it.
    Door(f32),
    /// One on each side of a way of this width.
    Banks(f32),
    /// It bursts at this height above the floor into shards that fly apart at this many px/s.
    Cluster {
        height: f32,
        count: u32,
        spread: f32,
    },
    /// A rigid body, which turns at each peg that it meets.
    Tumbling,
}
