//! Breaker levels, from our own files or from LBreakout's.

mod grid;
pub mod lbreakout;
pub mod library;
mod title;

use std::{borrow::Cow, io, path::Path};

pub use grid::{BRICKS, BrickGrid, DROPS, DropGrid, EMPTY, LARGEST_GRID};
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, Error},
};
pub use title::Title;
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

#[derive(Debug, thiserror::Error)]
pub enum LevelError {
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("line {line}: {cause}")]
    At { line: usize, cause: String },
    #[error("is a formation of Fusion, and no level set")]
    IsAFormation,
    #[error("is a bullet pattern, and no level set")]
    IsAPattern,
    #[error("holds no level with anything to break")]
    NothingToBreak,
}

pub fn is_named_ron(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// The text of a file that may hold levels.
pub enum LevelText {
    /// A set in our format, or a formation.
    Ron(String),
    LBreakout(String),
}

impl LevelText {
    /// LBreakout's sets have any name, so a file that is not named `.ron` is known by its start.
    pub fn read(path: &Path) -> Result<Self, LevelError> {
        let text = disk::read_text(path, LARGEST_FILE)?;
        match text.trim_start() {
            start if is_named_ron(path) || start.starts_with(['(', '/']) => Ok(Self::Ron(text)),
            start if start.starts_with('<') => Err(LevelError::IsAPattern),
            _ => Ok(Self::LBreakout(text)),
        }
    }
}

pub fn parse_ron<T: DeserializeOwned>(text: &str) -> Result<T, LevelError> {
    files::from_ron(text).map_err(|error| match &error.code {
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
        match LevelText::read(path)? {
            LevelText::Ron(text) => parse_ron(&text),
            LevelText::LBreakout(text) => Self::from_lbreakout(path, &text),
        }?
        .if_playable()
    }

    pub fn from_lbreakout(path: &Path, text: &str) -> Result<Self, LevelError> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { title: name.into(), levels: lbreakout::read(text)? })
    }

    pub fn if_playable(self) -> Result<Self, LevelError> {
        if self.playable().next().is_some() { Ok(self) } else { Err(LevelError::NothingToBreak) }
    }

    pub fn playable(&self) -> impl Iterator<Item = &Level> {
        self.levels.iter().filter(|level| level.boss.is_some() || level.breakable_bricks() > 0)
    }

    /// Depends on the levels alone, so a renamed file keeps its scores and an edited one does not.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint_with(Title::cut)
    }

    /// Those that earlier versions gave it if they read its file in the wrong encoding. Its scores
    /// may be stored under them.
    pub fn former_fingerprints(&self) -> impl Iterator<Item = u64> {
        use encoding_rs::*;
        const WRITTEN: [&Encoding; 23] = [
            UTF_8,
            WINDOWS_874,
            WINDOWS_1250,
            WINDOWS_1251,
            WINDOWS_1252,
            WINDOWS_1253,
            WINDOWS_1254,
            WINDOWS_1255,
            WINDOWS_1256,
            WINDOWS_1257,
            WINDOWS_1258,
            ISO_8859_2,
            ISO_8859_5,
            ISO_8859_6,
            ISO_8859_7,
            ISO_8859_8,
            KOI8_U,
            IBM866,
            SHIFT_JIS,
            EUC_JP,
            EUC_KR,
            GBK,
            BIG5,
        ];
        let titles = self.levels.iter().flat_map(|level| [&level.title, &level.author]);
        let letters: String = titles.map(Title::as_str).filter(|it| !it.is_ascii()).collect();
        let possible =
            WRITTEN.into_iter().filter(move |it| !letters.is_empty() && !it.encode(&letters).2);
        // They read LBreakout's files as Windows-1252, and ours as UTF-8.
        let misreadings = possible.flat_map(|written| [(written, WINDOWS_1252), (written, UTF_8)]);
        misreadings.filter(|(written, read)| written != read).map(|(written, read)| {
            self.fingerprint_with(|title| title.misread(written, read).cut())
        })
    }

    fn fingerprint_with(&self, counted: impl Fn(&Title) -> Title) -> u64 {
        let levels =
            self.levels.iter().map(|level| match (counted(&level.title), counted(&level.author)) {
                (title, author) if (&title, &author) == (&level.title, &level.author) => {
                    Cow::Borrowed(level)
                }
                (title, author) => Cow::Owned(Level { title, author, ..level.clone() }),
            });
        xxh3_64(&postcard::to_stdvec(&Vec::from_iter(levels)).expect("levels are plain data"))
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
            D::Error::custom(format!("the level {:?} that ends here: {cause}", level.title.shown()))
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
