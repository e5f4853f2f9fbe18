use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{
    Rng, RngExt, SeedableRng,
    seq::{IndexedRandom, SliceRandom},
};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};

use crate::content::{Seed, rules::Span};

/// Random numbers that are the same on every platform. No roll panics on an empty range.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    pub fn within(&mut self, span: Span) -> f32 {
        self.between(span.0, span.1)
    }

    /// From `-reach` to `reach`.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn sign(&mut self) -> f32 {
        if self.0.random() { 1.0 } else { -1.0 }
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU))
    }

    pub fn point(&mut self, area: Rect) -> Vec2 {
        Vec2::new(self.between(area.min.x, area.max.x), self.between(area.min.y, area.max.y))
    }

    /// From 0 to one less than `sides`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        self.0.random_range(0..sides.max(1))
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.choose(&mut self.0)
    }

    pub fn shuffle<T>(&mut self, deck: &mut [T]) {
        deck.shuffle(&mut self.0);
    }

    /// The next number, without using it up.
    pub fn peek(&self) -> u64 {
        self.0.clone().next_u64()
    }
}
