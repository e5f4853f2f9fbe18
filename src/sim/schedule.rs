//! The order of a tick.

use std::collections::BTreeMap;

use bevy::{
    ecs::{
        message::{MessageRegistry, message_update_system},
        schedule::{
            InternedScheduleLabel, LogLevel, ScheduleBuildSettings, ScheduleLabel,
            SingleThreadedExecutor,
        },
        system::ScheduleSystem,
    },
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Turns>().init_resource::<MessageRegistry>();
    for label in
        [PreStartup.intern(), Startup.intern(), Tick.intern(), Pack.intern(), MakeScene.intern()]
    {
        let mut schedule = Schedule::new(label);
        // A tick is over before the multi-threaded executor would have woken its threads.
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule.set_build_settings(ScheduleBuildSettings {
            ambiguity_detection: LogLevel::Error,
            ..default()
        });
        app.add_schedule(schedule);
    }
    use Phase::{
        Act, Begin, Detect, Follow, Give, Hurt, Judge, Move, Pay, Physics, React, Remove, Sweep,
    };
    let order =
        (Begin, Act, Move, Physics, Follow, Sweep, Detect, React, Give, Hurt, Pay, Judge, Remove);
    app.configure_sets(Tick, order.chain()).add_rules(Begin, message_update_system);
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct MakeScene;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pack;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Phase {
    /// Once, before the first tick.
    Setup,
    /// Timers run.
    Begin,
    /// The player, the enemies and the stage decide.
    Act,
    Move,
    Physics,
    /// Children take their places.
    Follow,
    /// Balls move, among things that have stopped moving.
    Sweep,
    /// Collision systems report contacts.
    Detect,
    /// Rule systems decide what the contacts mean. It is skipped while there are none.
    React,
    /// Pickups take effect. They come before damage, so a shield or a life caught in the same tick
    /// as a hit counts. It is skipped while nothing is granted.
    Give,
    Hurt,
    /// Deaths pay and drop.
    Pay,
    /// The stage and the run are won or lost.
    Judge,
    Remove,
    /// Once, after the last tick of a stage that has a next.
    Pack,
    /// Whenever a Scene is asked for. These systems write to nothing else.
    Show,
}

impl Phase {
    fn schedule(self) -> InternedScheduleLabel {
        match self {
            Self::Setup => Startup.intern(),
            Self::Show => MakeScene.intern(),
            Self::Pack => Pack.intern(),
            _ => Tick.intern(),
        }
    }
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Turn(Phase, u32);

#[derive(Resource, Default)]
struct Turns(BTreeMap<Phase, u32>);

pub trait AddRules {
    /// Adds systems to a phase, to run one by one after those that were added to it before. The
    /// order of a mode's plugins thus settles the order of its rules, and no plugin names another's.
    fn add_rules<M>(
        &mut self,
        phase: Phase,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddRules for App {
    fn add_rules<M>(
        &mut self,
        phase: Phase,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        let mut turns = self.world_mut().resource_mut::<Turns>();
        let turn = *turns.0.entry(phase).and_modify(|turn| *turn += 1).or_insert(1);
        let set = Turn(phase, turn);
        self.configure_sets(
            phase.schedule(),
            set.clone().in_set(phase).after(Turn(phase, turn - 1)),
        )
        .add_systems(phase.schedule(), systems.chain().in_set(set))
    }
}
