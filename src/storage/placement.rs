//! Where the window was left. It belongs to one machine's screens, so it is no setting.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Record;

/// The size and the position are those of the window when it is neither maximised nor full screen.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Placement {
    /// Without its frame, in logical px.
    pub size: Option<Vec2>,
    /// Of its frame's top left corner, in the desktop's physical px. Wayland does not tell it.
    pub position: Option<IVec2>,
    pub is_maximised: bool,
}

impl Record for Placement {
    const FILE: &'static str = "window.json";
    const VERSION: u32 = 1;

    fn absorb(&mut self, _: Self) {}
}
