use bevy::prelude::*;

use super::{
    Screen, link, open, replays,
    unfinished::{Unfinished, continue_option},
};
use crate::{
    content::Mode,
    desktop::{
        editor::workshop,
        input::Device,
        layout::{Layout, MENU_WIDTH},
        theme::*,
        words::Words,
    },
    storage::{Progress, Scores},
};

/// On the run that can be continued, or else on the last mode.
pub fn focus_first(world: &mut World) {
    let row = if world.resource::<Unfinished>().is_empty() {
        world.resource::<Progress>().mode as i32
    } else {
        0
    };
    world.resource_mut::<Focus>().0 = Place { row, column: 0 };
}

pub fn page(world: &World) -> Element {
    let words = world.resource::<Words>();
    let quit = button(words.get("quit"), |world| _ = world.write_message(AppExit::Success));
    let making = vec![
        button(words.get("replays"), replays::browse),
        button(words.get("editor"), workshop::browse),
    ];
    let others = vec![
        link(words, "options", Screen::Options),
        link(words, "credits", Screen::Credits),
        quit,
    ];
    let menu = column(6.0)
        .centred()
        .style(|node| node.align_items = AlignItems::Stretch)
        .children(continue_option(world, None))
        .children(Mode::ALL.map(|mode| mode_option(world, mode)))
        .child(side_by_side(making).style(|node| node.margin = UiRect::top(px(8))))
        .child(side_by_side(others));
    beside_the_field(world, menu)
}

/// The logo, a menu, and the keys that steer it.
pub fn beside_the_field(world: &World, menu: Element) -> Element {
    let (layout, words) = (world.resource::<Layout>(), world.resource::<Words>());
    let hints = match world.resource::<Device>() {
        Device::Keyboard => [("key-Enter", "choose"), ("key-Escape", "back")],
        Device::Mouse => [("mouse-Left", "choose"), ("mouse-Right", "back")],
        Device::Pad => [("pad-South", "choose"), ("pad-East", "back")],
    };
    // The title has nothing to go back to.
    let shown = if world.resource::<super::Screens>().current() == Screen::Title { 1 } else { 2 };
    let hints = hints
        .into_iter()
        .take(shown)
        .map(|(key, does)| row(7.0).child(key_cap(words.get(key))).child(note(words.get(does))));
    column(22.0)
        .at(layout.in_units(layout.menu))
        .centred()
        .child(picture("logo", Vec2::new(MENU_WIDTH, MENU_WIDTH * 150.0 / 640.0)))
        .child(menu.width(MENU_WIDTH - 20.0).height(476.0))
        .child(row(22.0).children(hints))
}

fn mode_option(world: &World, mode: Mode) -> Element {
    let words = world.resource::<Words>();
    let choose = move |world: &mut World| world.resource_mut::<Progress>().mode = mode;
    let choice = Choice::new(move |world| {
        choose(world);
        open(world, Screen::Mode);
    });
    let best = world.resource::<Scores>().best(&super::mode::chosen(world, mode));
    let name = heading(&words.get(&format!("mode-{mode}")), 22.0);
    let best = (best > 0).then(|| figure(words.number(best), 14.0).ink(palette::STAR));
    let about = column(2.0).grow().child(row(8.0).spread().child(name).children(best));
    option(76.0, palette::of_mode(mode), choice.previewing(choose))
        .child(picture(&format!("emblem-{mode}"), Vec2::splat(56.0)))
        .child(about.child(note(words.get(&format!("mode-{mode}-pitch")))))
}
