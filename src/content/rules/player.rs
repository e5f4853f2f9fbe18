use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Span;
use crate::{
    content::{Collider, Look, Shape},
    units::Seconds,
};

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct PlayerRules {
    pub look: Look,
    pub size: Vec2,
    pub colliders: Vec<Collider>,
    /// The height of its centre above the floor at the start, and the heights that it can reach.
    pub start_height: f32,
    pub heights: Span,
    /// How near its centre can come to a side wall. Left out, it is half the player's width.
    pub wall_gap: Option<f32>,
    pub speed: SpeedRules,
    /// Whether it is always at the pointer, rather than approaching it at its speed.
    #[serde(default)]
    pub tracks_pointer: bool,
    pub health: Option<Allowance>,
    pub lives: Option<Allowance>,
    /// How long it cannot be hurt after a hit.
    #[serde(default)]
    pub safety: Seconds,
    pub shield: Option<ShieldRules>,
    pub entrance: Option<EntranceRules>,
    pub forms: Option<Forms>,
    pub dash: Option<DashRules>,
    /// The number of poses that it banks through.
    pub poses: Option<u8>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct SpeedRules {
    pub start: f32,
    /// How far effects can change it.
    pub limits: Option<Span>,
    pub focused: Option<f32>,
    /// The px/s by which it drifts back to `start` in a second.
    pub settles: Option<f32>,
    /// The px/s that the panel shows as 1. Left out, the panel shows no speed.
    pub shown_in: Option<f32>,
    /// Factors on movement and fire while the Boost or the Drag status lasts.
    pub boost: Option<f32>,
    pub drag: Option<f32>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct Allowance {
    pub start: u32,
    pub most: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct ShieldRules {
    pub look: Look,
    pub size: f32,
    #[serde(default)]
    pub offset: Vec2,
    /// It blinks for this long before it runs out.
    pub warning: Seconds,
}

/// The ship flies in from below, at the start and after each loss.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct EntranceRules {
    pub after: Seconds,
    pub takes: Seconds,
    pub shield: Seconds,
}

/// The two shapes that the player can choose between.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct Forms {
    pub round: (Look, Shape),
    pub square: (Look, Shape),
}

/// A short rush sideways, in which the core touches nothing.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct DashRules {
    pub distance: f32,
    pub takes: Seconds,
    pub cooldown: Seconds,
}
