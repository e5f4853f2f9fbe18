//! One level or formation while it is being drawn, when it need not make sense yet.

use bevy::math::{IVec2, UVec2};
use serde::{Deserialize, Serialize};

use super::Kind;
use crate::{
    content::{
        Formation, FormationFile,
        levels::{EMPTY, LARGEST_GRID, Level, Sway, Title},
    },
    units::Seconds,
};

/// The grid of a new level.
const USUAL: UVec2 = UVec2::new(14, 18);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Bricks,
    Drops,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Brush {
    pub layer: Layer,
    pub symbol: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub title: Title,
    pub author: Title,
    /// The rows of each layer. A level without drops has none of those.
    layers: [Vec<String>; 2],
    par: Option<Seconds>,
    sways: Vec<Sway>,
    boss: Option<String>,
    /// Its place among the levels of the file that it was read from.
    #[serde(default)]
    pub(super) origin: Option<usize>,
}

impl Sheet {
    pub fn blank() -> Self {
        Self { layers: [vec![".".repeat(USUAL.x as usize)], Vec::new()], ..Self::default() }
    }

    pub(super) fn is_sound(&self) -> bool {
        let columns = self.columns() as usize;
        let is_sound = |rows: &Vec<String>| {
            rows.len() <= LARGEST_GRID
                && rows.iter().all(|row| row.is_ascii() && row.len() == columns)
        };
        (1..=LARGEST_GRID).contains(&columns) && self.layers.iter().all(is_sound)
    }

    fn columns(&self) -> u32 {
        self.layers[0].first().map_or(USUAL.x, |row| row.len() as u32)
    }

    /// The cells that can be drawn in. A level's grid grows to them as they are used.
    pub fn canvas(&self, kind: Kind) -> UVec2 {
        let rows = match kind {
            Kind::Levels => (self.columns() * USUAL.y / USUAL.x).clamp(1, LARGEST_GRID as u32),
            Kind::Formation => FormationFile::LARGEST.y,
        };
        UVec2::new(self.columns(), rows.max(self.layers[0].len() as u32))
    }

    pub fn get(&self, layer: Layer, cell: UVec2) -> u8 {
        let row = self.layers[layer as usize].get(cell.y as usize);
        row.and_then(|row| row.as_bytes().get(cell.x as usize).copied()).unwrap_or(EMPTY)
    }

    fn set(&mut self, layer: Layer, cell: UVec2, symbol: u8) {
        if self.get(layer, cell) == symbol {
            return;
        }
        let (blank, x) = (".".repeat(self.columns() as usize), cell.x as usize);
        let [bricks, drops] = &mut self.layers;
        bricks.resize(bricks.len().max(cell.y as usize + 1), blank.clone());
        if layer == Layer::Drops || !drops.is_empty() {
            drops.resize(bricks.len(), blank);
        }
        let row = &mut self.layers[layer as usize][cell.y as usize];
        row.replace_range(x..=x, char::from(symbol).encode_utf8(&mut [0; 4]));
    }

    /// A brick that is erased takes its drop with it.
    pub(super) fn paint(&mut self, cell: UVec2, Brush { layer, symbol }: Brush) {
        self.set(layer, cell, symbol);
        if (layer, symbol) == (Layer::Bricks, EMPTY) {
            self.set(Layer::Drops, cell, EMPTY);
        }
    }

    /// The cells that are joined to this one and hold the same.
    pub(super) fn patch(&self, start: UVec2, layer: Layer, canvas: UVec2) -> Vec<UVec2> {
        let contents = |cell| (self.get(Layer::Bricks, cell), self.get(layer, cell));
        let index = |cell: UVec2| (cell.y * canvas.x + cell.x) as usize;
        let (mut patch, mut is_seen) =
            (vec![start], vec![false; canvas.element_product() as usize]);
        is_seen[index(start)] = true;
        let mut done = 0;
        while let Some(&cell) = patch.get(done) {
            done += 1;
            let around = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].into_iter();
            for next in around.filter_map(|step| cell.checked_add_signed(step)) {
                if next.cmplt(canvas).all()
                    && contents(next) == contents(start)
                    && !std::mem::replace(&mut is_seen[index(next)], true)
                {
                    patch.push(next);
                }
            }
        }
        patch
    }

    pub(super) fn flip(&mut self) {
        self.layers.iter_mut().flatten().for_each(|row| *row = row.chars().rev().collect());
        self.sways.iter_mut().for_each(|sway| sway.reach = -sway.reach);
    }

    pub fn to_level(&self) -> Result<Level, String> {
        let Self { title, author, layers: [bricks, drops], par, sways, boss, .. } = self.clone();
        let (bricks, drops) = (bricks.as_slice().try_into()?, drops.as_slice().try_into()?);
        let level = Level { title, author, par, bricks, drops, sways, boss };
        level.check().map(|()| level)
    }

    pub fn to_formation(&self) -> Result<FormationFile, String> {
        let mut rows = self.layers[0].clone();
        let used = rows.iter().rposition(|row| row.bytes().any(|symbol| symbol != EMPTY));
        rows.truncate(used.map_or(0, |last| last + 1));
        Formation { rows }.try_into()
    }

    pub(super) fn of_level(level: Level, origin: usize) -> Self {
        let Level { title, author, par, bricks, drops, sways, boss } = level;
        let layers =
            [bricks.rows().map(String::from).collect(), drops.rows().map(String::from).collect()];
        Self { title, author, layers, par, sways, boss, origin: Some(origin) }
    }
}

impl From<Formation> for Sheet {
    fn from(formation: Formation) -> Self {
        Self { layers: [formation.rows, Vec::new()], ..Self::default() }
    }
}
