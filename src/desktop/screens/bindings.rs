//! Rebinding: a table of actions against devices.

use std::time::Duration;

use bevy::prelude::*;

use super::{Screens, back_button, swallow_input};
use crate::desktop::{
    Step,
    audio::sound::Trigger,
    input::{Action, Binding, Device, KeyLabels, Presses},
    settings::Settings,
    theme::{self, *},
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, listen.run_if(resource_exists::<Listening>).before(Step::Decide));
}

/// The table's columns: a device, and which of its inputs for the action.
const SLOTS: [(Device, usize); 4] =
    [(Device::Keyboard, 0), (Device::Keyboard, 1), (Device::Mouse, 0), (Device::Pad, 0)];
/// A player who has only this device could not otherwise leave without binding something.
const PATIENCE: Duration = Duration::from_secs(5);
const NAME_WIDTH: f32 = 100.0;

#[derive(Resource, Clone, Copy)]
struct Listening {
    action: Action,
    slot: (Device, usize),
    until: Duration,
}

pub fn card(world: &World) -> Element {
    let words = world.resource::<Words>();
    let headings = ["binding-key", "binding-other-key", "binding-mouse", "binding-pad"];
    let headings = headings.map(|id| row(0.0).grow().centred().child(label(&words.get(id))));
    let lines = Action::BINDABLE.map(|action| {
        let name = text(words.get(&format!("action-{}", action.name())), 16.0).width(NAME_WIDTH);
        row(4.0).child(name).children(SLOTS.map(|slot| cell(world, action, slot)))
    });
    let reset = button(words.get("reset-bindings"), |world| {
        let Settings { keys, mouse, pad, .. } = Settings::default();
        let mut settings = world.resource_mut::<Settings>();
        (settings.keys, settings.mouse, settings.pad) = (keys, mouse, pad);
    });
    theme::card(&words.get("bindings"), 680.0)
        .child(row(4.0).child(Element::default().width(NAME_WIDTH)).children(headings))
        .child(column(2.0).children(lines))
        .child(column(0.0).height(38.0).centred().child(centred_text(advice(world))))
        .child(row(6.0).child(reset.grow()).child(back_button(words).grow()))
}

fn cell(world: &World, action: Action, slot @ (device, index): (Device, usize)) -> Element {
    let (words, settings) = (world.resource::<Words>(), world.resource::<Settings>());
    let is_listening =
        world.get_resource::<Listening>().is_some_and(|it| (it.action, it.slot) == (action, slot));
    let (name, colour) =
        match settings.bindings(action).filter(|binding| binding.device() == device).nth(index) {
            _ if is_listening => (words.get("binding-waiting"), palette::STAR),
            Some(binding) => {
                let conflicts = settings.actions_of(binding).count() > 1;
                (
                    world.resource::<KeyLabels>().name(binding, words),
                    if conflicts { palette::HEART } else { palette::INK },
                )
            }
            None => (words.get("binding-none"), palette::LINE),
        };
    let listen = Choice::new(move |world| {
        let until = world.resource::<Time<Real>>().elapsed() + PATIENCE;
        world.insert_resource(Listening { action, slot, until });
        world.resource_mut::<Screens>().set_changed();
    });
    option(36.0, palette::ACCENT, listen)
        .grow()
        .centred()
        .child(text(name, 14.0).ink(colour).with(TextLayout::no_wrap()))
}

fn advice(world: &World) -> Element {
    let (words, settings) = (world.resource::<Words>(), world.resource::<Settings>());
    if world.contains_resource::<Listening>() {
        return note(words.get("binding-advice-listening")).ink(palette::STAR);
    }
    let mut bound = Action::BINDABLE.into_iter().flat_map(|action| settings.bindings(action));
    let Some(conflict) = bound.find(|&binding| settings.actions_of(binding).count() > 1) else {
        return note(words.get("binding-advice"));
    };
    let mut actions =
        settings.actions_of(conflict).map(|action| words.get(&format!("action-{}", action.name())));
    let values = [
        ("input", world.resource::<KeyLabels>().name(conflict, words).into()),
        ("first", actions.next().into()),
        ("second", actions.next().into()),
    ];
    note(words.with("binding-conflict", values)).ink(palette::HEART)
}

/// Takes the next press. One on another device, or Escape, changes nothing.
fn listen(world: &mut World) {
    let Listening { action, slot: (device, index), until } = *world.resource();
    let mut presses = world.resource_mut::<Presses>();
    let pressed = presses.fresh.first().copied();
    (presses.pointer_moved, presses.tilt) = (false, None);
    swallow_input(world);
    if pressed.is_none() && world.resource::<Time<Real>>().elapsed() < until {
        return;
    }
    world.remove_resource::<Listening>();

    let mut settings = world.resource_mut::<Settings>();
    let settings = &mut *settings;
    let mut sound = Trigger::MenuConfirm;
    match pressed.filter(|binding| binding.device() == device) {
        Some(Binding::Key(KeyCode::Escape)) if action != Action::Pause => sound = Trigger::MenuBack,
        Some(Binding::Key(KeyCode::Unidentified(_))) | None => sound = Trigger::MenuRefuse,
        Some(Binding::Key(key)) => settings.keys.toggle(action, index, key),
        Some(Binding::Mouse(button)) => settings.mouse.toggle(action, index, button),
        Some(Binding::Pad(button)) => settings.pad.toggle(action, index, button),
    }
    world.write_message(MenuSound(sound));
}
