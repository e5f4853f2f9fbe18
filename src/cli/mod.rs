//! The command line.

mod arguments;
mod check;
mod console;
mod crash;
mod each_file;
mod manual;
mod output;
mod run_options;
mod simulate;
mod stress;
mod verify;
mod window;

use std::process::ExitCode;

use clap::{Parser, error::ErrorKind};
pub use crash::log_panics;

use self::{
    arguments::{Arguments, Command, UsageError},
    output::complain,
};
use crate::storage::Store;

const WRONG_USAGE: u8 = 2;

pub fn main() -> ExitCode {
    console::attach();
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error)
            if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) =>
        {
            error.exit()
        }
        Err(error) => {
            complain(first_paragraph(&error.to_string()));
            return WRONG_USAGE.into();
        }
    };
    log_panics(Store::open(arguments.data_dir.clone()));
    run(arguments).unwrap_or_else(|error| {
        if output::is_closed_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        complain(format!("{error:#}"));
        if error.is::<UsageError>() { WRONG_USAGE.into() } else { ExitCode::FAILURE }
    })
}

fn run(Arguments { command, data_dir, json }: Arguments) -> anyhow::Result<ExitCode> {
    match command {
        None => window::title(data_dir),
        Some(Command::Play(play)) => window::play(&play, data_dir),
        Some(Command::Replay { file }) => window::watch(&file, data_dir),
        Some(Command::Edit { file }) => window::edit(file.as_deref(), data_dir),
        Some(Command::Simulate(simulate)) => simulate::run(&simulate, json),
        Some(Command::Stress(stress)) => stress::run(&stress, data_dir, json),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Man) => manual::man_page(),
        Some(Command::Verify { files }) => return each_file::run(&files, json, verify::verify),
        Some(Command::Check { files }) => return each_file::run(&files, json, check::check),
    }
    .map(|()| ExitCode::SUCCESS)
}

/// Clap's cause and choices on one line, without the usage text that follows them.
fn first_paragraph(message: &str) -> String {
    let lines = message.trim_start_matches("error: ").lines().take_while(|line| !line.is_empty());
    lines.map(str::trim).collect::<Vec<_>>().join(" ")
}
