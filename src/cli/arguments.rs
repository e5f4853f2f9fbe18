use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};
use clap_complete::Shell;

use super::run_options::RunOptions;
use crate::{
    bot::{Neglect, Skill},
    replay::LONGEST_RUN,
    sim::modes::stress::Crowd,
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
    /// Watch a replay
    Replay {
        #[arg(value_name = "FILE")]
        file: PathBuf,
    },
    /// Edit a level set or a formation; a .ron file that is not there yet is a new set
    Edit {
        #[arg(value_name = "FILE")]
        file: Option<PathBuf>,
    },
    /// Run replays again, and name the first second that differs
    Verify {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Read level sets, in our format or LBreakout's, formations and BulletML patterns, and say what they hold
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Time a crowded scene
    Stress(Stress),
    /// Print completions for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Print the man page
    Man,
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
    /// End a run once it has cleared this many stages
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub max_stages: Option<u32>,
    /// Have the bot do without one of Fusion's tools
    #[arg(long, value_name = "TOOL", ignore_case = true)]
    pub without: Option<Neglect>,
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

fn game_time(text: &str) -> Result<Ticks, String> {
    let longest = LONGEST_RUN.seconds();
    let seconds = text.parse().ok().filter(|&seconds: &f32| seconds > 0.0 && seconds <= longest);
    let ticks = seconds.map(|seconds| Seconds(seconds).ticks());
    ticks.ok_or_else(|| format!("expected a number of seconds above 0 and at most {longest}"))
}
