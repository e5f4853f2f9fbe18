use bevy::ecs::reflect::AppTypeRegistry;

use super::{
    Handover, Inputs, StateHash,
    input::Controls,
    modes::{self, Verdict},
    prelude::*,
    schedule::{self, MakeScene, Tick},
    upgrades::draft::starting_build,
};
use crate::{
    content::{Course, Setup, Stage},
    scene::{Outcome, Totals},
};

/// One run, in a Bevy world of its own. A restart or a new level gets a new world: a used one keeps
/// its archetypes in the order that it first met them, so it would not repeat a fresh one.
pub struct Match {
    world: World,
    rules: Rules,
    /// What the present stage began with, unless it is the first.
    handover: Option<Handover>,
    scene_is_stale: bool,
}

fn build_world(
    setup: Setup,
    (stage, build): (Stage, Build),
    rules: &Rules,
    plugin: impl FnOnce(&mut App),
) -> World {
    let mut app = App::empty();
    app.init_resource::<AppTypeRegistry>().add_plugins(schedule::plugin);
    app.insert_resource(build);
    modes::assemble(&mut app, setup, stage, rules.at_stage(&setup, stage, build));
    plugin(&mut app);
    app.finish();
    app.cleanup();

    let mut world = std::mem::take(app.world_mut());
    world.run_schedule(PreStartup);
    world.run_schedule(Startup);
    world
}

impl Match {
    pub fn new(setup: Setup, rules: &Rules) -> Self {
        Self::with(setup, rules, |_| {})
    }

    /// Builds a Match whose first stage has one more plugin than its rules ask for.
    pub fn with(setup: Setup, rules: &Rules, plugin: impl FnOnce(&mut App)) -> Self {
        let upgrades = rules.upgrades.as_ref().filter(|_| setup.course != Course::Lessons);
        let build = upgrades.map(|upgrades| starting_build(upgrades, &setup)).unwrap_or_default();
        let world = build_world(setup, (setup.stage, build), rules, plugin);
        Self { world, rules: rules.clone(), handover: None, scene_is_stale: true }
    }

    /// Starts at a later stage of a run, as that run reached it.
    pub fn resumed(setup: Setup, rules: &Rules, handover: Handover) -> Self {
        let world =
            build_world(setup, (handover.stage, handover.build), rules, |app| handover.unpack(app));
        Self { world, rules: rules.clone(), handover: Some(handover), scene_is_stale: true }
    }

    /// What the present stage can be started again from. Call it as that begins.
    pub fn checkpoint(&mut self) -> Handover {
        let stage = self.stage();
        let own = self.handover.clone().filter(|handover| handover.stage == stage);
        own.unwrap_or_else(|| Handover::pack(&mut self.world, stage))
    }

    pub fn stage(&self) -> Stage {
        *self.world.resource()
    }

    /// Advances one tick, unless the run is over.
    pub fn tick(&mut self, inputs: impl Into<Inputs>) {
        if self.outcome().is_some() {
            return;
        }
        if matches!(self.world.resource(), Verdict::Advance) {
            let next = Stage(self.stage().0.saturating_add(1));
            let handover = Handover::pack(&mut self.world, next);
            *self = Self::resumed(*self.world.resource(), &self.rules, handover);
        }
        self.world.resource_mut::<Controls>().advance(inputs.into());
        self.world.run_schedule(Tick);
        self.world.clear_trackers();
        self.scene_is_stale = true;
    }

    /// What the latest tick shows. It is made on demand, so a tick that nobody watches is cheaper.
    pub fn scene(&mut self) -> &Scene {
        if std::mem::take(&mut self.scene_is_stale) {
            self.world.run_schedule(MakeScene);
        }
        self.world.resource()
    }

    pub fn hash(&mut self) -> StateHash {
        let dice = self.world.resource::<Dice>().peek();
        StateHash::of(self.scene(), dice)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.world.resource::<Verdict>().outcome()
    }

    pub fn ticks(&self) -> Ticks {
        self.world.resource::<Clock>().now
    }

    pub fn totals(&self) -> Totals {
        self.world.resource::<Score>().totals
    }

    /// The inside, for the debug view, the inspector and tests.
    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn world_mut(&mut self) -> &mut World {
        self.scene_is_stale = true;
        &mut self.world
    }
}
