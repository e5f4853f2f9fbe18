use std::{fmt, path::Path};

use serde::Serialize;

use crate::{
    content::{Outside, OutsideError, levels::Level},
    sim::barrage::Trial,
};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Contents {
    Levels {
        title: String,
        levels: usize,
        /// The levels that have something to break.
        playable: usize,
        /// Those that must be broken.
        bricks: usize,
        fingerprint: String,
    },
    Pattern {
        #[serde(flatten)]
        trial: Trial,
        fingerprint: String,
    },
    Formation {
        cells: usize,
        fingerprint: String,
    },
    Nothing,
}

impl fmt::Display for Contents {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Levels { title, levels, playable, bricks, .. } => {
                write!(f, "\"{title}\", levels {levels}, playable {playable}, bricks {bricks}")
            }
            Self::Pattern { trial: Trial { fired, limited }, .. } => {
                let remark = if *limited { ", and was then stopped as a runaway" } else { "" };
                write!(f, "a pattern, fired {fired}{remark}")
            }
            Self::Formation { cells, .. } => write!(f, "a formation, cells {cells}"),
            Self::Nothing => Ok(()),
        }
    }
}

pub fn check(path: &Path) -> Result<Contents, OutsideError> {
    Ok(match Outside::load(path)? {
        Outside::Levels(set) => Contents::Levels {
            title: set.title.line(),
            levels: set.levels.len(),
            playable: set.playable().count(),
            bricks: set.levels.iter().map(Level::breakable_bricks).sum(),
            fingerprint: format!("{:016x}", set.fingerprint()),
        },
        Outside::Pattern(file) => Contents::Pattern {
            trial: Trial::of(&file.pattern),
            fingerprint: format!("{:016x}", file.fingerprint()),
        },
        Outside::Formation(file) => Contents::Formation {
            cells: file.formation().cells().count(),
            fingerprint: format!("{:016x}", file.fingerprint()),
        },
        Outside::Nothing => Contents::Nothing,
    })
}
