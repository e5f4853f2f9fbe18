//! The controls of the present mode, named for the device that was used last.

use bevy::prelude::*;

use crate::desktop::{
    input::{Action, Binding, Device, KeyLabels},
    run::Run,
    settings::Settings,
    theme::*,
    words::Words,
};

pub fn input_for(world: &World, action: Action) -> Option<String> {
    let device = *world.resource::<Device>();
    let binding =
        world.resource::<Settings>().bindings(action).find(|binding| binding.device() == device)?;
    Some(world.resource::<KeyLabels>().name(binding, world.resource()))
}

pub fn prompts(world: &World) -> Vec<Element> {
    let (words, device) = (world.resource::<Words>(), *world.resource::<Device>());
    let Some((rules, player)) =
        world.resource::<Run>().rules().and_then(|rules| Some((rules, rules.player.as_ref()?)))
    else {
        return Vec::new();
    };
    let ways = if player.heights.0 < player.heights.1 { 4 } else { 2 };
    let steering = match device {
        Device::Keyboard => Action::BINDABLE[..ways]
            .iter()
            .filter_map(|&way| input_for(world, way))
            .collect::<Vec<_>>()
            .join(" "),
        Device::Mouse => words.get("mouse-pointer"),
        Device::Pad => words.get("pad-stick"),
    };
    let fire =
        match (rules.gun.as_ref().is_some_and(|gun| gun.needs.is_none()), rules.paddle.is_some()) {
            (true, true) => Some("prompt-fire-and-launch"),
            (true, false) => Some("action-fire"),
            (false, true) => Some("prompt-launch"),
            (false, false) => None,
        };
    let fixed = |keys: &[KeyCode]| {
        let names =
            keys.iter().map(|&key| world.resource::<KeyLabels>().name(Binding::Key(key), words));
        (device == Device::Keyboard).then(|| names.collect::<Vec<_>>().join(" "))
    };
    let prompts = [
        (Some(steering), Some("prompt-move")),
        (input_for(world, Action::Fire), fire),
        (input_for(world, Action::Second), rules.campaign.as_ref().map(|_| "bend")),
        (input_for(world, Action::Focus), player.speed.focused.map(|_| "prompt-focus")),
        (fixed(&[KeyCode::F1, KeyCode::F2]), player.forms.map(|_| "prompt-form")),
        (fixed(&[KeyCode::F3]), rules.rack.as_ref().map(|_| "restart")),
        (input_for(world, Action::Pause), Some("action-pause")),
    ];
    let prompt = |(input, does): (Option<String>, Option<&str>)| {
        Some(
            row(8.0).child(key_cap(input?)).child(text(words.get(does?), 13.0).ink(palette::MUTED)),
        )
    };
    prompts.into_iter().filter_map(prompt).collect()
}
