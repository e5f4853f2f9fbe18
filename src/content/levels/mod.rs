//! Breaker levels, from our own files or from LBreakout's.

mod grid;
pub mod lbreakout;
pub mod library;

use std::{io, path::Path};

pub use grid::{BRICKS, BrickGrid, DROPS, DropGrid, EMPTY, LARGEST_GRID};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, Error},
};
use xxhash_rust::xxh3::xxh3_64;

use super::files::{self, at_most};
use crate::{storage::disk, units::Seconds};

pub const LARGEST_FILE: u64 = 16 << 20;

const UNBREAKABLE: &str = "E#@LOP";
const PORTALS: [u8; 2] = *b"OP";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LevelSet {
    pub title: Title,

    #[serde(deserialize_with = "at_most::<_, _, 100_000>")]
    pub levels: Vec<Level>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Level {
    pub title: Title,
    #[serde(default)]
    pub author: Title,
    /// The time within which it earns its best medal.
    pub par: Option<Seconds>,
    pub bricks: BrickGrid,
    #[serde(default)]
    pub drops: DropGrid,
    #[serde(default, deserialize_with = "at_most::<_, _, LARGEST_GRID>")]
    pub sways: Vec<Sway>,
    pub boss: Option<String>,
}

/// Rows that move from side to side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sway {
    /// The first and the last, from 0.
    pub rows: (usize, usize),
    /// In cells.
    pub reach: f32,
    pub period: Seconds,
}

/// One short line of plain text, whatever a file held.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Title(String);

impl Title {
    pub const LONGEST: usize = 40;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<Title> for String {
    fn from(title: Title) -> Self {
        title.0
    }
}

impl From<String> for Title {
    fn from(text: String) -> Self {
        Self(super::plain_line(&text, Self::LONGEST).trim_end().to_owned())
    }
}

#[derive(Debug, thiserror::Error)]
pub enum LevelError {
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("line {line}: {cause}")]
    At { line: usize, cause: String },
    #[error("is a formation of Fusion, and no level set")]
    IsAFormation,
    #[error("holds no level with anything to break")]
    NothingToBreak,
}

/// A file whose name ends in `.ron` is in our format, and any other in LBreakout's.
pub fn is_ours(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

pub(super) fn read_ron<T: DeserializeOwned>(path: &Path) -> Result<T, LevelError> {
    let bytes = disk::read_at_most(path, LARGEST_FILE)?;
    files::from_ron(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|error| match &error.code {
        ron::Error::NoSuchStructField { found, expected, .. }
            if found == "rows" && expected.contains(&"levels") =>
        {
            LevelError::IsAFormation
        }
        cause => LevelError::At { line: error.span.end.line, cause: cause.to_string() },
    })
}

impl LevelSet {
    pub fn load(path: &Path) -> Result<Self, LevelError> {
        Self::read(path)?.if_playable()
    }

    /// Also a set with nothing to break.
    pub fn read(path: &Path) -> Result<Self, LevelError> {
        if is_ours(path) {
            return read_ron(path);
        }
        let bytes = disk::read_at_most(path, LARGEST_FILE)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let levels = lbreakout::read(&encoding_rs::WINDOWS_1252.decode(&bytes).0)?;
        Ok(Self { title: name.into(), levels })
    }

    pub fn if_playable(self) -> Result<Self, LevelError> {
        if self.playable().next().is_some() { Ok(self) } else { Err(LevelError::NothingToBreak) }
    }

    pub fn playable(&self) -> impl Iterator<Item = &Level> {
        self.levels.iter().filter(|level| level.boss.is_some() || level.breakable_bricks() > 0)
    }

    /// Depends on the levels alone, so a renamed file keeps its scores and an edited one does not.
    pub fn fingerprint(&self) -> u64 {
        xxh3_64(&postcard::to_stdvec(&self.levels).expect("levels are plain data"))
    }
}

impl Level {
    pub fn breakable_bricks(&self) -> usize {
        self.bricks.cells().filter(|&(_, symbol)| !UNBREAKABLE.contains(char::from(symbol))).count()
    }

    pub fn check(&self) -> Result<(), String> {
        let (size, drops) = (self.bricks.size(), self.drops.size());
        if drops.y > 0 && drops != size {
            return Err(format!(
                "its drops are {} x {}, but its bricks {} x {}",
                drops.x, drops.y, size.x, size.y
            ));
        }
        for portal in PORTALS {
            if ![0, 2]
                .contains(&self.bricks.cells().filter(|&(_, symbol)| symbol == portal).count())
            {
                return Err(format!("portals `{}` come in a pair", char::from(portal)));
            }
        }
        let is_sound = |&Sway { rows: (first, last), reach, period }: &Sway| {
            first <= last
                && last < size.y as usize
                && reach.abs() <= size.x as f32
                && period.0 >= 1.0
        };
        if self.sways.len() > size.y as usize || !self.sways.iter().all(is_sound) {
            return Err("a sway needs rows of the grid, a reach within its width, and a period of 1 s or more".into());
        }
        match &self.boss {
            Some(boss) if !files::names("bosses", ".ron").contains(boss) => {
                Err(format!("no boss is named {boss:?}"))
            }
            _ => Ok(()),
        }
    }
}

/// Checked as it is read, so that a mistake is reported with its line, and a replay's levels are
/// held to the same rules as a file's.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let level = Self::deserialize(deserializer)?;
        let blame = |cause| {
            D::Error::custom(format!(
                "the level {:?} that ends here: {cause}",
                level.title.as_str()
            ))
        };
        level.check().map_err(blame)?;
        Ok(level)
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, serializer)
    }
}
