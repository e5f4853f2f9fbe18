//! The walls around the field.

use super::{bodies::Obstacle, prelude::*};
use crate::content::Shape;

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Setup, build_walls);
}

/// So thick that whatever is squeezed into a wall comes out on the field's side.
const THICKNESS: f32 = 400.0;

fn build_walls(mut objects: Objects, field: Res<Field>) {
    let sides = [
        ("left wall", Vec2::NEG_X),
        ("right wall", Vec2::X),
        ("ceiling", Vec2::Y),
        ("floor", Vec2::NEG_Y),
    ];
    for (name, outward) in sides.into_iter().take(if field.closed { 4 } else { 3 }) {
        let across = outward.abs();
        let size = across * THICKNESS + across.yx() * (field.size + 2.0 * THICKNESS);
        objects.spawn((
            Name::new(name),
            Tag::Wall,
            Position(outward * (field.size + THICKNESS) / 2.0),
            Colliders::one(Collider::rectangle(Group::Wall, size)),
            Obstacle { shape: Shape::Box { size }, is_wall: true },
        ));
    }
}
