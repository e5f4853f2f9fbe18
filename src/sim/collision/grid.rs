//! An occupancy grid: which boxes are near a place.

use bevy::prelude::*;

use super::geometry::Aabb;

const CELL: f32 = 24.0;
/// Each box is entered this much larger, so that a small query reads one cell.
const MARGIN: f32 = 8.0;

/// The entries of all cells lie in one array, row by row, so a row of cells is one slice.
/// Whatever is outside the field counts as being in the nearest cell.
pub struct Grid {
    corner: Vec2,
    last_cell: UVec2,
    columns: usize,
    starts: Vec<u32>,
    entries: Vec<u32>,
}

impl Grid {
    pub fn new(field: Vec2) -> Self {
        let cells = (field / CELL).ceil().as_uvec2().max(UVec2::ONE);
        Self {
            corner: -field / 2.0,
            last_cell: cells - 1,
            columns: cells.x as usize,
            starts: vec![0; cells.element_product() as usize + 1],
            entries: Vec::new(),
        }
    }

    pub fn fill(
        &mut self,
        boxes: impl DoubleEndedIterator<Item = Aabb> + ExactSizeIterator + Clone,
    ) {
        self.starts.fill(0);
        for area in boxes.clone() {
            for cell in self.rows(area.centre, area.half_size + MARGIN).flatten() {
                self.starts[cell] += 1;
            }
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        // Each count is now its cell's end. Filling backwards leaves it at the cell's start.
        self.entries.resize(total as usize, 0);
        for (index, area) in boxes.enumerate().rev() {
            for cell in self.rows(area.centre, area.half_size + MARGIN).flatten() {
                self.starts[cell] -= 1;
                self.entries[self.starts[cell] as usize] = index as u32;
            }
        }
    }

    /// Visits every box that overlaps `area`, and some that do not. A box may come more than once.
    #[inline]
    pub fn near(&self, area: Aabb, mut visit: impl FnMut(usize)) {
        for cells in self.rows(area.centre, (area.half_size - MARGIN).max(Vec2::ZERO)) {
            let entries = self.starts[cells.start] as usize..self.starts[cells.end] as usize;
            self.entries[entries].iter().for_each(|&index| visit(index as usize));
        }
    }

    #[inline]
    fn rows(
        &self,
        centre: Vec2,
        reach: Vec2,
    ) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let cell =
            |point: Vec2| ((point - self.corner) * CELL.recip()).as_uvec2().min(self.last_cell);
        let (low, high, columns) = (cell(centre - reach), cell(centre + reach), self.columns);
        let high = high.max(low);
        (low.y as usize..high.y as usize + 1)
            .map(move |row| row * columns + low.x as usize..row * columns + high.x as usize + 1)
    }
}
