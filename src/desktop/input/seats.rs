//! Which devices each player has, and leafwing's map of them.

use bevy::prelude::*;
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::*};

use super::{Action, Binding, Device, Presses, presses::ReadPresses};
use crate::{
    content::Seat,
    desktop::{run::Run, settings::Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(InputManagerPlugin::<Action>::default()).add_systems(
        PreUpdate,
        (share_out, map_inputs).chain().after(ReadPresses).before(InputManagerSystem::Update),
    );
    for seat in Seat::BOTH {
        let name = Name::new(format!("{seat:?} player's controls"));
        app.world_mut().spawn((name, Devices { seat, ..default() }, InputMap::<Action>::default()));
    }
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Devices {
    pub seat: Seat,
    keyboard: bool,
    mouse: bool,
    pub pad: Option<Entity>,
}

impl Devices {
    pub fn has(&self, device: Device) -> bool {
        match device {
            Device::Keyboard => self.keyboard,
            Device::Mouse => self.mouse,
            Device::Pad => self.pad.is_some(),
        }
    }
}

impl Device {
    /// The one that each seat's prompts name.
    pub fn of_two_players(world: &World) -> [Self; 2] {
        let mut named = [Self::Keyboard, Self::Mouse];
        if let Some(mut seats) = world.try_query::<&Devices>() {
            for devices in seats.iter(world).filter(|devices| devices.pad.is_some()) {
                named[devices.seat as usize] = Self::Pad;
            }
        }
        named
    }
}

/// One player has everything. Of two, the first has the keyboard and the second the mouse; a
/// single pad is the second's, and of two pads each has one.
fn share_out(
    mut seats: Query<&mut Devices>,
    mut pads: Local<Vec<Entity>>,
    connected: Query<Entity, With<Gamepad>>,
    presses: Res<Presses>,
    run: Res<Run>,
) {
    // In the order that they came.
    pads.retain(|&pad| connected.contains(pad));
    for pad in &connected {
        if !pads.contains(&pad) {
            pads.push(pad);
        }
    }
    for mut devices in &mut seats {
        let (keyboard, mouse, pad) = match (run.setup().two_players, devices.seat) {
            (false, Seat::First) => (true, true, presses.pad.or(pads.first().copied())),
            (false, Seat::Second) => (false, false, None),
            (true, Seat::First) => (true, false, pads.first().copied().filter(|_| pads.len() > 1)),
            (true, Seat::Second) => (false, true, pads.get(1).or(pads.first()).copied()),
        };
        let seat = devices.seat;
        devices.set_if_neq(Devices { seat, keyboard, mouse, pad });
    }
}

fn map_inputs(mut seats: Query<(Ref<Devices>, &mut InputMap<Action>)>, settings: Res<Settings>) {
    for (devices, mut map) in &mut seats {
        if !devices.is_changed() && !settings.is_changed() {
            continue;
        }
        *map = InputMap::default();
        for action in Action::BINDABLE {
            for binding in settings.bindings(action).filter(|it| devices.has(it.device())) {
                match binding {
                    Binding::Key(key) => map.insert(action, key),
                    Binding::Mouse(button) => map.insert(action, button),
                    Binding::Pad(button) => map.insert(action, button),
                };
            }
        }
        if let Some(pad) = devices.pad {
            let dead_zone = settings.controls.dead_zone.share();
            map.insert_dual_axis(Action::Stick, GamepadStick::LEFT.with_circle_deadzone(dead_zone));
            map.set_gamepad(pad);
        }
    }
}
