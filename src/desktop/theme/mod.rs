//! The palette, the widgets, and how a menu is steered.

mod element;
mod motion;
mod navigation;
pub mod palette;
mod pictures;
mod widgets;

use bevy::prelude::*;
pub use element::{Element, column, row};
pub use motion::Entering;
pub use navigation::{Choice, Clickable, Focus, MenuInput, MenuSound, Navigate, Place};
pub use pictures::{Pictures, icon, picture};
pub use widgets::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((navigation::plugin, motion::plugin, pictures::plugin));
    // In the default font's place, so that no text has to name it.
    let font = Font::from_bytes(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    _ = app.world_mut().resource_mut::<Assets<Font>>().insert(AssetId::default(), font);
}
