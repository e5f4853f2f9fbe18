//! A broken brick falls as a rigid shard, and a shot turns it to the next colour.

use super::{Shard, shard};
use crate::{
    content::Colour,
    sim::{
        bodies::Body,
        breaker::brick::Brick,
        objects::FallsOut,
        prelude::*,
        projectiles::{Projectiles, Side, Strike},
    },
};

pub fn plugin(app: &mut App) {
    app.add_rules(Phase::Begin, settle)
        .add_rules(Phase::Detect, mark)
        .add_rules(Phase::React, turn)
        .add_rules(Phase::Pay, fall_from_bricks);
}

/// Slower than this, in px/s, a shard is at rest. It is above the speed at which bricks descend.
const RESTING_SPEED: f32 = 40.0;
/// The most sideways speed, in px/s, and spin that a new shard has.
const SCATTER: f32 = 60.0;
const SPIN: f32 = 2.0;

#[derive(Component, Clone, Copy, Debug, Default, Reflect)]
#[reflect(Component)]
pub struct Loose {
    pub turns: u32,
    pub next_turn_in: Ticks,
    pub rested: Ticks,
}

pub fn loose_shard(
    rules: &LooseShardRules,
    colour: Colour,
    position: Vec2,
    drift: f32,
) -> impl Bundle {
    let spin = -SPIN * drift / SCATTER;
    // A little smaller than it looks, so that it fits the gap that its brick left.
    let body = Body { spin, meets_bricks: true, ..Body::new(rules.body, rules.size * 0.42) };
    (shard(colour, rules.size, position, Vec2::X * drift), Loose::default(), body, FallsOut)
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
    mut shards: Query<(&Loose, &Position, &mut Appearance)>,
    players: Query<&Position, With<Player>>,
    rules: Res<LooseShardRules>,
) {
    for (loose, position, mut appearance) in &mut shards {
        let is_close =
            players.iter().any(|player| player.distance(position.0) < rules.safe_distance);
        appearance.mark = if loose.turns >= rules.turns {
            Mark::Hardened
        } else if is_close || loose.next_turn_in > Ticks::ZERO {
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
        shard.colour = shard.colour.next();
        *tag = Tag::Shard(shard.colour);
        appearance.look = shard.colour.look();
        appearance.mark = Mark::Plain;
        loose.turns += 1;
        loose.next_turn_in = rules.turn_gap.ticks();
        body.force += Vec2::Y * rules.pop;
        report.tell(Cue::ShardTurned, strike.target.centre).about(id, &appearance);
    }
}
