//! The `dev` feature's tools.

mod inspector;
mod reload;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((inspector::plugin, reload::plugin));
}
