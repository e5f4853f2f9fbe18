//! The small plain value that a Match is built from.

use std::fmt;

use bevy::prelude::*;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};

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
            _ => vec![RuleSet::Classic],
        }
    }

    pub fn usual_rule_set(self) -> RuleSet {
        match self {
            Self::Fusion => RuleSet::Standard(Difficulty::Normal),
            _ => RuleSet::Classic,
        }
    }

    pub fn last_starting_stage(self) -> Stage {
        match self {
            Self::Fusion | Self::Shooter => Stage(999),
            Self::Breaker | Self::Dodge => Stage::FIRST,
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
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize)]
#[reflect(Resource)]
pub struct Setup {
    pub mode: Mode,
    pub rule_set: RuleSet,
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
    #[error("{mode} has no stage {}: the first is 1 and the last to start at is {}", stage.0, mode.last_starting_stage().0)]
    NoStage { mode: Mode, stage: Stage },
}

impl Setup {
    pub fn new(mode: Mode, seed: Seed) -> Self {
        Self { mode, rule_set: mode.usual_rule_set(), seed, stage: Stage::FIRST, practice: false }
    }

    pub fn check(&self) -> Result<(), SetupError> {
        let Self { mode, stage, .. } = *self;
        if !mode.rule_sets().contains(&self.rule_set) {
            return Err(match self.rule_set {
                RuleSet::Classic => SetupError::NoClassic(mode),
                RuleSet::Standard(_) => SetupError::NoDifficulty(mode),
            });
        }
        if !(Stage::FIRST..=mode.last_starting_stage()).contains(&stage) {
            return Err(SetupError::NoStage { mode, stage });
        }
        Ok(())
    }

    /// Whether the run is a whole one, whose score can be compared with others.
    pub fn keeps_score(&self) -> bool {
        !self.practice && self.stage == Stage::FIRST
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
