use bevy::ecs::reflect::AppTypeRegistry;

use super::{
    StateHash, TickInput,
    input::Controls,
    modes::{self, Verdict},
    prelude::*,
    schedule::{self, MakeScene, Tick},
};
use crate::{content::Setup, scene::Outcome};

/// One run, in a Bevy world of its own. To restart, build another: a used world keeps its
/// archetypes in the order that it first met them, so it would not repeat a fresh one.
pub struct Match {
    world: World,
    scene_is_stale: bool,
}

impl Match {
    pub fn new(setup: Setup, rules: &Rules) -> Self {
        Self::with(setup, rules, |_| {})
    }

    /// Builds a Match with one more plugin than its rules ask for.
    pub fn with(setup: Setup, rules: &Rules, plugin: impl FnOnce(&mut App)) -> Self {
        let mut app = App::empty();
        app.init_resource::<AppTypeRegistry>().add_plugins(schedule::plugin);
        modes::assemble(&mut app, setup, rules);
        plugin(&mut app);
        app.finish();
        app.cleanup();

        let mut world = std::mem::take(app.world_mut());
        world.run_schedule(PreStartup);
        world.run_schedule(Startup);
        Self { world, scene_is_stale: true }
    }

    /// Advances one tick, unless the run is over.
    pub fn tick(&mut self, input: TickInput) {
        if self.outcome().is_some() {
            return;
        }
        self.world.resource_mut::<Controls>().advance(input);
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

    /// The inside, for the debug view, the inspector and tests.
    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn world_mut(&mut self) -> &mut World {
        self.scene_is_stale = true;
        &mut self.world
    }
}
