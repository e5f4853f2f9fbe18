//! Brings a Match to a tick of a replay, by running its inputs again.

use super::{Picture, Recorder, Replay, ReplayError, picture::Camera};
use crate::{
    content::{Rules, Setup},
    scene::{Figures, Gauge},
    sim::Match,
    units::Ticks,
};

/// It is told how far the work has come, and returns whether that is still wanted.
pub type Watcher<'a> = &'a dyn Fn(Gauge) -> bool;

pub struct Resumed {
    pub game: Match,
    pub recorder: Recorder,
    /// The rules have changed, so it is back at the start of its stage.
    pub is_set_back: bool,
}

impl Replay {
    fn catch_up(
        &self,
        mut game: Match,
        until: Ticks,
        watcher: Watcher,
        mut each: impl FnMut(&mut Match),
    ) -> Result<Match, ReplayError> {
        let start = game.ticks();
        self.proof.run_again(&mut game, until, |game| {
            each(game);
            let progress = Gauge { value: game.ticks().since(start).0, most: until.since(start).0 };
            watcher(progress).then_some(()).ok_or(ReplayError::Abandoned)
        })?;
        Ok(game)
    }

    /// Goes on from its last tick, or else from the start of its last stage.
    pub fn resume(self, rules: &Rules, watcher: Watcher) -> Result<Resumed, ReplayError> {
        self.check()?;
        let setup = self.proof.setup;
        let checkpoint = self.checkpoint.as_ref().filter(|it| it.fits(&setup, self.ticks()));
        let at_checkpoint = || checkpoint.map(|it| Match::resumed(setup, rules, it.clone()));
        // Stages that share a Match lose what is in flight at a checkpoint, and need the whole run.
        let starts =
            at_checkpoint().into_iter().chain(std::iter::once_with(|| Match::new(setup, rules)));
        let mut attempts = starts.map(|game| self.catch_up(game, self.ticks(), watcher, |_| {}));
        let caught_up =
            attempts.find(|it| matches!(it, Ok(_) | Err(ReplayError::Abandoned))).transpose()?;
        let is_set_back = caught_up.is_none();
        Ok(match caught_up.or_else(at_checkpoint) {
            Some(game) => {
                Resumed { recorder: Recorder::continuing(self.clone(), &game), game, is_set_back }
            }
            None => {
                let recorder = Recorder::new(setup, self.proof.outside.clone(), rules);
                Resumed { game: Match::new(setup, rules), recorder, is_set_back }
            }
        })
    }

    /// A practice Match at the tick that has these figures. Under other rules it is at the start of
    /// that stage, which the second value tells.
    pub fn take_over(
        &self,
        (tick, figures): (Ticks, &Figures),
        rules: &Rules,
        watcher: Watcher,
    ) -> Result<(Match, bool), ReplayError> {
        let setup = self.proof.setup;
        // The last tick of a finished run would leave nothing to play.
        let tick = tick.min(Ticks(self.ticks().0.saturating_sub(1)));
        match self.catch_up(Match::new(setup, rules), tick, watcher, |_| {}) {
            Ok(mut game) => {
                game.world_mut().resource_mut::<Setup>().practice = true;
                Ok((game, false))
            }
            Err(ReplayError::Abandoned) => Err(ReplayError::Abandoned),
            Err(_) => {
                let stage = figures.stage.unwrap_or(setup.stage);
                let stage = stage.min(setup.last_starting_stage()).max(setup.stage);
                Ok((Match::new(Setup { stage, practice: true, ..setup }, rules), true))
            }
        }
    }

    /// Its own, or for format 1 one that is made now.
    pub fn picture_to_watch(&self, watcher: Watcher) -> Result<Picture, ReplayError> {
        self.check()?;
        if let Some(picture) = &self.picture {
            return Ok(picture.clone());
        }
        let (rules, mut camera) = (self.proof.load_rules()?, Camera::default());
        let mut game = Match::new(self.proof.setup, &rules);
        camera.shoot(game.scene());
        self.catch_up(game, self.ticks(), watcher, |game| camera.shoot(game.scene()))
            .map_err(|error| self.proof.blame(error, &rules))?;
        Ok(camera.develop().clone())
    }
}
