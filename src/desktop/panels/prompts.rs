//! The controls of the present mode, named for the device that each player has.

use bevy::prelude::*;

use crate::{
    content::{Rules, Seat},
    desktop::{
        input::{Action, Binding, Device, KeyLabels},
        run::Run,
        settings::Settings,
        theme::*,
        words::Words,
    },
};

use super::pilots::badge;

/// A lone player's is the one that was used last.
fn devices(world: &World) -> Vec<Device> {
    if !world.resource::<Run>().setup().two_players {
        return vec![*world.resource::<Device>()];
    }
    Device::of_two_players(world).into()
}

pub fn inputs_for(world: &World, action: Action) -> Vec<String> {
    devices(world).into_iter().filter_map(|device| input_on(world, device, action)).collect()
}

fn input_on(world: &World, device: Device, action: Action) -> Option<String> {
    let binding =
        world.resource::<Settings>().bindings(action).find(|binding| binding.device() == device)?;
    Some(world.resource::<KeyLabels>().name(binding, world.resource()))
}

pub fn steering(world: &World) -> Vec<String> {
    let words = world.resource::<Words>();
    let player = world.resource::<Run>().rules().and_then(|rules| rules.player.as_ref());
    let ways = if player.is_some_and(|it| it.heights.0 < it.heights.1) { 4 } else { 2 };
    let name = |device| match device {
        Device::Keyboard => Action::ALL[..ways]
            .iter()
            .filter_map(|&way| input_on(world, device, way))
            .collect::<Vec<_>>()
            .join(" "),
        Device::Mouse => words.get("mouse-pointer"),
        Device::Pad => words.get("pad-stick"),
    };
    devices(world).into_iter().map(name).collect()
}

fn second_action(rules: &Rules) -> Option<&'static str> {
    let dashes = rules.player.as_ref().is_some_and(|player| player.dash.is_some());
    let actions = [
        (rules.campaign.is_some(), "bend"),
        (dashes, "dash"),
        (rules.bombs.is_some(), "prompt-bomb"),
        (rules.prism.is_some(), "prism"),
    ];
    actions.into_iter().find(|&(is_there, _)| is_there).map(|(_, name)| name)
}

pub fn prompts(world: &World) -> Vec<Element> {
    let (words, run) = (world.resource::<Words>(), world.resource::<Run>());
    let Some((rules, player)) = run.rules().and_then(|rules| Some((rules, rules.player.as_ref()?)))
    else {
        return Vec::new();
    };
    let fire =
        match (rules.gun.as_ref().is_some_and(|gun| gun.needs.is_none()), rules.paddle.is_some()) {
            (true, true) if !run.setup().two_players => Some("prompt-fire-and-launch"),
            (true, _) => Some("action-fire"),
            (false, true) => Some("prompt-launch"),
            (false, false) => None,
        };
    let fixed = |keys: &[KeyCode]| {
        let names =
            keys.iter().map(|&key| world.resource::<KeyLabels>().name(Binding::Key(key), words));
        let names = names.collect::<Vec<_>>().join(" ");
        Vec::from_iter((devices(world) != [Device::Pad]).then_some(names))
    };
    let prompts = [
        (steering(world), Some("prompt-move")),
        (inputs_for(world, Action::Fire), fire),
        (inputs_for(world, Action::Second), second_action(rules)),
        (inputs_for(world, Action::Focus), player.speed.focused.map(|_| "prompt-focus")),
        (fixed(&[KeyCode::F1, KeyCode::F2]), player.forms.map(|_| "prompt-form")),
        (fixed(&[KeyCode::F3]), rules.rack.as_ref().map(|_| "restart")),
        (fixed(&[KeyCode::F5]), run.is_test().then_some("back-to-editor")),
        (inputs_for(world, Action::Pause), Some("action-pause")),
    ];
    let prompt = |(inputs, does): (Vec<String>, Option<&str>)| {
        let does = text(words.get(does.filter(|_| !inputs.is_empty())?), 13.0).ink(palette::MUTED);
        let line = row(6.0).style(|node| node.flex_wrap = FlexWrap::Wrap);
        Some(line.children(inputs.into_iter().map(key_cap)).child(does))
    };
    let seats = run.setup().two_players.then(|| {
        let seats = Seat::BOTH.into_iter().zip(devices(world));
        row(6.0).children(seats.flat_map(|(seat, device)| {
            [badge(seat, 16.0), text(words.get(&format!("device-{device:?}")), 13.0)]
        }))
    });
    seats.into_iter().chain(prompts.into_iter().filter_map(prompt)).collect()
}
