use std::path::Path;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{
    files::at_most,
    levels::{self, LARGEST_FILE, LARGEST_GRID, LevelError},
};
use crate::storage::disk;

/// A picture of bricks, one character a cell. The rules' legend says what each stands for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct Formation {
    #[serde(deserialize_with = "at_most::<_, _, LARGEST_GRID>")]
    pub rows: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub struct Cell {
    pub symbol: char,
    /// In cells, from the middle of the formation's top edge to the cell's centre.
    pub offset: Vec2,
}

impl Formation {
    const EMPTY: char = '.';

    pub fn columns(&self) -> usize {
        self.rows.first().map_or(0, |row| row.chars().count())
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let first = Vec2::new(1.0 - self.columns() as f32, -1.0) / 2.0;
        self.rows.iter().enumerate().flat_map(move |(row, text)| {
            let filled = text.chars().enumerate().filter(|&(_, symbol)| symbol != Self::EMPTY);
            filled.map(move |(column, symbol)| Cell {
                symbol,
                offset: first + Vec2::new(column as f32, -(row as f32)),
            })
        })
    }

    pub(super) fn check(&self, is_known: impl Fn(char) -> bool) -> Result<(), String> {
        for (number, row) in (1..).zip(&self.rows) {
            let (cells, columns) = (row.chars().count(), self.columns());
            if cells != columns {
                return Err(format!("row {number} has {cells} cells, but row 1 has {columns}"));
            }
            if let Some(symbol) = row.chars().find(|&c| c != Self::EMPTY && !is_known(c)) {
                return Err(format!("row {number} has `{symbol}`, which is not in the legend"));
            }
        }
        Ok(())
    }
}

/// A formation of Fusion from outside the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Formation", into = "Formation")]
pub struct FormationFile(Formation);

impl FormationFile {
    pub const SYMBOLS: &str = "krgbcmyRY#TA";
    pub const LARGEST: UVec2 = UVec2::new(14, 9);

    pub fn load(path: &Path) -> Result<Self, LevelError> {
        levels::parse_ron(&disk::read_text(path, LARGEST_FILE)?)
    }

    pub fn formation(&self) -> &Formation {
        &self.0
    }

    pub fn fingerprint(&self) -> u64 {
        xxh3_64(self.0.rows.join("\n").as_bytes())
    }
}

impl TryFrom<Formation> for FormationFile {
    type Error = String;

    fn try_from(formation: Formation) -> Result<Self, String> {
        let UVec2 { x: columns, y: rows } = Self::LARGEST;
        if formation.columns() > columns as usize || formation.rows.len() > rows as usize {
            return Err(format!("a formation is {columns} x {rows} at most"));
        }
        formation.check(|symbol| Self::SYMBOLS.contains(symbol))?;
        let has_a_target = formation.cells().any(|cell| cell.symbol != '#');
        if has_a_target {
            Ok(Self(formation))
        } else {
            Err("it has nothing to break or shoot".into())
        }
    }
}

impl From<FormationFile> for Formation {
    fn from(file: FormationFile) -> Self {
        file.0
    }
}
