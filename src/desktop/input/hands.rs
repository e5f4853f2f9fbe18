//! Turns frames of device input into ticks of [`TickInput`].

use bevy::prelude::*;

use super::{
    Action, Binding, Device, Presses,
    presses::ReadPresses,
    seats::{self, Devices},
};
use crate::{
    content::Seat,
    desktop::{
        layout::Layout,
        screens::{Screen, Screens},
        settings::Settings,
    },
    sim::{Button, Buttons, Inputs, Steer, TickInput},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hands>()
        .add_systems(PreUpdate, (seats::share_out, gather).chain().after(ReadPresses));
}

const WAYS: [(Action, Vec2); 4] = [
    (Action::Left, Vec2::NEG_X),
    (Action::Right, Vec2::X),
    (Action::Up, Vec2::Y),
    (Action::Down, Vec2::NEG_Y),
];
const BUTTONS: [(Action, Button); 3] = [
    (Action::Fire, Button::Fire),
    (Action::Second, Button::Second),
    (Action::Focus, Button::Focus),
];
const FORM_KEYS: [(KeyCode, Button); 2] =
    [(KeyCode::F1, Button::RoundForm), (KeyCode::F2, Button::SquareForm)];

#[derive(Resource, Default)]
pub struct Hands([Hand; 2]);

impl Hands {
    /// Where in the field the pointer is, while it steers.
    pub fn pointer(&self) -> Option<Vec2> {
        self.0.iter().find_map(|hand| hand.pointer)
    }

    pub fn is_focusing(&self, seat: Seat) -> bool {
        self.0[seat as usize].held.has(Button::Focus)
    }

    pub fn next_inputs(&mut self) -> Inputs {
        Inputs(self.0.each_mut().map(Hand::next_input))
    }
}

#[derive(Default)]
struct Hand {
    pointer: Option<Vec2>,
    tilt: Vec2,
    held: Buttons,
    /// Presses wait here for a tick to take them, because a frame may run no tick or several.
    tapped: Buttons,
    tapped_way: Vec2,
    /// Buttons that were down before play began. They count again once they have been let go.
    stale: Buttons,
    last_sent: Buttons,
}

impl Hand {
    fn next_input(&mut self) -> TickInput {
        // A button that was let go and pressed again between two ticks is up for one.
        let again = self.tapped.intersection(self.last_sent);
        let buttons = self.held.union(self.tapped).without(again);
        self.tapped = again;
        self.last_sent = buttons;

        let tapped_way = std::mem::take(&mut self.tapped_way);
        let tilt = if self.tilt == Vec2::ZERO { tapped_way } else { self.tilt };
        TickInput { steer: self.pointer.map_or(Steer::stick(tilt), Steer::pointer), buttons }
    }
}

fn gather(
    mut hands: ResMut<Hands>,
    seats: Query<&Devices>,
    pads: Query<&Gamepad>,
    presses: Res<Presses>,
    device: Res<Device>,
    settings: Res<Settings>,
    screens: Res<Screens>,
    layout: Res<Layout>,
) {
    for devices in &seats {
        let hand = &mut hands.0[devices.seat as usize];
        // Read anew in each frame, so that nothing stays held when its device or binding has gone.
        let pad = devices.pad.and_then(|pad| pads.get(pad).ok());
        let is_held = |action| {
            settings.bindings(action).any(|binding| match binding {
                Binding::Pad(button) => pad.is_some_and(|pad| pad.pressed(button)),
                _ => devices.has(binding.device()) && presses.held.contains(&binding),
            })
        };
        let held = buttons(is_held);
        let pointed_at =
            presses.pointer.filter(|_| devices.has(Device::Mouse)).map(|at| layout.to_field(at));
        match screens.current() {
            Screen::Playing => {}
            // A button may be held ready. The pointer steers again at its first move in play.
            Screen::Countdown => {
                *hand = Hand { stale: hand.stale.intersection(held), ..default() };
                continue;
            }
            _ => {
                let did_steer = hand.pointer.is_some() && screens.has(Screen::Paused);
                let pointer = pointed_at.filter(|_| did_steer || *device == Device::Mouse);
                *hand = Hand { pointer, stale: held, ..default() };
                continue;
            }
        }

        let is_own = |binding: &Binding| match *binding {
            Binding::Pad(button) => pad.is_some_and(|pad| pad.just_pressed(button)),
            _ => devices.has(binding.device()),
        };
        let is_tapped =
            |action| settings.bindings(action).filter(is_own).any(|it| presses.fresh.contains(&it));
        let mut tapped = buttons(is_tapped);
        hand.stale = hand.stale.intersection(held).without(tapped);
        hand.held = held.without(hand.stale).with(Button::Autofire, settings.controls.autofire);
        for (key, button) in FORM_KEYS {
            tapped = tapped
                .with(button, devices.has(Device::Keyboard) && presses.has_hot_key(&settings, key));
        }
        hand.tapped = hand.tapped.union(tapped);

        let stick = pad.map_or(Vec2::ZERO, Gamepad::left_stick);
        hand.tilt = way(is_held) + past_dead_zone(stick, settings.controls.dead_zone.share());
        hand.tapped_way += way(is_tapped);
        let keys_steer = hand.tilt != Vec2::ZERO || hand.tapped_way != Vec2::ZERO;
        hand.pointer =
            pointed_at.filter(|_| !keys_steer && (presses.pointer_moved || hand.pointer.is_some()));
    }
}

/// Rescaled, so that the tilt grows from 0 at the dead zone's edge.
fn past_dead_zone(stick: Vec2, dead_zone: f32) -> Vec2 {
    let tilt = (stick.length() - dead_zone) / (1.0 - dead_zone);
    stick.normalize_or_zero() * tilt.clamp(0.0, 1.0)
}

fn buttons(is_on: impl Fn(Action) -> bool) -> Buttons {
    BUTTONS.into_iter().fold(Buttons::NONE, |all, (action, button)| all.with(button, is_on(action)))
}

fn way(is_on: impl Fn(Action) -> bool) -> Vec2 {
    WAYS.into_iter().filter(|&(action, _)| is_on(action)).map(|(_, way)| way).sum()
}
