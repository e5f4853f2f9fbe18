use std::{path::PathBuf, sync::Arc};

use anyhow::Context;
use clap::{Args, Parser, Subcommand, value_parser};

use crate::{
    bot::Skill,
    content::{Course, Difficulty, Mode, RuleSet, Seed, Setup, Stage, levels::LevelSet},
    replay::LONGEST_RUN,
    sim::modes::stress::Crowd,
    storage::disk,
    units::{Seconds, Ticks},
};

/// A brick breaker, a dodging game and a shooter, and their fusion. With no command, the title
/// screen opens.
#[derive(Parser)]
#[command(version, allow_negative_numbers = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Keep scores and settings in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Print results as one JSON object a line
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a mode
    Play(Play),
    /// Have a bot play without a window, at full speed
    Simulate(Simulate),
    /// Run replays again, and name the first second that differs
    Verify {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Read level sets, in our format or LBreakout's, and say what they hold
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Time a crowded scene
    Stress(Stress),
}

#[derive(Args)]
pub struct RunOptions {
    pub mode: Mode,
    /// The same seed and inputs give the same run [default: random to play, 1 to simulate]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Use the Classic rules of Breaker, Dodge or Shooter
    #[arg(long, conflicts_with = "difficulty")]
    pub classic: bool,
    /// For Fusion and Breaker [default: normal]
    #[arg(long, ignore_case = true)]
    pub difficulty: Option<Difficulty>,
    /// Start at a later stage; Breaker's worlds begin at 1, 13, 25, 37 and 49
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    pub stage: u32,
    /// Play Breaker through this level set
    #[arg(long, value_name = "FILE")]
    pub levels: Option<PathBuf>,
    /// Play Breaker's levels without end
    #[arg(long, conflicts_with = "levels")]
    pub endless: bool,
    /// Lives never run out; no score is kept
    #[arg(long)]
    pub practice: bool,
    /// Save the run as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub run: RunOptions,
    /// Watch a bot play
    #[arg(long, value_name = "SKILL", ignore_case = true)]
    pub bot: Option<Skill>,
}

#[derive(Args)]
pub struct Simulate {
    #[command(flatten)]
    pub run: RunOptions,
    #[arg(long, value_name = "SKILL", default_value = "average", ignore_case = true)]
    pub bot: Skill,
    /// Play this many runs, with seeds counting up, on all cores
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub runs: u32,
    /// End a run after this much game time [default: 3600, or 86400 through a world or a level set]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    #[arg(value_parser = game_time)]
    pub max_seconds: Option<Ticks>,
}

#[derive(Args)]
pub struct Stress {
    pub scene: Crowd,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub count: u32,
    /// Time the ticks alone, without a window
    #[arg(long)]
    pub headless: bool,
}

/// Arguments that parse, but do not go together.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(pub String);

impl RunOptions {
    /// Finds out before the run, rather than after it.
    pub fn check_record(&self) -> anyhow::Result<()> {
        let Some(path) = &self.record else { return Ok(()) };
        disk::check_writable(path).map_err(|error| {
            anyhow::anyhow!("{}: cannot be written: {}", path.display(), error.kind())
        })
    }

    pub fn setup(&self, usual_seed: Seed) -> anyhow::Result<(Setup, Option<Arc<LevelSet>>)> {
        let load = |path: &PathBuf| {
            LevelSet::load(path).map(Arc::new).with_context(|| path.display().to_string())
        };
        let levels = self.levels.as_ref().map(load).transpose()?;
        let own = if self.endless { Course::Endless } else { Course::Usual };
        let chosen = if self.classic {
            Some(RuleSet::Classic)
        } else {
            self.difficulty.map(RuleSet::Standard)
        };
        let setup = Setup {
            mode: self.mode,
            rule_set: chosen.unwrap_or(self.mode.usual_rule_set()),
            course: levels.as_deref().map_or(own, Course::through),
            seed: self.seed.map_or(usual_seed, Seed),
            stage: Stage(self.stage),
            practice: self.practice,
        };
        setup.check().map_err(|error| UsageError(error.to_string()))?;
        Ok((setup, levels))
    }
}

fn game_time(text: &str) -> Result<Ticks, String> {
    let longest = LONGEST_RUN.seconds();
    let seconds = text.parse().ok().filter(|&seconds: &f32| seconds > 0.0 && seconds <= longest);
    let ticks = seconds.map(|seconds| Seconds(seconds).ticks());
    ticks.ok_or_else(|| format!("expected a number of seconds above 0 and at most {longest}"))
}
