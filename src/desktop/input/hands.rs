//! Turns frames of device input into ticks of [`TickInput`].

use bevy::prelude::*;
use leafwing_input_manager::{plugin::InputManagerSystem, prelude::ActionState};

use super::{Action, Device, Presses, presses::ReadPresses};
use crate::{
    desktop::{
        layout::Layout,
        screens::{Screen, Screens},
        settings::Settings,
    },
    sim::{Button, Buttons, Steer, TickInput},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hands>()
        .add_systems(PreUpdate, gather.after(ReadPresses).after(InputManagerSystem::Update));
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
pub struct Hands {
    /// Where in the field the pointer is, while it steers.
    pub pointer: Option<Vec2>,
    tilt: Vec2,
    held: Buttons,
    /// Presses wait here for a tick to take them, because a frame may run no tick or several.
    tapped: Buttons,
    tapped_way: Vec2,
    /// Buttons that were down before play began. They count again once they have been let go.
    stale: Buttons,
    last_sent: Buttons,
}

impl Hands {
    pub fn is_focusing(&self) -> bool {
        self.held.has(Button::Focus)
    }

    pub fn next_input(&mut self) -> TickInput {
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
    actions: Single<&ActionState<Action>>,
    presses: Res<Presses>,
    device: Res<Device>,
    settings: Res<Settings>,
    screens: Res<Screens>,
    layout: Res<Layout>,
) {
    let is_tapped = |action| presses.has_action(&settings, action);
    let buttons = |is_on: &dyn Fn(Action) -> bool| {
        BUTTONS
            .into_iter()
            .fold(Buttons::NONE, |buttons, (action, button)| buttons.with(button, is_on(action)))
    };
    let way = |is_on: &dyn Fn(Action) -> bool| -> Vec2 {
        WAYS.into_iter().filter(|&(action, _)| is_on(action)).map(|(_, way)| way).sum()
    };
    let held = buttons(&|action| actions.pressed(&action));
    let pointed_at = presses.pointer.map(|at| layout.to_field(at));

    if screens.current() != Screen::Playing {
        let pointer = pointed_at.filter(|_| *device == Device::Mouse);
        *hands = Hands { pointer, stale: held, ..default() };
        return;
    }

    let mut tapped = buttons(&is_tapped);
    hands.stale = hands.stale.intersection(held).without(tapped);
    hands.held = held.without(hands.stale).with(Button::Autofire, settings.controls.autofire);
    for (key, button) in FORM_KEYS {
        tapped = tapped.with(button, presses.has_key(key));
    }
    hands.tapped = hands.tapped.union(tapped);

    hands.tilt = way(&|action| actions.pressed(&action)) + actions.axis_pair(&Action::Stick);
    hands.tapped_way += way(&is_tapped);
    let keys_steer = hands.tilt != Vec2::ZERO || hands.tapped_way != Vec2::ZERO;
    hands.pointer =
        pointed_at.filter(|_| !keys_steer && (presses.pointer_moved || hands.pointer.is_some()));
}
