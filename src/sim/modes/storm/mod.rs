//! Standard Dodge's stage: one wave, or in a later loop two at once.

mod avalanche;
mod falls;
mod lane;
mod paths;
mod spectrum;

pub use spectrum::Spectrum;

use super::{Finish, stage_is_on};
use crate::{
    content::{Look, Seed, Setup, Stage},
    sim::{bodies, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    let Some(storm) = Storm::new(world.resource(), world.resource(), *world.resource()) else {
        return;
    };
    if storm.wave.pegs.is_some() {
        app.add_plugins((bodies::plugin, avalanche::plugin));
    }
    app.insert_resource(storm)
        .add_plugins((lane::plugin, falls::plugin, paths::plugin, spectrum::plugin))
        .add_rules(Phase::Judge, clear.run_if(stage_is_on))
        .add_rules(Phase::Show, show);
}

/// In a remix, each of the two waves falls this much less often.
const THINNING: f32 = 1.5;
/// A wave ends at the latest this long after its last shard, which may have stuck on a peg.
const LONGEST_WAIT: Seconds = Seconds(7.0);

#[derive(Resource)]
struct Storm {
    title: Look,
    wave: Wave,
    elapsed: Ticks,
}

impl Storm {
    fn new(rules: &StormRules, setup: &Setup, stage: Stage) -> Option<Self> {
        if let Some((name, wave)) = rules.waves.get(stage.index()) {
            let title = Look::named(&format!("wave-{name}"));
            return Some(Self { title, wave: wave.clone(), elapsed: Ticks::ZERO });
        }
        let mut dice = Dice::new(Seed(setup.seed.0.wrapping_add(stage.0.into())));
        let (mut wave, other) = (dice.pick(&rules.waves)?.1.clone(), &dice.pick(&rules.waves)?.1);
        (wave.wind, wave.pegs) = (wave.wind.or(other.wind), wave.pegs.or(other.pegs));
        wave.falls.extend(&other.falls);
        wave.falls.iter_mut().for_each(|fall| fall.every.0 *= THINNING);
        Some(Self { title: Look::named("wave-remix"), wave, elapsed: Ticks::ZERO })
    }
}

fn clear(
    mut storm: ResMut<Storm>,
    mut finish: Finish,
    shards: Query<(), With<crate::sim::shards::Shard>>,
    rules: Res<StormRules>,
    stage: Res<Stage>,
) {
    if storm.elapsed == Ticks::ZERO {
        finish.report.tell(Cue::StageBegan, Vec2::ZERO);
    }
    storm.elapsed.count_up();
    let overtime = storm.elapsed.since(storm.wave.lasts.ticks());
    if overtime > Ticks::ZERO && (shards.is_empty() || overtime > LONGEST_WAIT.ticks()) {
        finish.clear(rules.clear_points.at(*stage), rules.curtain);
    }
}

fn show(mut scene: ResMut<Scene>, storm: Res<Storm>, rules: Res<StormRules>, stage: Res<Stage>) {
    let (figures, now) = (&mut scene.figures, storm.elapsed.seconds());
    figures.stage = Some(*stage);
    figures.sky = Some(storm.wave.sky);
    figures.title = Some(storm.title);
    figures.banner = storm.elapsed < rules.banner.ticks();
    figures.progress = Some(Gauge { value: storm.elapsed.0, most: storm.wave.lasts.ticks().0 });
    let blown = |time| paths::swung(storm.wave.wind, time);
    figures.wind = (blown(now + TICK) - blown(now)) / TICK;
}
