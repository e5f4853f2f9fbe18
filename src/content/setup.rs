//! The small plain value that a Match is built from.

use std::{
    fmt,
    time::{SystemTime, UNIX_EPOCH},
};

use bevy::prelude::*;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{Course, LESSONS, PHASES_PER_STAGE, rules::Build};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ValueEnum,
)]
#[cfg_attr(feature = "dev", derive(Reflect))]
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
        let classic = (self != Self::Fusion).then_some(RuleSet::Classic);
        Difficulty::ALL.map(RuleSet::Standard).into_iter().chain(classic).collect()
    }

    /// Fusion's ships, or Shooter's weapons.
    pub fn crafts(self) -> &'static [&'static str] {
        match self {
            Self::Fusion => &["lumen", "bulwark", "wasp"],
            Self::Shooter => &["spread", "lance", "seekers"],
            Self::Breaker | Self::Dodge => &[],
        }
    }

    pub fn craft_name(self, craft: Craft) -> Option<&'static str> {
        self.crafts().get(usize::from(craft.0)).copied()
    }

    /// The stages of a whole run. Later numbers are those of harder loops or, in Breaker, of
    /// other worlds.
    pub fn stages_per_loop(self) -> u32 {
        if self == Self::Shooter { 6 } else { 12 }
    }

    /// From 0.
    pub fn loop_of(self, stage: Stage) -> u32 {
        stage.index() as u32 / self.stages_per_loop()
    }

    /// Within its loop, from 0.
    pub fn place_of(self, stage: Stage) -> u32 {
        stage.index() as u32 % self.stages_per_loop()
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ValueEnum,
)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(transparent)]
pub struct Seed(pub u64);

/// A stage's number, counted from 1.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(transparent)]
pub struct Stage(pub u32);

impl Stage {
    pub const FIRST: Self = Self(1);
    /// No run begins later.
    pub const LAST_START: Self = Self(999);

    /// From 0.
    pub fn index(self) -> usize {
        self.0.saturating_sub(1) as usize
    }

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

/// A place among a mode's ships or weapons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(transparent)]
pub struct Craft(pub u8);

/// One of the two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Seat {
    #[default]
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
pub struct Setup {
    pub mode: Mode,
    pub rule_set: RuleSet,
    pub course: Course,
    pub seed: Seed,
    pub stage: Stage,
    /// Lives and health never run out.
    pub practice: bool,
    pub craft: Craft,
    pub two_players: bool,
    /// The upgrades that it starts with.
    pub gifts: Build,
}

#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("{0} has no Classic rules")]
    NoClassic(Mode),
    #[error("{mode} has no stage {}: the first is 1 and the last to start at is {}", stage.0, last.0)]
    NoStage { mode: Mode, stage: Stage, last: Stage },
    #[error("a stage's boss phases are 1 to {PHASES_PER_STAGE}")]
    NoPhase,
    #[error("the lessons are played without upgrades")]
    GiftsInLessons,
    #[error(
        "the daily run is the same for all: Normal, from the first stage, alone, in the first ship"
    )]
    NotTheDaily,
    #[error("only {modes}, without --classic, {what}")]
    Only { modes: &'static str, what: &'static str },
}

impl Setup {
    pub fn new(mode: Mode, seed: Seed) -> Self {
        Self {
            mode,
            rule_set: RuleSet::Standard(Difficulty::Normal),
            course: Course::Usual,
            seed,
            stage: Stage::FIRST,
            practice: false,
            craft: Craft::default(),
            two_players: false,
            gifts: Build::default(),
        }
    }

    /// The run of the day that `now` is in, by UTC.
    pub fn daily(now: SystemTime) -> Self {
        let day = now.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() / (24 * 3600);
        Self::daily_of(Seed(day))
    }

    pub fn daily_of(day: Seed) -> Self {
        Self { course: Course::Daily, ..Self::new(Mode::Fusion, day) }
    }

    /// Whether two runs differ at most in their ship and in a seed that was drawn at random.
    pub fn is_same_kind(&self, other: &Self) -> bool {
        let seed = if self.course == Course::Daily { self.seed } else { other.seed };
        Self { seed, craft: other.craft, ..*self } == *other
    }

    pub fn difficulty(&self) -> Option<Difficulty> {
        if let RuleSet::Standard(difficulty) = self.rule_set { Some(difficulty) } else { None }
    }

    pub fn is_standard(&self, mode: Mode) -> bool {
        self.mode == mode && self.rule_set != RuleSet::Classic
    }

