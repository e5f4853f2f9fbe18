use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// A picture of bricks, one character a cell. The rules' legend says what each stands for.
#[derive(Clone, Debug, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Formation {
    pub rows: Vec<String>,
}

#[derive(Clone, Copy, Debug, Reflect)]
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
