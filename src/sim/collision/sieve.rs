//! Tells, without a branch, which of many points need a closer look.

use bevy::prelude::*;

use super::{geometry::Aabb, lattice::Lattice};

const CELL: f32 = 6.0;
/// Covers the rounding between a box's edge and the cell of a point on it.
const SLACK: f32 = 0.01;

/// What is near a cell: nothing, the box of one number, or more than this can tell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Near(u8);

impl Near {
    const NOTHING: Self = Self(0);
    const ANYTHING: Self = Self(u8::MAX);

    fn with(self, number: usize) -> Self {
        let named = u8::try_from(number + 1).map_or(Self::ANYTHING, Self);
        if self == Self::NOTHING { named } else { Self::ANYTHING }
    }

    pub fn only(self) -> Option<usize> {
        usize::from(self.0).checked_sub(1).filter(|_| self != Self::ANYTHING)
    }
}

/// A map of the field, with the cells marked that are near a box or at the field's edge.
pub struct Sieve {
    lattice: Lattice,
    blank: Vec<Near>,
    marks: Vec<Near>,
}

impl Sieve {
    /// The most points that are sifted at once.
    pub const BATCH: usize = 1 << u8::BITS;

    pub fn new(field: Vec2) -> Self {
        let lattice = Lattice::new(field + 2.0 * CELL, CELL);
        let mut blank = vec![Near::ANYTHING; lattice.count()];
        let inside = field / 2.0 - CELL;
        lattice.rows(Vec2::ZERO, inside).for_each(|row| blank[row].fill(Near::NOTHING));
        Self { lattice, marks: blank.clone(), blank }
    }

    pub fn mark(&mut self, numbered_boxes: impl Iterator<Item = (usize, Aabb)>, reach: f32) {
        self.marks.copy_from_slice(&self.blank);
        for (number, area) in numbered_boxes {
            for row in self.lattice.rows(area.centre, area.half_size + reach + SLACK) {
                self.marks[row].iter_mut().for_each(|near| *near = near.with(number));
            }
        }
    }

    /// The points that are in a marked cell, in order, by their places in `points`.
    #[inline]
    pub fn sift<'a>(
        &self,
        points: &[Vec2],
        kept: &'a mut [(u8, Near); Self::BATCH],
    ) -> &'a [(u8, Near)] {
        let mut nears = [Near::NOTHING; Self::BATCH];
        let nears = &mut nears[..points.len()];
        let ((pairs, odd), (near_pairs, near_odd)) = (points.as_chunks(), nears.as_chunks_mut());
        for (&pair, nears) in pairs.iter().zip(near_pairs) {
            let [first, second] = self.lattice.cells(pair);
            *nears = [self.marks[first], self.marks[second]];
        }
        if let (&[last], [near]) = (odd, near_odd) {
            *near = self.marks[self.lattice.cells([last; 2])[0]];
        }
        // A pass of its own, so that no look into the map waits for the one before it.
        let mut count = 0;
        for (place, &near) in nears.iter().enumerate() {
            kept[count % Self::BATCH] = (place as u8, near);
            count += usize::from(near != Near::NOTHING);
        }
        &kept[..count]
    }
}
