//! The options. Each changes the settings at once; saving follows by itself.

use bevy::prelude::*;

use super::{Screen, back_button, cycled, link};
use crate::desktop::{
    settings::{FrameCap, Percent, Quality, Settings},
    theme::{self, *},
    words::Words,
};

const WIDTH: f32 = 540.0;

pub fn card(world: &World) -> Element {
    let words = world.resource::<Words>();
    let pages = [
        ("sound", Screen::Sound),
        ("picture", Screen::Picture),
        ("comfort", Screen::Comfort),
        ("controls", Screen::Controls),
    ];
    let links = pages.map(|(id, screen)| link(words, id, screen));
    theme::card(&words.get("options"), 360.0)
        .child(column(4.0).children(links).child(back_button(words)))
}

pub fn sound(world: &World) -> Element {
    let rows = [
        percentage(world, "master-volume", 10, |it| &mut it.sound.master),
        percentage(world, "music-volume", 10, |it| &mut it.sound.music),
        percentage(world, "effects-volume", 10, |it| &mut it.sound.effects),
    ];
    page(world, "sound", rows)
}

pub fn picture(world: &World) -> Element {
    let words = world.resource::<Words>();
    let cap = |cap: FrameCap| {
        cap.get().map_or(words.get("no-cap"), |frames| words.counted("frames-a-second", frames))
    };
    let quality = |quality| words.get(&format!("effects-{quality:?}").to_lowercase());
    let rows = [
        switch(world, "full-screen", |it| &mut it.picture.full_screen),
        switch(world, "vsync", |it| &mut it.picture.vsync),
        one_of(world, "frame-cap", &FrameCap::CHOICES, cap, |it| &mut it.picture.frame_cap),
        one_of(world, "effects", &[Quality::Auto, Quality::Low, Quality::Full], quality, |it| {
            &mut it.picture.effects
        }),
        switch(world, "bloom", |it| &mut it.picture.bloom),
    ];
    page(world, "picture", rows)
}

pub fn comfort(world: &World) -> Element {
    let rows = [
        percentage(world, "shake", 10, |it| &mut it.comfort.shake),
        switch(world, "flashes", |it| &mut it.comfort.flashes),
        percentage(world, "backdrop-brightness", 10, |it| &mut it.comfort.backdrop),
        switch(world, "high-contrast", |it| &mut it.comfort.high_contrast),
        switch(world, "show-core", |it| &mut it.comfort.show_core),
        percentage(world, "game-speed", 5, |it| &mut it.comfort.game_speed),
        centred_text(note(world.resource::<Words>().get("game-speed-note"))),
    ];
    page(world, "comfort", rows)
}

pub fn controls(world: &World) -> Element {
    let rows = [
        link(world.resource(), "bindings", Screen::Bindings),
        percentage(world, "dead-zone", 5, |it| &mut it.controls.dead_zone),
        switch(world, "autofire", |it| &mut it.controls.autofire),
        centred_text(note(world.resource::<Words>().get("autofire-note"))),
    ];
    page(world, "controls", rows)
}

fn page(world: &World, title: &str, rows: impl IntoIterator<Item = Element>) -> Element {
    let words = world.resource::<Words>();
    theme::card(&words.get(title), WIDTH)
        .child(column(4.0).children(rows))
        .child(back_button(words))
}

/// Picks one setting out of them all, to read or to change.
type Field<T> = fn(&mut Settings) -> &mut T;

fn value_of<T: Copy>(world: &World, field: Field<T>) -> T {
    *field(&mut world.resource::<Settings>().clone())
}

fn one_of<T: Copy + PartialEq + Sync>(
    world: &World,
    id: &str,
    choices: &'static [T],
    name: impl Fn(T) -> String,
    field: Field<T>,
) -> Element {
    stepper(
        world.resource::<Words>().get(id),
        reading(name(value_of(world, field))),
        move |world, step| {
            let value = field(world.resource_mut::<Settings>().into_inner());
            *value = cycled(choices, *value, step);
        },
    )
}

fn switch(world: &World, id: &str, field: Field<bool>) -> Element {
    one_of(
        world,
        id,
        &[false, true],
        |on| world.resource::<Words>().get(if on { "on" } else { "off" }),
        field,
    )
}

fn percentage<const LEAST: u8, const MOST: u8>(
    world: &World,
    id: &str,
    stride: i32,
    field: Field<Percent<LEAST, MOST>>,
) -> Element {
    let (words, value) = (world.resource::<Words>(), value_of(world, field));
    let shift = move |world: &mut World, strides: i32| {
        field(&mut world.resource_mut::<Settings>()).shift(strides * stride)
    };
    let slide = move |world: &mut World, along: f32| {
        let gap = (along - value.position()) * f32::from(MOST - LEAST);
        shift(world, (gap / stride as f32).round() as i32);
    };
    stepper(
        words.get(id),
        slider(words.counted("percent", value.get().into()), value.position(), slide),
        shift,
    )
}
