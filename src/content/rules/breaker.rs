use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Span;
use crate::{
    content::{Colour, Group, Look},
    units::Seconds,
};

/// The player's `Bow` collider is the paddle.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct PaddleRules {
    /// The ball leaves along (`spread` x offset / half-width, 1).
    pub spread: f32,
    pub widths: Span,
    /// Whether its ends push a falling ball aside, rather than returning it. A rising one passes.
    pub solid: bool,
    pub launch_after: Seconds,
    pub loss_costs: Stake,
    /// The wait for a new ball after each loss in a row. The last one repeats.
    pub serve_after: Vec<Seconds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Stake {
    Life,
    Chain,
    Nothing,
}

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct BallRules {
    pub look: Look,
    pub radius: f32,
    pub speed: f32,
    pub rebounds_off: Vec<Group>,
    /// The flattest that it travels, in degrees.
    pub flattest: f32,
    pub loops: Option<LoopRules>,
    /// How far from its centre it meets shots and bullets.
    #[serde(default)]
    pub reach: f32,
    /// The share of its hits that do nothing.
    #[serde(default)]
    pub fumbles: f32,
    /// To a ship that it touches, where the two are tested.
    #[serde(default)]
    pub damage: u32,
}

impl BallRules {
    /// The least upward or downward part of its heading.
    pub fn least_rise(&self) -> f32 {
        bevy::math::ops::sin(self.flattest.to_radians())
    }
}

/// What happens to a ball that has met neither the paddle nor anything breakable for a while:
/// first it is nudged at each rebound from anything but the walls, and then it is recalled.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct LoopRules {
    pub nudge_after: Seconds,
    pub recall_after: Seconds,
}

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct BrickRules {
    pub size: Vec2,
    pub gap: f32,
    pub legend: BTreeMap<char, BrickKind>,
}

impl BrickRules {
    pub fn pitch(&self) -> Vec2 {
        self.size + self.gap
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct BrickKind {
    pub look: Look,
    /// Left out, the ball cannot break it.
    pub hits: Option<u32>,
    #[serde(default)]
    pub points: u32,
    pub shard: Option<Colour>,
    #[serde(default)]
    pub nature: Nature,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Nature {
    #[default]
    Plain,
    /// Not even an energy ball breaks it.
    Adamant,
    /// The ball leaves it at random.
    Chaotic,
    Healing,
    Explosive,
    /// It fills the empty cells around it when it breaks.
    Growing,
    /// The locks break with the last key.
    Key,
    Lock,
    /// No brick, but one of a numbered pair of portals.
    Portal(u8),
}
