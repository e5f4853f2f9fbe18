//! The stock of entities behind [`Objects::take`].

use std::collections::BTreeMap;

use super::prelude::*;

#[derive(Component, Clone, Copy)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Pooled(pub Pool);

#[derive(Resource)]
pub struct Pools(BTreeMap<Pool, Stock>);

struct Stock {
    capacity: usize,
    in_use: usize,
    spare: Vec<Entity>,
}

impl Pools {
    pub(super) fn new(capacities: &BTreeMap<Pool, usize>) -> Self {
        let stock = |capacity| Stock { capacity, in_use: 0, spare: Vec::new() };
        Self(capacities.iter().map(|(&pool, &capacity)| (pool, stock(capacity))).collect())
    }

    /// Entities are made at their first use, which keeps a new Match quick to build.
    pub(super) fn take(&mut self, pool: Pool, make: impl FnOnce() -> Entity) -> Option<Entity> {
        let stock = self.0.get_mut(&pool).filter(|stock| stock.in_use < stock.capacity)?;
        stock.in_use += 1;
        Some(stock.spare.pop().unwrap_or_else(make))
    }

    pub(super) fn give_back(&mut self, pool: Pool, entity: Entity) {
        if let Some(stock) = self.0.get_mut(&pool) {
            stock.in_use -= 1;
            stock.spare.push(entity);
        }
    }

    /// For the pools whose things are kept in arrays rather than as entities.
    pub(super) fn set_in_use(&mut self, pool: Pool, count: usize) {
        if let Some(stock) = self.0.get_mut(&pool) {
            stock.in_use = count;
        }
    }

    pub fn capacity(&self, pool: Pool) -> usize {
        self.0.get(&pool).map_or(0, |stock| stock.capacity)
    }

    pub fn usage(&self) -> impl Iterator<Item = (Pool, Gauge)> {
        self.0.iter().map(|(&pool, stock)| {
            (pool, Gauge { value: stock.in_use as u32, most: stock.capacity as u32 })
        })
    }
}
