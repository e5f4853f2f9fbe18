//! Catching all four good colours without a hit pays a bonus.

use serde::{Deserialize, Serialize};

use crate::{
    content::Colour,
    sim::{prelude::*, shards::Touched},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Spectrum>().add_rules(Phase::Pay, collect).add_rules(Phase::Show, show);
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spectrum {
    caught: [bool; 7],
    hits_seen: u32,
}

fn collect(
    mut touches: MessageReader<Touched>,
    mut spectrum: ResMut<Spectrum>,
    mut score: ResMut<Score>,
    mut report: ResMut<Report>,
    rules: Res<StormRules>,
) {
    for touch in touches.read().filter(|touch| touch.colour.is_good()) {
        spectrum.caught[touch.colour as usize] = true;
        if spectrum.caught == Colour::CYCLE.map(Colour::is_good) {
            spectrum.caught = default();
            report
                .tell(Cue::SpectrumCompleted, touch.position)
                .worth(score.add(rules.spectrum_points));
        }
    }
    if spectrum.hits_seen != score.totals.hits {
        *spectrum = Spectrum { caught: default(), hits_seen: score.totals.hits };
    }
}

fn show(mut scene: ResMut<Scene>, spectrum: Res<Spectrum>) {
    scene.figures.spectrum = Some(spectrum.caught);
}
