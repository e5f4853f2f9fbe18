//! Drops: what leaves them, how they move, and their taking.

use std::f32::consts::FRAC_PI_4;

use super::{
    bodies::Body,
    objects::{Drifting, FallsOut},
    prelude::*,
};
use crate::content::Look;

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Follow, keep_pace)
        .add_rules(Phase::React, collect)
        .add_rules(Phase::Pay, drop_items)
        .add_rules(Phase::Judge, lay_dropped);
}

/// A bouncing item sets off this far from straight down, in radians, so that it crosses the field.
const SLANT: Span = Span(FRAC_PI_4 - 0.3, FRAC_PI_4 + 0.1);

#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Item {
    /// Its place among the rules' drops.
    pub kind: usize,
    /// Its speed along each axis.
    pace: Vec2,
}

/// Something has left the drop that has this look.
#[derive(Message, Clone, Copy, Debug)]
pub struct Dropped {
    pub look: Look,
    pub position: Vec2,
}

fn lay_dropped(
    mut drops: MessageReader<Dropped>,
    mut objects: Objects,
    rules: Res<ItemRules>,
    field: Res<Field>,
) {
    for &Dropped { look, position } in drops.read() {
        if let Some(kind) = rules.drops.iter().position(|drop| drop.look == look) {
            spawn_item(
                &mut objects,
                &rules,
                kind,
                field.nearest_inside(position, rules.size),
                Vec2::NEG_Y,
            );
        }
    }
}

pub fn spawn_item(
    objects: &mut Objects,
    rules: &ItemRules,
    kind: usize,
    position: Vec2,
    heading: Vec2,
) {
    let Some(drop) = rules.drops.get(kind) else { return };
    let appearance = Appearance::new(drop.look, Layer::Pickups, Vec2::splat(rules.size));
    let parts = (
        object(
            if drop.bad { Tag::BadItem } else { Tag::Item },
            appearance,
            position,
            heading * rules.speed,
        ),
        Item { kind, pace: heading.abs() * rules.speed },
        Colliders::one(Collider::circle(Group::Item, rules.size / 2.0)),
    );
    match rules.body {
        Some(body) => objects.take(Pool::Items, (parts, Body::new(body, rules.size / 2.0))),
        None => objects.take(Pool::Items, (parts, Drifting, FallsOut)),
    };
}

/// Rapier sometimes brakes a body just short of a wall instead of bouncing it. Left alone, a drop
/// would end up sliding along that wall.
fn keep_pace(mut items: Query<(&Item, &Position, &mut Velocity), With<Body>>) {
    for (item, position, mut velocity) in &mut items {
        let was_braked = velocity.abs().cmplt(item.pace * 0.99);
        velocity.0 = item.pace.copysign(Vec2::select(was_braked, -position.0, velocity.0));
    }
}

fn drop_items(
    mut deaths: MessageReader<Died>,
    mut objects: Objects,
    mut dice: ResMut<Dice>,
    rules: Res<ItemRules>,
    field: Res<Field>,
) {
    for death in deaths.read().filter(|death| matches!(death.tag, Tag::Brick | Tag::Enemy)) {
        let (roll, mut sides) = (dice.roll(rules.out_of), 0);
        let rolled = rules.drops.iter().position(|drop| {
            sides += drop.odds;
            roll < sides
        });
        let Some(kind) = rolled else { continue };
        let slant = rules.body.map_or(0.0, |_| dice.sign() * dice.within(SLANT));
        let position = field.nearest_inside(death.position, rules.size / 2.0);
        spawn_item(
            &mut objects,
            &rules,
            kind,
            position,
            Vec2::from_angle(slant).rotate(Vec2::NEG_Y),
        );
    }
}

fn collect(
    mut contacts: MessageReader<Contact>,
    mut objects: Objects,
    mut grants: MessageWriter<Grant>,
    mut score: ResMut<Score>,
    mut report: ResMut<Report>,
    items: Query<(&Item, &ThingId, &Appearance)>,
    rules: Res<ItemRules>,
) {
    for (touched, player) in contacts.read().filter_map(|contact| contact.entering(Group::Item)) {
        let Ok((item, &id, appearance)) = items.get(touched.entity) else { continue };
        if let Some(drop) = rules.drops.get(item.kind).filter(|_| objects.remove(touched.entity)) {
            grants.write_batch(Grant::all(player.entity, &drop.effects));
            score.totals.catches += u32::from(!drop.bad);
            let points = score.add(rules.points) + score.worth_of(&drop.effects);
            report.tell(Cue::ItemTaken, touched.centre).about(id, appearance).worth(points);
        }
    }
}
