use std::{fmt, path::Path};

use serde::Serialize;

use crate::{
    replay::{self, ReplayError},
    units::Ticks,
};

#[derive(Serialize)]
pub struct Verified {
    score: u64,
    ticks: Ticks,
    hash: String,
}

impl fmt::Display for Verified {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "score {}, hash {}", self.score, self.hash)
    }
}

pub fn verify(path: &Path) -> Result<Verified, ReplayError> {
    let ending = replay::load(path)?.verify()?;
    Ok(Verified { score: ending.score, ticks: ending.ticks, hash: ending.hash.to_string() })
}
