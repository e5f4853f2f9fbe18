//! All that one stage hands to the next, as plain data.

use serde::{Deserialize, Serialize};

use super::{
    input::Controls,
    modes::storm::Spectrum,
    objects::Ids,
    player::{Kits, Lives, Mending},
    prelude::*,
    prism::Charge,
    schedule::Pack,
    upgrades::deeds::{Counters, Reactions},
};
use crate::content::{Setup, Stage};

/// A field is `None` where the mode has no such thing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handover {
    pub stage: Stage,
    pub build: Build,
    pub clock: Clock,
    score: Score,
    ids: Ids,
    dice: Dice,
    controls: Controls,
    kits: Option<Kits>,
    lives: Option<Lives>,
    mending: Option<Mending>,
    charge: Option<Charge>,
    spectrum: Option<Spectrum>,
    #[serde(default)]
    counters: Counters,
}

impl Handover {
    /// For the start of `stage`.
    pub(super) fn pack(world: &mut World, stage: Stage) -> Self {
        world.run_schedule(Pack);
        Self {
            stage,
            build: *world.resource(),
            clock: *world.resource(),
            score: world.resource::<Score>().clone(),
            ids: *world.resource(),
            dice: world.resource::<Dice>().clone(),
            controls: *world.resource(),
            kits: world.get_resource().copied(),
            lives: world.get_resource().copied(),
            mending: world.get_resource().copied(),
            // A lesson starts with the charge that it needs.
            charge: world.get_resource().copied().filter(|_| world.contains_resource::<Upgrades>()),
            spectrum: world.get_resource().copied(),
            counters: world.get_resource().map_or(default(), |it: &Reactions| it.counters.clone()),
        }
    }

    /// Whether a run of this setup and length can have had it.
    pub fn fits(&self, setup: &Setup, ticks: Ticks) -> bool {
        let is_passed = |stage| setup.is_standard(setup.mode) && setup.ends_with(Stage(stage));
        self.clock.now <= ticks
            && self.stage > setup.stage
            && self.stage.0 - setup.stage.0 <= self.clock.now.0
            && !(setup.stage.0..self.stage.0).any(is_passed)
    }

    pub(super) fn unpack(&self, app: &mut App) {
        fn put<R: Resource>(app: &mut App, resource: Option<R>) {
            resource.into_iter().for_each(|resource| _ = app.insert_resource(resource));
        }
        let Self {
            clock,
            score,
            ids,
            dice,
            controls,
            kits,
            lives,
            mending,
            charge,
            spectrum,
            counters,
            ..
        } = self.clone();
        app.insert_resource(clock).insert_resource(score).insert_resource(ids);
        app.insert_resource(dice).insert_resource(controls);
        if let Some(mut reactions) = app.world_mut().get_resource_mut::<Reactions>() {
            reactions.counters = counters;
        }
        put(app, kits);
        put(app, lives);
        put(app, mending);
        put(app, charge);
        put(app, spectrum);
    }
}
