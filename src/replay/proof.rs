use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::ReplayError;
use crate::{
    content::{Outside, Rules, Setup},
    scene::Outcome,
    sim::{Inputs, Match, StateHash},
    units::{TICKS_PER_SECOND, Ticks},
};

pub const LONGEST_RUN: Ticks = Ticks(24 * 3600 * TICKS_PER_SECOND);

/// Raise this when a change to the code of `sim` changes what a Match does.
const SIMULATION_REVISION: u64 = 2;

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
    pub inputs: Vec<Stretch>,
    /// The state at the end of each whole second.
    pub hashes: Vec<StateHash>,
    pub ending: Ending,
}

/// One input, held for some ticks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stretch {
    pub input: Inputs,
    pub lasts: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
    /// Runs the inputs again, and stops at the first second that differs from the record.
    pub fn verify(&self) -> Result<Ending, ReplayError> {
        self.check_lengths()?;
        self.setup.check()?;
        if Some(self.setup.course).filter(|course| course.needs_a_file()) != self.outside.course() {
            return Err(ReplayError::Damaged);
        }
        let rules = Rules::with_outside(&self.setup, &self.outside)?;
        // A change to the rules may have left this run as it was.
        let is_same = RulesId::of(&rules) == self.rules;
        self.run_again(&rules)
            .map_err(|error| if is_same { error } else { ReplayError::OtherRules })
    }

    fn run_again(&self, rules: &Rules) -> Result<Ending, ReplayError> {
        let mut game = Match::new(self.setup, rules);
        let mut hashes = self.hashes.iter();
        let inputs =
            self.inputs.iter().flat_map(|it| std::iter::repeat_n(it.input, it.lasts.0 as usize));
        let differs = |tick: u32| ReplayError::Differs { second: tick.div_ceil(TICKS_PER_SECOND) };
        for (tick, input) in (1..).zip(inputs) {
            game.tick(input);
            let ended_early = game.ticks().0 != tick;
            if ended_early
                || (game.ticks().is_whole_second() && hashes.next() != Some(&game.hash()))
            {
                return Err(differs(tick));
            }
        }
        let ending = Ending::of(&mut game);
        if ending.hash != self.ending.hash {
            return Err(differs(ending.ticks.0));
        }
        if ending != self.ending { Err(ReplayError::WrongResult) } else { Ok(ending) }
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
