use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{PlayerName, Record};
use crate::content::{Difficulty, Mode, RuleSet};

/// Where the player left off.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// New scores are signed with it.
    pub name: PlayerName,
}

impl Progress {
    /// The rule set that `mode` would be played under.
    pub fn rule_set(&self, mode: Mode) -> RuleSet {
        let chosen = RuleSet::Standard(self.difficulty);
        if mode.rule_sets().contains(&chosen) { chosen } else { mode.usual_rule_set() }
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self { mode: Mode::Fusion, difficulty: Difficulty::Normal, name: PlayerName::default() }
    }
}

impl Record for Progress {
    const FILE: &'static str = "progress.json";
    const VERSION: u32 = 1;

    /// The latest choice is this game's own.
    fn absorb(&mut self, _: Self) {}
}
