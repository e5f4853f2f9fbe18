//! In play the pointer is kept in the window, and is unseen over the field.

use bevy::{
    prelude::*,
    window::{
        CursorGrabMode, CursorIcon, CursorOptions, CustomCursor, CustomCursorImage,
        RawHandleWrapper,
    },
};

use super::is_wayland;
use crate::desktop::{
    Step,
    input::{Device, Devices, Hands, Presses},
    layout::Layout,
    run::Run,
    screens::{Screen, Screens},
    view::svg,
};

pub(super) fn plugin(app: &mut App) {
    const SIDE: u32 = 32;
    let image = svg::image(UVec2::splat(SIDE), vec![0; 4 * (SIDE * SIDE) as usize]);
    let handle = app.world_mut().add_asset(image);
    let blank = CursorIcon::Custom(CustomCursor::Image(CustomCursorImage { handle, ..default() }));
    app.insert_resource(BlankCursor(blank))
        .add_systems(Update, (put_back, confine, hide).chain().after(Step::Present));
}

/// On Windows, winit pins a pointer that is both confined and hidden to the window's centre. So it
/// is never hidden, but given a picture with nothing in it.
#[derive(Resource)]
struct BlankCursor(CursorIcon);

/// The inspector needs the pointer.
fn is_in_play(run: &Run, screens: &Screens) -> bool {
    screens.current().is_in_play() && run.is_played_by_a_person() && !cfg!(feature = "dev")
}

fn confine(
    window: Single<(&mut CursorOptions, Option<&RawHandleWrapper>)>,
    run: Res<Run>,
    screens: Res<Screens>,
) {
    let (cursor, handle) = window.into_inner();
    let wanted = match screens.current() {
        // Wayland lets a program move only a locked pointer.
        Screen::Countdown if is_wayland(handle) => CursorGrabMode::Locked,
        _ if is_in_play(&run, &screens) => CursorGrabMode::Confined,
        _ => CursorGrabMode::None,
    };
    cursor.map_unchanged(|cursor| &mut cursor.grab_mode).set_if_neq(wanted);
}

/// It shows beside the field, where the pause button is.
fn hide(
    mut commands: Commands,
    window: Single<(Entity, &Window, Option<&CursorIcon>)>,
    (run, screens, layout): (Res<Run>, Res<Screens>, Res<Layout>),
    blank: Res<BlankCursor>,
) {
    let (entity, window, icon) = *window;
    let is_over_the_field = window.cursor_position().is_some_and(|at| layout.field.contains(at));
    let wanted = match is_in_play(&run, &screens) && is_over_the_field {
        true => blank.0.clone(),
        false => CursorIcon::default(),
    };
    if icon != Some(&wanted) {
        commands.entity(entity).insert(wanted);
    }
}

/// On the ship during a countdown, so that nothing jumps when it ends. On macOS, which cannot
/// confine a pointer, also back into the window when it leaves while steering.
fn put_back(
    window: Single<(&mut Window, &CursorOptions, Option<&RawHandleWrapper>)>,
    seats: Query<&Devices>,
    (run, screens, layout): (Res<Run>, Res<Screens>, Res<Layout>),
    (hands, presses): (Res<Hands>, Res<Presses>),
) {
    let (mut window, cursor, handle) = window.into_inner();
    let place = if screens.current() == Screen::Countdown {
        let seat = seats.iter().find(|devices| devices.has(Device::Mouse));
        let ship = seat.and_then(|devices| run.scene().player_in(devices.seat));
        ship.map(|ship| layout.to_window(ship.position))
    } else {
        let steers = is_in_play(&run, &screens) && hands.pointer().is_some();
        presses.pointer.filter(|_| steers && cfg!(target_os = "macos"))
    };
    let can_move =
        window.focused && (!is_wayland(handle) || cursor.grab_mode == CursorGrabMode::Locked);
    let is_there =
        |place: &Vec2| window.cursor_position().is_some_and(|at| at.distance(*place) < 1.5);
    if let Some(place) = place.filter(|place| can_move && !is_there(place)) {
        window.set_cursor_position(Some(place));
    }
}
