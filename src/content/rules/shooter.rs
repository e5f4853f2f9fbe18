use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{BodyRules, Growing, Span};
use crate::{
    content::{Look, Status},
    units::Seconds,
};

#[derive(Clone, Copy, Debug, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProjectileKind {
    pub look: Look,
    pub size: Vec2,
    pub radius: f32,
    pub speed: f32,
}

#[derive(Resource, Clone, Debug, Reflect, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct GunRules {
    /// It fires only while the player has this.
    pub needs: Option<Status>,
    pub shot: ProjectileKind,
    pub damage: u32,
    pub every: Seconds,
    pub fastest: Seconds,
    pub barrels: u32,
    pub most_barrels: u32,
    /// The most barrels that are kept when the ship is lost.
    pub kept_barrels: u32,
    pub barrel_gap: f32,
    pub hit_points: u32,
}

#[derive(Resource, Clone, Debug, Reflect, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct EnemyRules {
    /// The heights above the floor between which they roam.
    pub heights: Span,
    pub kinds: BTreeMap<String, EnemyKind>,
}

#[derive(Clone, Debug, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyKind {
    pub look: Look,
    pub size: Vec2,
    pub health: Growing,
    pub points: Growing,
    #[serde(default)]
    pub speed: f32,
    pub fire: Volley,
    pub armour: Option<ArmourKind>,
}

#[derive(Clone, Debug, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Volley {
    pub every: Seconds,
    pub bullet: ProjectileKind,
    /// For each bullet, its sideways offset and its angle in degrees from the line of fire.
    pub muzzles: Vec<(f32, f32)>,
    /// Whether the line of fire is towards the player, rather than straight down.
    #[serde(default)]
    pub aimed: bool,
}

/// A plate that stops shots from any side until the ball breaks it.
#[derive(Clone, Copy, Debug, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmourKind {
    pub look: Look,
    pub size: Vec2,
    pub offset: Vec2,
    pub hits: u32,
    pub points: u32,
}

/// A killed enemy leaves a wreck, which flies on until it hits something or stops.
#[derive(Resource, Clone, Debug, Reflect, Serialize, Deserialize)]
#[reflect(Resource)]
#[serde(deny_unknown_fields)]
pub struct WreckRules {
    pub look: Look,
    pub size: f32,
    pub speed: f32,
    pub body: BodyRules,
    pub enemy_damage: u32,
    pub brick_damage: u32,
}
