//! Steps the Match on the fixed clock.

use std::time::Instant;

use bevy::prelude::*;

use super::Run;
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
        .add_systems(FixedUpdate, tick);
}

/// Sent for each happening of each tick, so a frame that spans several ticks loses none.
#[derive(Message, Clone, Copy, Deref)]
pub struct Happened(pub Happening);

fn tick(
    mut run: ResMut<Run>,
    mut hands: ResMut<Hands>,
    mut happenings: MessageWriter<Happened>,
    screens: Res<Screens>,
    settings: Res<Settings>,
) {
    if !run.is_backdrop() && (screens.current() != Screen::Playing || run.awaits_a_pick()) {
        return;
    }
    let run = &mut *run;
    run.scenes.swap(0, 1);
    if run.game.outcome().is_some() {
        // Both Scenes become the last one, so that the picture comes to rest.
        run.scenes[1].copy_from(run.game.scene());
        return;
    }

    let mut input = match &mut run.bot {
        Some(bot) => bot.input(&mut run.game),
        None if run.purpose == super::Purpose::Play => hands.next_inputs(),
        None => Inputs::default(),
    };
    if let Some(pick) = run.pick.take() {
        input.0[0].buttons = input.0[0].buttons.with(pick, true);
    }
    let start = Instant::now();
    match &mut run.recorder {
        Some(recorder) => recorder.tick(&mut run.game, input),
        None => run.game.tick(input),
    }
    run.tick_time = start.elapsed();
    run.slowest_speed = run.slowest_speed.min(settings.comfort.game_speed.get());
    run.scenes[1].copy_from(run.game.scene());
    if run.game.ticks().is_whole_second() || run.is_over() {
        run.history.push(run.game.totals());
    }
    if !run.is_measured() {
        happenings.write_batch(run.scene().happenings.iter().copied().map(Happened));
    }
}
