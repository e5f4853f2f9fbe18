//! Keeps a press that was meant for one screen from acting on the next.

use std::time::Duration;

use bevy::prelude::*;

use super::{Action, Binding, Presses};
use crate::desktop::settings::Settings;

/// After play, Fire and Special must rest for this long before a menu takes them.
const REST: Duration = Duration::from_millis(500);
/// A screen that comes by itself takes no press at all for this long.
const FIRST_LOOK: Duration = Duration::from_millis(350);
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

const CLICK: Binding = Binding::Mouse(MouseButton::Left);

/// For each kind of press that is being ignored, how much longer.
#[derive(Resource, Default)]
pub struct PressGuard {
    play_buttons: Duration,
    everything: Duration,
    second_click: Duration,
}

impl PressGuard {
    pub fn leave_play(&mut self) {
        self.play_buttons = REST;
    }

    pub fn ignore_everything_briefly(&mut self) {
        self.everything = FIRST_LOOK;
    }

    /// Call it when this frame's presses have changed what is under the pointer.
    pub fn expect_a_double_click(&mut self, presses: &Presses) {
        if presses.fresh.contains(&CLICK) {
            self.second_click = DOUBLE_CLICK;
        }
    }

    pub fn enter_play(&mut self) {
        (self.play_buttons, self.everything) = default();
    }

    pub fn awaits_rest(&self) -> bool {
        !self.play_buttons.is_zero()
    }
}

pub(super) fn hold_back(
    mut guard: ResMut<PressGuard>,
    mut presses: ResMut<Presses>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let is_for_play = |it: &Binding| {
        settings.actions_of(*it).any(|it| matches!(it, Action::Fire | Action::Second))
    };
    let PressGuard { play_buttons, everything, second_click } = &mut *guard;
    for left in [&mut *play_buttons, everything, second_click] {
        *left = left.saturating_sub(time.delta());
    }
    if !play_buttons.is_zero() && presses.fresh.iter().chain(&presses.held).any(is_for_play) {
        presses.fresh.retain(|it| !is_for_play(it));
        *play_buttons = REST;
    }
    if !everything.is_zero() {
        presses.fresh.clear();
    }
    if presses.pointer_moved {
        *second_click = Duration::ZERO;
    }
    if presses.fresh.contains(&CLICK) && !std::mem::take(second_click).is_zero() {
        presses.fresh.retain(|&it| it != CLICK);
    }
}
