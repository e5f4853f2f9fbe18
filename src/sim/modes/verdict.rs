use crate::{scene::Outcome, sim::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>().add_rules(Phase::Judge, announce).add_rules(Phase::Show, show);
}

/// How the run has ended. A win and a loss in the same tick are a win.
#[derive(Resource, Default, Reflect)]
#[reflect(Resource)]
pub enum Verdict {
    #[default]
    Open,
    /// The stage is over, and the next is a new world.
    Advance,
    Ended(Outcome),
}

impl Verdict {
    pub fn win(&mut self) {
        *self = Self::Ended(Outcome::Won);
    }

    pub fn lose(&mut self) {
        *self = Self::Ended(self.outcome().unwrap_or(Outcome::Lost));
    }

    /// Takes back a loss of this same tick.
    pub fn reprieve(&mut self) {
        *self = Self::Open;
    }

    pub fn advance(&mut self) {
        *self = Self::Advance;
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Self::Ended(outcome) = *self { Some(outcome) } else { None }
    }
}

fn announce(verdict: Res<Verdict>, mut report: ResMut<Report>) {
    match verdict.outcome() {
        Some(Outcome::Won) => _ = report.tell(Cue::Won, Vec2::ZERO),
        Some(Outcome::Lost) => _ = report.tell(Cue::Lost, Vec2::ZERO),
        None => {}
    }
}

fn show(mut scene: ResMut<Scene>, verdict: Res<Verdict>) {
    scene.figures.outcome = verdict.outcome();
}
