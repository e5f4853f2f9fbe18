//! Which stages a run has, and what it brings from outside the game.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    FormationFile, Mode, Seed, Setup, Stage,
    levels::{LevelError, LevelSet},
    pattern::{PatternError, PatternFile},
};

/// A stage of Shooter has a midboss and then a boss, with these many phases.
pub const MIDBOSS_PHASES: u8 = 2;
pub const PHASES_PER_STAGE: u8 = 5;
pub const LESSONS: u32 = 6;

/// Replays store these by number, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Course {
    /// The rest of the campaign, world or loop that the first stage is in.
    Usual,
    Endless,
    /// A level set from outside the game, by its fingerprint, with its number of playable levels.
    Outside {
        fingerprint: u64,
        levels: u32,
    },
    BossRush,
    /// One phase of the stage's midboss and boss, counted from 1.
    Phase(u8),
    /// The first stage alone.
    OneStage,
    /// A fight against a pattern from outside the game, by its fingerprint.
    Pattern(u64),
    /// Its seed is the number of the day.
    Daily,
    /// Fusion's rules, one to a stage.
    Lessons,
    /// One formation from outside the game, by its fingerprint.
    Formation(u64),
}

/// The file that a course names. Replays store these by number too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Outside {
    #[default]
    Nothing,
    Levels(Arc<LevelSet>),
    Pattern(PatternFile),
    Formation(FormationFile),
}

#[derive(Debug, thiserror::Error)]
pub enum OutsideError {
    #[error(transparent)]
    Levels(#[from] LevelError),
    #[error(transparent)]
    Pattern(#[from] PatternError),
}

impl Course {
    pub fn through(set: &LevelSet) -> Self {
        Self::Outside { fingerprint: set.fingerprint(), levels: set.playable().count() as u32 }
    }

    /// A drill is too short to have a table of scores.
    pub fn is_drill(self) -> bool {
        matches!(
            self,
            Self::Phase(_) | Self::OneStage | Self::Pattern(_) | Self::Lessons | Self::Formation(_)
        )
    }

    pub fn needs_a_file(self) -> bool {
        matches!(self, Self::Outside { .. } | Self::Pattern(_) | Self::Formation(_))
    }
}

impl Outside {
    /// A file whose name ends in `.xml` is a pattern, and any other is known by its contents.
    pub fn load(path: &Path) -> Result<Self, OutsideError> {
        let is_xml = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("xml"));
        let set = if is_xml { Err(LevelError::IsAPattern) } else { LevelSet::load(path) };
        Ok(match set {
            Err(LevelError::IsAPattern) => Self::Pattern(PatternFile::load(path)?),
            Err(LevelError::IsAFormation) => Self::Formation(FormationFile::load(path)?),
            set => Self::Levels(Arc::new(set?)),
        })
    }

    /// The run that plays it, made from the usual one of its mode.
    pub fn setup(&self, usual: impl FnOnce(Mode, Seed) -> Setup) -> Option<Setup> {
        let course = self.course()?;
        let mode = match course {
            Course::Pattern(_) => Mode::Shooter,
            Course::Formation(_) => Mode::Fusion,
            _ => Mode::Breaker,
        };
        Some(Setup {
            course,
            stage: Stage::FIRST,
            practice: course.is_drill(),
            ..usual(mode, Seed(0))
        })
    }

    pub fn course(&self) -> Option<Course> {
        match self {
            Self::Nothing => None,
            Self::Levels(set) => Some(Course::through(set)),
            Self::Pattern(file) => Some(Course::Pattern(file.fingerprint())),
            Self::Formation(file) => Some(Course::Formation(file.fingerprint())),
        }
    }
}
