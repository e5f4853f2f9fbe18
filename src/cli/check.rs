use std::{fmt, path::Path};

use serde::Serialize;

use crate::content::levels::{Level, LevelError, LevelSet};

#[derive(Serialize)]
pub struct Contents {
    title: String,
    levels: usize,
    /// The levels that have something to break.
    playable: usize,
    /// Those that must be broken.
    bricks: usize,
    fingerprint: String,
}

impl fmt::Display for Contents {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { title, levels, playable, bricks, .. } = self;
        write!(f, "\"{title}\", levels {levels}, playable {playable}, bricks {bricks}")
    }
}

pub fn check(path: &Path) -> Result<Contents, LevelError> {
    let set = LevelSet::load(path)?;
    Ok(Contents {
        title: set.title.as_str().to_owned(),
        levels: set.levels.len(),
        playable: set.playable().count(),
        bricks: set.levels.iter().map(Level::breakable_bricks).sum(),
        fingerprint: format!("{:016x}", set.fingerprint()),
    })
}
