//! What to call a key or a button.

use std::collections::HashMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::Binding;
use crate::desktop::words::Words;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeyLabels>().add_systems(PreUpdate, learn_labels);
}

/// What is printed on the letter keys that have been pressed. Nothing else tells a program that
/// the key which plays as Z is a W on a French keyboard.
#[derive(Resource, Default)]
pub struct KeyLabels(HashMap<KeyCode, char>);

impl KeyLabels {
    pub fn name(&self, binding: Binding, words: &Words) -> String {
        let (kind, code) = match binding {
            Binding::Key(key) if self.0.contains_key(&key) => return self.0[&key].to_string(),
            Binding::Key(key) => ("key", format!("{key:?}")),
            Binding::Mouse(button) => ("mouse", format!("{button:?}")),
            Binding::Pad(button) => ("pad", format!("{button:?}")),
        };
        let id = format!("{kind}-{code}");
        if words.has(&id) {
            words.get(&id)
        } else {
            code.trim_start_matches("Key").trim_start_matches("Digit").to_owned()
        }
    }
}

fn learn_labels(mut keys: MessageReader<KeyboardInput>, mut labels: ResMut<KeyLabels>) {
    for key in keys.read() {
        if let Key::Character(text) = &key.logical_key
            && let Some(letter) = text.chars().next().filter(char::is_ascii_alphabetic)
        {
            labels.0.insert(key.key_code, letter.to_ascii_uppercase());
        }
    }
}
