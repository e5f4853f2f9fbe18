//! Steps the Match, or the replay, on the fixed clock.

use std::time::Instant;

use bevy::prelude::*;

use super::{Run, Source};
use crate::{
    desktop::{
        input::Hands,
        screens::{Screen, Screens},
        settings::Settings,
    },
    scene::Happening,
    sim::Inputs,
    units::TICKS_PER_SECOND,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        .add_message::<Happened>()
        .add_systems(FixedUpdate, (play, watch));
}

/// A replay that runs faster than this is silent, and has no sparks.
const FASTEST_WITH_EFFECTS: f32 = 2.0;

/// Sent for each happening of each tick, so a frame that spans several ticks loses none.
#[derive(Message, Clone, Copy, Deref)]
pub struct Happened(pub Happening);

fn play(
    mut run: ResMut<Run>,
    mut hands: ResMut<Hands>,
    mut happenings: MessageWriter<Happened>,
    screens: Res<Screens>,
    settings: Res<Settings>,
    clock: Res<Time<Fixed>>,
) {
    if !run.is_backdrop() && (screens.current() != Screen::Playing || run.awaits_a_pick()) {
        return;
    }
    let (is_persons, is_measured, run) =
        (run.is_played_by_a_person(), run.is_measured(), &mut *run);
    let Source::Played(game) = &mut run.source else { return };
    // Only a frame's last two ticks are drawn, and nothing else reads a crowd's Scenes.
    if is_measured && clock.overstep() >= 2 * clock.timestep() {
        return game.tick(Inputs::default());
    }
    run.scenes.swap(0, 1);
    let scene = &mut run.scenes[1];
    if game.outcome().is_some() {
        // Both Scenes become the last one, so that the picture comes to rest.
        scene.copy_from(game.scene());
        return;
    }

    let mut input = match &mut run.bot {
        Some(bot) => bot.input(game),
        None if is_persons => hands.next_inputs(),
        None => Inputs::default(),
    };
    if let Some(pick) = run.pick.take() {
        input.0[0].buttons = input.0[0].buttons.with(pick, true);
    }
    let start = Instant::now();
    match &mut run.recorder {
        Some(recorder) => recorder.tick(game, input),
        None => game.tick(input),
    }
    run.tick_time = start.elapsed();
    run.slowest_speed = run.slowest_speed.min(settings.comfort.game_speed.get());
    scene.copy_from(game.scene());
    run.chronicle.note(scene);
    if !is_measured {
        happenings.write_batch(scene.happenings.iter().copied().map(Happened));
    }
}

fn watch(mut run: ResMut<Run>, mut happenings: MessageWriter<Happened>) {
    let Run { source: Source::Watched(viewer), scenes, .. } = &mut *run else { return };
    scenes.swap(0, 1);
    viewer.advance(&mut scenes[1]);
    if !viewer.is_rewinding && viewer.speed() <= FASTEST_WITH_EFFECTS {
        happenings.write_batch(scenes[1].happenings.iter().copied().map(Happened));
    }
}
