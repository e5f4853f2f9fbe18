//! The field's picture, drawn afresh each frame from the run's last two Scenes as one batch.

mod atlas;
mod backdrop;
mod camera;
mod canvas;
mod debug;
mod effects;
mod frame;
mod grid;
mod jolts;
mod looks;
mod painter;
mod particles;
pub mod svg;
mod things;
mod trails;

pub use atlas::{Atlas, GLOW_MARGIN};
use bevy::prelude::*;
pub use camera::Detail;
pub use debug::DebugView;
pub use effects::Effects;
pub use jolts::Jolts;
pub use looks::Looks;
pub use particles::Particles;
pub use things::between_ticks;

use super::Step;

pub(super) fn plugin(app: &mut App) {
    use Paint::*;
    let order = (Prepare, Backdrop, Things, Particles, Hazards, Frame, Debug, Submit);
    app.configure_sets(Update, order.chain().in_set(Step::Present)).add_plugins((
        camera::plugin,
        atlas::plugin,
        effects::plugin,
        jolts::plugin,
        canvas::plugin,
        backdrop::plugin,
        trails::plugin,
        things::plugin,
        particles::plugin,
        frame::plugin,
        grid::plugin,
        debug::plugin,
    ));
}

/// From the back to the front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Paint {
    Prepare,
    Backdrop,
    Things,
    Particles,
    /// What can hurt is never hidden by an effect.
    Hazards,
    Frame,
    Debug,
    Submit,
}
