//! The small plain value that a Match is built from.

use std::fmt;

use bevy::prelude::*;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::levels::LevelSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Fusion,
    Breaker,
    Dodge,
    Shooter,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Fusion, Self::Breaker, Self::Dodge, Self::Shooter];

    pub fn name(self) -> &'static str {
        ["fusion", "breaker", "dodge", "shooter"][self as usize]
    }

    /// The rule sets that this mode can be played under.
    pub fn rule_sets(self) -> Vec<RuleSet> {
        match self {
            Self::Fusion => Difficulty::ALL.map(RuleSet::Standard).into(),
            Self::Breaker => Difficulty::ALL
                .map(RuleSet::Standard)
                .into_iter()
                .chain([RuleSet::Classic])
                .collect(),
            Self::Dodge | Self::Shooter => vec![RuleSet::Classic],
        }
    }

    pub fn usual_rule_set(self) -> RuleSet {
        match self {
            Self::Fusion | Self::Breaker => RuleSet::Standard(Difficulty::Normal),
            Self::Dodge | Self::Shooter => RuleSet::Classic,
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Reflect,
    Serialize,
    Deserialize,
    ValueEnum,
)]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect, Serialize, Deserialize)]
pub enum RuleSet {
    Classic,
    Standard(Difficulty),
}

impl RuleSet {
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Standard(difficulty) => ["easy", "normal", "hard", "expert"][difficulty as usize],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seed(pub u64);

/// A stage's number, counted from 1.
#[derive(
    Resource, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Reflect, Serialize, Deserialize,
)]
#[reflect(Resource)]
#[serde(transparent)]
pub struct Stage(pub u32);

impl Stage {
    pub const FIRST: Self = Self(1);

    /// The first level of a world of the campaign. Worlds are counted from 1.
    pub fn first_of(world: u32) -> Self {
        Self((world - 1) * LEVELS_PER_WORLD + 1)
    }

    pub fn world(self) -> u32 {
        self.0.div_ceil(LEVELS_PER_WORLD)
    }

    pub fn within_world(self) -> u32 {
        self.0.saturating_sub(1) % LEVELS_PER_WORLD + 1
    }
}

pub const WORLDS: u32 = 5;
pub const LEVELS_PER_WORLD: u32 = 12;

/// Which stages a run has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize)]
pub enum Course {
    /// In Standard Breaker, the rest of the world that the first stage is in.
    Usual,
    Endless,
    /// A level set from outside the game, by its fingerprint, with its number of playable levels.
    Outside {
        fingerprint: u64,
        levels: u32,
    },
}

impl Course {
    pub fn through(set: &LevelSet) -> Self {
        Self::Outside { fingerprint: set.fingerprint(), levels: set.playable().count() as u32 }
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize)]
#[reflect(Resource)]
pub struct Setup {
    pub mode: Mode,
    pub rule_set: RuleSet,
    pub course: Course,
    pub seed: Seed,
    pub stage: Stage,
    /// Lives and health never run out.
    pub practice: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("{0} has no Classic rules")]
    NoClassic(Mode),
    #[error("{0} has only Classic rules, which have no difficulty")]
    NoDifficulty(Mode),
    #[error("{mode} has no stage {}: the first is 1 and the last to start at is {}", stage.0, last.0)]
    NoStage { mode: Mode, stage: Stage, last: Stage },
    #[error("only Breaker, without --classic, has level sets and an endless run to choose")]
    NoCourse,
}

impl Setup {
    pub fn new(mode: Mode, seed: Seed) -> Self {
        let rule_set = mode.usual_rule_set();
        Self { mode, rule_set, course: Course::Usual, seed, stage: Stage::FIRST, practice: false }
    }

    pub fn has_levels(&self) -> bool {
        self.mode == Mode::Breaker && self.rule_set != RuleSet::Classic
    }

    /// The world of the campaign that the run is through.
    pub fn world(&self) -> Option<u32> {
        (self.has_levels() && self.course == Course::Usual).then(|| self.stage.world())
    }

    pub fn last_starting_stage(&self) -> Stage {
        match (self.mode, self.course) {
            (_, Course::Outside { levels, .. }) => Stage(levels),
            (Mode::Fusion | Mode::Shooter, _) | (_, Course::Endless) => Stage(999),
            _ if self.has_levels() => Stage(WORLDS * LEVELS_PER_WORLD),
            _ => Stage::FIRST,
        }
    }

    pub fn check(&self) -> Result<(), SetupError> {
        let Self { mode, stage, .. } = *self;
        if !mode.rule_sets().contains(&self.rule_set) {
            return Err(match self.rule_set {
                RuleSet::Classic => SetupError::NoClassic(mode),
                RuleSet::Standard(_) => SetupError::NoDifficulty(mode),
            });
        }
        if self.course != Course::Usual && !self.has_levels() {
            return Err(SetupError::NoCourse);
        }
        let last = self.last_starting_stage();
        if !(Stage::FIRST..=last).contains(&stage) {
            return Err(SetupError::NoStage { mode, stage, last });
        }
        Ok(())
    }

    /// Whether the run is a whole one, whose score can be compared with others.
    pub fn keeps_score(&self) -> bool {
        !self.practice && self.stage == self.world().map_or(Stage::FIRST, Stage::first_of)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
