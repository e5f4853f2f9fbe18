use crate::{scene::Outcome, sim::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>().add_rules(Phase::Judge, announce).add_rules(Phase::Show, show);
}

/// How the run has ended. A win and a loss in the same tick are a win.
#[derive(Resource, Default, Reflect)]
#[reflect(Resource)]
pub struct Verdict(Option<Outcome>);

impl Verdict {
    pub fn win(&mut self) {
        self.0 = Some(Outcome::Won);
    }

    pub fn lose(&mut self) {
        self.0.get_or_insert(Outcome::Lost);
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.0
    }
}

fn announce(verdict: Res<Verdict>, mut report: ResMut<Report>) {
    match verdict.0 {
        Some(Outcome::Won) => _ = report.tell(Cue::Won, Vec2::ZERO),
        Some(Outcome::Lost) => _ = report.tell(Cue::Lost, Vec2::ZERO),
        None => {}
    }
}

fn show(mut scene: ResMut<Scene>, verdict: Res<Verdict>) {
    scene.figures.outcome = verdict.0;
}
