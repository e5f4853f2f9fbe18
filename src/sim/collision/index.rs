//! The colliders of some groups, placed in the field and ready to be searched.

use bevy::prelude::*;

use super::{Colliders, geometry::Aabb, grid::Grid, quartet::Quartet};
use crate::{
    content::{Group, Groups, Shape},
    scene::ThingId,
    sim::objects::Position,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ColliderId {
    pub owner: ThingId,
    pub index: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub id: ColliderId,
    pub entity: Entity,
    pub group: Group,
    pub shape: Shape,
    pub centre: Vec2,
}

pub type ColliderQuery<'a> = (Entity, &'a ThingId, &'a Position, &'a Colliders);

impl Placed {
    /// Those of a thing's colliders that are switched on.
    pub fn all_of<'a>(
        (entity, &owner, position, colliders): ColliderQuery<'a>,
    ) -> impl Iterator<Item = Self> + 'a {
        let switched_on = (0..).zip(colliders.iter()).filter(|(_, collider)| !collider.off);
        switched_on.map(move |(index, collider)| Self {
            id: ColliderId { owner, index },
            entity,
            group: collider.group,
            shape: collider.shape,
            centre: position.0 + collider.offset,
        })
    }

    pub fn bounds(&self) -> Aabb {
        Aabb { centre: self.centre, half_size: self.shape.half_size() }
    }
}

const FEW_SEARCHES: usize = 32;

pub struct ColliderIndex {
    placed: Vec<Placed>,
    bounds: Vec<Aabb>,
    /// The same, for a search without the grid.
    quartets: Vec<Quartet>,
    grid: Grid,
    /// Whether the grid holds `bounds` as they are now.
    is_gridded: bool,
}

impl ColliderIndex {
    pub fn new(field: Vec2) -> Self {
        Self {
            placed: Vec::new(),
            bounds: Vec::new(),
            quartets: Vec::new(),
            grid: Grid::new(field),
            is_gridded: false,
        }
    }

    pub fn fill<'a>(&mut self, things: impl Iterator<Item = ColliderQuery<'a>>, groups: Groups) {
        self.placed.clear();
        things.for_each(|thing| {
            self.placed
                .extend(Placed::all_of(thing).filter(|placed| groups.contains(placed.group)));
        });
        let bounds = self.placed.iter().map(Placed::bounds);
        if !bounds.clone().eq(self.bounds.iter().copied()) {
            self.bounds.clear();
            self.bounds.extend(bounds);
            self.quartets.clear();
            self.quartets.resize(self.bounds.len().div_ceil(Quartet::SIZE), Quartet::EMPTY);
            for (index, &area) in self.bounds.iter().enumerate() {
                Quartet::put(&mut self.quartets, index, area, index);
            }
            self.is_gridded = false;
        }
    }

    /// For a few searches, reading every box is quicker than filling the grid.
    pub fn prepare_for(&mut self, searches: usize) {
        if !self.is_gridded && searches > FEW_SEARCHES {
            self.grid.fill(&self.bounds);
            self.is_gridded = true;
        }
    }

    pub fn all(&self) -> &[Placed] {
        &self.placed
    }

    /// It takes the same steps whatever the answer, so the processor can ask for many areas at once.
    #[inline(always)]
    pub fn is_clear(&self, area: Aabb) -> bool {
        let mut lanes = 0;
        self.near(area, |quartet| lanes |= quartet.lanes(area));
        lanes == 0
    }

    /// Visits the colliders whose bounds overlap `area`. One may come more than once.
    #[inline(always)]
    pub fn overlapping<'a>(&'a self, area: Aabb, mut visit: impl FnMut(&'a Placed)) {
        self.near(area, |quartet| {
            for index in quartet.overlapping(area) {
                visit(&self.placed[index]);
            }
        });
    }

    #[inline(always)]
    fn near(&self, area: Aabb, mut visit: impl FnMut(&Quartet)) {
        if !self.is_gridded {
            return self.quartets.iter().for_each(visit);
        }
        for row in self.grid.near(area) {
            for quartet in row {
                visit(quartet);
            }
        }
    }
}
