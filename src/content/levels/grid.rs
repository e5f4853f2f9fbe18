//! A level's bricks or drops, as rows of symbols.

use std::fmt;

use bevy::math::UVec2;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, SeqAccess, Visitor},
};

pub const LARGEST_GRID: usize = 256;
pub const EMPTY: u8 = b'.';
pub const BRICKS: &str = "E#@abcvxyzdefghijk*!QLOP";
pub const DROPS: &str = "012345g+lsmbwp<j*}&?-f>dc~{W!";

/// Its rows are of one length, and hold only known symbols.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid<const OF_BRICKS: bool> {
    /// Row after row.
    cells: String,
    columns: usize,
}

pub type BrickGrid = Grid<true>;
pub type DropGrid = Grid<false>;

impl<const OF_BRICKS: bool> Grid<OF_BRICKS> {
    /// A space is an empty cell too.
    pub(super) fn push_row(&mut self, row: &str) -> Result<(), String> {
        let (kind, known) = if OF_BRICKS { ("brick", BRICKS) } else { ("drop", DROPS) };
        if row.len() > LARGEST_GRID || self.rows().len() >= LARGEST_GRID {
            return Err(format!(
                "the grid is larger than the limit of {LARGEST_GRID} x {LARGEST_GRID}"
            ));
        }
        let is_unknown =
            |&(_, symbol): &(usize, char)| !known.contains(symbol) && !". ".contains(symbol);
        if let Some((column, symbol)) = (1..).zip(row.chars()).find(is_unknown) {
            return Err(format!("{symbol:?} in column {column} is no known {kind}"));
        }
        let columns = if self.cells.is_empty() { row.len().max(1) } else { self.columns };
        if row.len() != columns {
            return Err(format!("this row has {} cells, and needs {columns}", row.len()));
        }
        self.cells.push_str(&row.replace(' ', "."));
        self.columns = columns;
        Ok(())
    }

    pub fn size(&self) -> UVec2 {
        UVec2::new(self.columns as u32, self.rows().len() as u32)
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &str> {
        let starts = (0..self.cells.len()).step_by(self.columns.max(1));
        starts.map(|start| &self.cells[start..start + self.columns])
    }

    /// The column, the row and the symbol of each cell that is not empty.
    pub fn cells(&self) -> impl Iterator<Item = (UVec2, u8)> {
        let rows = (0..).zip(self.rows());
        let cells = rows.flat_map(|(y, row)| {
            (0..).zip(row.bytes()).map(move |(x, symbol)| (UVec2::new(x, y), symbol))
        });
        cells.filter(|&(_, symbol)| symbol != EMPTY)
    }
}

impl<const OF_BRICKS: bool> TryFrom<&[String]> for Grid<OF_BRICKS> {
    type Error = String;

    fn try_from(rows: &[String]) -> Result<Self, String> {
        let mut grid = Self::default();
        rows.iter().try_for_each(|row| grid.push_row(row)).map(|()| grid)
    }
}

impl<const OF_BRICKS: bool> Serialize for Grid<OF_BRICKS> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl<'de, const OF_BRICKS: bool> Visitor<'de> for Grid<OF_BRICKS> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut rows: A) -> Result<Self, A::Error> {
        while rows.next_element_seed(NextRow(&mut self))?.is_some() {}
        Ok(self)
    }
}

/// Checks a row while the reader is still on its line.
struct NextRow<'a, const OF_BRICKS: bool>(&'a mut Grid<OF_BRICKS>);

impl<'de, const OF_BRICKS: bool> serde::de::DeserializeSeed<'de> for NextRow<'_, OF_BRICKS> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.0.push_row(&String::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

impl<'de, const OF_BRICKS: bool> Deserialize<'de> for Grid<OF_BRICKS> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}
