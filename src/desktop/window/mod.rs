//! The window itself, and what the game asks of the system around it.

pub mod awake;
pub mod exit;
mod frame_rate;
pub mod placement;
mod pointer;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PresentMode, RawHandleWrapper, WindowCreated, WindowMode},
    winit::WINIT_WINDOWS,
};
pub use frame_rate::Occlusion;
use winit::raw_window_handle::RawDisplayHandle;

use super::{Step, run::Run, settings::Settings, view::svg, words::Words};
use crate::storage::Placement;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        awake::plugin,
        exit::plugin,
        frame_rate::plugin,
        placement::plugin,
        pointer::plugin,
    ))
    .add_systems(
        Update,
        (set_icon.run_if(on_message::<WindowCreated>), apply_settings).after(Step::Present),
    );
}

/// It stays hidden until it has been placed, which needs the list of screens.
pub(super) fn first_window(settings: &Settings, placement: &Placement, words: &Words) -> Window {
    Window {
        title: words.get("game-name"),
        name: Some("prismfall".into()),
        resolution: placement::wanted_size(placement).as_uvec2().into(),
        present_mode: present_mode(settings.picture.vsync),
        visible: false,
        ..default()
    }
}

/// `AutoVsync` would prefer `FifoRelaxed`, which tears when a frame is late.
fn present_mode(vsync: bool) -> PresentMode {
    if vsync { PresentMode::Fifo } else { PresentMode::AutoNoVsync }
}

fn is_wayland(handle: Option<&RawHandleWrapper>) -> bool {
    handle.is_some_and(|it| matches!(it.get_display_handle(), RawDisplayHandle::Wayland(_)))
}

/// For what Bevy's `Window` does not tell or offer. It must be called on the main thread.
fn with_winit<T>(_: &NonSendMarker, work: impl FnOnce(&winit::window::Window) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|winit| winit.windows.values().next().map(|window| work(window)))
}

fn set_icon(main_thread: NonSendMarker) {
    const SIDE: u32 = 128;
    let Ok(drawing) = svg::read("art/icon.svg") else { return };
    let pixels = svg::straight_pixels(&drawing, UVec2::splat(SIDE));
    let icon = winit::window::Icon::from_rgba(pixels, SIDE, SIDE);
    with_winit(&main_thread, |window| window.set_window_icon(icon.ok()));
}

fn apply_settings(mut window: Single<&mut Window>, settings: Res<Settings>, run: Res<Run>) {
    let presents = present_mode(settings.picture.vsync && !run.is_measured());
    if window.present_mode != presents {
        window.present_mode = presents;
    }
    match (settings.picture.full_screen, window.mode) {
        (true, WindowMode::Windowed) => {
            window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        }
        (false, WindowMode::BorderlessFullscreen(_)) => window.mode = WindowMode::Windowed,
        _ => {}
    }
}
