#[cfg(feature = "dev")]
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::units::Seconds;

/// What a shard or an item does to the player who touches it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Effect {
    Harm(u32),
    /// Takes all health, unless the player is protected.
    Destroy,
    /// Restores one point of health each time that this many have been collected.
    Mend {
        pieces: u32,
    },
    /// Changes the player's speed for good, in px/s.
    Speed(f32),
    /// Starts a status, or restarts it if it is running.
    Renew(Status, Seconds),
    /// Starts a status unless it is running.
    Start(Status, Seconds),
    Score(u32),
    Chain,
    Life,
    ExtraBall,
    Widen(f32),
    /// The paddle holds the next ball that it meets.
    Catch,
    /// One more barrel or, with all of them, this much more damage.
    Power {
        damage: u32,
    },
    /// Shortens the time between shots.
    Rapid(Seconds),
    /// Adds to every status that is running, but for a freeze and the safety after a hit.
    Prolong(Seconds),
    /// Ends every status.
    Cancel,
    /// Gives each good drop that is falling twice, and removes the others.
    Joker,
    /// Any other drop's effects.
    Random,
    Bomb,
    /// Adds to the Prism.
    Charge(u32),
}

impl Effect {
    pub fn status(self) -> Option<Status> {
        match self {
            Self::Renew(status, _) | Self::Start(status, _) => Some(status),
            _ => None,
        }
    }

    pub fn points(self) -> u64 {
        if let Self::Score(points) = self { points.into() } else { 0 }
    }
}

/// A state of the player that wears off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Status {
    Shield,
    /// The blinking moment after a hit.
    Safety,
    Boost,
    Drag,
    /// A brick without a drop gives points.
    Gold,
    Sticky,
    /// The ball passes through bricks, and breaks them.
    Energy,
    /// The ball explodes on bricks.
    Blast,
    Floor,
    Gun,
    Slow,
    Fast,
    /// The paddle attracts good drops, or bad ones.
    Magnet,
    Lure,
    Frozen,
    Dark,
    /// The ball leaves every brick at random.
    Chaos,
    /// The paddle vanishes while it is at rest.
    Ghost,
    /// Some of the ball's hits do nothing.
    Weak,
}

impl Status {
    pub const COUNT: usize = Self::Weak as usize + 1;
}
