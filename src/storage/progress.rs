use std::collections::BTreeMap;

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{Journey, PlayerName, Record};
use crate::{
    content::{Craft, Difficulty, Mode, RuleSet, Seed, Setup, Stage, WORLDS},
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
    // Version 1 has none of the rest.
    #[serde(default)]
    pub crafts: BTreeMap<Mode, Craft>,
    #[serde(default)]
    pub two_players: bool,
    /// From 0.
    #[serde(default)]
    pub fusion_loop: u32,
    #[serde(default)]
    pub journey: Journey,
}

impl Progress {
    /// The run that `mode` would start with: what has been chosen, and the furthest world.
    pub fn setup(&self, mode: Mode, seed: Seed) -> Setup {
        let stage = match mode {
            Mode::Breaker => Stage::first_of(self.furthest_world()),
            Mode::Fusion => {
                Stage(self.fusion_loop.min(self.journey.last_loop()) * mode.stages_per_loop() + 1)
            }
            Mode::Dodge | Mode::Shooter => Stage::FIRST,
        };
        let open = self.journey.crafts(mode);
        Setup {
            rule_set: RuleSet::Standard(self.difficulty),
            stage,
            craft: self
                .crafts
                .get(&mode)
                .copied()
                .filter(|it| open.contains(it))
                .unwrap_or_default(),
            two_players: self.two_players && !open.is_empty(),
            ..Setup::new(mode, seed)
        }
    }

    pub fn medal(&self, difficulty: Difficulty, stage: Stage) -> Option<Medal> {
        self.medals.get(&difficulty)?.get(&stage).copied()
    }

    pub fn award(&mut self, difficulty: Difficulty, stage: Stage, medal: Medal) {
        let best = self.medals.entry(difficulty).or_default().entry(stage).or_insert(medal);
        *best = medal.max(*best);
    }

    /// A world is opened by beating the boss before it, on any difficulty.
    pub fn is_world_open(&self, world: u32) -> bool {
        let boss = Stage(Stage::first_of(world).0 - 1);
        world == 1 || self.medals.values().any(|medals| medals.contains_key(&boss))
    }

    pub fn furthest_world(&self) -> u32 {
        (1..=WORLDS).rfind(|&world| self.is_world_open(world)).unwrap_or(1)
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self {
            mode: Mode::Fusion,
            difficulty: Difficulty::Normal,
            name: PlayerName::default(),
            medals: BTreeMap::new(),
            crafts: BTreeMap::new(),
            two_players: false,
            fusion_loop: 0,
            journey: Journey::default(),
        }
    }
}

impl Record for Progress {
    const FILE: &'static str = "progress.json";
    const VERSION: u32 = 2;

    /// The latest choices are this game's own, but all that was earned is kept.
    fn absorb(&mut self, stored: Self) {
        self.journey.absorb(stored.journey);
        for (difficulty, medals) in stored.medals {
            medals.into_iter().for_each(|(stage, medal)| self.award(difficulty, stage, medal));
        }
    }
}
