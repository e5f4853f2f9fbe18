//! A killed enemy is flung away as a wreck, which hurts enemies and bricks but never the player.

use crate::sim::{bodies::Body, objects::Born, prelude::*};

pub fn plugin(app: &mut App) {
    app.add_rules(Phase::React, crash).add_rules(Phase::Pay, (fling, burn_out));
}

/// The most that a wreck strays from straight up, in radians.
const STRAY: f32 = 1.0;
const SPIN: f32 = 9.0;
const POSES: u32 = 3;
/// It hurts nothing for this long, so that it is seen to fly before it hits.
const FUSE: Seconds = Seconds(0.1);

#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Wreck;

pub fn wreck(rules: &WreckRules, position: Vec2, heading: Vec2, pose: u8) -> impl Bundle {
    let appearance = Appearance::new(rules.look, Layer::Enemies, Vec2::splat(rules.size));
    (
        object(Tag::Wreck, Appearance { pose, ..appearance }, position, heading * rules.speed),
        Wreck,
        Body { spin: -SPIN * heading.x, ..Body::new(rules.body, rules.size / 2.0) },
        Colliders::one(Collider::circle(Group::Wreck, rules.size / 2.0)),
    )
}

fn fling(
    mut deaths: MessageReader<Died>,
    mut objects: Objects,
    mut dice: ResMut<Dice>,
    rules: Res<WreckRules>,
    field: Res<Field>,
) {
    for death in deaths.read().filter(|death| death.tag == Tag::Enemy) {
        let heading = Vec2::from_angle(dice.spread(STRAY)).perp();
        let position = field.nearest_inside(death.position, rules.size / 2.0);
        objects.take(Pool::Wrecks, wreck(&rules, position, heading, dice.roll(POSES) as u8));
    }
}

fn crash(
    mut contacts: MessageReader<Contact>,
    mut objects: Objects,
    mut damage: MessageWriter<Damage>,
    mut report: ResMut<Report>,
    wrecks: Query<&Born>,
    rules: Res<WreckRules>,
    clock: Res<Clock>,
) {
    for (wreck, other) in contacts.read().filter_map(|contact| contact.touching(Group::Wreck)) {
        let is_armed =
            wrecks.get(wreck.entity).is_ok_and(|born| clock.now.since(born.0) >= FUSE.ticks());
        if is_armed && objects.remove(wreck.entity) {
            let amount = match other.group {
                Group::Enemy => rules.enemy_damage,
                Group::Brick => rules.brick_damage,
                _ => 0,
            };
            damage.write_batch((amount > 0).then_some(Damage::to(other.entity, amount)));
            report.tell(Cue::WreckBurst, wreck.centre);
        }
    }
}

fn burn_out(
    wrecks: Query<(Entity, &Position, &Velocity), With<Wreck>>,
    mut objects: Objects,
    mut report: ResMut<Report>,
) {
    for (entity, position, velocity) in &wrecks {
        if velocity.0 == Vec2::ZERO && objects.remove(entity) {
            report.tell(Cue::WreckBurst, position.0);
        }
    }
}
