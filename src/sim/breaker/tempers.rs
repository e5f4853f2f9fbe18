//! What the Energy and Floor statuses do, whichever player has them.

use super::{ball::Ball, brick::Smash};
use crate::{
    content::{Look, Status},
    sim::{player::Statuses, prelude::*},
};

pub fn plugin(app: &mut App) {
    app.add_rules(Phase::Setup, lay_floor)
        .add_rules(Phase::Act, (energise, switch_floor))
        .add_rules(Phase::React, pierce);
}

const FLOOR_THICKNESS: f32 = 8.0;
const FLOOR_WARNING: Seconds = Seconds(2.0);

#[derive(Component)]
struct Floor;

fn left(players: &Query<&Statuses>, status: Status) -> Ticks {
    players.iter().map(|statuses| statuses.left(status)).max().unwrap_or_default()
}

fn energise(
    mut rules: ResMut<BallRules>,
    mut balls: Query<&mut Appearance, With<Ball>>,
    players: Query<&Statuses>,
) {
    let pierces = left(&players, Status::Energy) > Ticks::ZERO;
    rules.rebounds_off.retain(|&group| group != Group::Brick);
    rules.rebounds_off.extend((!pierces).then_some(Group::Brick));
    let (from, to) =
        if pierces { (Mark::Plain, Mark::Piercing) } else { (Mark::Piercing, Mark::Plain) };
    balls.iter_mut().filter(|ball| ball.mark == from).for_each(|mut ball| ball.mark = to);
}

fn pierce(
    mut contacts: MessageReader<Contact>,
    mut smashes: MessageWriter<Smash>,
    mut balls: Query<&mut Ball>,
    players: Query<&Statuses>,
) {
    for (brick, other) in contacts.read().filter_map(|contact| contact.touching(Group::Brick)) {
        if let Ok(mut ball) = balls.get_mut(other.entity)
            && left(&players, Status::Energy) > Ticks::ZERO
        {
            ball.idle = Ticks::ZERO;
            smashes.write(Smash(brick.entity));
        }
    }
}

fn lay_floor(mut objects: Objects, field: Res<Field>) {
    let size = field.size.with_y(FLOOR_THICKNESS);
    let appearance = Appearance::new(Look::named("floor"), Layer::Bricks, size);
    objects.spawn((
        object(Tag::Wall, appearance, Vec2::Y * (field.floor() + size.y), Vec2::ZERO),
        (Floor, Disabled, Colliders::one(Collider::rectangle(Group::Wall, size))),
    ));
}

fn switch_floor(
    mut objects: Objects,
    floor: Single<(Entity, &mut Appearance, Has<Disabled>), With<Floor>>,
    players: Query<&Statuses>,
) {
    let ((entity, mut appearance, is_off), left) =
        (floor.into_inner(), left(&players, Status::Floor));
    appearance.mark = if left < FLOOR_WARNING.ticks() { Mark::Blinking } else { Mark::Plain };
    if is_off == (left > Ticks::ZERO) {
        objects.switch(entity, is_off);
    }
}
