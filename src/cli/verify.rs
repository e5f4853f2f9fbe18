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
    other_rules: bool,
}

impl fmt::Display for Verified {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let remark =
            if self.other_rules { ", made under other rules that give the same run" } else { "" };
        write!(f, "score {}, hash {}{remark}", self.score, self.hash)
    }
}

pub fn verify(path: &Path) -> Result<Verified, ReplayError> {
    let replay::Verified { ending, other_rules } = replay::load(path)?.verify()?;
    Ok(Verified {
        score: ending.score,
        ticks: ending.ticks,
        hash: ending.hash.to_string(),
        other_rules,
    })
}
