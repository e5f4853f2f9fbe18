use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Look, Status},
    units::Seconds,
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct ProjectileKind {
    pub look: Look,
    pub size: Vec2,
    pub radius: f32,
    pub speed: f32,
}

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct GunRules {
    /// It fires only while the player has this.
    pub needs: Option<Status>,
    pub shot: ProjectileKind,
    pub damage: u32,
    pub every: Seconds,
    pub fastest: Seconds,
    /// A tap waits for its turn, so that tapping is no faster than holding.
    #[serde(default)]
    pub steady: bool,
    pub barrels: u32,
    pub most_barrels: u32,
    /// When the ship is lost it loses this many of the barrels gained, and keeps at most this many.
    #[serde(default)]
    pub lost_barrels: u32,
    pub kept_barrels: u32,
    pub barrel_gap: f32,
    /// The degrees between two barrels. Focus narrows it to a third.
    #[serde(default)]
    pub fan: f32,
    /// How many enemies a shot passes through.
    #[serde(default)]
    pub pierces: u8,
    #[serde(default)]
    pub seeks: bool,
    pub hit_points: u32,
}

/// A ring spreads from the ship, and turns the bullets inside it into score.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct BombRules {
    /// Each new ship has at least this many.
    pub start: u32,
    pub most: u32,
    pub speed: f32,
    pub lasts: Seconds,
    pub shield: Seconds,
    /// To every enemy in the field.
    pub damage: u32,
}
