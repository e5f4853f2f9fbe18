//! A broken brick falls as a rigid shard, and a shot turns it to the next colour.

use super::{Shard, shard};
use crate::{
    content::Colour,
    sim::{
        bodies::Body,
        boss::Thrown,
        breaker::brick::Brick,
        modes::stage_is_on,
        objects::FallsOut,
        player::nearest,
        prelude::*,
        projectiles::{Projectiles, Side, Strike},
    },
};

pub fn plugin(app: &mut App) {
    if app.world().resource::<LooseShardRules>().magnet > 0.0 {
        app.add_rules(Phase::Act, attract);
    }
    app.add_rules(Phase::Begin, settle)
        .add_rules(Phase::Detect, mark)
        .add_rules(Phase::React, turn)
        .add_rules(Phase::Pay, (fall_from_bricks, throw.run_if(stage_is_on)));
}

/// Slower than this, in px/s, a shard is at rest. It is above the speed at which bricks descend.
const RESTING_SPEED: f32 = 40.0;
/// The most sideways speed, in px/s, and spin that a new shard has.
const SCATTER: f32 = 60.0;
const SPIN: f32 = 2.0;

#[derive(Component, Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Loose {
    pub turns: u32,
    pub next_turn_in: Ticks,
    pub rested: Ticks,
}

/// Shots that start where it does, as those of some upgrades do, are clear of it by then.
const BIRTH: Seconds = Seconds(0.06);

pub fn loose_shard(
    rules: &LooseShardRules,
    colour: Colour,
    position: Vec2,
    drift: f32,
) -> impl Bundle {
    let spin = -SPIN * drift / SCATTER;
    let loose = Loose { next_turn_in: BIRTH.ticks(), ..default() };
    // A little smaller than it looks, so that it fits the gap that its brick left.
    let body = Body { spin, meets_bricks: true, ..Body::new(rules.body, rules.size * 0.42) };
    (shard(colour, rules.size, position, Vec2::X * drift), loose, body, FallsOut)
}

fn fall_from_bricks(
    mut deaths: MessageReader<Died>,
    mut objects: Objects,
    mut dice: ResMut<Dice>,
    bricks: Query<&Brick>,
    rules: Res<LooseShardRules>,
) {
    for death in deaths.read() {
        if let Ok(&Brick { shard: Some(colour), .. }) = bricks.get(death.entity) {
            objects.take(
                Pool::Shards,
                loose_shard(&rules, colour, death.position, dice.spread(SCATTER)),
            );
        }
    }
}

fn throw(
    mut throws: MessageReader<Thrown>,
    mut objects: Objects,
    rules: Res<LooseShardRules>,
    field: Res<Field>,
) {
    for &Thrown { colour, position, drift } in throws.read() {
        let position = field.nearest_inside(position, rules.size / 2.0);
        objects.take(Pool::Shards, loose_shard(&rules, colour, position, drift));
    }
}

fn attract(
    mut shards: Query<(&Shard, &Position, &Velocity, &mut Body)>,
    players: Query<&Position, With<Player>>,
    rules: Res<LooseShardRules>,
) {
    for (_, position, velocity, mut body) in shards.iter_mut().filter(|it| it.0.colour.is_good()) {
        // Aimed from where it is about to be, so that it does not swing past the bow.
        let gap =
            nearest(players, position.0).map_or(0.0, |it| it.x - position.x - velocity.x * 0.3);
        body.force.x += rules.magnet * (gap / rules.size).clamp(-1.0, 1.0);
    }
}

fn settle(mut shards: Query<(&mut Loose, &mut Body, &Velocity)>, rules: Res<LooseShardRules>) {
    for (mut loose, mut body, velocity) in &mut shards {
        loose.next_turn_in.count_down();
        if velocity.length() < RESTING_SPEED {
            loose.rested.count_up();
        } else {
            loose.rested = Ticks::ZERO;
        }
        body.meets_bricks &= loose.rested < rules.rest.ticks();
    }
}

/// The mark that the player sees is also what decides whether a shot turns the shard.
fn mark(
    mut shards: Query<(&Shard, &Loose, &Position, &mut Appearance)>,
    players: Query<&Position, With<Player>>,
    rules: Res<LooseShardRules>,
) {
    for (shard, loose, position, mut appearance) in &mut shards {
        let is_close =
            players.iter().any(|player| player.distance(position.0) < rules.safe_distance);
        appearance.mark = if loose.turns >= rules.turns {
            Mark::Hardened
        } else if is_close
            || loose.next_turn_in > Ticks::ZERO
            || (rules.spares_good && shard.colour.is_good())
        {
            Mark::Plain
        } else {
            Mark::Turnable
        };
    }
}

fn turn(
    mut strikes: MessageReader<Strike>,
    mut projectiles: ResMut<Projectiles>,
    mut report: ResMut<Report>,
    mut shards: Query<(&mut Shard, &mut Loose, &mut Body, &mut Tag, &mut Appearance, &ThingId)>,
    rules: Res<LooseShardRules>,
) {
    for strike in strikes.read().filter(|strike| strike.is(Side::Shot, Group::Shard)) {
        let Ok((mut shard, mut loose, mut body, mut tag, mut appearance, &id)) =
            shards.get_mut(strike.target.entity)
        else {
            continue;
        };
        if appearance.mark != Mark::Turnable || projectiles.spend(strike).is_none() {
            continue;
        }
        let colour = shard.colour.next();
        shard.turn_to(colour, &mut tag, &mut appearance);
        appearance.mark = Mark::Plain;
        loose.turns += 1;
        loose.next_turn_in = rules.turn_gap.ticks();
        body.force += Vec2::Y * rules.pop;
        report.tell(Cue::ShardTurned, strike.target.centre).about(id, &appearance);
    }
}
