//! Move, then test each against each box with Bevy's bounding volumes, as Bevy's breakout example
//! does. The boxes lie in one array, which is faster than a query for each.

use std::hint::black_box;

use bevy::{math::bounding::Aabb2d, prelude::*};
use prismfall::sim::modes::stress::Crowd;

use super::crowds::{Baseline, Start, meet, step};

pub struct EveryPair {
    crowd: Crowd,
    field: Vec2,
    movers: Vec<(Vec2, Vec2)>,
    targets: Vec<Aabb2d>,
}

impl Baseline for EveryPair {
    fn new(&Start { crowd, field, ref movers, ref targets }: &Start) -> Self {
        Self { crowd, field, movers: movers.clone(), targets: targets.clone() }
    }

    fn tick(&mut self) {
        for (position, velocity) in &mut self.movers {
            step(position, velocity, self.field);
            for target in &self.targets {
                if meet(self.crowd, *position, velocity, target) {
                    black_box(target);
                }
            }
        }
    }

    fn places(&mut self) -> Vec<Vec2> {
        self.movers.iter().map(|&(position, _)| position).collect()
    }
}
