use std::{fmt, sync::Arc, time::Instant};

use anyhow::Context;
use rayon::prelude::*;
use serde::Serialize;

use super::{
    arguments::{Simulate, UsageError},
    output,
};
use crate::{
    bot::Bot,
    content::{Course, Rules, Seed, Setup, levels::LevelSet},
    replay::{self, LONGEST_RUN, Recorder},
    scene::Outcome,
    sim::Match,
    units::{Seconds, Ticks},
};

/// Results are printed in order after each batch, which is long enough to keep all cores busy.
const RUNS_PER_CORE_AND_BATCH: usize = 16;

const USUAL_LIMIT: Seconds = Seconds(3600.0);

#[derive(Serialize)]
struct RunResult {
    seed: Seed,
    outcome: &'static str,
    stages_cleared: u32,
    /// The game time that each cleared stage took.
    stage_seconds: Vec<u32>,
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
    let (first, levels) = options.run.setup(Seed(1))?;
    if options.run.record.is_some() && options.runs > 1 {
        Err(UsageError("--record saves one run, so it cannot be used with --runs".into()))?;
    }
    options.run.check_record()?;
    let rules = Rules::with_levels(&first, levels.as_deref())?;
    let seeds: Vec<_> =
        (0..options.runs).map(|run| Seed(first.seed.0.wrapping_add(run.into()))).collect();
    for batch in seeds.chunks(rayon::current_num_threads() * RUNS_PER_CORE_AND_BATCH) {
        let runs = batch
            .par_iter()
            .with_max_len(1)
            .map(|&seed| play(Setup { seed, ..first }, levels.clone(), &rules, options));
        for result in runs.collect::<Vec<_>>() {
            output::print(&result?, json)?;
        }
    }
    Ok(())
}

fn play(
    setup: Setup,
    levels: Option<Arc<LevelSet>>,
    rules: &Rules,
    options: &Simulate,
) -> anyhow::Result<RunResult> {
    let start = Instant::now();
    let mut game = Match::new(setup, rules);
    let mut bot = Bot::new(options.bot, setup.seed, rules);
    let mut recorder = Recorder::new(setup, levels, rules);
    let has_an_end = setup.has_levels() && setup.course != Course::Endless;
    let limit =
        options.max_seconds.unwrap_or(if has_an_end { LONGEST_RUN } else { USUAL_LIMIT.ticks() });
    let (mut stage_seconds, mut stage_began) = (Vec::new(), Ticks::ZERO);
    while game.outcome().is_none() && game.ticks() < limit {
        let input = bot.input(&mut game);
        recorder.tick(&mut game, input);
        if game.stages_cleared() as usize > stage_seconds.len() {
            let took = game.ticks().since(std::mem::replace(&mut stage_began, game.ticks()));
            stage_seconds.push(took.seconds().round() as u32);
        }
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
        stages_cleared: game.stages_cleared(),
        stage_seconds,
        score: proof.ending.score,
        ticks: proof.ending.ticks,
        hash: proof.ending.hash.to_string(),
        wall_seconds: start.elapsed().as_secs_f64(),
    })
}
