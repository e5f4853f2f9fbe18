//! Enemy fire.

use super::enemy::Enemy;
use crate::sim::{
    prelude::*,
    projectiles::{Launcher, Side},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Act, fire);
}

/// An enemy shows for this long that it is about to fire.
const WARNING: Seconds = Seconds(0.35);

#[derive(Component, Reflect)]
#[reflect(Component)]
pub(super) struct Gunner {
    pub wait: Seconds,
}

fn fire(
    mut enemies: Query<(&Enemy, &mut Gunner, &mut Appearance, &Position, &ThingId)>,
    mut launcher: Launcher,
    mut report: ResMut<Report>,
    players: Query<&Position, With<Player>>,
    rules: Res<EnemyRules>,
    pressure: Res<Pressure>,
    field: Res<Field>,
) {
    for (enemy, mut gunner, mut appearance, position, &id) in &mut enemies {
        // Nothing fires from where the player cannot see it.
        let Some(kind) = enemy.kind(&rules).filter(|_| position.y < field.top()) else { continue };
        gunner.wait.0 -= TICK * pressure.fire_rate;
        let is_charging = gunner.wait.0 < WARNING.0 * pressure.fire_rate;
        appearance.mark = if is_charging { Mark::Charging } else { Mark::Plain };
        if gunner.wait.0 >= TICK / 2.0 {
            continue;
        }

        gunner.wait = kind.fire.every;
        let muzzle = position.0 - Vec2::Y * kind.size.y / 2.0;
        fire_volley(&mut launcher, &kind.fire, muzzle, players.iter().next(), &pressure);
        report.tell(Cue::EnemyFired, muzzle).about(id, &appearance);
    }
}

pub fn fire_volley(
    launcher: &mut Launcher,
    volley: &Volley,
    muzzle: Vec2,
    player: Option<&Position>,
    pressure: &Pressure,
) {
    let target = player.filter(|_| volley.aimed);
    let line = target.map_or(Vec2::NEG_Y, |target| (target.0 - muzzle).normalize_or(Vec2::NEG_Y));
    for &(offset, degrees) in &volley.muzzles {
        let heading = Vec2::from_angle(degrees.to_radians()).rotate(line) * pressure.bullet_speed;
        launcher.launch(Side::Bullet, &volley.bullet, muzzle + line.perp() * offset, heading, 1);
    }
}
