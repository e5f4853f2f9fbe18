//! Runs a command over files on all cores, and reports on each in their order.

use std::{
    fmt::{self, Display},
    path::{Path, PathBuf},
    process::ExitCode,
};

use rayon::prelude::*;
use serde::Serialize;

use super::output;

#[derive(Serialize)]
struct Report<T> {
    file: String,
    ok: bool,
    #[serde(flatten)]
    found: Option<T>,
    #[serde(skip_serializing_if = "String::is_empty")]
    error: String,
}

impl<T: Display> Display for Report<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.found {
            Some(found) => write!(f, "{}: ok, {found}", self.file),
            None => write!(f, "{}: {}", self.file, self.error),
        }
    }
}

pub fn run<T, E>(
    files: &[PathBuf],
    json: bool,
    read: fn(&Path) -> Result<T, E>,
) -> anyhow::Result<ExitCode>
where
    T: Serialize + Display + Send,
    E: Display,
{
    let report = |path: &PathBuf| {
        let result = read(path);
        let error = result.as_ref().err().map(E::to_string).unwrap_or_default();
        Report { file: path.display().to_string(), ok: result.is_ok(), found: result.ok(), error }
    };
    let reports: Vec<_> = files.par_iter().map(report).collect();
    for report in &reports {
        if !report.ok {
            output::complain(report);
        }
        if report.ok || json {
            // A reader that has seen enough does not make a bad file good.
            output::print(report, json).or_else(|error| {
                if output::is_closed_pipe(&error) { Ok(()) } else { Err(error) }
            })?;
        }
    }
    Ok(if reports.iter().all(|report| report.ok) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
