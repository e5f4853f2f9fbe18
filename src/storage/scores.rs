//! The ten best runs of each mode and rule set.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::Record;
use crate::content::{Mode, RuleSet};

pub const TABLE_LENGTH: usize = 10;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    tables: BTreeMap<String, Vec<Entry>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: EntryId,
    pub name: PlayerName,
    pub score: u64,
    pub stages_cleared: u32,
    pub seconds: u32,
    pub won: bool,
    /// The slowest game speed that the run was played at.
    pub speed_percent: u8,
}

/// Tells a run from an equal one, so that it can be signed after it is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntryId(pub u32);

/// One short line of plain text, whatever it was made from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct PlayerName(String);

impl PlayerName {
    pub const LONGEST: usize = 12;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for PlayerName {
    fn from(text: String) -> Self {
        let is_plain = |c: &char| !c.is_control() && (*c == ' ' || !c.is_whitespace());
        Self(text.trim_start().chars().filter(is_plain).take(Self::LONGEST).collect())
    }
}

fn key(mode: Mode, rule_set: RuleSet) -> String {
    format!("{mode}-{}", rule_set.name())
}

impl Scores {
    pub fn table(&self, mode: Mode, rule_set: RuleSet) -> &[Entry] {
        self.tables.get(&key(mode, rule_set)).map_or(&[], Vec::as_slice)
    }

    pub fn best(&self, mode: Mode, rule_set: RuleSet) -> u64 {
        self.table(mode, rule_set).iter().map(|entry| entry.score).max().unwrap_or(0)
    }

    /// Returns the entry's place, from 0, if it is good enough for the table.
    pub fn add(&mut self, mode: Mode, rule_set: RuleSet, entry: Entry) -> Option<usize> {
        insert(self.tables.entry(key(mode, rule_set)).or_default(), entry)
    }

    pub fn sign(&mut self, id: EntryId, name: &PlayerName) {
        for entry in self.tables.values_mut().flatten().filter(|entry| entry.id == id) {
            entry.name = name.clone();
        }
    }
}

fn insert(table: &mut Vec<Entry>, entry: Entry) -> Option<usize> {
    let id = entry.id;
    if table.iter().all(|known| known.id != id) {
        table.push(entry);
    }
    table.sort_by_key(|entry| Reverse(entry.score));
    table.truncate(TABLE_LENGTH);
    table.iter().position(|entry| entry.id == id)
}

impl Record for Scores {
    const FILE: &'static str = "scores.json";
    const VERSION: u32 = 1;

    /// Keeps the runs that could not be saved earlier, beside those of other copies of the game.
    fn absorb(&mut self, stored: Self) {
        for (key, entries) in std::mem::replace(self, stored).tables {
            let table = self.tables.entry(key).or_default();
            entries.into_iter().for_each(|entry| _ = insert(table, entry));
        }
    }
}
