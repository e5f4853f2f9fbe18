//! Rigid shards that tumble through pegs, and turn at each one that they meet.

use super::Storm;
use crate::{
    content::{Colour, Look, Shape},
    sim::{
        bodies::{Body, Obstacle},
        objects::FallsOut,
        prelude::*,
        shards::{Shard, shard},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Setup, set_pegs).add_rules(Phase::React, turn);
}

const PEG: f32 = 16.0;
/// A body is this much smaller than its shard, so that the two overlap at each bounce.
const BODY_SHARE: f32 = 0.85;

pub(super) fn tumbler(
    colour: Colour,
    size: f32,
    place: Vec2,
    velocity: Vec2,
    rules: &StormRules,
) -> impl Bundle {
    let body = Body { meets_bricks: true, ..Body::new(rules.body, BODY_SHARE * size / 2.0) };
    (shard(colour, size, place, velocity), body, FallsOut)
}

fn set_pegs(mut objects: Objects, storm: Res<Storm>, field: Res<Field>) {
    let Some(Pegs { from, rows, pitch }) = storm.wave.pegs else { return };
    let columns = (field.size.x / pitch.x.max(PEG)) as u32;
    for (row, column) in (0..rows).flat_map(|row| (0..columns + row % 2).map(move |it| (row, it))) {
        let x = pitch.x * (column as f32 - (columns + row % 2 - 1) as f32 / 2.0);
        let position = Vec2::new(x, field.floor() + from + pitch.y * row as f32);
        let appearance = Appearance::new(Look::named("peg"), Layer::Bricks, Vec2::splat(PEG));
        objects.spawn((
            object(Tag::Ornament, appearance, position, Vec2::ZERO),
            Colliders::one(Collider::circle(Group::Brick, PEG / 2.0)),
            Obstacle { shape: Shape::Circle { radius: PEG / 2.0 }, is_wall: false },
        ));
    }
}

fn turn(
    mut contacts: MessageReader<Contact>,
    mut shards: Query<(&mut Shard, &mut Tag, &mut Appearance), With<Body>>,
    mut report: ResMut<Report>,
) {
    for (_, touched) in contacts.read().filter_map(|contact| contact.entering(Group::Brick)) {
        if let Ok((mut shard, mut tag, mut appearance)) = shards.get_mut(touched.entity) {
            let colour = shard.colour.next();
            shard.turn_to(colour, &mut tag, &mut appearance);
            report.tell(Cue::ShardBounced, touched.centre).about(touched.id.owner, &appearance);
        }
    }
}
