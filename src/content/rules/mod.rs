//! A rules file. Each section that it has switches on the plugin of that name.

mod boss;
mod breaker;
mod campaign;
mod check;
mod items;
mod player;
mod shards;
mod shooter;
mod stages;

use std::collections::BTreeMap;

use bevy::prelude::*;
pub use boss::*;
pub use breaker::*;
pub use campaign::*;
pub use items::*;
pub use player::*;
use serde::{Deserialize, Serialize};
pub use shards::*;
pub use shooter::*;
pub use stages::*;

use super::{ContentError, Difficulty, Group, RuleSet, Setup, files, levels::LevelSet};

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

    pub player: Option<PlayerRules>,
    pub paddle: Option<PaddleRules>,
    pub ball: Option<BallRules>,
    pub bricks: Option<BrickRules>,
    pub shards: Option<ShardRules>,
    pub rack: Option<RackRules>,
    pub loose_shards: Option<LooseShardRules>,
    pub gun: Option<GunRules>,
    pub enemies: Option<EnemyRules>,
    pub wrecks: Option<WreckRules>,
    pub items: Option<ItemRules>,
    pub bosses: Option<BossRules>,

    pub wall: Option<WallRules>,
    pub waves: Option<WaveRules>,
    pub siege: Option<SiegeRules>,
    pub campaign: Option<CampaignRules>,
}

impl Rules {
    pub fn of(setup: &Setup) -> Result<Self, ContentError> {
        Self::with_levels(setup, None)
    }

    /// `outside` is the set that the setup's course names, if it names one.
    pub fn with_levels(setup: &Setup, outside: Option<&LevelSet>) -> Result<Self, ContentError> {
        let mut rules = match setup.rule_set {
            RuleSet::Classic => Self::load(&format!("{}-classic", setup.mode))?,
            RuleSet::Standard(_) => Self::load(setup.mode.name())?,
        };
        rules.plan_campaign(setup, outside)?;
        Ok(rules)
    }

    pub fn load(name: &str) -> Result<Self, ContentError> {
        let path = format!("rules/{name}.ron");
        let mut rules: Self = files::ron(&path)?;
        if let Some(siege) = &mut rules.siege {
            siege.formations = files::ron_folder(&siege.folder)?;
        }
        if let Some(bosses) = &mut rules.bosses {
            bosses.kinds = files::ron_folder("bosses")?;
        }
        rules.check().map_err(|cause| ContentError::new(&path, cause))?;
        Ok(rules)
    }

    pub fn pressure(&self, rule_set: RuleSet) -> Pressure {
        match rule_set {
            RuleSet::Classic => None,
            RuleSet::Standard(difficulty) => self.difficulties.get(&difficulty).copied(),
        }
        .unwrap_or_default()
    }
}

/// The field's origin is its centre, and y points up.
#[derive(Resource, Clone, Copy, Debug, Reflect, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct Field {
    pub size: Vec2,
    /// Whether the floor is a wall like the other three sides.
    #[serde(default)]
    pub closed: bool,
}

impl Field {
    pub fn rect(&self) -> Rect {
        Rect::from_center_size(Vec2::ZERO, self.size)
    }

    /// The nearest place to `point` that is at least `margin` from every side.
    pub fn nearest_inside(&self, point: Vec2, margin: f32) -> Vec2 {
        let reach = self.size / 2.0 - margin;
        point.max(-reach).min(reach)
    }

    pub fn top(&self) -> f32 {
        self.size.y / 2.0
    }

    pub fn floor(&self) -> f32 {
        -self.top()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Reflect, Serialize, Deserialize)]
pub enum Pool {
    Balls,
    Shards,
    Enemies,
    Shots,
    Bullets,
    Items,
    Wrecks,
    Wisps,
}

#[derive(Resource, Clone, Copy, Debug, Default, Reflect, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(default, deny_unknown_fields)]
pub struct Scoring {
    pub per_second: u32,
    pub chain: Option<ChainRules>,
}

#[derive(Clone, Copy, Debug, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChainRules {
    /// This many links raise the score multiplier by one.
    pub links_per_step: u32,
    pub top_multiplier: u32,
}

/// Factors on what the opposition does.
#[derive(Resource, Clone, Copy, Debug, Reflect, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct Pressure {
    pub fire_rate: f32,
    pub bullet_speed: f32,
    pub descent: f32,
}

impl Default for Pressure {
    fn default() -> Self {
        Self { fire_rate: 1.0, bullet_speed: 1.0, descent: 1.0 }
    }
}

/// The numbers from the first to the second, both included.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Serialize, Deserialize)]
pub struct Span(pub f32, pub f32);

/// A number that grows with the stage.
#[derive(Clone, Copy, Debug, Default, Reflect, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, Reflect, Serialize, Deserialize)]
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
