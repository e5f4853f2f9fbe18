//! Health and damage, for bricks, armour, enemies and the player alike.

use super::{player::Statuses, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Damage>().add_message::<Died>().add_rules(Phase::Hurt, apply_damage);
}

#[derive(Component, Clone, Copy, Debug, Deref, DerefMut, Reflect)]
#[reflect(Component)]
pub struct Health(pub Gauge);

#[derive(Message, Clone, Copy, Debug)]
pub struct Damage {
    pub target: Entity,
    pub amount: u32,
    /// No shield stops it.
    pub piercing: bool,
}

impl Damage {
    pub fn to(target: Entity, amount: u32) -> Self {
        Self { target, amount, piercing: false }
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
    mut targets: Query<(
        &mut Health,
        Option<&mut Statuses>,
        &ThingId,
        &Tag,
        &Appearance,
        &Position,
    )>,
) {
    for &Damage { target: entity, amount, piercing } in damage.read() {
        let Ok((mut health, statuses, &id, &tag, appearance, position)) = targets.get_mut(entity)
        else {
            continue;
        };
        if health.value == 0 {
            continue;
        }
        if let Some(mut statuses) = statuses {
            if statuses.protect() && !piercing {
                continue;
            }
            statuses.begin_safety();
        }
        health.value = health.value.saturating_sub(amount);
        if health.value == 0 {
            deaths.write(Died { entity, tag, position: position.0 });
        } else {
            let cue = match tag {
                Tag::Player => Cue::PlayerHurt,
                Tag::Enemy => Cue::EnemyHit,
                Tag::Boss => Cue::BossHit,
                Tag::Armour => Cue::ArmourHit,
                _ => Cue::BrickHit,
            };
            report.tell(cue, position.0).about(id, appearance);
        }
    }
}
