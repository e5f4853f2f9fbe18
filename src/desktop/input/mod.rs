//! Keyboard, mouse and pad. Keys are physical, so every layout plays alike.

mod bindings;
mod guard;
mod hands;
mod names;
mod pads;
mod presses;
mod seats;

use bevy::prelude::*;
pub use bindings::{Action, Binding, Bindings};
pub use guard::PressGuard;
pub use hands::Hands;
pub use names::KeyLabels;
pub use presses::{Device, Presses, ReadPresses};
pub use seats::Devices;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((seats::plugin, presses::plugin, hands::plugin, names::plugin));
}
