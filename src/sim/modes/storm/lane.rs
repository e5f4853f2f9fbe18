//! An unseen way through the wave, slow enough for the slowest player. No bad shard is aimed at
//! it, so every wave can be passed without dashing, though one that tumbles may stray onto it.

use super::{Storm, paths::Path};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Setup, lay);
}

/// It runs straight for this long at a time.
const STRETCH: f32 = 1.0;
const FROM_WALLS: f32 = 60.0;
/// It goes on for this long after the wave, for the shards that are still falling.
const SPARE: f32 = 12.0;

#[derive(Resource)]
pub struct Lane {
    /// Its x at the end of each stretch.
    corners: Vec<f32>,
    /// The height of the player's centre.
    pub height: f32,
    /// The player's radius, and the room that is kept around that.
    room: f32,
}

impl Lane {
    pub fn at(&self, time: f32) -> f32 {
        let corner = |index: usize| self.corners.get(index).or(self.corners.last()).copied();
        let stretches = time / STRETCH;
        let ends = corner(stretches as usize).zip(corner(stretches as usize + 1));
        ends.map_or(0.0, |(from, to)| from.lerp(to, stretches.fract()))
    }

    pub fn is_blocked_by(&self, path: &Path, size: f32, field: &Field) -> bool {
        let reach = size / 2.0 + self.room;
        let heights = (-4..=4).map(|step| self.height + reach * step as f32 / 4.0);
        heights.map(|height| path.time_at(height)).any(|time| {
            path.at(time, size, field).distance(Vec2::new(self.at(time), self.height)) < reach
        })
    }
}

fn lay(
    mut commands: Commands,
    mut dice: ResMut<Dice>,
    player: Single<(&Position, &Colliders), With<Player>>,
    storm: Res<Storm>,
    rules: Res<StormRules>,
    field: Res<Field>,
) {
    let (position, colliders) = *player;
    let side = field.size.x / 2.0 - FROM_WALLS;
    let (mut x, mut goal) = (position.x, position.x);
    let corners = (0..((storm.wave.lasts.0 + SPARE) / STRETCH) as u32).map(|_| {
        let stride = rules.lane_speed * STRETCH * dice.between(0.4, 1.0);
        x += (goal - x).max(-stride).min(stride);
        if (goal - x).abs() < 1.0 {
            goal = -goal.signum() * dice.between(0.0, side);
        }
        x
    });
    let core = colliders.of(Group::Core).map_or(0.0, |core| core.shape.half_size().x);
    commands.insert_resource(Lane {
        corners: corners.collect(),
        height: position.y,
        room: core + rules.clearance,
    });
}
