//! A run, second by second: enough for its graph, its timeline and a race against it.

use serde::{Deserialize, Serialize};

use super::proof::MOST_SECONDS;
use crate::{
    content::{Cue, Stage, files::at_most},
    scene::Scene,
    units::{TICKS_PER_SECOND, Ticks},
};

const MOST: usize = MOST_SECONDS + 1;

/// The start, and then the end of each second. The last second may be unfinished.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chronicle(#[serde(deserialize_with = "at_most::<_, _, MOST>")] Vec<Moment>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub score: u64,
    pub stage: Option<Stage>,
    /// The player was hurt or lost a life in this second.
    pub has_loss: bool,
}

impl Chronicle {
    pub fn note(&mut self, scene: &Scene) {
        let second = second_of(scene.tick);
        self.0.resize(second + 1, Moment::default());
        let is_loss =
            scene.happenings.iter().any(|it| matches!(it.cue, Cue::PlayerHurt | Cue::LifeLost));
        self.0[second] = Moment {
            score: scene.figures.totals.score,
            stage: scene.figures.stage,
            has_loss: self.0[second].has_loss || is_loss,
        };
    }

    pub fn moments(&self) -> &[Moment] {
        &self.0
    }

    /// After the end it is the last.
    pub fn score_at(&self, second: usize) -> u64 {
        self.0.get(second).or(self.0.last()).map_or(0, |moment| moment.score)
    }

    /// The start of each second in which a later stage began.
    pub fn stage_starts(&self) -> impl DoubleEndedIterator<Item = Ticks> {
        self.seconds_where(|before, after| before.stage != after.stage)
    }

    /// The start of each second with a loss in it.
    pub fn losses(&self) -> impl DoubleEndedIterator<Item = Ticks> {
        self.seconds_where(|_, after| after.has_loss)
    }

    fn seconds_where(
        &self,
        is_so: fn(&Moment, &Moment) -> bool,
    ) -> impl DoubleEndedIterator<Item = Ticks> {
        let seconds =
            self.0.windows(2).enumerate().filter(move |(_, pair)| is_so(&pair[0], &pair[1]));
        seconds.map(|(second, _)| Ticks(second as u32 * TICKS_PER_SECOND))
    }

    pub fn cut_after(&mut self, last: Ticks) {
        self.0.truncate(second_of(last) + 1);
    }
}

fn second_of(tick: Ticks) -> usize {
    tick.0.div_ceil(TICKS_PER_SECOND) as usize
}
