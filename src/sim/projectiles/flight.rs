//! Moves the projectiles and finds what they strike. Everything else has moved by now.

use super::{Projectiles, Side, Strike};
use crate::{
    content::Shape,
    sim::{
        collision::{
            ColliderIndex, ContactTable, Near, Placed, Sieve, Touchables,
            geometry::{Aabb, shapes_touch},
        },
        prelude::*,
    },
};

/// This many are moved and then tested, while they are still in the processor's cache.
const BATCH: usize = Sieve::BATCH;

pub(super) fn fly(
    mut projectiles: ResMut<Projectiles>,
    mut strikes: MessageWriter<Strike>,
    mut touchables: ResMut<Touchables>,
    mut sieve: Local<Option<Sieve>>,
    table: Res<ContactTable>,
    field: Res<Field>,
) {
    let sieve = sieve.get_or_insert_with(|| Sieve::new(field.size));
    let mut kept = [default(); BATCH];
    for (side, flock) in Side::BOTH.into_iter().zip(&mut projectiles.0) {
        if flock.len() == 0 {
            continue;
        }
        touchables.prepare_for(flock.len());
        let partners = table.partners(side.group());
        let targets =
            touchables.all().iter().enumerate().filter(|it| partners.contains(it.1.group));
        sieve.mark(targets.map(|(place, target)| (place, target.bounds())), flock.reach);

        let batches = flock.positions.chunks_mut(BATCH).zip(flock.velocities.chunks(BATCH));
        for (batch, (positions, velocities)) in batches.enumerate() {
            for (position, velocity) in positions.iter_mut().zip(velocities) {
                *position += *velocity * TICK;
            }
            for &(place, near) in sieve.sift(positions, &mut kept) {
                let position = positions[usize::from(place)];
                let index = batch * BATCH + usize::from(place);
                let is_beyond = |size: Vec2| position.abs().cmpgt(size / 2.0).any();
                if is_beyond(field.size) && is_beyond(field.size + flock.details[index].size.y) {
                    flock.spent[index] = true;
                }
                each_touch(&touchables, near, position, flock.radii[index], |&target| {
                    if partners.contains(target.group) {
                        strikes.write(Strike { side, target, index });
                    }
                });
            }
        }
    }
}

#[inline(always)]
fn each_touch(
    index: &ColliderIndex,
    near: Near,
    centre: Vec2,
    radius: f32,
    mut visit: impl FnMut(&Placed),
) {
    let bounds = Aabb { centre, half_size: Vec2::splat(radius) };
    let mut test = |target: &Placed| {
        if shapes_touch(Shape::Circle { radius }, centre, target.shape, target.centre) {
            visit(target);
        }
    };
    match near.only().and_then(|only| index.all().get(only)) {
        Some(only) if only.bounds().overlaps(bounds) => test(only),
        Some(_) => {}
        None => index.overlapping(bounds, test),
    }
}
