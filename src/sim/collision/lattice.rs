//! The field cut into square cells, numbered row by row.

use std::ops::Range;

use bevy::prelude::*;
use wide::f32x4;

/// Whatever is outside counts as being in the nearest cell.
#[derive(Clone, Copy)]
pub struct Lattice {
    corner: Vec2,
    cells_per_px: f32,
    last_cell: Vec2,
    columns: usize,
}

impl Lattice {
    pub fn new(size: Vec2, cell: f32) -> Self {
        let cells = (size / cell).ceil().max(Vec2::ONE);
        Self {
            corner: -size / 2.0,
            cells_per_px: cell.recip(),
            last_cell: cells - 1.0,
            columns: cells.x as usize,
        }
    }

    pub fn count(&self) -> usize {
        self.columns * (self.last_cell.y as usize + 1)
    }

    /// The cells that a box meets, as a range for each row.
    #[inline(always)]
    pub fn rows(&self, centre: Vec2, reach: Vec2) -> impl Iterator<Item = Range<usize>> + use<> {
        let [left, bottom, right, top] = self.places([centre - reach, centre + reach]);
        let (right, columns) = (right.max(left), self.columns);
        (bottom..top.max(bottom) + 1)
            .map(move |row| row * columns + left..row * columns + right + 1)
    }

    #[inline(always)]
    pub fn cells(&self, points: [Vec2; 2]) -> [usize; 2] {
        let [x, y, other_x, other_y] = self.places(points);
        [y * self.columns + x, other_y * self.columns + other_x]
    }

    /// The column and row of two points.
    #[inline(always)]
    fn places(&self, [first, second]: [Vec2; 2]) -> [usize; 4] {
        let lanes = |a: Vec2, b: Vec2| f32x4::from_array([a.x, a.y, b.x, b.y]);
        let places = (lanes(first, second) - lanes(self.corner, self.corner)) * self.cells_per_px;
        // A comparison takes NaN to the first cell on every processor, which `fast_max` would not.
        let places = places & places.simd_gt(f32x4::ZERO);
        let places = places.fast_min(lanes(self.last_cell, self.last_cell));
        places.fast_trunc_int().to_array().map(|place| place.cast_unsigned() as usize)
    }
}
