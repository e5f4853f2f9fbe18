//! What the player's shots do once they have left the gun.

use crate::{
    scene::Cause,
    sim::{
        collision::Touchables,
        prelude::*,
        projectiles::{Projectiles, Side, Strike, absorb},
    },
};

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<GunRules>().seeks {
        app.add_rules(Phase::Act, seek);
    }
    // Armour first, so a shot that touches a plate and its wearer stops at the plate.
    app.add_rules(Phase::React, (absorb(Side::Shot, Group::Armour, Cue::ShotBlocked), hit_enemies));
}

/// In radians a second.
const TURN_RATE: f32 = 4.5;
/// After this long a shot flies straight, so that none circles for ever.
const SEEKS_FOR: Seconds = Seconds(1.2);

fn seek(
    mut projectiles: ResMut<Projectiles>,
    touchables: Res<Touchables>,
    field: Res<Field>,
    clock: Res<Clock>,
) {
    let ships = touchables.all().iter().filter(|placed| placed.group == Group::Enemy);
    let ships = ships.map(|ship| ship.centre).filter(|&centre| field.rect().contains(centre));
    for shot in projectiles.of_mut(Side::Shot) {
        let ways = ships.clone().map(|ship| ship - shot.position);
        let ahead = ways.filter(|way| way.dot(*shot.velocity) > 0.0);
        let nearest = ahead.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        if let Some(way) = nearest.filter(|_| clock.now.since(shot.born) < SEEKS_FOR.ticks()) {
            *shot.velocity = shot.velocity.rotate_towards(way, TURN_RATE * TICK);
        }
    }
}

fn hit_enemies(
    mut strikes: MessageReader<Strike>,
    mut projectiles: ResMut<Projectiles>,
    mut damage: MessageWriter<Damage>,
    mut score: ResMut<Score>,
    rules: Res<GunRules>,
) {
    for strike in strikes.read().filter(|strike| strike.is(Side::Shot, Group::Enemy)) {
        if let Some(shot) = projectiles.pierce(strike) {
            damage.write(Damage::to(strike.target.entity, shot.damage).by(Cause::Shot));
            score.add(rules.hit_points);
        }
    }
}
