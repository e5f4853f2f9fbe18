//! The window itself: its mode, its pointer, its icon, and how often it is drawn.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{CursorGrabMode, CursorOptions, PresentMode, WindowCreated, WindowEvent, WindowMode},
    winit::{UpdateMode, WINIT_WINDOWS, WinitSettings},
};

use super::{
    Step,
    editor::Editor,
    input::Presses,
    layout::Layout,
    run::Run,
    screens::{Screen, Screens, Toasts},
    settings::Settings,
    view::svg,
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::continuous()).add_systems(
        Update,
        (
            set_icon.run_if(on_message::<WindowCreated>),
            apply_settings,
            hold_pointer,
            rest_when_idle,
        )
            .after(Step::Present),
    );
}

/// With nothing moving, the picture is still drawn for this long after the last event.
const WIND_DOWN: Duration = Duration::from_millis(700);
/// An idle game wakes this often to read pads, which cannot wake it, and less often without any.
const PAD_POLL: Duration = Duration::from_millis(60);
const IDLE_POLL: Duration = Duration::from_millis(250);
/// An idle picture is drawn again this often, for a screen that does not keep what was covered.
const IDLE_REDRAW: Duration = Duration::from_secs(2);

pub(super) fn first_window(settings: &Settings, words: &Words) -> Window {
    Window {
        title: words.get("game-name"),
        name: Some("prismfall".into()),
        resolution: (1280, 720).into(),
        mode: mode(settings),
        present_mode: present_mode(settings.picture.vsync),
        ..default()
    }
}

fn mode(settings: &Settings) -> WindowMode {
    match settings.picture.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    }
}

fn present_mode(vsync: bool) -> PresentMode {
    if vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync }
}

fn set_icon(_main_thread: NonSendMarker) {
    const SIDE: u32 = 128;
    let Ok(drawing) = svg::read("art/icon.svg") else { return };
    let icon = winit::window::Icon::from_rgba(
        svg::straight_pixels(&drawing, UVec2::splat(SIDE)),
        SIDE,
        SIDE,
    );
    WINIT_WINDOWS.with_borrow(|windows| {
        windows
            .windows
            .values()
            .for_each(|window| window.set_window_icon(icon.as_ref().ok().cloned()));
    });
}

fn apply_settings(mut window: Single<&mut Window>, settings: Res<Settings>, run: Res<Run>) {
    let wanted = (mode(&settings), present_mode(settings.picture.vsync && !run.is_measured()));
    if (window.mode, window.present_mode) != wanted {
        (window.mode, window.present_mode) = wanted;
    }
}

fn hold_pointer(
    window: Single<(&Window, &mut CursorOptions)>,
    run: Res<Run>,
    screens: Res<Screens>,
    layout: Res<Layout>,
) {
    let (window, mut cursor) = window.into_inner();
    let in_play = screens.current() == Screen::Playing
        && run.is_played_by_a_person()
        && !cfg!(feature = "dev");
    // macOS cannot confine the pointer, and Bevy would lock it in place instead.
    let confined = in_play && !cfg!(target_os = "macos");
    let grab_mode = if confined { CursorGrabMode::Confined } else { CursorGrabMode::None };
    // It shows beside the field, where the pause button is.
    let visible = !in_play || window.cursor_position().is_none_or(|at| !layout.field.contains(at));
    if (cursor.grab_mode, cursor.visible) != (grab_mode, visible) {
        (cursor.grab_mode, cursor.visible) = (grab_mode, visible);
    }
}

/// While game time stands still and nobody touches anything, the game neither draws nor spins.
fn rest_when_idle(
    mut winit: ResMut<WinitSettings>,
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
        || screens.current() == Screen::CatchingUp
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
    let mode = match cap {
        _ if is_idle => {
            UpdateMode::reactive_low_power(if pads.is_empty() { IDLE_POLL } else { PAD_POLL })
        }
        Some(cap) => UpdateMode::Reactive {
            wait: Duration::from_secs(1) / cap,
            react_to_device_events: false,
            react_to_user_events: false,
            react_to_window_events: false,
        },
        None => UpdateMode::Continuous,
    };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
