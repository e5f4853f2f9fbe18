//! The ten best runs of each mode, rule set, and world, level set or day.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::Record;
use crate::content::{Course, Seed, Setup, levels::LevelSet, plain_line};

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

const DAILY: &str = "-daily";

fn set_key(fingerprint: u64) -> String {
    format!("-set-{fingerprint:016x}")
}

fn key(setup: &Setup) -> String {
    let number = setup.mode.loop_of(setup.first_stage()) + 1;
    let course = match setup.course {
        Course::Usual if setup.has_levels() => format!("-world-{number}"),
        Course::Usual if number > 1 => format!("-loop-{number}"),
        Course::Usual => String::new(),
        Course::Endless => "-endless".into(),
        Course::BossRush => "-boss-rush".into(),
        Course::Daily if setup.seed == Scores::UNKNOWN_DAY => DAILY.into(),
        Course::Daily => format!("{DAILY}-{}", setup.seed.0),
        Course::Outside { fingerprint, .. } => set_key(fingerprint),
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
    /// Stands for the one table that earlier versions had for all daily runs.
    pub const UNKNOWN_DAY: Seed = Seed(0);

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

    /// The seeds of the daily runs that have a table, the earliest first.
    pub fn days(&self) -> Vec<Seed> {
        let endings = self.tables.keys().filter_map(|key| Some(key.split_once(DAILY)?.1));
        let day = |ending: &str| ending.trim_start_matches('-').parse().map(Seed);
        let mut days: Vec<_> = endings.map(|it| day(it).unwrap_or(Self::UNKNOWN_DAY)).collect();
        days.sort_by_key(|day| day.0);
        days
    }

    /// Moves each daily run whose day can be found from the table of all days to that day's own.
    pub(super) fn sort_into_days(&mut self, day_of: impl Fn(EntryId) -> Option<Seed>) {
        let undated = key(&Setup::daily_of(Self::UNKNOWN_DAY));
        for entry in self.tables.remove(&undated).into_iter().flatten() {
            self.add(&Setup::daily_of(day_of(entry.id).unwrap_or(Self::UNKNOWN_DAY)), entry);
        }
    }

    /// Gives a set the scores that it had under its former fingerprints. They stay there too,
    /// because a copy that was saved with the misread titles still has that fingerprint.
    pub fn take_over_former_tables(&mut self, set: &LevelSet) {
        for former in set.former_fingerprints().map(set_key) {
            let tables = self.tables.iter().filter(|(key, _)| key.contains(&former));
            let renamed = |key: &String| key.replace(&former, &set_key(set.fingerprint()));
            let tables: Vec<_> = tables.map(|(key, table)| (renamed(key), table.clone())).collect();
            self.merge(tables);
        }
    }

    fn merge(&mut self, tables: impl IntoIterator<Item = (String, Vec<Entry>)>) {
        for (key, entries) in tables {
            let table = self.tables.entry(key).or_default();
            entries.into_iter().for_each(|entry| _ = insert(table, entry));
        }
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
        let known = std::mem::replace(self, stored);
        self.merge(known.tables);
    }
}
