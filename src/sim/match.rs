use bevy::ecs::reflect::AppTypeRegistry;

use super::{
    StateHash, TickInput,
    input::Controls,
    modes::{self, Verdict},
    objects::Ids,
    player::Lives,
    prelude::*,
    schedule::{self, MakeScene, Tick},
};
use crate::{
    content::{Setup, Stage},
    scene::Outcome,
};

/// One run, in a Bevy world of its own. A restart or a new level gets a new world: a used one keeps
/// its archetypes in the order that it first met them, so it would not repeat a fresh one.
pub struct Match {
    world: World,
    rules: Rules,
    scene_is_stale: bool,
}

fn build_world(setup: Setup, rules: &Rules, plugin: impl FnOnce(&mut App)) -> World {
    let mut app = App::empty();
    app.init_resource::<AppTypeRegistry>().add_plugins(schedule::plugin);
    modes::assemble(&mut app, setup, rules);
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
        Self {
            world: build_world(setup, rules, plugin),
            rules: rules.clone(),
            scene_is_stale: true,
        }
    }

    /// These few resources are all that one stage hands to the next.
    fn begin_next_stage(&mut self) {
        fn carry<R: Resource>(from: &mut World, to: &mut App) {
            if let Some(resource) = from.remove_resource::<R>() {
                to.insert_resource(resource);
            }
        }
        let old = &mut self.world;
        old.resource_mut::<Stage>().0 += 1;
        self.world = build_world(*old.resource(), &self.rules, |app| {
            let carried = [
                carry::<Stage>,
                carry::<Score>,
                carry::<Lives>,
                carry::<Clock>,
                carry::<Ids>,
                carry::<Dice>,
                carry::<Controls>,
            ];
            carried.into_iter().for_each(|carry| carry(old, app));
        });
    }

    /// Advances one tick, unless the run is over.
    pub fn tick(&mut self, input: TickInput) {
        if self.outcome().is_some() {
            return;
        }
        if matches!(self.world.resource(), Verdict::Advance) {
            self.begin_next_stage();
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

    pub fn stages_cleared(&self) -> u32 {
        self.world.resource::<Score>().totals.stages_cleared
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
