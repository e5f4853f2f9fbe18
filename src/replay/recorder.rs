use super::{Ending, Proof, RulesId, Stretch};
use crate::{
    content::{Outside, Rules, Setup},
    sim::{Inputs, Match, StateHash},
    units::Ticks,
};

/// Ticks a Match, and keeps what proves the run.
pub struct Recorder {
    rules: RulesId,
    setup: Setup,
    outside: Outside,
    inputs: Vec<Stretch>,
    hashes: Vec<StateHash>,
}

impl Recorder {
    pub fn new(setup: Setup, outside: Outside, rules: &Rules) -> Self {
        Self { rules: RulesId::of(rules), setup, outside, inputs: Vec::new(), hashes: Vec::new() }
    }

    pub fn tick(&mut self, game: &mut Match, input: Inputs) {
        if game.outcome().is_some() {
            return;
        }
        game.tick(input);
        match self.inputs.last_mut() {
            Some(stretch) if stretch.input == input => stretch.lasts.count_up(),
            _ => self.inputs.push(Stretch { input, lasts: Ticks(1) }),
        }
        if game.ticks().is_whole_second() {
            self.hashes.push(game.hash());
        }
    }

    pub fn finish(self, game: &mut Match) -> Proof {
        let Self { rules, setup, outside, inputs, hashes } = self;
        Proof { rules, setup, outside, inputs, hashes, ending: Ending::of(game) }
    }
}
