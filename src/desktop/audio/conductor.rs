//! Watches the game, and asks for its sounds and its music.

use bevy::prelude::*;

use super::{
    Speaker, mixer::Request, performance::FULL_INTENSITY, score::Occasion, sound::Trigger,
};
use crate::{
    content::{Stage, rules::STAGES_PER_SECTOR},
    desktop::{
        Step,
        run::{Happened, Run},
        screens::{Screen, Screens},
        settings::Settings,
        theme::MenuSound,
    },
    scene::{Cue, Figures},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (set_volumes, choose_music, answer_the_game, answer_menus).chain().in_set(Step::Present),
    );
}

/// How far to the side a sound at the field's edge is.
const STEREO_WIDTH: f32 = 0.6;
const SHOWDOWN_EVERY: u32 = 5;

/// The music's share of its volume while the game is paused.
const PAUSED_MUSIC: f32 = 0.35;

fn send_if_changed(speaker: &Res<Speaker>, last: &mut Option<Request>, request: Request) {
    if *last != Some(request) || speaker.is_changed() {
        *last = speaker.send(request).then_some(request);
    }
}

fn set_volumes(
    speaker: Res<Speaker>,
    settings: Res<Settings>,
    screens: Res<Screens>,
    mut last: Local<Option<Request>>,
) {
    let sound = &settings.sound;
    // Squared, so that the steps of the option are about even to the ear.
    let amplitude = |share: f32| (share * sound.master.share()).powi(2);
    let duck = if screens.current() == Screen::Paused { PAUSED_MUSIC } else { 1.0 };
    let volumes = Request::Volumes {
        music: amplitude(sound.music.share()) * duck,
        effects: amplitude(sound.effects.share()),
    };
    send_if_changed(&speaker, &mut last, volumes);
}

/// Layers come in as the chain grows or, without a chain, as the run goes on.
fn intensity(figures: &Figures, seconds: f32) -> u8 {
    let level = match (figures.chain, figures.stage, figures.progress) {
        // A chain of Breaker lasts a second or two, which is too short for a layer to follow.
        (Some(_), _, Some(progress)) if figures.par.is_some() => (progress.ratio() * 4.0) as u32,
        (Some(chain), ..) => chain.multiplier.saturating_sub(1),
        (None, Some(stage), _) => stage.0 / 2,
        (None, None, Some(progress)) => (progress.ratio() * 5.0) as u32,
        (None, None, None) => (seconds / 12.0) as u32,
    };
    level.min(FULL_INTENSITY.into()) as u8
}

fn choose_music(
    speaker: Res<Speaker>,
    run: Res<Run>,
    screens: Res<Screens>,
    mut last: Local<Option<Request>>,
) {
    let scene = run.scene();
    let (setup, stage) = (run.setup(), scene.figures.stage.unwrap_or(Stage::FIRST));
    let is_showdown = if setup.is_standard(setup.mode) {
        scene.figures.boss.is_some()
    } else {
        stage.0.is_multiple_of(SHOWDOWN_EVERY)
    };
    let at_rest = |occasion| Request::Music { occasion, turn: 0, intensity: FULL_INTENSITY };
    let music = if run.is_backdrop() || screens.has(Screen::Editor) {
        at_rest(Occasion::Title)
    } else if screens.has(Screen::Results) && run.viewer().is_none() {
        at_rest(Occasion::Results)
    } else {
        Request::Music {
            occasion: if is_showdown {
                Occasion::Showdown
            } else {
                Occasion::Playing(run.setup().mode)
            },
            turn: setup.mode.place_of(stage) / STAGES_PER_SECTOR,
            intensity: intensity(&scene.figures, scene.tick.seconds()),
        }
    };
    send_if_changed(&speaker, &mut last, music);
}

fn answer_the_game(
    mut happenings: MessageReader<Happened>,
    mut rally: Local<u32>,
    speaker: Res<Speaker>,
    run: Res<Run>,
    time: Res<Time<Real>>,
) {
    let scene = run.scene();
    for happening in happenings.read().filter(|_| !run.is_backdrop()) {
        // Without a chain, the scale is climbed between two touches of the paddle.
        match happening.cue {
            Cue::BallReturned | Cue::BallLaunched | Cue::StageBegan => *rally = 0,
            Cue::BrickHit | Cue::BrickBroken | Cue::EnemyKilled => *rally += 1,
            _ => {}
        }
        speaker.send(Request::Sound {
            trigger: Trigger::Game(happening.cue),
            subject: happening.subject.map(|(_, look)| look),
            pan: (2.0 * happening.position.x / scene.field.x).clamp(-1.0, 1.0) * STEREO_WIDTH,
            links: scene.figures.chain.map_or(*rally, |chain| chain.links).saturating_sub(1),
            at: time.elapsed(),
        });
    }
}

fn answer_menus(
    mut sounds: MessageReader<MenuSound>,
    speaker: Res<Speaker>,
    time: Res<Time<Real>>,
) {
    for &MenuSound(trigger) in sounds.read() {
        speaker.send(Request::Sound {
            trigger,
            subject: None,
            pan: 0.0,
            links: 0,
            at: time.elapsed(),
        });
    }
}
