//! Everything that a player decides in one tick, quantised so that it can be stored exactly.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect, Serialize, Deserialize)]
pub struct TickInput {
    pub steer: Steer,
    pub buttons: Buttons,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect, Serialize, Deserialize)]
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
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect, Serialize, Deserialize)]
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

/// This tick's input and the one before it.
#[derive(Resource, Default, Reflect)]
#[reflect(Resource)]
pub struct Controls {
    now: TickInput,
    before: TickInput,
}

impl Controls {
    pub(super) fn advance(&mut self, input: TickInput) {
        self.before = std::mem::replace(&mut self.now, input);
    }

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
