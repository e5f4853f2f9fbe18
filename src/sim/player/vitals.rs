//! What hurts and mends the player.

use serde::{Deserialize, Serialize};

use super::Statuses;
use crate::{
    content::Status,
    scene::Cause,
    sim::{
        prelude::*,
        projectiles::{Projectiles, Side, Strike},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mending>()
        .add_rules(Phase::React, (take_bullets, take_rams))
        .add_rules(Phase::Give, take_grants)
        .add_rules(Phase::Show, show);
}

/// The pieces collected towards the next point of health.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
pub struct Mending(Gauge);

fn take_bullets(
    mut strikes: MessageReader<Strike>,
    mut projectiles: ResMut<Projectiles>,
    mut damage: MessageWriter<Damage>,
    mut report: ResMut<Report>,
    players: Query<&Statuses>,
) {
    for strike in strikes.read().filter(|strike| strike.is(Side::Bullet, Group::Core)) {
        let Some(bullet) = projectiles.spend(strike) else { continue };
        let player = strike.target.entity;
        damage.write(Damage::to(player, bullet.damage).by(Cause::Bullet));
        if players.get(player).is_ok_and(|statuses| statuses.has(Status::Shield)) {
            report.tell(Cue::ShieldHeld, bullet.position);
        }
    }
}

/// A touch that lasts counts too, so an enemy that sits on the player hurts once the shield ends.
fn take_rams(mut contacts: MessageReader<Contact>, mut damage: MessageWriter<Damage>) {
    for (core, other) in contacts.read().filter_map(|contact| contact.touching(Group::Core)) {
        let cause = match other.group {
            Group::Enemy => Cause::Ram,
            Group::Beam => Cause::Beam,
            _ => continue,
        };
        damage.write(Damage::to(core.entity, 1).by(cause));
    }
}

fn take_grants(
    mut grants: MessageReader<Grant>,
    mut damage: MessageWriter<Damage>,
    mut mending: ResMut<Mending>,
    mut report: ResMut<Report>,
    mut players: Query<(&mut Health, &Position)>,
) {
    for &Grant { player, effect } in grants.read() {
        match effect {
            Effect::Harm(amount) => _ = damage.write(Damage::to(player, amount).by(Cause::Shard)),
            Effect::Destroy => _ = damage.write(Damage::to(player, u32::MAX).by(Cause::Shard)),
            Effect::Mend { pieces } => {
                let Ok((mut health, position)) = players.get_mut(player) else { continue };
                if pieces > 1 {
                    mending.0 =
                        Gauge { value: (mending.0.value + 1).min(pieces) % pieces, most: pieces };
                }
                if (pieces <= 1 || mending.0.value == 0) && health.value < health.most {
                    health.add(1);
                    if pieces > 1 {
                        report.tell(Cue::PlayerMended, position.0);
                    }
                }
            }
            _ => {}
        }
    }
}

fn show(
    mut scene: ResMut<Scene>,
    rules: Res<PlayerRules>,
    mending: Res<Mending>,
    players: Query<(&Player, &Health), Allow<Disabled>>,
) {
    for (player, health) in &players {
        scene.figures.pilot_mut(player.seat).health = rules.health.map(|_| health.0);
    }
    scene.figures.mending = Some(mending.0).filter(|mending| mending.most > 1);
}
