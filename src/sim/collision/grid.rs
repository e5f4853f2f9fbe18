//! An occupancy grid: which boxes are near a place.

use bevy::prelude::*;

use super::{geometry::Aabb, lattice::Lattice, quartet::Quartet};

const CELL: f32 = 24.0;
/// Each box is entered this much larger, so that a small query reads one cell.
const MARGIN: f32 = 8.0;

/// The boxes of all cells lie in one array, row by row, so a row of cells is one slice.
pub struct Grid {
    lattice: Lattice,
    /// Each cell's first quartet, and then the end of the last.
    starts: Vec<u32>,
    /// Where each cell's next box goes, while it is being filled.
    places: Vec<u32>,
    quartets: Vec<Quartet>,
}

impl Grid {
    pub fn new(field: Vec2) -> Self {
        let lattice = Lattice::new(field, CELL);
        let starts = vec![0; lattice.count() + 1];
        Self { lattice, places: starts.clone(), starts, quartets: Vec::new() }
    }

    pub fn fill(&mut self, boxes: &[Aabb]) {
        let lattice = self.lattice;
        let cells = |area: &Aabb| lattice.rows(area.centre, area.half_size + MARGIN).flatten();
        self.places.fill(0);
        boxes.iter().flat_map(cells).for_each(|cell| self.places[cell] += 1);
        let (mut total, size) = (0, Quartet::SIZE as u32);
        for (start, place) in self.starts.iter_mut().zip(&mut self.places) {
            let count = std::mem::replace(place, total * size);
            *start = total;
            total += count.div_ceil(size);
        }
        self.quartets.clear();
        self.quartets.resize(total as usize, Quartet::EMPTY);
        for (index, area) in boxes.iter().enumerate() {
            cells(area).for_each(|cell| {
                Quartet::put(&mut self.quartets, self.places[cell] as usize, *area, index);
                self.places[cell] += 1;
            });
        }
    }

    /// Every box that overlaps `area`, and some that do not. A box may come more than once.
    #[inline(always)]
    pub fn near(&self, area: Aabb) -> impl Iterator<Item = &[Quartet]> {
        self.lattice.rows(area.centre, (area.half_size - MARGIN).max(Vec2::ZERO)).map(|cells| {
            &self.quartets[self.starts[cells.start] as usize..self.starts[cells.end] as usize]
        })
    }
}
