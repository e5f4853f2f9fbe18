//! Four boxes that are tested at once.

use wide::f32x4;

use super::geometry::Aabb;

#[derive(Clone, Copy)]
pub struct Quartet {
    centres: [[f32; Self::SIZE]; 2],
    half_sizes: [[f32; Self::SIZE]; 2],
    names: [u32; Self::SIZE],
}

impl Quartet {
    pub const SIZE: usize = 4;
    pub const EMPTY: Self =
        Self { centres: [[0.0; _]; 2], half_sizes: [[f32::NEG_INFINITY; _]; 2], names: [0; _] };

    /// Writes a box to a place in a list of quartets. A search reports it by its `name`.
    pub fn put(list: &mut [Self], place: usize, area: Aabb, name: usize) {
        let (quartet, lane) = (&mut list[place / Self::SIZE], place % Self::SIZE);
        for axis in 0..2 {
            quartet.centres[axis][lane] = area.centre[axis];
            quartet.half_sizes[axis][lane] = area.half_size[axis];
        }
        quartet.names[lane] = name as u32;
    }

    /// A bit for each box that overlaps `area`.
    #[inline(always)]
    pub fn lanes(&self, area: Aabb) -> u32 {
        let along = |axis: usize| {
            let apart = (f32x4::from_array(self.centres[axis]) - area.centre[axis]).abs();
            apart.simd_le(f32x4::from_array(self.half_sizes[axis]) + area.half_size[axis])
        };
        (along(0) & along(1)).to_bitmask()
    }

    #[inline(always)]
    pub fn overlapping(&self, area: Aabb) -> impl Iterator<Item = usize> {
        let mut lanes = self.lanes(area);
        std::iter::from_fn(move || {
            let name = *self.names.get(lanes.trailing_zeros() as usize)?;
            lanes &= lanes - 1;
            Some(name as usize)
        })
    }
}
