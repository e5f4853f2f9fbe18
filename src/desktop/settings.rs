//! The options, as `settings.toml` holds them.

use std::{fmt, ops::RangeInclusive};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::input::{Action, Bindings};
use crate::storage::Editable;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub sound: Sound,
    pub picture: Picture,
    pub comfort: Comfort,
    pub controls: Controls,
    pub keys: Bindings<KeyCode>,
    pub mouse: Bindings<MouseButton>,
    pub pad: Bindings<GamepadButton>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sound {
    pub master: Percent<0, 100>,
    pub music: Percent<0, 100>,
    pub effects: Percent<0, 100>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    pub full_screen: bool,
    pub vsync: bool,
    pub frame_cap: FrameCap,
    pub effects: Quality,
    pub bloom: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comfort {
    pub shake: Percent<0, 100>,
    pub flashes: bool,
    pub backdrop: Percent<0, 100>,
    pub high_contrast: bool,
    pub show_core: bool,
    pub game_speed: Percent<50, 100>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    pub dead_zone: Percent<0, 60>,
    pub autofire: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// Low on a software renderer, and otherwise Full.
    Auto,
    Low,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct Percent<const LEAST: u8, const MOST: u8>(u8);

impl<const LEAST: u8, const MOST: u8> Percent<LEAST, MOST> {
    pub fn get(self) -> u8 {
        self.0
    }

    pub fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    /// How far along its own range it is.
    pub fn position(self) -> f32 {
        f32::from(self.0 - LEAST) / f32::from(MOST - LEAST)
    }

    pub fn shift(&mut self, by: i32) {
        self.0 = (i32::from(self.0) + by).clamp(LEAST.into(), MOST.into()) as u8;
    }
}

impl<const LEAST: u8, const MOST: u8> TryFrom<i64> for Percent<LEAST, MOST> {
    type Error = OutOfRange;

    fn try_from(number: i64) -> Result<Self, OutOfRange> {
        OutOfRange::check(number, LEAST.into()..=MOST.into()).map(|number| Self(number as u8))
    }
}

/// Frames a second, or 0 for no cap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub struct FrameCap(u16);

impl FrameCap {
    pub const CHOICES: [Self; 6] = [Self(0), Self(30), Self(60), Self(120), Self(144), Self(240)];

    pub fn get(self) -> Option<u32> {
        (self.0 > 0).then_some(self.0.into())
    }
}

impl TryFrom<i64> for FrameCap {
    type Error = OutOfRange;

    fn try_from(number: i64) -> Result<Self, OutOfRange> {
        if number == 0 {
            Ok(Self(0))
        } else {
            OutOfRange::check(number, 20..=1000).map(|number| Self(number as u16))
        }
    }
}

#[derive(Debug)]
pub struct OutOfRange(i64, RangeInclusive<i64>);

impl OutOfRange {
    fn check(number: i64, range: RangeInclusive<i64>) -> Result<i64, Self> {
        if range.contains(&number) { Ok(number) } else { Err(Self(number, range)) }
    }
}

impl fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} is not from {} to {}", self.0, self.1.start(), self.1.end())
    }
}

impl Default for Settings {
    fn default() -> Self {
        use {Action::*, GamepadButton as Pad, KeyCode::*};
        Self {
            sound: Sound { master: Percent(90), music: Percent(80), effects: Percent(100) },
            picture: Picture {
                full_screen: false,
                vsync: true,
                frame_cap: FrameCap(0),
                effects: Quality::Auto,
                bloom: false,
            },
            comfort: Comfort {
                shake: Percent(100),
                flashes: true,
                backdrop: Percent(100),
                high_contrast: false,
                show_core: false,
                game_speed: Percent(100),
            },
            controls: Controls { dead_zone: Percent(20), autofire: false },
            keys: Bindings::new([
                (Left, ArrowLeft),
                (Left, KeyA),
                (Right, ArrowRight),
                (Right, KeyD),
                (Up, ArrowUp),
                (Up, KeyW),
                (Down, ArrowDown),
                (Down, KeyS),
                (Fire, Space),
                (Fire, KeyZ),
                (Second, KeyX),
                (Focus, ShiftLeft),
                (Focus, ShiftRight),
                (Action::Pause, Escape),
                (Action::Pause, KeyP),
            ]),
            mouse: Bindings::new([
                (Fire, MouseButton::Left),
                (Second, MouseButton::Right),
                (Focus, MouseButton::Middle),
            ]),
            pad: Bindings::new([
                (Left, Pad::DPadLeft),
                (Right, Pad::DPadRight),
                (Up, Pad::DPadUp),
                (Down, Pad::DPadDown),
                (Fire, Pad::South),
                (Second, Pad::East),
                (Focus, Pad::RightTrigger),
                (Action::Pause, Pad::Start),
            ]),
        }
    }
}

impl Editable for Settings {
    const FILE: &'static str = "settings.toml";
    const VERSION: i64 = 1;
}
