//! A rules file. Each section that it has switches on the plugin of that name.

mod boss;
mod breaker;
mod campaign;
mod check;
mod enemies;
mod items;
mod plan;
mod player;
mod shards;
mod shooter;
mod siege;
mod sortie;
mod stages;
mod storm;
mod upgrades;

use std::collections::BTreeMap;

use bevy::prelude::*;
pub use boss::*;
pub use breaker::*;
pub use campaign::*;
pub use enemies::*;
pub use items::*;
pub use player::*;
use serde::{Deserialize, Serialize};
pub use shards::*;
pub use shooter::*;
pub use siege::*;
pub use sortie::*;
pub use stages::*;
pub use storm::*;
pub use upgrades::*;

use super::{Difficulty, Group};
use crate::units::Seconds;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub field: Field,
    pub pools: BTreeMap<Pool, usize>,
    /// The pairs of collider groups that are tested.
    pub contacts: Vec<(Group, Group)>,
    #[serde(default)]
    pub scoring: Scoring,
    #[serde(default)]
    pub difficulties: BTreeMap<Difficulty, Pressure>,
    #[serde(default)]
    pub ramp: Ramp,
    /// What each of the mode's ships or weapons changes.
    #[serde(default)]
    pub crafts: BTreeMap<String, Vec<Tweak>>,
    #[serde(default)]
    pub reactions: Vec<Reaction>,

    pub player: Option<PlayerRules>,
    pub paddle: Option<PaddleRules>,
    pub ball: Option<BallRules>,
    pub bricks: Option<BrickRules>,
    pub shards: Option<ShardRules>,
    pub rack: Option<RackRules>,
    pub loose_shards: Option<LooseShardRules>,
    pub gun: Option<GunRules>,
    pub bombs: Option<BombRules>,
    pub prism: Option<PrismRules>,
    pub enemies: Option<EnemyRules>,
    pub wrecks: Option<WreckRules>,
    pub items: Option<ItemRules>,
    pub bosses: Option<BossRules>,

    pub wall: Option<WallRules>,
    pub waves: Option<WaveRules>,
    pub siege: Option<SiegeRules>,
    pub campaign: Option<CampaignRules>,
    pub sortie: Option<SortieRules>,
    pub storm: Option<StormRules>,
    /// `assets/upgrades.ron`, for a siege.
    #[serde(skip_deserializing)]
    pub upgrades: Option<Upgrades>,
}

/// The field's origin is its centre, and y points up.
#[derive(Resource, Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct Field {
    pub size: Vec2,
    /// Whether the floor is a wall like the other three sides.
    #[serde(default)]
    pub closed: bool,
}

impl Field {
    pub const SIDES: std::ops::RangeInclusive<f32> = 100.0..=8192.0;

    pub fn is_sound(size: Vec2) -> bool {
        size.to_array().iter().all(|side| Self::SIDES.contains(side))
    }

    pub fn rect(&self) -> Rect {
        Rect::from_center_size(Vec2::ZERO, self.size)
    }

    /// The nearest place to `point` that is at least `margin` from every side.
    pub fn nearest_inside(&self, point: Vec2, margin: f32) -> Vec2 {
        let reach = self.size / 2.0 - margin;
        point.max(-reach).min(reach)
    }

    /// Where a thing of this width that bounces off the side walls is, if without them it were at `x`.
    pub fn rebounded(&self, x: f32, width: f32) -> f32 {
        let side = (self.size.x - width) / 2.0;
        ((x - side).rem_euclid(4.0 * side) - 2.0 * side).abs() - side
    }

    pub fn top(&self) -> f32 {
        self.size.y / 2.0
    }

    pub fn floor(&self) -> f32 {
        -self.top()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Pool {
    Balls,
    Shards,
    Enemies,
    Shots,
    Bullets,
    Items,
    Wrecks,
    Wisps,
    /// The shards of an avalanche.
    Rubble,
}

#[derive(Resource, Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(default, deny_unknown_fields)]
pub struct Scoring {
    pub per_second: u32,
    pub chain: Option<ChainRules>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct ChainRules {
    /// This many links raise the score multiplier by one.
    pub links_per_step: u32,
    pub top_multiplier: u32,
    /// It breaks after this long without a new link, or when the player is hurt.
    pub fades_after: Option<Seconds>,
    #[serde(default)]
    pub fragile: bool,
}

/// Factors on what the opposition does.
#[derive(Resource, Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(default, deny_unknown_fields)]
pub struct Pressure {
    pub fire_rate: f32,
    pub bullet_speed: f32,
    pub descent: f32,
    /// BulletML's `$rank`, from 0 to 1.
    pub rank: f32,
    /// Added to those that the player starts with, or to the hull.
    pub spare_lives: u32,
}

/// What each later stage and each later loop add to the rate of fire, as a share of it. The rest
/// of the pressure rises less.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Ramp {
    pub per_stage: f32,
    pub per_loop: f32,
}

impl Default for Pressure {
    fn default() -> Self {
        Self { fire_rate: 1.0, bullet_speed: 1.0, descent: 1.0, rank: 0.5, spare_lives: 0 }
    }
}

/// The numbers from the first to the second, both included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub struct Span(pub f32, pub f32);

/// A number that grows with the stage.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(default, deny_unknown_fields)]
pub struct Growing {
    pub base: u32,
    pub per_stage: u32,
}

impl Growing {
    pub fn at(self, stage: super::Stage) -> u32 {
        self.base.saturating_add(self.per_stage.saturating_mul(stage.0))
    }
}

/// How a loose thing moves. Accelerations are in px/s².
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct BodyRules {
    pub mass: f32,
    /// The share of its speed that it keeps in a collision.
    pub bounce: f32,
    #[serde(default)]
    pub acceleration: Vec2,
    /// Slows it to a stop, and never reverses it.
    #[serde(default)]
    pub friction: f32,
    /// On each axis, in px/s.
    pub speed_cap: Vec2,
    /// Whether it spins, and meets other bodies that do.
    #[serde(default)]
    pub tumbles: bool,
}
