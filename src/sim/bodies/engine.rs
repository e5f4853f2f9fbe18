//! Rapier, stepped once a tick in the Match's own world.

use bevy::{app::TaskPoolPlugin, prelude::*, transform::systems::StaticTransformOptimizations};
use bevy_rapier2d::prelude::*;

use crate::{
    sim::schedule::{Phase, Tick},
    units::TICK,
};

/// Only scales the solver's tolerances: lengths stay in pixels.
const PIXELS_PER_METRE: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TaskPoolPlugin::default())
        // Rapier's systems ask for a clock, but do not read it with a fixed step.
        .init_resource::<Time>()
        .insert_resource(StaticTransformOptimizations::Disabled)
        .insert_resource(TimestepMode::Fixed { dt: TICK, substeps: 1 })
        // Rapier inserts these buffers without registering them, so they would never be emptied.
        .add_message::<CollisionEvent>()
        .add_message::<ContactForceEvent>()
        .add_message::<MassModifiedMessage>()
        .add_plugins(
            RapierPhysicsPlugin::<NoUserData>::pixels_per_meter(PIXELS_PER_METRE).in_schedule(Tick),
        )
        .configure_sets(
            Tick,
            (PhysicsSet::SyncBackend, PhysicsSet::StepSimulation, PhysicsSet::Writeback)
                .in_set(Phase::Physics),
        )
        .configure_sets(Tick, Phase::Physics.run_if(super::twins::has_work));
}
