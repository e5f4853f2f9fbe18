//! The ten best runs of each mode, rule set, and world or level set.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::Record;
use crate::content::{Course, Setup, plain_line};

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

/// Names a run, so that it can be signed, continued and watched after it is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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
        Self(plain_line(&text, Self::LONGEST))
    }
}

fn key(setup: &Setup) -> String {
    let number = setup.mode.loop_of(setup.first_stage()) + 1;
    let course = match setup.course {
        Course::Usual if setup.has_levels() => format!("-world-{number}"),
        Course::Usual if number > 1 => format!("-loop-{number}"),
        Course::Usual => String::new(),
        Course::Endless => "-endless".into(),
        Course::BossRush => "-boss-rush".into(),
        Course::Daily => "-daily".into(),
        Course::Outside { fingerprint, .. } => format!("-set-{fingerprint:016x}"),
        // No run of these is entered.
        Course::Phase(_)
        | Course::OneStage
        | Course::Pattern(_)
        | Course::Lessons
        | Course::Formation(_) => "-drill".into(),
    };
    let players = if setup.two_players { "-two-players" } else { "" };
    format!("{}-{}{course}{players}", setup.mode, setup.rule_set.name())
}

impl Scores {
    /// The table that a run with this setup is entered in.
    pub fn table(&self, setup: &Setup) -> &[Entry] {
        self.tables.get(&key(setup)).map_or(&[], Vec::as_slice)
    }

    pub fn best(&self, setup: &Setup) -> u64 {
        self.table(setup).iter().map(|entry| entry.score).max().unwrap_or(0)
    }

    /// Returns the entry's place, from 0, if it is good enough for the table.
    pub fn add(&mut self, setup: &Setup, entry: Entry) -> Option<usize> {
        insert(self.tables.entry(key(setup)).or_default(), entry)
    }

    pub fn runs(&self) -> impl Iterator<Item = EntryId> {
        self.tables.values().flatten().map(|entry| entry.id)
    }

    pub fn sign(&mut self, id: EntryId, name: &PlayerName) {
        for entry in self.tables.values_mut().flatten().filter(|entry| entry.id == id) {
            entry.name = name.clone();
        }
    }
}

fn insert(table: &mut Vec<Entry>, entry: Entry) -> Option<usize> {
    let id = entry.id;
    match table.iter_mut().find(|known| known.id == id) {
        // It was entered before it had ended.
        Some(known)
            if (entry.score, entry.won, entry.seconds)
                > (known.score, known.won, known.seconds) =>
        {
            *known = entry
        }
        Some(_) => {}
        None => table.push(entry),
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
