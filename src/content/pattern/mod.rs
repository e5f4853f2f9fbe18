//! BulletML, compiled once into tables that `sim::barrage` runs.

mod compile;
mod expression;
mod xml;

use std::{io, ops::Deref, path::Path, sync::Arc};

use bevy::prelude::*;
pub use expression::{Expression, Variables};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{ContentError, Look, files, rules::ProjectileKind};
use crate::storage::disk;

pub const LARGEST_FILE: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum PatternError {
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("line {line}: {cause}")]
    At { line: usize, cause: String },
}

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Pattern {
    /// The steps of each `action`, `repeat` and `bullet`, and of a `fire` that has any.
    pub blocks: Vec<Vec<Step>>,
    pub fires: Vec<Fire>,
    pub bullets: Vec<Bullet>,
    /// The blocks that run from the start.
    pub tops: Vec<usize>,
    /// It was written for a game that scrolls sideways, and is turned to face down.
    pub is_horizontal: bool,
}

#[derive(Debug, PartialEq, Serialize)]
pub enum Step {
    Run(Call),
    Repeat { times: Expression, block: usize },
    Fire(Call),
    ChangeDirection { to: Amount, term: Expression },
    ChangeSpeed { to: Amount, term: Expression },
    Accelerate { horizontal: Option<Amount>, vertical: Option<Amount>, term: Expression },
    Wait(Expression),
    Vanish,
}

/// A place in one of the pattern's tables.
#[derive(Debug, PartialEq, Serialize)]
pub struct Call {
    pub target: usize,
    /// An element that is written in place has none of its own, and sees its parent's.
    pub parameters: Option<Vec<Expression>>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Fire {
    pub launch: Launch,
    pub bullet: Call,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Bullet {
    pub launch: Launch,
    pub calibre: Calibre,
    pub block: usize,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Launch {
    pub direction: Option<Amount>,
    pub speed: Option<Amount>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Amount {
    pub basis: Basis,
    pub value: Expression,
}

/// What an amount is counted from: the `type` of its element.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Basis {
    Aim,
    Absolute,
    Relative,
    Sequence,
}

/// A bullet's look and size, which the start of its label picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Calibre {
    Round,
    Dart,
    Needle,
    Petal,
    Star,
    Orb,
}

impl Calibre {
    pub const ALL: [Self; 6] =
        [Self::Round, Self::Dart, Self::Needle, Self::Petal, Self::Star, Self::Orb];

    fn of_label(label: &str) -> Self {
        let names = ["round", "dart", "needle", "petal", "star", "orb"];
        let named = names.iter().position(|name| label.starts_with(name));
        Self::ALL[named.unwrap_or(0)]
    }

    pub fn kind(self) -> ProjectileKind {
        let (look, width, length, radius) = match self {
            Self::Round => ("bullet-round", 14.0, 14.0, 6.0),
            Self::Dart => ("bullet", 12.0, 18.0, 5.0),
            Self::Needle => ("bullet-needle", 9.0, 24.0, 4.0),
            Self::Petal => ("bullet-petal", 12.0, 18.0, 4.0),
            Self::Star => ("bullet-star", 16.0, 16.0, 5.0),
            Self::Orb => ("bullet-orb", 26.0, 26.0, 11.0),
        };
        ProjectileKind {
            look: Look::named(look),
            size: Vec2::new(width, length),
            radius,
            speed: 1.0,
        }
    }
}

impl Pattern {
    pub fn read(text: &str) -> Result<Self, PatternError> {
        compile::compile(&xml::read(text)?)
    }
}

/// A pattern as rules name it: `NAME` is `assets/patterns/NAME.xml`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(opaque, Clone))]
#[serde(try_from = "String")]
pub struct SharedPattern(Arc<Pattern>);

impl TryFrom<String> for SharedPattern {
    type Error = ContentError;

    fn try_from(name: String) -> Result<Self, ContentError> {
        let path = format!("patterns/{name}.xml");
        let pattern = Pattern::read(&files::text(&path)?);
        pattern.map(Self::from).map_err(|error| ContentError::new(&path, error))
    }
}

impl From<Pattern> for SharedPattern {
    fn from(pattern: Pattern) -> Self {
        Self(Arc::new(pattern))
    }
}

impl Deref for SharedPattern {
    type Target = Pattern;

    fn deref(&self) -> &Pattern {
        &self.0
    }
}

/// A pattern from outside the game. A replay stores its text, so that it is checked like a file's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PatternFile {
    text: Arc<str>,
    pub pattern: SharedPattern,
}

impl PatternFile {
    pub fn load(path: &Path) -> Result<Self, PatternError> {
        disk::read_text(path, LARGEST_FILE)?.try_into()
    }

    /// Depends on what it does alone, and not on how its file is laid out.
    pub fn fingerprint(&self) -> u64 {
        xxh3_64(&postcard::to_stdvec(&self.pattern).expect("a pattern is plain data"))
    }
}

impl TryFrom<String> for PatternFile {
    type Error = PatternError;

    fn try_from(text: String) -> Result<Self, PatternError> {
        // A replay can hold more than a file, each of whose bytes may decode to three.
        if text.len() as u64 > 3 * LARGEST_FILE {
            return Err(io::Error::from(io::ErrorKind::FileTooLarge).into());
        }
        Ok(Self { pattern: Pattern::read(&text)?.into(), text: text.into() })
    }
}

impl From<PatternFile> for String {
    fn from(file: PatternFile) -> Self {
        file.text.as_ref().into()
    }
}
