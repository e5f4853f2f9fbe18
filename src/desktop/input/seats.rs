//! Which devices each player has.

use bevy::prelude::*;

use super::{Device, Presses, pads::PadsInUse};
use crate::{content::Seat, desktop::run::Run};

pub(super) fn plugin(app: &mut App) {
    for seat in Seat::BOTH {
        let name = Name::new(format!("{seat:?} player's controls"));
        app.world_mut().spawn((name, Devices { seat, ..default() }));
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
pub(super) fn share_out(
    mut seats: Query<&mut Devices>,
    pads: Res<PadsInUse>,
    presses: Res<Presses>,
    run: Res<Run>,
) {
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
