//! A question that is asked before something is lost. Its first answer loses nothing.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Screen, go_back, open};
use crate::desktop::{
    theme::{self, *},
    words::Words,
};

#[derive(Clone)]
pub struct Answer {
    id: &'static str,
    act: Arc<dyn Fn(&mut World) + Send + Sync>,
}

impl Answer {
    pub fn new(id: &'static str, act: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { id, act: Arc::new(act) }
    }

    pub fn back() -> Self {
        Self::new("back", |_| {})
    }
}

#[derive(Resource)]
struct Confirmation {
    /// Of its title. The message `ID-about` explains it.
    id: &'static str,
    subject: Option<String>,
    answers: Vec<Answer>,
}

pub fn ask(world: &mut World, id: &'static str, subject: Option<String>, answers: Vec<Answer>) {
    world.insert_resource(Confirmation { id, subject, answers });
    if world.resource::<super::Screens>().current() == Screen::Confirm {
        go_back(world);
    }
    open(world, Screen::Confirm);
}

pub fn card(world: &World) -> Element {
    let (words, Confirmation { id, subject, answers }) =
        (world.resource::<Words>(), world.resource());
    let buttons = answers.iter().cloned().map(|Answer { id, act }| {
        button(words.get(id), move |world| {
            go_back(world);
            act(world);
        })
    });
    theme::card(&words.get(id), 460.0)
        .children(subject.as_ref().map(|it| centred_text(text(it, 18.0).ink(palette::ACCENT))))
        .child(centred_text(note(words.get(&format!("{id}-about")))))
        .child(column(4.0).children(buttons))
}
