use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::ReplayError;
use crate::{
    content::{Outside, Rules, Setup, files::at_most},
    scene::Outcome,
    sim::{Inputs, Match, StateHash},
    units::{TICKS_PER_SECOND, Ticks},
};

pub const LONGEST_RUN: Ticks = Ticks(24 * 3600 * TICKS_PER_SECOND);
pub(super) const MOST_TICKS: usize = LONGEST_RUN.0 as usize;
pub(super) const MOST_SECONDS: usize = MOST_TICKS / TICKS_PER_SECOND as usize;

/// Raise this when a change to the code of `sim` changes what a Match does or shows.
const SIMULATION_REVISION: u64 = 4;

/// Names a rules file together with the code that runs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulesId(pub u64);

impl RulesId {
    pub fn of(rules: &Rules) -> Self {
        let bytes = postcard::to_stdvec(rules).expect("rules are plain data");
        Self(xxh3_64_with_seed(&bytes, SIMULATION_REVISION))
    }
}

/// All that is needed to run a Match again, and what it must come to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    pub rules: RulesId,
    pub setup: Setup,
    /// So that the replay needs no other file.
    pub outside: Outside,
    #[serde(deserialize_with = "at_most::<_, _, MOST_TICKS>")]
    pub inputs: Vec<Stretch>,
    /// The state at the end of each whole second.
    #[serde(deserialize_with = "at_most::<_, _, MOST_SECONDS>")]
    pub hashes: Vec<StateHash>,
    pub ending: Ending,
}

/// One input, held for some ticks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stretch {
    pub input: Inputs,
    pub lasts: Ticks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub ticks: Ticks,
    /// `None` for a run that was left unfinished.
    pub outcome: Option<Outcome>,
    pub score: u64,
    pub hash: StateHash,
}

impl Ending {
    pub fn of(game: &mut Match) -> Self {
        let score = game.scene().figures.totals.score;
        Self { ticks: game.ticks(), outcome: game.outcome(), score, hash: game.hash() }
    }
}

impl Proof {
    pub(super) fn check(&self) -> Result<(), ReplayError> {
        self.check_lengths()?;
        self.setup.check()?;
        let named = Some(self.setup.course).filter(|course| course.needs_a_file());
        if named == self.outside.course() { Ok(()) } else { Err(ReplayError::Damaged) }
    }

    /// The input of each tick.
    pub fn each_input(&self) -> impl Iterator<Item = Inputs> {
        self.inputs.iter().flat_map(|it| std::iter::repeat_n(it.input, it.lasts.0 as usize))
    }

    /// Ticks `game` on from where it is, and stops at the first second that differs from the record.
    pub(super) fn run_again(
        &self,
        game: &mut Match,
        until: Ticks,
        mut each: impl FnMut(&mut Match) -> Result<(), ReplayError>,
    ) -> Result<(), ReplayError> {
        let differs = |tick: u32| ReplayError::Differs { second: tick.div_ceil(TICKS_PER_SECOND) };
        let done = game.ticks().0;
        for (tick, input) in (done + 1..=until.0).zip(self.each_input().skip(done as usize)) {
            game.tick(input);
            let hash = || self.hashes.get((tick / TICKS_PER_SECOND) as usize - 1);
            let ended_early = game.ticks().0 != tick;
            if ended_early || (game.ticks().is_whole_second() && hash() != Some(&game.hash())) {
                return Err(differs(tick));
            }
            each(game)?;
        }
        match Some(Ending::of(game)).filter(|_| until == self.ending.ticks) {
            Some(ending) if ending.hash != self.ending.hash => Err(differs(until.0)),
            Some(ending) if ending != self.ending => Err(ReplayError::WrongResult),
            _ => Ok(()),
        }
    }

    pub(super) fn cut_after(&mut self, last: Ticks) {
        let mut left = last;
        self.inputs.retain_mut(|stretch| {
            stretch.lasts = stretch.lasts.min(left);
            left = left.since(stretch.lasts);
            stretch.lasts > Ticks::ZERO
        });
        self.hashes.truncate((last.0 / TICKS_PER_SECOND) as usize);
    }

    fn check_lengths(&self) -> Result<(), ReplayError> {
        let ticks: u64 = self.inputs.iter().map(|stretch| u64::from(stretch.lasts.0)).sum();
        if ticks > LONGEST_RUN.0.into() {
            return Err(ReplayError::TooLong);
        }
        let seconds = ticks / u64::from(TICKS_PER_SECOND);
        let agree = ticks == u64::from(self.ending.ticks.0) && seconds == self.hashes.len() as u64;
        if agree { Ok(()) } else { Err(ReplayError::Damaged) }
    }
}
