use std::sync::LazyLock;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Look;

/// A shard's state. The order is a cycle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Colour {
    Void,
    Heart,
    Venom,
    Boost,
    Drag,
    Ward,
    Star,
}

impl Colour {
    pub const CYCLE: [Self; 7] =
        [Self::Void, Self::Heart, Self::Venom, Self::Boost, Self::Drag, Self::Ward, Self::Star];

    pub fn next(self) -> Self {
        Self::CYCLE[(self as usize + 1) % Self::CYCLE.len()]
    }

    pub fn previous(self) -> Self {
        Self::CYCLE[(self as usize + Self::CYCLE.len() - 1) % Self::CYCLE.len()]
    }

    pub fn is_good(self) -> bool {
        matches!(self, Self::Heart | Self::Boost | Self::Ward | Self::Star)
    }

    pub fn name(self) -> &'static str {
        ["void", "heart", "venom", "boost", "drag", "ward", "star"][self as usize]
    }

    pub fn look(self) -> Look {
        static LOOKS: LazyLock<[Look; 7]> = LazyLock::new(|| {
            Colour::CYCLE.map(|colour| Look::named(&format!("shard-{}", colour.name())))
        });
        LOOKS[self as usize]
    }
}
