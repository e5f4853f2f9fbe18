//! Where the ball meets gunfire: it wipes out bullets, and a shot kicks it upwards.

use super::ball::Ball;
use crate::sim::{
    prelude::*,
    projectiles::{Projectiles, Side, Strike, absorb},
};

pub fn plugin(app: &mut App) {
    app.add_rules(Phase::React, (absorb(Side::Bullet, Group::Ball, Cue::BulletWiped), kick));
    if app.world().resource::<BallRules>().damage > 0 {
        app.add_rules(Phase::React, ram);
    }
}

/// How much of its sideways speed a kicked ball keeps.
const CARRY: f32 = 0.5;

/// Only a falling ball is kicked, so each descent has one kick, and later shots pass it.
fn kick(
    mut strikes: MessageReader<Strike>,
    mut projectiles: ResMut<Projectiles>,
    mut report: ResMut<Report>,
    mut balls: Query<(&mut Ball, &mut Velocity)>,
    rules: Res<BallRules>,
) {
    for strike in strikes.read().filter(|strike| strike.is(Side::Shot, Group::Ball)) {
        let Ok((mut ball, mut velocity)) = balls.get_mut(strike.target.entity) else { continue };
        if velocity.y < 0.0 && projectiles.spend(strike).is_some() {
            let heading = Vec2::new(CARRY * velocity.x / rules.speed, 1.0).normalize_or(Vec2::Y);
            velocity.0 = heading * rules.speed;
            ball.idle = Ticks::ZERO;
            report.tell(Cue::BallKicked, strike.target.centre);
        }
    }
}

fn ram(
    mut contacts: MessageReader<Contact>,
    mut damage: MessageWriter<Damage>,
    rules: Res<BallRules>,
) {
    let meetings = contacts.read().filter_map(|contact| contact.entering(Group::Ball));
    let ships = meetings.map(|(_, other)| other).filter(|other| other.group == Group::Enemy);
    damage.write_batch(ships.map(|ship| Damage::to(ship.entity, rules.damage)));
}
