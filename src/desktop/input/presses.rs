//! This frame's presses on every device, and which device was used last.

use bevy::{
    input::{InputSystems, keyboard::KeyboardFocusLost},
    prelude::*,
};

use super::{Action, Binding};
use crate::desktop::{
    screens::{Screen, Screens},
    settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Presses>()
        .init_resource::<Device>()
        .add_systems(PreUpdate, (let_go, read).chain().in_set(ReadPresses).after(InputSystems));
}

/// A pointer that moves less than this, in px, has only been jogged.
const JOG: f32 = 4.0;
/// A stick that is tilted this far is being used, whatever its dead zone.
const FIRM_TILT: f32 = 0.6;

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

    pub fn has_action(&self, settings: &Settings, action: Action) -> bool {
        settings.bindings(action).any(|binding| self.fresh.contains(&binding))
    }

    /// Whether Ctrl or Command is down, so that a letter is a shortcut.
    pub fn is_commanding(&self) -> bool {
        use KeyCode::*;
        let keys = [ControlLeft, ControlRight, SuperLeft, SuperRight].map(Binding::Key);
        keys.iter().any(|key| self.held.contains(key) || self.fresh.contains(key))
    }

    pub fn is_anything_touched(&self) -> bool {
        !self.fresh.is_empty() || !self.held.is_empty() || self.tilt.is_some()
    }
}

/// Bevy lets go of the keys when focus is lost, but not of the mouse.
fn let_go(
    mut losses: MessageReader<KeyboardFocusLost>,
    mut mouse: ResMut<ButtonInput<MouseButton>>,
) {
    if losses.read().count() > 0 {
        mouse.release_all();
    }
}

fn read(
    mut presses: ResMut<Presses>,
    mut device: ResMut<Device>,
    keys: Res<ButtonInput<KeyCode>>,
    mouse: Res<ButtonInput<MouseButton>>,
    pads: Query<(Entity, &Gamepad)>,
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
    for (entity, pad) in pads.iter().filter(|_| window.focused) {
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
