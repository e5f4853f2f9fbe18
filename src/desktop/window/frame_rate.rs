//! How often the window is drawn: never while nothing moves, and no faster than the frame cap.

use std::time::{Duration, Instant};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        extract_resource::{ExtractResource, ExtractResourcePlugin},
    },
    window::{WindowEvent, WindowOccluded},
    winit::{UpdateMode, WinitSettings},
};

use crate::desktop::{
    Step,
    editor::Editor,
    input::Presses,
    run::Run,
    screens::{Screen, Screens, Toasts},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::continuous())
        .init_resource::<Occlusion>()
        .init_resource::<ShortestFrame>()
        .add_systems(Update, (note_occlusion, rest_when_idle).after(Step::Present));
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.add_systems(Render, wait_for_the_cap.in_set(RenderSystems::PostCleanup));
        app.add_plugins(ExtractResourcePlugin::<ShortestFrame>::default());
    }
}

/// With nothing moving, the picture is still drawn for this long after the last event.
const WIND_DOWN: Duration = Duration::from_millis(700);
/// An idle game wakes this often to read pads, which cannot wake it, and less often without any.
const PAD_POLL: Duration = Duration::from_millis(60);
const IDLE_POLL: Duration = Duration::from_millis(250);
/// An idle picture is drawn again this often, for a screen that does not keep what was covered.
const IDLE_REDRAW: Duration = Duration::from_secs(2);

/// A hidden window may keep the focus, as on a Mac whose screen sleeps, and vsync then does not
/// slow its frames.
#[derive(Resource, Default)]
pub struct Occlusion {
    pub is_hidden: bool,
}

#[derive(Resource, Clone, Default, ExtractResource)]
struct ShortestFrame(Duration);

fn note_occlusion(mut changes: MessageReader<WindowOccluded>, mut occlusion: ResMut<Occlusion>) {
    changes.read().for_each(|change| occlusion.is_hidden = change.occluded);
}

/// While game time stands still and nobody touches anything, the game neither draws nor spins.
fn rest_when_idle(
    mut winit: ResMut<WinitSettings>,
    mut shortest: ResMut<ShortestFrame>,
    mut camera: Single<&mut Camera>,
    mut events: MessageReader<WindowEvent>,
    mut stirred_at: Local<Duration>,
    mut drawn_at: Local<Duration>,
    (real, game_time): (Res<Time<Real>>, Res<Time<Virtual>>),
    (settings, run): (Res<Settings>, Res<Run>),
    (presses, screens, toasts): (Res<Presses>, Res<Screens>, Res<Toasts>),
    pads: Query<&Gamepad>,
    editor: Option<Res<Editor>>,
) {
    let now = real.elapsed();
    let is_stirred = events.read().count() > 0
        || !game_time.is_paused()
        || presses.is_anything_touched()
        || screens.is_changed()
        || matches!(screens.current(), Screen::CatchingUp | Screen::Countdown)
        || toasts.is_changed()
        || editor.is_some_and(|editor| editor.awaits_the_bot())
        || cfg!(feature = "dev");
    if is_stirred {
        *stirred_at = now;
    }
    let is_idle = now > *stirred_at + WIND_DOWN;
    let draws = !is_idle || now > *drawn_at + IDLE_REDRAW;
    if draws {
        *drawn_at = now;
    }
    if camera.is_active != draws {
        camera.is_active = draws;
    }

    let cap = settings.picture.frame_cap.get().filter(|_| !run.is_measured());
    shortest.0 = cap.map_or(Duration::ZERO, |cap| Duration::from_secs(1) / cap);
    let mode = match is_idle {
        true => UpdateMode::reactive_low_power(if pads.is_empty() { IDLE_POLL } else { PAD_POLL }),
        false => UpdateMode::Continuous,
    };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

/// It waits once the frame is shown, so that the next reads fresh input. Bevy's own timer would
/// wait a second period after each late frame on Windows.
fn wait_for_the_cap(shortest: Option<Res<ShortestFrame>>, mut due: Local<Option<Instant>>) {
    let (now, period) = (Instant::now(), shortest.map_or(Duration::ZERO, |it| it.0));
    let next = due.map_or(now, |due| now.max(due + period));
    std::thread::sleep(next - now);
    *due = Some(next);
}
