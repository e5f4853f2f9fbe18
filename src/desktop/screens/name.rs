//! Name entry, by typing or by picking letters. The score is saved already; this signs it.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{Screen, Screens, go_back, open};
use crate::{
    desktop::{
        Step,
        input::Device,
        run::Run,
        saves::Saves,
        theme::{self, *},
        words::Words,
    },
    storage::{PlayerName, Progress, Scores},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Draft>().add_systems(Update, type_letters.before(Step::Decide));
}

const KEYS_IN_A_ROW: usize = 10;

#[derive(Resource, Default)]
struct Draft(PlayerName);

fn letters(words: &Words) -> Vec<char> {
    words.get("name-letters").chars().collect()
}

pub fn begin(world: &mut World) {
    world.insert_resource(Draft(world.resource::<Progress>().name.clone()));
    open(world, Screen::Name);
    if *world.resource::<Device>() == Device::Keyboard {
        focus_done(world);
    }
}

/// So that Enter finishes a typed name.
fn focus_done(world: &mut World) {
    let row = letters(world.resource()).len().div_ceil(KEYS_IN_A_ROW) as i32;
    world.resource_mut::<Focus>().0 = Place { row, column: 2 };
}

fn edit(world: &mut World, change: impl FnOnce(&mut String)) {
    let mut draft = world.resource_mut::<Draft>();
    let mut name = draft.0.as_str().to_owned();
    change(&mut name);
    draft.0 = name.into();
    world.resource_mut::<Screens>().set_changed();
}

fn erase(world: &mut World) {
    edit(world, |name| _ = name.pop());
}

fn finish(world: &mut World) {
    let name = PlayerName::from(world.resource::<Draft>().0.as_str().trim_end().to_owned());
    if let Some(placing) = world.resource::<Run>().placing {
        world.resource_scope(|world, mut store: Mut<Saves>| {
            store.update(&mut *world.resource_mut::<Scores>(), |scores| {
                scores.sign(placing.entry, &name)
            });
        });
    }
    world.resource_mut::<Progress>().name = name;
    go_back(world);
}

pub fn card(world: &World) -> Element {
    let words = world.resource::<Words>();
    let name = text(world.resource::<Draft>().0.as_str(), 30.0).with(TextLayout::no_wrap());
    let caret = Element::default().width(2.0).height(30.0).fill(palette::ACCENT, 0.0);
    let key = |&letter: &char| {
        button(letter.into(), move |world| edit(world, |name| name.push(letter))).grow()
    };
    let letters = letters(words);
    let last_row = [
        button(words.get("name-space"), |world| edit(world, |name| name.push(' '))),
        button(words.get("name-erase"), erase),
        button(words.get("name-done"), finish),
    ];
    theme::card(&words.get("name-title"), 560.0)
        .child(row(3.0).height(56.0).centred().fill(palette::NIGHT, 8.0).child(name).child(caret))
        .child(column(2.0).children(
            letters.chunks(KEYS_IN_A_ROW).map(|keys| row(2.0).children(keys.iter().map(key))),
        ))
        .child(row(6.0).children(last_row.map(Element::grow)))
}

fn type_letters(
    mut commands: Commands,
    mut keys: MessageReader<KeyboardInput>,
    screens: Res<Screens>,
) {
    // Read on every screen, so that the press which opened this one is not typed.
    for key in keys.read().filter(|key| key.state.is_pressed() && screens.current() == Screen::Name)
    {
        let typed =
            key.text.clone().filter(|text| !key.repeat && !text.chars().any(char::is_control));
        match (&key.logical_key, typed) {
            (Key::Backspace, _) => commands.queue(erase),
            (_, Some(typed)) => {
                commands.queue(move |world: &mut World| edit(world, |name| name.push_str(&typed)))
            }
            _ => continue,
        }
        commands.queue(focus_done);
    }
}
