//! Tells, without a branch, which of many points need a closer look.

use bevy::prelude::*;

use super::{geometry::Aabb, lattice::Lattice};

const CELL: f32 = 6.0;
/// Covers the rounding between a box's edge and the cell of a point on it.
const SLACK: f32 = 0.01;

/// A map of the field with the cells marked that are near a box, or at the field's edge.
#[derive(Default)]
pub struct Sieve {
    lattice: Lattice,
    blank: Vec<bool>,
    marks: Vec<bool>,
}

impl Sieve {
    pub fn new(field: Vec2) -> Self {
        let lattice = Lattice::new(field + 2.0 * CELL, CELL);
        let mut blank = vec![true; lattice.count()];
        let inside = field / 2.0 - CELL;
        lattice.rows(Vec2::ZERO, inside).for_each(|row| blank[row].fill(false));
        Self { lattice, marks: blank.clone(), blank }
    }

    pub fn mark(&mut self, boxes: impl Iterator<Item = Aabb>, reach: f32) {
        self.marks.copy_from_slice(&self.blank);
        for area in boxes {
            let rows = self.lattice.rows(area.centre, area.half_size + reach + SLACK);
            rows.for_each(|row| self.marks[row].fill(true));
        }
    }

    /// The places among `points` of those in a marked cell, in order. There may be at most
    /// 256 points.
    #[inline]
    pub fn sift<'a>(&self, points: &[Vec2], kept: &'a mut [u8; 256]) -> &'a [u8] {
        let (lattice, marks, mut count) = (self.lattice, self.marks.as_slice(), 0);
        let mut keep = |place: usize, cell: usize| {
            kept[count % 256] = place as u8;
            count += usize::from(marks[cell]);
        };
        let (pairs, odd) = points.as_chunks::<2>();
        for (place, &pair) in pairs.iter().enumerate() {
            let [first, second] = lattice.cells(pair);
            keep(2 * place, first);
            keep(2 * place + 1, second);
        }
        if let &[last] = odd {
            keep(points.len() - 1, lattice.cells([last; 2])[0]);
        }
        &kept[..count]
    }
}
