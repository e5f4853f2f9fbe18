//! How enemies move.

use std::f32::consts::TAU;

use bevy::math::ops;

use super::{enemy::Enemy, route::Voyage};
use crate::sim::{player::nearest, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Move, fly);
}

/// How quickly a roaming enemy turns: the share of the turn that it makes in a second.
const AGILITY: f32 = 3.0;
/// A roaming enemy picks a new goal when it is this near the old one.
const NEAR_ENOUGH: f32 = 40.0;
/// An enemy above the roaming heights hurries down to them at this speed.
const ENTRY_SPEED: f32 = 260.0;
/// A squadron drops into view from this far up, in this time.
const SWOOP: f32 = 420.0;
const SWOOP_TIME: f32 = 1.0;

#[derive(Component, Clone, Debug)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub enum Flight {
    Roaming {
        goal: Vec2,
    },
    /// Keeps its `station` in a squadron that sways and descends.
    InSquadron {
        station: Vec2,
        since: Ticks,
        rules: SquadronRules,
    },
    /// Built into a formation of bricks, which sets its velocity.
    Mounted,
    OnRoute(Voyage),
}

pub fn roaming_area(rules: &EnemyRules, field: &Field, size: Vec2) -> Rect {
    let side = (field.size.x - size.x) / 2.0;
    let (low, high) = (field.floor() + rules.heights.0, field.floor() + rules.heights.1);
    Rect::new(-side, low + size.y / 2.0, side, high - size.y / 2.0)
}

/// Where a squadron stands from its stations, `elapsed` after it appeared.
pub fn squadron_offset(rules: &SquadronRules, elapsed: Ticks) -> Vec2 {
    let time = elapsed.seconds();
    let still_to_drop = (1.0 - time / SWOOP_TIME).max(0.0);
    let sway = rules.sway * ops::sin(TAU * time / rules.sway_period.0.max(TICK));
    Vec2::new(sway, SWOOP * still_to_drop * still_to_drop - rules.descent * time)
}

fn fly(
    mut enemies: Query<(
        Entity,
        &Enemy,
        &mut Flight,
        &mut Position,
        &mut Velocity,
        &mut Appearance,
    )>,
    mut objects: Objects,
    mut report: ResMut<Report>,
    players: Query<&Position, (With<Player>, Without<Enemy>)>,
    mut dice: ResMut<Dice>,
    rules: Res<EnemyRules>,
    field: Res<Field>,
    clock: Res<Clock>,
) {
    for (entity, enemy, mut flight, mut position, mut velocity, mut appearance) in &mut enemies {
        let Some(kind) = enemy.kind(&rules) else { continue };
        match &mut *flight {
            Flight::Roaming { goal } => {
                let area = roaming_area(&rules, &field, kind.size);
                if position.distance(*goal) < NEAR_ENOUGH {
                    *goal = dice.point(area);
                }
                let speed = if position.y > area.max.y { ENTRY_SPEED } else { kind.speed };
                let wanted = (*goal - position.0).normalize_or_zero() * speed;
                velocity.0 = velocity.lerp(wanted, AGILITY * TICK);
                let limit = area.max.with_y(area.max.y.max(position.y));
                position.0 = (position.0 + velocity.0 * TICK).max(area.min).min(limit);
            }
            Flight::InSquadron { station, since, rules } => {
                let next = *station + squadron_offset(rules, clock.now.since(*since));
                velocity.0 = (next - position.0) / TICK;
                position.0 = next;
            }
            Flight::Mounted => position.0 += velocity.0 * TICK,
            Flight::OnRoute(voyage) => {
                let was_poised = voyage.is_poised();
                velocity.0 = voyage.advance(position.0, velocity.0, nearest(players, position.0));
                position.0 += velocity.0 * TICK;
                if was_poised {
                    appearance.mark = if voyage.is_poised() { Mark::Charging } else { Mark::Plain };
                    appearance.angle = Vec2::Y.angle_to(velocity.0);
                }
                if was_poised && voyage.is_leaving() {
                    report.tell(Cue::EnemyDived, position.0);
                }
                if voyage.is_leaving()
                    && !field.rect().inflate(kind.size.max_element()).contains(position.0)
                {
                    objects.remove(entity);
                }
            }
        }
    }
}
