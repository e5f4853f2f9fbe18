//! Practice of any wave, stage or boss phase that has been reached.

use bevy::prelude::*;

use super::{Screen, Screens, back_button, cycled, flow, mode, open};
use crate::{
    content::{Course, MIDBOSS_PHASES, Mode, Outside, Setup, Stage},
    desktop::{
        run::Run,
        theme::{self, *},
        words::Words,
    },
    storage::{Checkpoint, Progress},
};

/// What is to be practised. Phase 0 is the whole stage.
#[derive(Resource)]
struct Drill(Checkpoint);

/// It opens on the furthest stage, which is the one that stopped the player.
pub fn begin(world: &mut World) {
    let stage = stages(world).pop().unwrap_or(Stage::FIRST);
    world.insert_resource(Drill(Checkpoint { stage, phase: 0 }));
    open(world, Screen::Practice);
}

fn stages(world: &World) -> Vec<Stage> {
    let progress = world.resource::<Progress>();
    let last = progress.journey.furthest(progress.mode).stage.0;
    (1..=last.min(progress.mode.stages_per_loop())).map(Stage).collect()
}

fn choose(world: &mut World, stage: Stage, phase: u8) {
    world.insert_resource(Drill(Checkpoint { stage, phase }));
    world.resource_mut::<Screens>().set_changed();
}

fn stage_title(world: &World, stage: Stage) -> Option<String> {
    let rules = world.resource::<Run>().rules()?;
    let id = match (&rules.sortie, &rules.storm) {
        (Some(sortie), _) => format!("stage-{}", sortie.stages.get(stage.index())?.0),
        (_, storm) => format!("wave-{}", storm.as_ref()?.waves.get(stage.index())?.0),
    };
    Some(world.resource::<Words>().get(&id))
}

pub fn card(world: &World) -> Element {
    let (words, progress) = (world.resource::<Words>(), world.resource::<Progress>());
    let Drill(Checkpoint { stage, phase }) = *world.resource();
    let course = if phase == 0 { Course::OneStage } else { Course::Phase(phase) };
    let setup = Setup { course, stage, practice: true, ..mode::chosen(world, progress.mode) };

    let name = words.counted(if setup.mode == Mode::Dodge { "wave" } else { "stage" }, stage.0);
    let title = reading(stage_title(world, stage).unwrap_or_default());
    let which = stepper(name, title, move |world, step| {
        choose(world, cycled(&stages(world), stage, step), 0)
    });
    let phases = Vec::from_iter(0..=progress.journey.phases_met(stage));
    let part = (setup.mode == Mode::Shooter).then(|| {
        let name = match phase {
            0 => words.get("whole-stage"),
            1..=MIDBOSS_PHASES => words.counted("midboss-phase", phase.into()),
            _ => words.counted("main-boss-phase", (phase - MIDBOSS_PHASES).into()),
        };
        stepper(words.get("practice-part"), reading(name), move |world, step| {
            choose(world, stage, cycled(&phases, phase, step))
        })
    });
    let play = move |world: &mut World| flow::start_afresh(world, setup, Outside::Nothing);
    let menu = column(4.0)
        .child(button(words.get("play"), play))
        .child(which)
        .children(part)
        .child(mode::difficulty(world))
        .children(mode::craft(world, setup))
        .child(back_button(words));
    theme::card(&words.get("rules-practice"), 460.0)
        .child(centred_text(note(words.get("practice-about"))))
        .child(menu)
}
