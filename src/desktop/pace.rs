//! How fast game time runs: the speed option, hit-stop, slow motion, pauses and stalls. A tick's
//! length never changes, only how often one comes.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Step,
    run::Run,
    screens::{Screen, Screens},
    settings::Settings,
    view::Particles,
    window::Occlusion,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drama>()
        .insert_resource(Time::<Virtual>::from_max_delta(LONGEST_FRAME))
        .add_systems(Update, set_speed.after(Step::Present));
}

/// A slower frame than this is not caught up with: the game slows instead of jumping.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
const SLOW_MOTION: f32 = 0.25;

/// The real seconds that are left of each effect on time.
#[derive(Resource, Default)]
pub struct Drama {
    pub hit_stop: f32,
    pub slow_motion: f32,
}

fn set_speed(
    mut time: ResMut<Time<Virtual>>,
    mut drama: ResMut<Drama>,
    real: Res<Time<Real>>,
    run: Res<Run>,
    screens: Res<Screens>,
    settings: Res<Settings>,
    particles: Res<Particles>,
    windows: Query<&Window>,
    occlusion: Res<Occlusion>,
) {
    let is_seen = windows.iter().any(|window| window.focused) && !occlusion.is_hidden;
    let is_watched = is_seen || run.is_measured();
    let is_running = match (run.viewer(), screens.current()) {
        (Some(viewer), screen) => screen == Screen::Watching && is_watched && !viewer.is_paused,
        _ if run.is_backdrop() => is_watched,
        (None, screen) => screen == Screen::Playing,
    };
    // The last explosion of a run plays out behind its results.
    if is_running || (run.is_over() && particles.count() > 0) {
        time.unpause();
    } else {
        time.pause();
    }

    let chosen = if let Some(viewer) = run.viewer() {
        viewer.speed()
    } else if run.is_backdrop() || run.is_measured() {
        1.0
    } else {
        settings.comfort.game_speed.share()
    };
    let dramatic = match *drama {
        Drama { hit_stop, .. } if hit_stop > 0.0 => 0.0,
        Drama { slow_motion, .. } if slow_motion > 0.0 => SLOW_MOTION,
        _ => 1.0,
    };
    time.set_relative_speed(chosen * dramatic);
    drama.hit_stop = (drama.hit_stop - real.delta_secs()).max(0.0);
    drama.slow_motion = (drama.slow_motion - real.delta_secs()).max(0.0);
}
