//! Loose things, moved by Rapier.
//!
//! Rapier works on twins: entities of its own that mirror each active [`Body`] and [`Obstacle`].
//! So the rest of the game never meets a Rapier type, and a pooled or switched-off thing cannot
//! leave a ghost behind, as it would under `Disabled`, which Rapier does not notice.

mod engine;
mod twins;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((engine::plugin, twins::plugin));
}

/// A round rigid body.
#[derive(Component, Clone, Copy, Debug)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Body {
    pub rules: BodyRules,
    pub radius: f32,
    /// Acts during the next tick, and is then cleared.
    pub force: Vec2,
    /// In radians a second.
    pub spin: f32,
    /// Whether every obstacle stops it, or only the walls.
    pub meets_bricks: bool,
}

impl Body {
    pub fn new(rules: BodyRules, radius: f32) -> Self {
        Self { rules, radius, force: Vec2::ZERO, spin: 0.0, meets_bricks: false }
    }
}

/// A thing that bodies bounce off, and cannot move.
#[derive(Component, Clone, Copy, Debug)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Obstacle {
    pub shape: crate::content::Shape,
    pub is_wall: bool,
}
