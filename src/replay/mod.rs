//! A recorded run has two tracks. The proof is its inputs, which can be run again under the same
//! rules. The picture is what it looked like, which can be watched under any.

mod chronicle;
mod file;
mod first_format;
mod picture;
mod proof;
mod recorder;
mod resume;

pub use chronicle::{Chronicle, Moment};
pub use file::{Label, ReplayError, decode, encode, load, peek, save};
pub use picture::{Picture, Projector};
pub use proof::{Ending, LONGEST_RUN, Proof, RulesId, Stretch};
pub use recorder::Recorder;
pub use resume::{Resumed, Watcher};

use crate::{
    content::Rules,
    scene::Scene,
    sim::{Handover, Match},
    units::{TICKS_PER_SECOND, Ticks},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub proof: Proof,
    /// Format 1 has none.
    pub picture: Option<Picture>,
    /// The start of its last stage, if it is unfinished.
    pub checkpoint: Option<Handover>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verified {
    pub ending: Ending,
    /// The rules have changed since, in a way that leaves this run as it was.
    pub other_rules: bool,
}

impl Replay {
    /// Runs the inputs again, and stops at the first second that differs from either track.
    pub fn verify(&self) -> Result<Verified, ReplayError> {
        self.check()?;
        let (proof, rules) = (&self.proof, self.proof.load_rules()?);
        let (mut projector, mut shown) =
            (self.picture.clone().map(Projector::new), Scene::default());
        let mut chronicle = Chronicle::default();
        let (mut stage, mut checkpoint) = (proof.setup.stage, None);
        let mut compare = |game: &mut Match| {
            if std::mem::replace(&mut stage, game.stage()) != stage {
                checkpoint = Some(game.checkpoint());
            }
            let Some(projector) = &mut projector else { return Ok(()) };
            let scene = game.scene();
            chronicle.note(scene);
            projector.show(scene.tick, &mut shown)?;
            let second = scene.tick.0.div_ceil(TICKS_PER_SECOND);
            picture::is_likeness(&shown, scene)
                .then_some(())
                .ok_or(ReplayError::WrongPicture { second })
        };
        let mut game = Match::new(proof.setup, &rules);
        let result = compare(&mut game)
            .and_then(|()| proof.run_again(&mut game, proof.ending.ticks, compare));
        result.map_err(|error| proof.blame(error, &rules))?;
        if self.picture.as_ref().is_some_and(|picture| picture.chronicle != chronicle)
            || (self.checkpoint.is_some() && self.checkpoint != checkpoint)
        {
            return Err(proof.blame(ReplayError::WrongResult, &rules));
        }
        Ok(Verified { ending: proof.ending, other_rules: RulesId::of(&rules) != proof.rules })
    }

    /// All that can be checked without running it.
    pub fn check(&self) -> Result<(), ReplayError> {
        self.proof.check()?;
        let (Some(picture), ending) = (&self.picture, self.proof.ending) else { return Ok(()) };
        picture.check(ending.ticks)?;
        let mut last = Scene::default();
        Projector::new(picture.clone()).show(ending.ticks, &mut last)?;
        let agree =
            (last.figures.totals.score, last.figures.outcome) == (ending.score, ending.outcome);
        if agree { Ok(()) } else { Err(ReplayError::WrongResult) }
    }

    pub fn ticks(&self) -> Ticks {
        self.proof.ending.ticks
    }
}

impl Proof {
    pub fn load_rules(&self) -> Result<Rules, ReplayError> {
        Ok(Rules::with_outside(&self.setup, &self.outside)?)
    }

    /// A run that differs under other rules is no fault of the file's.
    fn blame(&self, error: ReplayError, rules: &Rules) -> ReplayError {
        match error {
            ReplayError::Damaged | ReplayError::Abandoned => error,
            _ if RulesId::of(rules) != self.rules => ReplayError::OtherRules,
            _ => error,
        }
    }
}
