use std::collections::BTreeMap;

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{PlayerName, Record};
use crate::{
    content::{Difficulty, Mode, RuleSet, Seed, Setup, Stage, WORLDS},
    scene::Medal,
};

/// Where the player left off.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub mode: Mode,
    pub difficulty: Difficulty,
    /// New scores are signed with it.
    pub name: PlayerName,
    /// The best medal of each level of the campaign that has been cleared.
    medals: BTreeMap<Difficulty, BTreeMap<Stage, Medal>>,
}

impl Progress {
    /// The run that `mode` would start with: the chosen difficulty, and the furthest world.
    pub fn setup(&self, mode: Mode, seed: Seed) -> Setup {
        let (usual, rule_set) = (Setup::new(mode, seed), RuleSet::Standard(self.difficulty));
        let stage =
            if usual.has_levels() { Stage::first_of(self.furthest_world()) } else { usual.stage };
        Setup { rule_set, stage, ..usual }
    }

    pub fn medal(&self, difficulty: Difficulty, stage: Stage) -> Option<Medal> {
        self.medals.get(&difficulty)?.get(&stage).copied()
    }

    pub fn award(&mut self, difficulty: Difficulty, stage: Stage, medal: Medal) {
        let best = self.medals.entry(difficulty).or_default().entry(stage).or_insert(medal);
        *best = medal.max(*best);
    }

    /// A world is reached by beating the boss before it, on any difficulty.
    pub fn furthest_world(&self) -> u32 {
        let cleared = self.medals.values().flat_map(BTreeMap::keys).max();
        cleared.map_or(1, |stage| Stage(stage.0.saturating_add(1)).world().clamp(1, WORLDS))
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            mode: Mode::Fusion,
            difficulty: Difficulty::Normal,
            name: PlayerName::default(),
            medals: BTreeMap::new(),
        }
    }
}

impl Record for Progress {
    const FILE: &'static str = "progress.json";
    const VERSION: u32 = 1;

    /// The latest choices are this game's own, but every medal is kept.
    fn absorb(&mut self, stored: Self) {
        for (difficulty, medals) in stored.medals {
            medals.into_iter().for_each(|(stage, medal)| self.award(difficulty, stage, medal));
        }
    }
}
