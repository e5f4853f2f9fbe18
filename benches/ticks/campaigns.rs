//! Real play: the average bot goes through each whole campaign, in practice so that it gets to the end.

use std::{
    alloc::System,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use prismfall::{
    bot::{Bot, Skill},
    content::{Mode, Rules, Seed, Setup},
    replay::Recorder,
    sim::{
        Inputs, Match,
        schedule::{Phase, Tick},
    },
    timing::Samples,
    units::{Seconds, TICK},
};
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// A stage's world is new, and its lists find their sizes in this time.
const SETTLING: Seconds = Seconds(10.0);

pub fn measure() -> anyhow::Result<()> {
    println!("times in microseconds, with the recording that the window makes");
    println!(
        "{:>8} {:>8} {:>10} {:>7} {:>7} {:>7} {:>13} {:>17}",
        "mode",
        "ticks",
        "real time",
        "median",
        "99.9%",
        "worst",
        "stage change",
        "ticks allocating"
    );
    for mode in Mode::ALL {
        let setup = Setup { practice: true, ..Setup::new(mode, Seed(2001)) };
        let rules = Rules::of(&setup)?;
        let start = Instant::now();
        let inputs = play(setup, &rules);
        let speed = inputs.len() as f32 * TICK / start.elapsed().as_secs_f32();
        let [mut usual, mut changes] = time(setup, &rules, &inputs);
        println!(
            "{:>8} {:>8} {speed:>9.0}x {:>7} {:>7} {:>7} {:>13} {:>16.2}%",
            mode.to_string(),
            inputs.len(),
            usual.quantile(0.5).as_micros(),
            usual.quantile(0.999).as_micros(),
            usual.quantile(1.0).as_micros(),
            changes.quantile(1.0).as_micros(),
            100.0 * share_that_allocates(setup, &rules, &inputs),
        );
    }
    Ok(())
}

fn play(setup: Setup, rules: &Rules) -> Vec<Inputs> {
    let mut game = Match::new(setup, rules);
    let mut bot = Bot::new(Skill::Average, setup.seed, rules);
    let mut inputs = Vec::new();
    while game.outcome().is_none() && game.totals().stages_cleared < setup.mode.stages_per_loop() {
        let input = bot.input(&mut game);
        game.tick(*inputs.push_mut(input));
    }
    inputs
}

/// The times of usual ticks, and of those that begin a stage.
fn time(setup: Setup, rules: &Rules, inputs: &[Inputs]) -> [Samples; 2] {
    let mut game = Match::new(setup, rules);
    let mut recorder = Recorder::new(setup, default(), rules);
    let mut times: [Vec<Duration>; 2] = default();
    let mut stage = None;
    for &input in inputs {
        let start = Instant::now();
        recorder.tick(&mut game, input);
        let time = start.elapsed();
        times[usize::from(stage.replace(game.stage()) != Some(game.stage()))].push(time);
    }
    times.map(Samples::from_iter)
}

fn allocations() -> usize {
    let stats = ALLOCATOR.stats();
    stats.allocations + stats.reallocations
}

/// The allocations before and after Rapier's part of the latest tick.
#[derive(Resource, Default)]
struct AroundRapier([usize; 2]);

/// Of the Match's ticks in settled stages, the share in which anything but Rapier allocates.
fn share_that_allocates(setup: Setup, rules: &Rules, inputs: &[Inputs]) -> f64 {
    let mut game = Match::new(setup, rules);
    let (mut settled, mut allocating, mut began) = (0, 0, game.ticks());
    for &input in inputs {
        let before = allocations();
        game.tick(input);
        game.scene();
        let made = allocations() - before;
        let Some(&AroundRapier([from, to])) = game.world().get_resource() else {
            watch_rapier(game.world_mut());
            began = game.ticks();
            continue;
        };
        if game.ticks().since(began) > SETTLING.ticks() {
            settled += 1;
            allocating += u32::from(made > to - from);
        }
    }
    f64::from(allocating) / f64::from(settled)
}

fn watch_rapier(world: &mut World) {
    let note = |side: usize| move |mut around: ResMut<AroundRapier>| around.0[side] = allocations();
    world.init_resource::<AroundRapier>();
    world.resource_mut::<Schedules>().add_systems(
        Tick,
        (
            note(0).after(Phase::Move).before(Phase::Physics),
            note(1).after(Phase::Physics).before(Phase::Follow),
        ),
    );
}
