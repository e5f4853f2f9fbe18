//! Health and damage, for bricks, armour, enemies and the player alike.

use super::{player::Statuses, prelude::*};
use crate::scene::Cause;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Damage>().add_message::<Died>().add_rules(Phase::Hurt, apply_damage);
}

#[derive(Component, Clone, Copy, Debug, Deref, DerefMut)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Health(pub Gauge);

/// Limits the damage that a boss takes.
#[derive(Component, Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Guarded {
    pub is_immune: bool,
    /// Its health goes no lower, so that no blow skips a part of its next phase.
    pub floor: u32,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Damage {
    pub target: Entity,
    pub amount: u32,
    pub cause: Cause,
}

impl Damage {
    pub fn to(target: Entity, amount: u32) -> Self {
        Self { target, amount, cause: Cause::Blow }
    }

    pub fn by(self, cause: Cause) -> Self {
        Self { cause, ..self }
    }
}

/// Sent once for a thing, however many blows end it in one tick.
#[derive(Message, Clone, Copy, Debug)]
pub struct Died {
    pub entity: Entity,
    pub tag: Tag,
    pub position: Vec2,
}

fn apply_damage(
    mut damage: MessageReader<Damage>,
    mut deaths: MessageWriter<Died>,
    mut report: ResMut<Report>,
    mut score: ResMut<Score>,
    mut targets: Query<(
        &mut Health,
        Option<&mut Statuses>,
        Option<&Guarded>,
        &ThingId,
        &Tag,
        &Appearance,
        &Position,
    )>,
) {
    for &Damage { target: entity, amount, cause } in damage.read() {
        let Ok((mut health, statuses, guarded, &id, &tag, appearance, position)) =
            targets.get_mut(entity)
        else {
            continue;
        };
        if health.value == 0 {
            continue;
        }
        let Guarded { is_immune, floor } = guarded.copied().unwrap_or_default();
        if is_immune {
            report.tell(Cue::ShotBlocked, position.0 - Vec2::Y * appearance.size.y / 2.0);
            continue;
        }
        if let Some(mut statuses) = statuses {
            if statuses.protect() && cause != Cause::Breach {
                continue;
            }
            statuses.begin_safety();
            score.note_hit(cause);
        }
        health.value = health.value.saturating_sub(amount).max(floor);
        if health.value == 0 {
            deaths.write(Died { entity, tag, position: position.0 });
        } else {
            let cue = match tag {
                Tag::Player => Cue::PlayerHurt,
                Tag::Enemy => Cue::EnemyHit,
                // Shots come too thick for the weight that a blow has.
                Tag::Boss | Tag::Armour if cause == Cause::Shot => Cue::EnemyHit,
                Tag::Boss => Cue::BossHit,
                Tag::Armour => Cue::ArmourHit,
                _ => Cue::BrickHit,
            };
            report.tell(cue, position.0).about(id, appearance);
        }
    }
}
