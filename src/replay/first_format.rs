//! Replays of format 1, which has one player, one ship and no picture.

use serde::Deserialize;

use super::{
    Ending, Proof, RulesId, Stretch,
    proof::{MOST_SECONDS, MOST_TICKS},
};
use crate::{
    content::{Course, Mode, Outside, RuleSet, Seed, Setup, Stage, files::at_most},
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
    #[serde(deserialize_with = "at_most::<_, _, MOST_TICKS>")]
    inputs: Vec<(TickInput, Ticks)>,
    #[serde(deserialize_with = "at_most::<_, _, MOST_SECONDS>")]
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
