use super::{Ending, LONGEST_RUN, Proof, Replay, RulesId, Stretch, picture::Camera};
use crate::{
    content::{Outside, Rules, Setup, Stage},
    sim::{Handover, Inputs, Match},
    units::Ticks,
};

const MOST_STRETCHES: usize = 3_000_000;

/// Ticks a Match, and keeps both tracks of its run.
pub struct Recorder {
    proof: Proof,
    camera: Camera,
    stage: Stage,
    checkpoint: Option<Handover>,
    /// It takes the place of all later ones, once it is as long as a replay can be.
    longest: Option<Replay>,
}

impl Recorder {
    pub fn new(setup: Setup, outside: Outside, rules: &Rules) -> Self {
        let (rules, ending) = (RulesId::of(rules), Ending::default());
        let proof = Proof { rules, setup, outside, inputs: Vec::new(), hashes: Vec::new(), ending };
        Self {
            proof,
            camera: Camera::default(),
            stage: setup.stage,
            checkpoint: None,
            longest: None,
        }
    }

    /// Goes on with a replay, from the tick that `game` is at.
    pub(super) fn continuing(replay: Replay, game: &Match) -> Self {
        let Replay { mut proof, picture, checkpoint } = replay;
        let mut picture = picture.unwrap_or_default();
        proof.cut_after(game.ticks());
        picture.cut_after(game.ticks());
        Self {
            proof,
            camera: Camera::continuing(picture),
            stage: game.stage(),
            checkpoint,
            longest: None,
        }
    }

    pub fn tick(&mut self, game: &mut Match, input: Inputs) {
        let is_full = game.ticks() >= LONGEST_RUN || self.proof.inputs.len() >= MOST_STRETCHES;
        if is_full && self.longest.is_none() {
            self.longest = Some(self.replay(game));
        }
        if is_full || game.outcome().is_some() {
            return game.tick(input);
        }
        self.begin(game);
        game.tick(input);
        self.camera.shoot(game.scene());
        match self.proof.inputs.last_mut() {
            Some(stretch) if stretch.input == input => stretch.lasts.count_up(),
            _ => self.proof.inputs.push(Stretch { input, lasts: Ticks(1) }),
        }
        if game.ticks().is_whole_second() {
            self.proof.hashes.push(game.hash());
        }
        if std::mem::replace(&mut self.stage, game.stage()) != self.stage {
            self.checkpoint = Some(game.checkpoint());
        }
    }

    fn begin(&mut self, game: &mut Match) {
        if self.camera.is_blank() {
            self.camera.shoot(game.scene());
        }
    }

    /// The run so far.
    pub fn replay(&mut self, game: &mut Match) -> Replay {
        if let Some(longest) = &self.longest {
            return longest.clone();
        }
        self.begin(game);
        Replay {
            proof: Proof { ending: Ending::of(game), ..self.proof.clone() },
            picture: Some(self.camera.develop().clone()),
            checkpoint: self.checkpoint.clone().filter(|_| game.outcome().is_none()),
        }
    }
}
