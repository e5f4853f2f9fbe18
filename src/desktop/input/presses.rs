//! This frame's presses on every device, and which device was used last.

use bevy::{input::InputSystems, prelude::*, window::WindowFocused, winit::RawWinitWindowEvent};

use super::{
    Action, Binding, PressGuard, guard,
    pads::{self, AxisDpad, FIRM_TILT, PadsInUse},
};
use crate::desktop::{
    screens::{Screen, Screens},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    let mend = (release_on_focus_loss, release_modifiers, pads::read_axis_dpads);
    let systems = (mend, pads::find_pads_in_use, read, guard::hold_back).chain();
    app.init_resource::<Presses>()
        .init_resource::<Device>()
        .init_resource::<PadsInUse>()
        .init_resource::<PressGuard>()
        .add_message::<RawWinitWindowEvent>()
        .add_systems(PreUpdate, systems.in_set(ReadPresses).after(InputSystems))
        .register_required_components::<Gamepad, AxisDpad>();
}

/// A pointer that moves less than this, in px, has only been jogged.
const JOG: f32 = 4.0;

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadPresses;

/// As a resource, the one that was used last.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Pad,
}

#[derive(Resource, Default)]
pub struct Presses {
    /// What went down in this frame, even if it is up again already.
    pub fresh: Vec<Binding>,
    pub held: Vec<Binding>,
    pub pointer: Option<Vec2>,
    pub pointer_moved: bool,
    /// The stick of the pad that was used last, if it is tilted firmly.
    pub tilt: Option<Vec2>,
    pub pad: Option<Entity>,
    pointer_at_rest: Option<Vec2>,
}

impl Presses {
    pub fn has_key(&self, key: KeyCode) -> bool {
        self.fresh.contains(&Binding::Key(key))
    }

    /// For a key with a fixed job, such as F11. A binding in `settings.toml` takes it over.
    pub fn has_hot_key(&self, settings: &Settings, key: KeyCode) -> bool {
        self.has_key(key) && settings.actions_of(Binding::Key(key)).next().is_none()
    }

    pub fn has_action(&self, settings: &Settings, action: Action) -> bool {
        settings.bindings(action).any(|binding| self.fresh.contains(&binding))
    }

    /// Whether Ctrl or Command is down, so that a letter is a shortcut.
    pub fn is_commanding(&self) -> bool {
        use KeyCode::*;
        self.has_any_down(&[ControlLeft, ControlRight, SuperLeft, SuperRight])
    }

    pub fn has_any_down(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|&key| self.held.contains(&Binding::Key(key)) || self.has_key(key))
    }

    pub fn is_anything_touched(&self) -> bool {
        !self.fresh.is_empty() || !self.held.is_empty() || self.tilt.is_some()
    }
}

/// Bevy releases only the keys, and not even those if the focus is back within the same frame.
fn release_on_focus_loss(
    mut changes: MessageReader<WindowFocused>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
    mut mouse: ResMut<ButtonInput<MouseButton>>,
) {
    if changes.read().filter(|change| !change.focused).count() > 0 {
        keys.release_all();
        mouse.release_all();
    }
}

/// Windows sends one release for both Shift keys, and macOS none after one of its own shortcuts.
/// Both still report the state of the modifiers, which Bevy does not read.
fn release_modifiers(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
) {
    use KeyCode::*;
    let states = events.read().filter_map(|raw| match raw.event {
        winit::event::WindowEvent::ModifiersChanged(modifiers) => Some(modifiers.state()),
        _ => None,
    });
    let Some(state) = states.last() else { return };
    let modifiers = [
        (state.shift_key(), [ShiftLeft, ShiftRight]),
        (state.control_key(), [ControlLeft, ControlRight]),
        (state.super_key(), [SuperLeft, SuperRight]),
    ];
    for key in modifiers.into_iter().filter(|(is_on, _)| !is_on).flat_map(|(_, pair)| pair) {
        if !keys.just_pressed(key) {
            keys.release(key);
        }
    }
}

fn read(
    mut presses: ResMut<Presses>,
    mut device: ResMut<Device>,
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
    (pads, in_use): (Query<(Entity, &Gamepad)>, Res<PadsInUse>),
    window: Single<&Window>,
    settings: Res<Settings>,
    screens: Res<Screens>,
) {
    let Presses { fresh, held, tilt, pad: last_pad, .. } = &mut *presses;
    fresh.clear();
    fresh.extend(keys.get_just_pressed().copied().map(Binding::Key));
    fresh.extend(mouse.get_just_pressed().copied().map(Binding::Mouse));
    held.clear();
    held.extend(keys.get_pressed().copied().map(Binding::Key));
    held.extend(mouse.get_pressed().copied().map(Binding::Mouse));
    *tilt = None;
    *last_pad = last_pad.filter(|&pad| pads.contains(pad));
    // Pads report to every program, but belong to the one in front.
    for (entity, pad) in pads.iter_many(in_use.iter()).filter(|_| window.focused) {
        fresh.extend(pad.get_just_pressed().copied().map(Binding::Pad));
        held.extend(pad.get_pressed().copied().map(Binding::Pad));
        let firm = Some(pad.left_stick()).filter(|stick| stick.length() > FIRM_TILT);
        if firm.is_some() || pad.get_just_pressed().next().is_some() {
            (*last_pad, *tilt) = (Some(entity), firm);
        }
    }

    // A pointer that has left the window stays where it was last seen.
    presses.pointer = window.cursor_position().or(presses.pointer);
    let has_left_rest = presses
        .pointer
        .zip(presses.pointer_at_rest)
        .is_some_and(|(now, rest)| now.distance(rest) > JOG);
    presses.pointer_moved = has_left_rest;
    if has_left_rest || presses.pointer_at_rest.is_none() {
        presses.pointer_at_rest = presses.pointer;
    }

    // In play it is the device that steers, or a hand on each would swap the prompts at every shot.
    let steers = |binding: &&Binding| {
        binding.device() == Device::Pad
            || settings.actions_of(**binding).any(|action| action < Action::Fire)
    };
    let in_play = screens.current() == Screen::Playing;
    let used = presses
        .fresh
        .iter()
        .rfind(|binding| !in_play || steers(binding))
        .map(|binding| binding.device());
    let used =
        used.or(presses.tilt.map(|_| Device::Pad)).or(has_left_rest.then_some(Device::Mouse));
    if let Some(used) = used {
        device.set_if_neq(used);
    }
}