    pub fn has_levels(&self) -> bool {
        self.is_standard(Mode::Breaker)
    }

    pub fn seats(&self) -> &'static [Seat] {
        &Seat::BOTH[..=usize::from(self.two_players)]
    }

    pub fn craft_name(&self) -> Option<&'static str> {
        self.mode.craft_name(self.craft).filter(|_| self.is_standard(self.mode))
    }

    /// The world of the campaign that the run is through.
    pub fn world(&self) -> Option<u32> {
        (self.has_levels() && self.course == Course::Usual).then(|| self.stage.world())
    }

    pub fn last_starting_stage(&self) -> Stage {
        match (self.mode, self.course) {
            (_, Course::Outside { levels, .. }) => Stage(levels),
            (_, Course::Lessons) => Stage(LESSONS),
            (_, Course::Formation(_)) => Stage::FIRST,
            (Mode::Breaker | Mode::Dodge, _) if self.rule_set == RuleSet::Classic => Stage::FIRST,
            (Mode::Breaker, Course::Usual) => Stage(WORLDS * LEVELS_PER_WORLD),
            _ => Stage::LAST_START,
        }
    }

    /// Whether clearing this stage wins the run.
    pub fn ends_with(&self, stage: Stage) -> bool {
        match self.course {
            Course::Endless => false,
            Course::Phase(_) | Course::OneStage | Course::Pattern(_) | Course::Formation(_) => true,
            Course::Outside { .. } | Course::Lessons => stage >= self.last_starting_stage(),
            Course::Usual | Course::BossRush | Course::Daily => {
                stage.0.is_multiple_of(self.mode.stages_per_loop())
            }
        }
    }

    pub fn check(&self) -> Result<(), SetupError> {
        use Mode::*;
        let Self { mode, stage, .. } = *self;
        if !mode.rule_sets().contains(&self.rule_set) {
            return Err(SetupError::NoClassic(mode));
        }
        let only = |is_used: bool, allowed: &[Mode], modes, what| {
            let is_allowed = allowed.iter().any(|&mode| self.is_standard(mode));
            if !is_used || is_allowed { Ok(()) } else { Err(SetupError::Only { modes, what }) }
        };
        match self.course {
            Course::Usual => {}
            Course::Phase(0) => return Err(SetupError::NoPhase),
            Course::Phase(phase) if phase > PHASES_PER_STAGE => return Err(SetupError::NoPhase),
            Course::Outside { .. } => only(true, &[Breaker], "Breaker", "plays level sets")?,
            Course::Endless | Course::OneStage => only(
                true,
                &[Breaker, Dodge, Shooter],
                "Breaker, Dodge and Shooter",
                "can be played without end or one stage at a time",
            )?,
            Course::BossRush | Course::Phase(_) | Course::Pattern(_) => {
                only(true, &[Shooter], "Shooter", "has a boss rush, phases and patterns to fight")?
            }
            Course::Formation(_) => only(true, &[Fusion], "Fusion", "plays formations")?,
            Course::Daily | Course::Lessons => {
                only(true, &[Fusion], "Fusion", "has a daily run and lessons")?
            }
        }
        let both = "Fusion and Shooter";
        only(self.two_players, &[Fusion, Shooter], both, "are for two players")?;
        only(!self.gifts.is_empty(), &[Fusion], "Fusion", "has upgrades")?;
        if self.course == Course::Lessons && !self.gifts.is_empty() {
            return Err(SetupError::GiftsInLessons);
        }
        only(self.craft.0 > 0 && self.craft_name().is_none(), &[], both, "have three ships")?;
        let daily =
            Self { course: Course::Daily, practice: self.practice, ..Self::new(mode, self.seed) };
        if self.course == Course::Daily && *self != daily {
            return Err(SetupError::NotTheDaily);
        }
        let last = self.last_starting_stage();
        if !(Stage::FIRST..=last).contains(&stage) {
            return Err(SetupError::NoStage { mode, stage, last });
        }
        Ok(())
    }

    /// The stage at which a whole run of this kind begins.
    pub fn first_stage(&self) -> Stage {
        let has_loops =
            self.course == Course::Usual && (self.has_levels() || self.mode == Mode::Fusion);
        if has_loops { Stage(self.stage.0 - self.mode.place_of(self.stage)) } else { Stage::FIRST }
    }

    /// Whether the run is a whole one, whose score can be compared with others.
    pub fn keeps_score(&self) -> bool {
        !self.practice
            && !self.course.is_drill()
            && self.gifts.is_empty()
            && self.stage == self.first_stage()
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
