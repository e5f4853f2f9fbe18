//! Everything that a player decides in one tick, quantised so that it can be stored exactly.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub struct TickInput {
    pub steer: Steer,
    pub buttons: Buttons,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Steer {
    #[default]
    Still,
    Stick(i8, i8),
    /// A place in the field.
    Pointer(i16, i16),
}

impl Steer {
    const STICK_STEPS: f32 = i8::MAX as f32;
    const STEPS_PER_PIXEL: f32 = 8.0;

    /// Each axis of `tilt` runs from -1 to 1.
    pub fn stick(tilt: Vec2) -> Self {
        let steps = (tilt.clamp(Vec2::NEG_ONE, Vec2::ONE) * Self::STICK_STEPS).round();
        if steps == Vec2::ZERO { Self::Still } else { Self::Stick(steps.x as i8, steps.y as i8) }
    }

    pub fn pointer(position: Vec2) -> Self {
        let steps = (position * Self::STEPS_PER_PIXEL).round();
        Self::Pointer(steps.x as i16, steps.y as i16)
    }

    pub fn tilt(self) -> Vec2 {
        match self {
            Self::Stick(x, y) => Vec2::new(x.into(), y.into()) / Self::STICK_STEPS,
            _ => Vec2::ZERO,
        }
    }

    pub fn target(self) -> Option<Vec2> {
        match self {
            Self::Pointer(x, y) => Some(Vec2::new(x.into(), y.into()) / Self::STEPS_PER_PIXEL),
            _ => None,
        }
    }
}

/// Replays store these as bits, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Fire,
    Focus,
    /// Fires whenever an enemy is first in line.
    Autofire,
    RoundForm,
    SquareForm,
    Second,
    /// Of the upgrades that are offered.
    PickFirst,
    PickSecond,
    PickThird,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub struct Buttons(u16);

impl Buttons {
    pub const NONE: Self = Self(0);

    pub fn has(self, button: Button) -> bool {
        self.0 & (1 << button as u16) != 0
    }

    pub fn with(self, button: Button, down: bool) -> Self {
        Self(self.0 | (u16::from(down) << button as u16))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl From<Button> for TickInput {
    fn from(button: Button) -> Self {
        Self { buttons: Buttons::NONE.with(button, true), ..default() }
    }
}

impl From<Steer> for TickInput {
    fn from(steer: Steer) -> Self {
        Self { steer, ..default() }
    }
}

/// One tick's input from each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub struct Inputs(pub [TickInput; 2]);

impl From<TickInput> for Inputs {
    fn from(alone: TickInput) -> Self {
        Self([alone, default()])
    }
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
pub struct Controls([Hand; 2]);

/// One seat's input in this tick and the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub struct Hand {
    now: TickInput,
    before: TickInput,
}

impl Controls {
    pub(super) fn advance(&mut self, inputs: Inputs) {
        for (hand, input) in self.0.iter_mut().zip(inputs.0) {
            hand.before = std::mem::replace(&mut hand.now, input);
        }
    }

    pub fn of(&self, seat: Seat) -> &Hand {
        &self.0[seat as usize]
    }

    pub fn anyone_holds(&self, button: Button) -> bool {
        self.0.iter().any(|hand| hand.held(button))
    }
}

impl Hand {
    pub fn steer(&self) -> Steer {
        self.now.steer
    }

    pub fn held(&self, button: Button) -> bool {
        self.now.buttons.has(button)
    }

    pub fn pressed(&self, button: Button) -> bool {
        self.held(button) && !self.before.buttons.has(button)
    }
}
