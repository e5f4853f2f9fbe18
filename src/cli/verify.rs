use std::{fmt, path::PathBuf, process::ExitCode};

use rayon::prelude::*;
use serde::Serialize;

use super::output;
use crate::replay;

#[derive(Serialize)]
struct Verified {
    file: String,
    ok: bool,
    score: Option<u64>,
    ticks: Option<u32>,
    hash: Option<String>,
    error: Option<String>,
}

impl fmt::Display for Verified {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.score, &self.hash, &self.error) {
            (Some(score), Some(hash), _) => {
                write!(f, "{}: ok, score {score}, hash {hash}", self.file)
            }
            (.., error) => write!(f, "{}: {}", self.file, error.as_deref().unwrap_or_default()),
        }
    }
}

pub fn run(files: &[PathBuf], json: bool) -> anyhow::Result<ExitCode> {
    let verify = |path: &PathBuf| {
        let result = replay::load(path).and_then(|proof| proof.verify());
        let ending = result.as_ref().ok();
        Verified {
            file: path.display().to_string(),
            ok: result.is_ok(),
            score: ending.map(|ending| ending.score),
            ticks: ending.map(|ending| ending.ticks.0),
            hash: ending.map(|ending| ending.hash.to_string()),
            error: result.as_ref().err().map(ToString::to_string),
        }
    };
    let results: Vec<_> = files.par_iter().map(verify).collect();
    for result in &results {
        if !result.ok {
            output::complain(result);
        }
        if result.ok || json {
            output::print(result, json)?;
        }
    }
    Ok(if results.iter().all(|result| result.ok) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
