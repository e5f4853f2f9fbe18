//! A boss's attacks, each announced before it can hurt.

use super::{Boss, Part};
use crate::sim::{
    player::Statuses,
    prelude::*,
    projectiles::{Launcher, Projectiles, Side, Strike},
    shooter::volley::fire_volley,
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Act, (announce, attack, burn_beams)).add_rules(Phase::React, hit_the_bow);
}

const FIRST_REST: Seconds = Seconds(2.5);
const WARNING_WIDTH: f32 = 6.0;

/// A boss asks for a row of bricks.
#[derive(Message, Clone, Debug)]
pub struct Summoned {
    pub row: u32,
    pub symbols: String,
}

#[derive(Component)]
pub(super) struct Attacker {
    wait: Ticks,
    turn: usize,
    /// What has been announced, and who makes it.
    coming: Option<(Weapon, Entity)>,
}

impl Default for Attacker {
    fn default() -> Self {
        Self { wait: FIRST_REST.ticks(), turn: 0, coming: None }
    }
}

#[derive(Component)]
struct Beam {
    width: f32,
    fires_in: Ticks,
    burns_for: Ticks,
}

fn announce(
    mut bosses: Query<(Entity, &Boss, &mut Attacker)>,
    mut pieces: Query<(&mut Appearance, &Position), With<Health>>,
    mut objects: Objects,
    mut report: ResMut<Report>,
    parts: Query<(Entity, &Part)>,
    players: Query<&Position, With<Player>>,
    rules: Res<BossRules>,
    field: Res<Field>,
) {
    for (body, boss, mut attacker) in &mut bosses {
        let Some(phase) =
            boss.phase().filter(|_| attacker.coming.is_none() && attacker.wait.count_down())
        else {
            continue;
        };
        attacker.turn += 1;
        let Some(attack) = phase.attacks.get(attacker.turn % phase.attacks.len().max(1)) else {
            continue;
        };
        let find =
            |wanted| parts.iter().find(|(_, part)| part.0 == wanted).map(|(entity, _)| entity);
        let maker = attack.part.map_or(Some(body), find);
        let Some((maker, Ok((mut appearance, position)))) =
            maker.map(|it| (it, pieces.get_mut(it)))
        else {
            // A broken part's turn passes in peace, which is the reward for breaking it.
            attacker.wait = phase.rest.ticks();
            continue;
        };
        appearance.mark = Mark::Charging;
        report.tell(Cue::BossCharged, position.0);
        attacker.wait = attack.warning.ticks();
        attacker.coming = Some((attack.weapon.clone(), maker));

        if let (&Weapon::Beam { width, lasts }, Some(player)) =
            (&attack.weapon, players.iter().next())
        {
            let line =
                Appearance::new(rules.beam, Layer::Bullets, Vec2::new(WARNING_WIDTH, field.size.y));
            let collider = Collider {
                off: true,
                ..Collider::rectangle(Group::Enemy, field.size.with_x(width))
            };
            objects.spawn((
                object(
                    Tag::Beam,
                    Appearance { mark: Mark::Blinking, ..line },
                    player.with_y(0.0),
                    Vec2::ZERO,
                ),
                Beam { width, fires_in: attack.warning.ticks(), burns_for: lasts.ticks() },
                Colliders::one(collider),
            ));
        }
    }
}

fn attack(
    mut bosses: Query<(&Boss, &mut Attacker)>,
    mut pieces: Query<(&mut Appearance, &Position, &ThingId), With<Health>>,
    mut launcher: Launcher,
    mut summons: MessageWriter<Summoned>,
    mut report: ResMut<Report>,
    players: Query<&Position, With<Player>>,
    pressure: Res<Pressure>,
) {
    for (boss, mut attacker) in &mut bosses {
        if attacker.coming.is_none() || !attacker.wait.count_down() {
            continue;
        }
        let rest =
            boss.phase().map_or(FIRST_REST, |phase| Seconds(phase.rest.0 / pressure.fire_rate));
        attacker.wait = rest.ticks();
        let Some((weapon, maker)) = attacker.coming.take() else { continue };
        let Ok((mut appearance, position, &id)) = pieces.get_mut(maker) else { continue };
        appearance.mark = Mark::Plain;
        match weapon {
            Weapon::Volleys { count, volley } => {
                let muzzle = position.0 - Vec2::Y * appearance.size.y / 2.0;
                fire_volley(&mut launcher, &volley, muzzle, players.iter().next(), &pressure);
                report.tell(Cue::EnemyFired, muzzle).about(id, &appearance);
                if count > 1 {
                    attacker.wait = volley.every.ticks();
                    attacker.coming = Some((Weapon::Volleys { count: count - 1, volley }, maker));
                }
            }
            Weapon::Bricks { row, symbols } => _ = summons.write(Summoned { row, symbols }),
            Weapon::Beam { .. } => {}
        }
    }
}

fn burn_beams(
    mut beams: Query<(Entity, &mut Beam, &mut Appearance, &mut Colliders, &Position)>,
    mut objects: Objects,
    mut report: ResMut<Report>,
) {
    for (entity, mut beam, mut appearance, mut colliders, position) in &mut beams {
        if !beam.fires_in.count_down() {
            continue;
        }
        if appearance.mark == Mark::Blinking {
            (appearance.mark, appearance.size.x) = (Mark::Plain, beam.width);
            colliders.switch(true);
            report.tell(Cue::BeamFired, position.0);
        }
        if beam.burns_for.count_down() {
            objects.remove(entity);
        }
    }
}

fn hit_the_bow(
    mut strikes: MessageReader<Strike>,
    mut contacts: MessageReader<Contact>,
    mut projectiles: ResMut<Projectiles>,
    mut grants: MessageWriter<Grant>,
    mut players: Query<(&mut Statuses, &Position, &ThingId, &Appearance)>,
    mut report: ResMut<Report>,
    rules: Res<BossRules>,
) {
    let shot = strikes
        .read()
        .filter(|it| it.is(Side::Bullet, Group::Bow) && projectiles.spend(it).is_some());
    let burnt = contacts
        .read()
        .filter_map(|it| it.touching(Group::Enemy))
        .filter(|(_, it)| it.group == Group::Bow);
    for player in shot.map(|strike| strike.target.entity).chain(burnt.map(|(_, bow)| bow.entity)) {
        if let Ok((mut statuses, position, &id, appearance)) = players.get_mut(player)
            && !statuses.protect()
        {
            statuses.begin_safety();
            grants.write_batch(Grant::all(player, &rules.hit));
            report.tell(Cue::PaddleStunned, position.0).about(id, appearance);
        }
    }
}
