//! Time, as rules files state it and as a Match counts it.

#[cfg(feature = "dev")]
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 120;
/// The length of one tick in seconds.
pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;

#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(transparent)]
pub struct Seconds(pub f32);

impl Seconds {
    pub fn ticks(self) -> Ticks {
        Ticks((self.0 * TICKS_PER_SECOND as f32).round() as u32)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(transparent)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const ZERO: Self = Self(0);

    pub fn seconds(self) -> f32 {
        self.0 as f32 / TICKS_PER_SECOND as f32
    }

    pub fn since(self, earlier: Self) -> Self {
        Self(self.0.saturating_sub(earlier.0))
    }

    /// Takes one tick off a timer, and tells whether it has run out.
    pub fn count_down(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 == 0
    }

    pub fn count_up(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    pub fn is_whole_second(self) -> bool {
        self.0.is_multiple_of(TICKS_PER_SECOND)
    }
}
