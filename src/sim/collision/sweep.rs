//! Moves a circle among solid boxes, rebounding at the exact point of each touch.

use bevy::prelude::*;
use smallvec::SmallVec;

use super::{
    ColliderIndex, Placed,
    geometry::{Aabb, Separation},
};

/// Boxes this close to the circle when it touches one are part of the same contact.
const SEAM: f32 = 0.3;
/// The gap left after a rebound, so that rounding cannot leave the circle inside a box.
const SKIN: f32 = 0.01;
/// A circle that is wedged so tightly that it needs more rebounds rests for the rest of the tick.
const MOST_REBOUNDS: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Mover {
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
}

/// One contact, with every solid that took part in it.
pub struct Rebound<'a> {
    pub point: Vec2,
    pub normal: Vec2,
    pub solids: SmallVec<[&'a Placed; 4]>,
}

impl Mover {
    /// Does as [`Self::advance`] would if no solid is near its way, and otherwise stays and returns
    /// false. A crowd is quicker to coast first, all together, and then to advance the few that are left.
    #[inline(always)]
    pub fn coast(&mut self, seconds: f32, solids: &ColliderIndex) -> bool {
        let step = self.velocity * seconds;
        let is_clear = solids.is_clear(self.path(step));
        self.position = [self.position, self.position + step][usize::from(is_clear)];
        is_clear
    }

    /// Moves for `seconds`. After each rebound, `rebounded` may adjust the new velocity.
    #[inline]
    pub fn advance<'a>(
        &mut self,
        seconds: f32,
        solids: &'a ColliderIndex,
        field: Rect,
        mut rebounded: impl FnMut(&Rebound<'a>, &mut Vec2),
    ) {
        let mut remaining = seconds;
        for _ in 0..MOST_REBOUNDS {
            let step = self.velocity * remaining;
            let (mut first, mut is_inside) = (f32::INFINITY, false);
            solids.overlapping(self.path(step), |solid| {
                let bounds = solid.bounds();
                is_inside |= self.is_inside(bounds);
                if let Some(impact) = bounds.sweep(self.position, step, self.radius) {
                    first = first.min(impact.time);
                }
            });
            if is_inside {
                self.escape(solids, field);
            } else if first <= 1.0 {
                self.position += step * first;
                remaining *= 1.0 - first;
                rebounded(&self.rebound(solids), &mut self.velocity);
            } else {
                self.position += step;
                return;
            }
        }
    }

    #[inline(always)]
    fn path(&self, step: Vec2) -> Aabb {
        Aabb { centre: self.position + step / 2.0, half_size: step.abs() / 2.0 + self.radius }
    }

    fn is_inside(&self, solid: Aabb) -> bool {
        solid.separation(self.position).distance < self.radius - SKIN
    }

    fn bounds(&self) -> Aabb {
        Aabb { centre: self.position, half_size: Vec2::splat(self.radius + SEAM) }
    }

    fn rebound<'a>(&mut self, index: &'a ColliderIndex) -> Rebound<'a> {
        let mut touches = SmallVec::<[(&Placed, Separation); 4]>::new();
        index.overlapping(self.bounds(), |solid| {
            let separation = solid.bounds().separation(self.position);
            let is_new = touches.iter().all(|(known, _)| known.id != solid.id);
            if is_new && separation.distance <= self.radius + SEAM {
                touches.push((solid, separation));
            }
        });

        let incoming = self.velocity;
        let (mut solids, mut overall) = (SmallVec::new(), Vec2::ZERO);
        for &(solid, Separation { normal, .. }) in &touches {
            let beside = |&&(other, its): &&(&Placed, Separation)| {
                other.id != solid.id && its.normal.dot(normal) > 0.9
            };
            // Two corners side by side are one flat face, however the gap between them is hit.
            let face =
                touches.iter().find(beside).map(|(_, its)| nearest_axis(normal + its.normal));
            let normal = face.filter(|face| face.dot(incoming) < 0.0).unwrap_or(normal);
            if normal.dot(self.velocity) < 0.0 {
                self.velocity = self.velocity.reflect(normal);
            }
            if normal.dot(incoming) < 0.0 {
                solids.push(solid);
                overall += normal;
            }
        }
        let normal = overall.try_normalize().unwrap_or_else(|| -incoming.normalize_or_zero());
        self.position += normal * SKIN;
        Rebound { point: self.position - normal * self.radius, normal, solids }
    }

    /// Moves to the nearest free place, when a solid has grown or moved onto the circle.
    #[cold]
    fn escape(&mut self, solids: &ColliderIndex, field: Rect) {
        let intruder = |mover: Self| {
            let mut found = None;
            solids.overlapping(mover.bounds(), |solid| {
                found = found.or(Some(solid.bounds()).filter(|&bounds| mover.is_inside(bounds)));
            });
            found
        };
        let Some(solid) = intruder(*self) else { return };
        let Separation { distance, normal } = solid.separation(self.position);
        let straight_out = normal * (self.radius - distance);

        let stride = self.radius.max(1.0) / 2.0;
        let rings = (1..=(field.size().max_element() / stride) as u32).flat_map(|ring| {
            [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X].map(|way| way * stride * ring as f32)
        });
        let is_free = |&position: &Vec2| {
            field.inflate(self.radius).contains(position)
                && intruder(Self { position, ..*self }).is_none()
        };
        let mut places = [straight_out].into_iter().chain(rings).map(|shift| self.position + shift);
        self.position = places.find(is_free).unwrap_or(self.position + straight_out);
    }
}

fn nearest_axis(direction: Vec2) -> Vec2 {
    let axis = if direction.x.abs() > direction.y.abs() { Vec2::X } else { Vec2::Y };
    axis * direction.signum()
}
