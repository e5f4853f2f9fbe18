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
    content::{Course, Outside, Rules, Seed, Setup},
    replay::{self, LONGEST_RUN, Recorder},
    scene::{Cause, Outcome, Totals},
    sim::Match,
    units::{Seconds, Ticks},
};

/// Results are printed in order after each batch, which is long enough to keep all cores busy.
const RUNS_PER_CORE_AND_BATCH: usize = 16;
const USUAL_LIMIT: Seconds = Seconds(3600.0);
const LULL: Seconds = Seconds(4.0);

#[derive(Serialize)]
struct RunResult {
    seed: Seed,
    outcome: &'static str,
    stages_cleared: u32,
    #[serde(flatten)]
    pacing: Pacing,
    hits: u32,
    last_hit: Option<Cause>,
    score: u64,
    ticks: Ticks,
    hash: String,
    wall_seconds: f64,
}

#[derive(Default, Serialize)]
struct Pacing {
    /// The game time that each cleared stage took.
    stage_seconds: Vec<u32>,
    /// The times between a break, a kill or a catch and the next, and those of 4 s or more.
    gaps: u32,
    lulls: u32,
    #[serde(skip)]
    stage_began: Ticks,
    #[serde(skip)]
    last_deed: (u32, Ticks),
}

impl Pacing {
    fn watch(&mut self, totals: Totals, now: Ticks) {
        if totals.stages_cleared as usize > self.stage_seconds.len() {
            let took = now.since(std::mem::replace(&mut self.stage_began, now));
            self.stage_seconds.push(took.seconds().round() as u32);
        }
        let deeds = totals.bricks + totals.kills + totals.catches;
        if deeds > self.last_deed.0 {
            self.gaps += 1;
            self.lulls += u32::from(now.since(self.last_deed.1) >= LULL.ticks());
            self.last_deed = (deeds, now);
        }
    }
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
    let (first, outside) = options.run.setup(Seed(1))?;
    if options.run.record.is_some() && options.runs > 1 {
        Err(UsageError("--record saves one run, so it cannot be used with --runs".into()))?;
    }
    options.run.check_record()?;
    let rules = Rules::with_outside(&first, &outside)?;
    let seeds: Vec<_> =
        (0..options.runs).map(|run| Seed(first.seed.0.wrapping_add(run.into()))).collect();
    for batch in seeds.chunks(rayon::current_num_threads() * RUNS_PER_CORE_AND_BATCH) {
        let runs = batch
            .par_iter()
            .with_max_len(1)
            .map(|&seed| play(Setup { seed, ..first }, &outside, &rules, options));
        for result in runs.collect::<Vec<_>>() {
            output::print(&result?, json)?;
        }
    }
    Ok(())
}

fn play(
    setup: Setup,
    outside: &Outside,
    rules: &Rules,
    options: &Simulate,
) -> anyhow::Result<RunResult> {
    let start = Instant::now();
    let mut game = Match::new(setup, rules);
    let mut bot = Bot::new(options.bot, setup.seed, rules).neglecting(options.without);
    let mut recorder =
        options.run.record.as_ref().map(|_| Recorder::new(setup, outside.clone(), rules));
    let has_an_end = setup.has_levels() && setup.course != Course::Endless;
    let limit =
        options.max_seconds.unwrap_or(if has_an_end { LONGEST_RUN } else { USUAL_LIMIT.ticks() });
    let mut pacing = Pacing::default();
    let is_far_enough =
        |game: &Match| options.max_stages.is_some_and(|it| game.totals().stages_cleared >= it);
    while game.outcome().is_none() && game.ticks() < limit && !is_far_enough(&game) {
        let input = bot.input(&mut game);
        match &mut recorder {
            Some(recorder) => recorder.tick(&mut game, input),
            None => game.tick(input),
        }
        pacing.watch(game.totals(), game.ticks());
    }
    if let Some((path, mut recorder)) = options.run.record.as_ref().zip(recorder) {
        replay::save(path, &recorder.replay(&mut game))
            .with_context(|| format!("{}: cannot be written", path.display()))?;
    }
    let totals = game.totals();
    Ok(RunResult {
        seed: setup.seed,
        outcome: match game.outcome() {
            Some(Outcome::Won) => "won",
            Some(Outcome::Lost) => "lost",
            None => "timeout",
        },
        stages_cleared: totals.stages_cleared,
        pacing,
        hits: totals.hits,
        last_hit: totals.last_hit,
        score: totals.score,
        ticks: game.ticks(),
        hash: game.hash().to_string(),
        wall_seconds: start.elapsed().as_secs_f64(),
    })
}
