use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Colour, Group, Look},
    units::Seconds,
};

/// The player's `Bow` collider is the paddle.
#[derive(Resource, Clone, Debug, Reflect, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct PaddleRules {
    /// The ball leaves along (`spread` x offset / half-width, 1).
    pub spread: f32,
    pub widest: f32,
    /// Whether its ends push the ball aside. Otherwise any touch returns a falling ball, and a
    /// rising one passes through.
    pub solid: bool,
    pub launch_after: Seconds,
    pub loss_costs: Stake,
    /// The wait for a new ball after each loss in a row. The last one repeats.
    pub serve_after: Vec<Seconds>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize)]
pub enum Stake {
    Life,
    Chain,
}

#[derive(Resource, Clone, Debug, Reflect, Serialize, Deserialize)]
#[reflect(Resource)]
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
}

/// What happens to a ball that has met neither the paddle nor anything breakable for a while:
/// first it is nudged at each rebound from anything but the walls, and then it is recalled.
#[derive(Clone, Copy, Debug, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LoopRules {
    pub nudge_after: Seconds,
    pub recall_after: Seconds,
}

#[derive(Resource, Clone, Debug, Reflect, Serialize, Deserialize)]
#[reflect(Resource)]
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

#[derive(Clone, Copy, Debug, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BrickKind {
    pub look: Look,
    /// Left out, nothing breaks it.
    pub hits: Option<u32>,
    #[serde(default)]
    pub points: u32,
    pub shard: Option<Colour>,
}
