//! What each action is bound to.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Device;
use crate::desktop::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Left,
    Right,
    Up,
    Down,
    Fire,
    Second,
    Focus,
    Pause,
}

impl Action {
    pub const ALL: [Self; 8] = [
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::Fire,
        Self::Second,
        Self::Focus,
        Self::Pause,
    ];

    pub fn name(self) -> &'static str {
        ["left", "right", "up", "down", "fire", "second", "focus", "pause"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(GamepadButton),
}

impl Binding {
    pub fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keyboard,
            Self::Mouse(_) => Device::Mouse,
            Self::Pad(_) => Device::Pad,
        }
    }

    /// Whether the game or the system has another use for it, so that `action` cannot have it.
    pub fn is_reserved(self, action: Action) -> bool {
        use KeyCode::*;
        match self {
            Self::Key(Escape) | Self::Pad(GamepadButton::Start) => action != Action::Pause,
            Self::Key(F1 | F2 | F3 | F4 | F5 | F11) => true,
            Self::Key(AltLeft | AltRight | SuperLeft | SuperRight | PrintScreen) => true,
            Self::Pad(GamepadButton::Mode) => true,
            _ => false,
        }
    }
}

/// One device's inputs for each action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bindings<T>(BTreeMap<Action, Vec<T>>);

impl<T: Copy + PartialEq> Bindings<T> {
    pub fn new(pairs: impl IntoIterator<Item = (Action, T)>) -> Self {
        let mut bindings = BTreeMap::from(Action::ALL.map(|action| (action, Vec::new())));
        for (action, input) in pairs {
            bindings.entry(action).or_default().push(input);
        }
        Self(bindings)
    }

    pub fn of(&self, action: Action) -> impl Iterator<Item = T> {
        self.0.get(&action).into_iter().flatten().copied()
    }

    /// Puts an input in one of an action's slots or, if it is there already, empties that slot.
    pub fn toggle(&mut self, action: Action, slot: usize, input: T) {
        let inputs = self.0.entry(action).or_default();
        match inputs.iter().position(|&bound| bound == input) {
            Some(found) if found == slot => _ = inputs.remove(slot),
            Some(_) => {}
            None if slot < inputs.len() => inputs[slot] = input,
            None => inputs.push(input),
        }
    }
}

impl Settings {
    pub fn bindings(&self, action: Action) -> impl Iterator<Item = Binding> {
        let (keys, mouse) =
            (self.keys.of(action).map(Binding::Key), self.mouse.of(action).map(Binding::Mouse));
        keys.chain(mouse).chain(self.pad.of(action).map(Binding::Pad))
    }

    /// More than one is a conflict.
    pub fn actions_of(&self, binding: Binding) -> impl Iterator<Item = Action> {
        Action::ALL
            .into_iter()
            .filter(move |&action| self.bindings(action).any(|bound| bound == binding))
    }
}
