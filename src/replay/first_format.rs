//! Replays of format 1, which has one player, one ship and no picture.

use serde::Deserialize;

use super::{Ending, Proof, RulesId, Stretch};
use crate::{
    content::{Course, Mode, Outside, RuleSet, Seed, Setup, Stage},
    sim::{StateHash, TickInput},
    units::Ticks,
};

#[derive(Deserialize)]
struct Body {
    rules: RulesId,
    mode: Mode,
    rule_set: RuleSet,
    course: Course,
    seed: Seed,
    stage: Stage,
    practice: bool,
    outside: Outside,
    inputs: Vec<(TickInput, Ticks)>,
    hashes: Vec<StateHash>,
    ending: Ending,
}

pub fn read(bytes: &[u8]) -> postcard::Result<Proof> {
    let Body {
        rules,
        mode,
        rule_set,
        course,
        seed,
        stage,
        practice,
        outside,
        inputs,
        hashes,
        ending,
    } = postcard::from_bytes(bytes)?;
    let setup = Setup { rule_set, course, stage, practice, ..Setup::new(mode, seed) };
    let inputs = inputs.into_iter().map(|(input, lasts)| Stretch { input: input.into(), lasts });
    Ok(Proof { rules, setup, outside, inputs: inputs.collect(), hashes, ending })
}
