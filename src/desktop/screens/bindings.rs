//! Rebinding: a table of actions against devices.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Screens, Toasts, back_button,
    confirm::{self, Answer},
    swallow_input,
};
use crate::desktop::{
    Step,
    audio::sound::Trigger,
    input::{Action, Binding, Device, KeyLabels, PressGuard, Presses},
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
    /// It is bound when it is let go, because it may yet become part of a shortcut of the system.
    pressed: Option<Binding>,
}

/// The cell that waits for a press.
#[derive(Component)]
struct Waiting;

pub fn card(world: &World) -> Element {
    let words = world.resource::<Words>();
    let headings = ["binding-key", "binding-other-key", "binding-mouse", "binding-pad"];
    let headings = headings.map(|id| row(0.0).grow().centred().child(label(&words.get(id))));
    let lines = Action::ALL.map(|action| {
        let name = text(words.get(&format!("action-{}", action.name())), 16.0).width(NAME_WIDTH);
        row(4.0).child(name).children(SLOTS.map(|slot| cell(world, action, slot)))
    });
    let reset = button(words.get("reset-bindings"), |world| {
        let answers = vec![Answer::back(), Answer::new("reset-bindings", reset)];
        confirm::ask(world, "confirm-reset", None, answers)
    });
    theme::card(&words.get("bindings"), 680.0)
        .child(row(4.0).child(Element::default().width(NAME_WIDTH)).children(headings))
        .child(column(2.0).children(lines))
        .child(column(0.0).height(38.0).centred().child(centred_text(advice(world))))
        .child(row(6.0).child(reset.grow()).child(back_button(words).grow()))
}

fn reset(world: &mut World) {
    let Settings { keys, mouse, pad, .. } = Settings::default();
    let mut settings = world.resource_mut::<Settings>();
    (settings.keys, settings.mouse, settings.pad) = (keys, mouse, pad);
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
        world.insert_resource(Listening { action, slot, until, pressed: None });
        world.resource_scope(|world, mut guard: Mut<PressGuard>| {
            guard.expect_a_double_click(world.resource())
        });
        world.resource_mut::<Screens>().set_changed();
    });
    let cell = option(36.0, palette::ACCENT, listen)
        .grow()
        .centred()
        .child(text(name, 14.0).ink(colour).with(TextLayout::no_wrap()));
    if is_listening { cell.with(Waiting) } else { cell }
}

fn advice(world: &World) -> Element {
    let (words, settings) = (world.resource::<Words>(), world.resource::<Settings>());
    if world.contains_resource::<Listening>() {
        return note(words.get("binding-advice-listening")).ink(palette::STAR);
    }
    let mut bound = Action::ALL.into_iter().flat_map(|action| settings.bindings(action));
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

fn stop_listening(world: &mut World) {
    world.remove_resource::<Listening>();
    world.resource_mut::<Screens>().set_changed();
}

/// Whether this frame has a click on Back, or on any other choice than the cell that waits.
fn clicks_elsewhere(world: &mut World) -> bool {
    let presses = world.resource::<Presses>();
    let is_click = presses.fresh.contains(&Binding::Mouse(MouseButton::Left));
    let Some(pointer) = presses.pointer.filter(|_| is_click) else { return false };
    let scale = world.query::<&Window>().single(world).map_or(1.0, Window::scale_factor);
    world
        .query_filtered::<(&ComputedNode, &UiGlobalTransform), (With<Choice>, Without<Waiting>)>()
        .iter(world)
        .any(|(node, transform)| node.contains_point(*transform, pointer * scale))
}

/// Takes the next press, if it is the only one and the window keeps the focus until its release.
fn listen(world: &mut World) {
    if clicks_elsewhere(world) {
        return stop_listening(world);
    }
    let listening @ Listening { pressed, until, .. } = *world.resource();
    let has_focus = world.query::<&Window>().iter(world).any(|window| window.focused);
    let mut presses = world.resource_mut::<Presses>();
    let all: Vec<_> = pressed.into_iter().chain(presses.fresh.iter().copied()).collect();
    let is_held = all.iter().any(|binding| presses.held.contains(binding));
    (presses.pointer_moved, presses.tilt) = (false, None);
    swallow_input(world);
    let sound = match all[..] {
        [] if has_focus && world.resource::<Time<Real>>().elapsed() < until => return,
        [only] if has_focus && is_held => {
            return world.resource_mut::<Listening>().pressed = Some(only);
        }
        [only] if has_focus => bind(world, listening, only),
        _ => Trigger::MenuRefuse,
    };
    stop_listening(world);
    world.write_message(MenuSound(sound));
}

/// A press on another device, or Escape, changes nothing. Returns the sound that says what it did.
fn bind(world: &mut World, listening: Listening, binding: Binding) -> Trigger {
    let Listening { action, slot: (device, index), .. } = listening;
    let is_bound = world.resource::<Settings>().bindings(action).any(|bound| bound == binding);
    match binding {
        Binding::Key(KeyCode::Escape) if action != Action::Pause => return Trigger::MenuBack,
        Binding::Key(KeyCode::Unidentified(_)) => return Trigger::MenuRefuse,
        _ if binding.device() != device => return Trigger::MenuRefuse,
        _ if binding.is_reserved(action) && !is_bound => {
            let words = world.resource::<Words>();
            let name = world.resource::<KeyLabels>().name(binding, words);
            let notice = words.with("binding-reserved", [("input", name.into())]);
            world.resource_mut::<Toasts>().push(notice);
            return Trigger::MenuRefuse;
        }
        Binding::Key(key) => world.resource_mut::<Settings>().keys.toggle(action, index, key),
        Binding::Mouse(it) => world.resource_mut::<Settings>().mouse.toggle(action, index, it),
        Binding::Pad(it) => world.resource_mut::<Settings>().pad.toggle(action, index, it),
    }
    Trigger::MenuConfirm
}
