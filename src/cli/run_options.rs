//! The options that `play` and `simulate` share, and the run that they describe.

use std::{path::PathBuf, sync::Arc, time::SystemTime};

use anyhow::Context;
use clap::{ArgGroup, Args, value_parser};

use super::arguments::UsageError;
use crate::{
    content::{
        Course, Craft, Difficulty, FormationFile, Mode, Outside, RuleSet, Seed, Setup, Stage,
        files,
        levels::LevelSet,
        pattern::PatternFile,
        rules::{Build, Upgrades},
    },
    storage::disk,
};

#[derive(Args)]
#[command(group = ArgGroup::new("course"))]
pub struct RunOptions {
    pub mode: Mode,
    /// The same seed and inputs give the same run [default: random to play, 1 to simulate]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Use the Classic rules of Breaker, Dodge or Shooter
    #[arg(long, conflicts_with = "difficulty")]
    classic: bool,
    /// [default: normal]
    #[arg(long, ignore_case = true)]
    difficulty: Option<Difficulty>,
    /// Start at a later stage; Breaker's worlds begin at 1, 13, 25, 37 and 49
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    stage: u32,
    /// Play Breaker through this level set
    #[arg(long, value_name = "FILE", group = "course")]
    levels: Option<PathBuf>,
    /// Fight this BulletML pattern in Shooter, as practice
    #[arg(long, value_name = "FILE", group = "course")]
    pattern: Option<PathBuf>,
    /// Play this one formation in Fusion, as practice
    #[arg(long, value_name = "FILE", group = "course")]
    formation: Option<PathBuf>,
    /// Play Breaker, Dodge or Shooter without end
    #[arg(long, group = "course")]
    endless: bool,
    /// Play only the one stage, level or wave
    #[arg(long, group = "course")]
    one_stage: bool,
    /// Fight only Shooter's midbosses and bosses
    #[arg(long, group = "course")]
    boss_rush: bool,
    /// Fight only this phase of a Shooter stage: 1 or 2 of its midboss, or 3 to 5 of its boss
    #[arg(long, value_name = "N", group = "course", allow_negative_numbers = true)]
    phase: Option<u8>,
    /// Play today's run of Fusion, whose seed is the UTC date
    #[arg(long, group = "course", conflicts_with = "seed")]
    daily: bool,
    /// Play Fusion's six lessons
    #[arg(long, group = "course")]
    lessons: bool,
    /// In Fusion lumen, bulwark or wasp; in Shooter spread, lance or seekers
    #[arg(long, visible_alias = "weapon", value_name = "NAME")]
    ship: Option<String>,
    /// For Fusion and Shooter
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u8).range(1..=2))]
    players: u8,
    /// Start Fusion with this upgrade; it may be given several times. No score is kept
    #[arg(long, value_name = "NAME")]
    upgrade: Vec<String>,
    /// Lives never run out; no score is kept
    #[arg(long)]
    practice: bool,
    /// Save the run as a replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl RunOptions {
    /// Finds out before the run, rather than after it.
    pub fn check_record(&self) -> anyhow::Result<()> {
        let Some(path) = &self.record else { return Ok(()) };
        disk::check_writable(path).map_err(|error| {
            anyhow::anyhow!("{}: cannot be written: {}", path.display(), error.kind())
        })
    }

    pub fn setup(&self, usual_seed: Seed) -> anyhow::Result<(Setup, Outside)> {
        let outside = self.outside()?;
        let flagged = [
            (self.endless, Course::Endless),
            (self.one_stage, Course::OneStage),
            (self.boss_rush, Course::BossRush),
            (self.daily, Course::Daily),
            (self.lessons, Course::Lessons),
        ];
        let flagged = flagged.into_iter().find(|&(is_on, _)| is_on).map(|(_, course)| course);
        let standard = RuleSet::Standard(self.difficulty.unwrap_or(Difficulty::Normal));
        let usual_seed = if self.daily { Setup::daily(SystemTime::now()).seed } else { usual_seed };
        let setup = Setup {
            mode: self.mode,
            rule_set: if self.classic { RuleSet::Classic } else { standard },
            course: outside
                .course()
                .or(flagged)
                .or(self.phase.map(Course::Phase))
                .unwrap_or(Course::Usual),
            seed: self.seed.map_or(usual_seed, Seed),
            stage: Stage(self.stage),
            practice: self.practice
                || self.lessons
                || outside.course().is_some_and(Course::is_drill),
            craft: self.craft()?,
            two_players: self.players == 2,
            gifts: self.gifts()?,
        };
        setup.check().map_err(|error| UsageError(error.to_string()))?;
        Ok((setup, outside))
    }

    fn outside(&self) -> anyhow::Result<Outside> {
        let named = |path: &PathBuf| path.display().to_string();
        Ok(match (&self.levels, &self.pattern, &self.formation) {
            (Some(path), ..) => {
                Outside::Levels(Arc::new(LevelSet::load(path).with_context(|| named(path))?))
            }
            (_, Some(path), _) => {
                Outside::Pattern(PatternFile::load(path).with_context(|| named(path))?)
            }
            (.., Some(path)) => {
                Outside::Formation(FormationFile::load(path).with_context(|| named(path))?)
            }
            _ => Outside::Nothing,
        })
    }

    fn craft(&self) -> Result<Craft, UsageError> {
        let (Some(name), crafts) = (&self.ship, self.mode.crafts()) else {
            return Ok(Craft::default());
        };
        let place = crafts.iter().position(|craft| craft.eq_ignore_ascii_case(name));
        let known = if crafts.is_empty() { "none to choose".into() } else { crafts.join(", ") };
        let unknown =
            || UsageError(format!("{} has no ship or weapon `{name}`; it has {known}", self.mode));
        place.map(|place| Craft(place as u8)).ok_or_else(unknown)
    }

    fn gifts(&self) -> anyhow::Result<Build> {
        self.upgrade.iter().try_fold(Build::default(), |build, name| {
            let upgrades: Upgrades = files::ron("upgrades.ron")?;
            let known: Vec<_> = upgrades.all().map(|(_, upgrade)| upgrade.name.as_str()).collect();
            let unknown = || {
                UsageError(format!("no upgrade is named `{name}`; there are {}", known.join(", ")))
            };
            Ok(build.with(upgrades.named(&name.to_lowercase()).ok_or_else(unknown)?))
        })
    }
}
