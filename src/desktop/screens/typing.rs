//! A line of text, typed or picked letter by letter.

use std::sync::Arc;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::{Screen, Screens, go_back, open};
use crate::{
    content::plain_line,
    desktop::{
        Step,
        input::Device,
        theme::{self, *},
        words::Words,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, type_letters.before(Step::Decide));
}

const KEYS_IN_A_ROW: usize = 10;
/// Of a longer line, only this many characters at its end are shown.
const MOST_SHOWN: usize = 40;

#[derive(Resource, Clone)]
struct Question {
    title: &'static str,
    text: String,
    longest: usize,
    answer: Arc<dyn Fn(&mut World, String) + Send + Sync>,
}

fn letters(words: &Words) -> Vec<char> {
    words.get("name-letters").chars().collect()
}

pub fn ask_for_text(
    world: &mut World,
    title: &'static str,
    text: &str,
    longest: usize,
    answer: impl Fn(&mut World, String) + Send + Sync + 'static,
) {
    world.insert_resource(Question {
        title,
        text: text.to_owned(),
        longest,
        answer: Arc::new(answer),
    });
    open(world, Screen::Name);
    if *world.resource::<Device>() == Device::Keyboard {
        focus_done(world);
    }
}

/// So that Enter finishes a typed line.
fn focus_done(world: &mut World) {
    let row = letters(world.resource()).len().div_ceil(KEYS_IN_A_ROW) as i32;
    world.resource_mut::<Focus>().0 = Place { row, column: 2 };
}

fn edit(world: &mut World, change: impl FnOnce(&mut String)) {
    let mut question = world.resource_mut::<Question>();
    change(&mut question.text);
    question.text = plain_line(&question.text, question.longest);
    world.resource_mut::<Screens>().set_changed();
}

fn erase(world: &mut World) {
    edit(world, |text| _ = text.pop());
}

fn finish(world: &mut World) {
    let Question { text, answer, .. } = world.resource::<Question>().clone();
    go_back(world);
    answer(world, text.trim_end().to_owned());
}

pub fn card(world: &World) -> Element {
    let (words, question) = (world.resource::<Words>(), world.resource::<Question>());
    let shown = match question.text.char_indices().nth_back(MOST_SHOWN) {
        Some((cut, _)) => format!("…{}", &question.text[cut..]),
        None => question.text.clone(),
    };
    let size = (560.0 / shown.chars().count().max(1) as f32).min(30.0);
    let line = text(shown, size.floor()).with(TextLayout::no_wrap());
    let caret = Element::default().width(2.0).height(30.0).fill(palette::ACCENT, 0.0);
    let key = |&letter: &char| {
        button(letter.into(), move |world| edit(world, |it| it.push(letter))).grow()
    };
    let letters = letters(words);
    let last_row = vec![
        button(words.get("name-space"), |world| edit(world, |text| text.push(' '))),
        button(words.get("name-erase"), erase),
        button(words.get("name-done"), finish),
    ];
    theme::card(&words.get(question.title), 560.0)
        .child(row(3.0).height(56.0).centred().fill(palette::NIGHT, 8.0).child(line).child(caret))
        .child(column(2.0).children(
            letters.chunks(KEYS_IN_A_ROW).map(|keys| row(2.0).children(keys.iter().map(key))),
        ))
        .child(side_by_side(last_row))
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
                commands.queue(move |world: &mut World| edit(world, |text| text.push_str(&typed)))
            }
            _ => continue,
        }
        commands.queue(focus_done);
    }
}
