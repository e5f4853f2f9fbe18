//! Runs a pattern with no field around it, and counts what it fires.

use serde::Serialize;

use super::actor::{Actor, DOWN, Fate, Surroundings};
use crate::{
    content::{Seed, pattern::Pattern},
    sim::dice::Dice,
};

const FRAMES: u32 = 300;
const RANK: f32 = 0.5;
/// Nothing leaves the field here, so these are far above what a Match allows.
const MOST_ACTORS: usize = 20_000;
const MOST_WORK: usize = 10_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Trial {
    pub fired: usize,
    /// It met a limit, so it would have fired more or never have stopped.
    pub limited: bool,
}

impl Trial {
    pub fn of(pattern: &Pattern) -> Self {
        let (mut dice, mut fired) = (Dice::new(Seed(1)), Vec::new());
        let mut around =
            Surroundings { rank: RANK, aim: DOWN, dice: &mut dice, work: 0, fired: &mut fired };
        let (mut trial, mut actors) = (Self::default(), vec![Actor::gun(pattern)]);
        for _ in 0..FRAMES {
            let mut index = 0;
            // A bullet's first frame is the one in which it is fired.
            while let Some(actor) = actors.get_mut(index) {
                let fate = actor.advance(pattern, &mut around);
                trial.limited |= fate == Fate::RanAway;
                match fate {
                    Fate::Running => index += 1,
                    _ => _ = actors.swap_remove(index),
                }
                trial.fired += around.fired.len();
                actors.extend(around.fired.drain(..).map(|it| it.1).filter(|it| !it.is_finished()));
                if actors.len() > MOST_ACTORS || around.work > MOST_WORK {
                    return Self { limited: true, ..trial };
                }
            }
        }
        trial
    }
}
