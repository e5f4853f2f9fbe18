//! Opens the window where it was left, on a screen that exists, and keeps it when a screen goes.

use bevy::{
    ecs::{relationship::RelationshipTarget, system::NonSendMarker},
    prelude::*,
    window::{
        HasWindows, Monitor, OnMonitor, PrimaryMonitor, RawHandleWrapper, WindowMode, WindowResized,
    },
};
use winit::dpi::{LogicalSize, PhysicalPosition};

use super::{is_wayland, with_winit};
use crate::{desktop::settings::Settings, storage::Placement};

pub(super) fn plugin(app: &mut App) {
    let has_moved = on_message::<WindowMoved>.or_eager(on_message::<WindowResized>);
    app.add_systems(Startup, place)
        .add_systems(PreUpdate, (follow_the_green_button, remember).chain().run_if(has_moved))
        .add_observer(detach_windows);
}

// Lengths in logical px.
const USUAL_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
const SMALLEST: Vec2 = Vec2::splat(200.0);
const LARGEST: Vec2 = Vec2::new(7680.0, 4320.0);
const TITLE_BAR: f32 = 30.0;
/// winit does not tell where a taskbar or a dock is, so a new window leaves room for one on any side.
const ROOM_AROUND: Vec2 = Vec2::new(140.0, 140.0);
/// A window is on a screen if this much of its title bar can be taken hold of there.
const GRIP: f32 = 100.0;

pub(super) fn wanted_size(saved: &Placement) -> Vec2 {
    saved.size.map_or(USUAL_SIZE, |size| size.clamp(SMALLEST, LARGEST))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// Its place in the list of screens.
    pub monitor: usize,
    pub position: IVec2,
    pub size: Vec2,
}

/// Where it was, if it still fits there, or else in the middle of the first screen.
pub fn find_spot(saved: &Placement, monitors: &[&Monitor]) -> Option<Spot> {
    let logical_size = |it: &Monitor| it.physical_size().as_vec2() / it.scale_factor as f32;
    let size = wanted_size(saved);
    let as_it_was = saved.position.and_then(|position| {
        let holds_it = |monitor: &&Monitor| {
            let offset = position.as_vec2() - monitor.physical_position.as_vec2();
            let (corner, screen) = (offset / monitor.scale_factor as f32, logical_size(monitor));
            // A frame on Windows has unseen edges, which lie a little outside the screen.
            size.cmple(screen - Vec2::Y * TITLE_BAR / 2.0).all()
                && (GRIP - size.x..screen.x - GRIP).contains(&corner.x)
                && (-TITLE_BAR / 2.0..screen.y - GRIP).contains(&corner.y)
        };
        Some(Spot { monitor: monitors.iter().position(holds_it)?, position, size })
    });
    as_it_was.or_else(|| {
        let (monitor, screen) = monitors.first().map(|it| (it, logical_size(it)))?;
        let room = (screen - ROOM_AROUND).max(SMALLEST);
        let size = (size * (room / size).min_element().min(1.0)).round();
        let corner = (screen - size - Vec2::Y * TITLE_BAR).max(Vec2::ZERO) / 2.0;
        let position =
            monitor.physical_position + (corner * monitor.scale_factor as f32).as_ivec2();
        Some(Spot { monitor: 0, position, size })
    })
}

fn place(
    main_thread: NonSendMarker,
    window: Single<(&mut Window, Option<&RawHandleWrapper>)>,
    monitors: Query<(Entity, &Monitor, Has<PrimaryMonitor>)>,
    (saved, settings): (Res<Placement>, Res<Settings>),
) {
    let (mut window, handle) = window.into_inner();
    // A Wayland compositor fits and places each window itself.
    let mut monitors = Vec::from_iter(monitors.iter().filter(|_| !is_wayland(handle)));
    monitors.sort_by_key(|&(.., is_primary)| !is_primary);
    let spot = find_spot(&saved, &Vec::from_iter(monitors.iter().map(|it| it.1)));
    // Through Bevy, these would come after the switch to full screen, and undo it on Windows.
    with_winit(&main_thread, |winit| {
        let position = spot.map(|spot| PhysicalPosition::new(spot.position.x, spot.position.y));
        position.inspect(|&position| winit.set_outer_position(position));
        spot.map(|spot| winit.request_inner_size(LogicalSize::new(spot.size.x, spot.size.y)));
        winit.set_visible(true);
        // An X11 window manager may choose a place of its own as a window appears.
        position.inspect(|&position| winit.set_outer_position(position));
        if saved.is_maximised {
            winit.set_maximized(true);
        }
    });
    window.visible = true;
    if let Some(spot) = spot.filter(|_| settings.picture.full_screen) {
        let monitor = MonitorSelection::Entity(monitors[spot.monitor].0);
        window.mode = WindowMode::BorderlessFullscreen(monitor);
    }
}

fn remember(main_thread: NonSendMarker, window: Single<&Window>, mut saved: ResMut<Placement>) {
    let now = with_winit(&main_thread, |winit| {
        let is_ordinary = window.mode == WindowMode::Windowed
            && winit.fullscreen().is_none()
            && winit.is_minimized() != Some(true)
            && window.size().min_element() > 0.0;
        let position = winit.outer_position().ok().map(|at| IVec2::new(at.x, at.y));
        is_ordinary.then(|| match winit.is_maximized() {
            true => Placement { is_maximised: true, ..*saved },
            false => Placement { size: Some(window.size().round()), position, is_maximised: false },
        })
    });
    now.flatten().into_iter().for_each(|now| _ = saved.set_if_neq(now));
}

/// On macOS a button of the window's own switches full screen, and Bevy does not hear of it.
fn follow_the_green_button(
    main_thread: NonSendMarker,
    mut settings: ResMut<Settings>,
    mut was_full: Local<bool>,
) {
    let is_full = with_winit(&main_thread, |winit| winit.fullscreen().is_some()) == Some(true);
    if cfg!(target_os = "macos") && std::mem::replace(&mut *was_full, is_full) != is_full {
        settings.picture.full_screen = is_full;
    }
}

/// Bevy despawns a screen's windows with it, which would close the game with a laptop's lid.
fn detach_windows(
    gone: On<Despawn, Monitor>,
    mut commands: Commands,
    mut monitors: Query<&mut HasWindows>,
) {
    if let Ok(mut windows) = monitors.get_mut(gone.entity) {
        for window in std::mem::take(windows.collection_mut_risky()) {
            commands.entity(window).try_remove::<OnMonitor>();
        }
    }
}
