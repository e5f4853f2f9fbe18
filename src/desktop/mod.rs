//! The window, picture, sound and devices: everything between a player and a Match.

pub mod audio;
#[cfg(feature = "dev")]
mod dev;
pub mod editor;
pub mod input;
mod launch;
pub mod layout;
mod pace;
mod panels;
mod responses;
pub mod run;
mod saves;
pub mod screens;
pub mod settings;
pub mod theme;
pub mod view;
pub mod window;
pub mod words;

use bevy::prelude::*;
pub use launch::{advice_for, assemble, edit, median_frame, open, play, time_frames};
pub use run::Order;

fn plugin(app: &mut App) {
    app.configure_sets(Update, (Step::Decide, Step::Arrange, Step::Present).chain()).add_plugins((
        saves::plugin,
        layout::plugin,
        input::plugin,
        run::plugin,
        pace::plugin,
        view::plugin,
        theme::plugin,
        screens::plugin,
        editor::plugin,
        panels::plugin,
        audio::plugin,
        window::plugin,
    ));
}

/// The order of a frame's `Update`, which comes after its ticks.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    /// Menus and the run's ending change the screen.
    Decide,
    /// The screen's parts are laid out and built.
    Arrange,
    /// They are drawn and heard.
    Present,
}
