use std::{fmt, time::Instant};

use anyhow::Context;
use rayon::prelude::*;
use serde::Serialize;

use super::{
    arguments::{Simulate, UsageError},
    output,
};
use crate::{
    bot::Bot,
    content::{Rules, Seed, Setup},
    replay::{self, Recorder},
    scene::Outcome,
    sim::Match,
    units::Ticks,
};

/// Results are printed in order after each batch, which is long enough to keep all cores busy.
const RUNS_PER_CORE_AND_BATCH: usize = 16;

#[derive(Serialize)]
struct RunResult {
    seed: Seed,
    outcome: &'static str,
    stages_cleared: u32,
    score: u64,
    ticks: Ticks,
    hash: String,
    wall_seconds: f64,
}

impl fmt::Display for RunResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { seed: Seed(seed), outcome, stages_cleared, score, ticks, hash, .. } = self;
        let seconds = ticks.seconds();
        write!(
            f,
            "seed {seed}: {outcome} after {seconds:.1} s, score {score}, stages cleared {stages_cleared}, hash {hash}"
        )
    }
}

pub fn run(options: &Simulate, json: bool) -> anyhow::Result<()> {
    let first = options.run.setup(Seed(1))?;
    if options.run.record.is_some() && options.runs > 1 {
        Err(UsageError("--record saves one run, so it cannot be used with --runs".into()))?;
    }
    options.run.check_record()?;
    let rules = Rules::of(&first)?;
    let seeds: Vec<_> =
        (0..options.runs).map(|run| Seed(first.seed.0.wrapping_add(run.into()))).collect();
    for batch in seeds.chunks(rayon::current_num_threads() * RUNS_PER_CORE_AND_BATCH) {
        let runs = batch
            .par_iter()
            .with_max_len(1)
            .map(|&seed| play(Setup { seed, ..first }, &rules, options));
        for result in runs.collect::<Vec<_>>() {
            output::print(&result?, json)?;
        }
    }
    Ok(())
}

fn play(setup: Setup, rules: &Rules, options: &Simulate) -> anyhow::Result<RunResult> {
    let start = Instant::now();
    let mut game = Match::new(setup, rules);
    let mut bot = Bot::new(options.bot, setup.seed, rules);
    let mut recorder = Recorder::new(setup, rules);
    while game.outcome().is_none() && game.ticks() < options.max_seconds {
        let input = bot.input(&mut game);
        recorder.tick(&mut game, input);
    }
    let proof = recorder.finish(&mut game);
    if let Some(path) = &options.run.record {
        replay::save(path, &proof)
            .with_context(|| format!("{}: cannot be written", path.display()))?;
    }
    Ok(RunResult {
        seed: setup.seed,
        outcome: match proof.ending.outcome {
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
            None => "timeout",
        },
        stages_cleared: game.scene().figures.totals.stages_cleared,
        score: proof.ending.score,
        ticks: proof.ending.ticks,
        hash: proof.ending.hash.to_string(),
        wall_seconds: start.elapsed().as_secs_f64(),
    })
}
