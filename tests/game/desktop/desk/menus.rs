//! Reading the screen, and steering its menus.

use bevy::prelude::*;
use prismfall::desktop::theme::{Choice, Focus, Place};

use super::Desk;

impl Desk {
    /// Where a UI node is in the window.
    pub fn area(&self, node: Entity) -> Rect {
        let world = self.app.world();
        let (size, centre) = (
            world.get::<ComputedNode>(node).unwrap().size(),
            world.get::<UiGlobalTransform>(node).unwrap().translation,
        );
        let scale = world.get::<Window>(self.window).unwrap().scale_factor();
        Rect::from_center_size(centre / scale, size / scale)
    }

    /// Every text that can be seen.
    pub fn texts(&mut self) -> Vec<(String, Entity)> {
        let mut texts = self.app.world_mut().query::<(&Text, Entity)>();
        let shown =
            texts.iter(self.app.world()).filter(|&(_, entity)| !self.area(entity).is_empty());
        shown.map(|(text, entity)| (text.0.clone(), entity)).collect()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|(text, _)| text.to_lowercase().contains(&words.to_lowercase()))
    }

    /// The choice whose first text is `words`.
    #[track_caller]
    pub fn choice(&mut self, words: &str) -> (Entity, Place) {
        let texts = self.texts();
        let world = self.app.world();
        let owner = |text| {
            std::iter::successors(Some(text), |&it| Some(world.get::<ChildOf>(it)?.parent()))
                .find(|&it| world.get::<Choice>(it).is_some())
        };
        let mut named = texts.iter().filter(|(text, _)| text.eq_ignore_ascii_case(words));
        let choice = named.find_map(|&(_, text)| owner(text));
        let choice = choice.unwrap_or_else(|| panic!("{:?} has no `{words}`", self.screen()));
        (choice, *world.get::<Place>(choice).unwrap())
    }

    /// Goes to a choice and takes it, with one device alone.
    #[track_caller]
    pub fn choose(&mut self, hand: Hand, words: &str) {
        self.take(hand, words);
        self.catch_up();
    }

    /// With the keyboard.
    #[track_caller]
    pub fn choose_all(&mut self, route: &[&str]) {
        route.iter().for_each(|words| self.choose(Hand::Keyboard, words));
    }

    #[track_caller]
    pub fn take(&mut self, hand: Hand, words: &str) {
        let (entity, place) = self.choice(words);
        if hand == Hand::Mouse {
            return self.click(self.area(entity).min + Vec2::new(20.0, 12.0));
        }
        let press = |desk: &mut Self, key, button| match hand {
            Hand::Pad(pad) => desk.press(pad, button),
            _ => desk.tap(key),
        };
        for _ in 0..40 {
            match self.get::<Focus>().0 {
                focus if focus.row != place.row => {
                    press(self, KeyCode::ArrowDown, GamepadButton::DPadDown)
                }
                focus if focus != place => {
                    press(self, KeyCode::ArrowRight, GamepadButton::DPadRight)
                }
                _ => return press(self, KeyCode::Enter, GamepadButton::South),
            }
        }
        panic!("the focus cannot reach `{words}`");
    }

    /// And waits until the menu takes every button.
    pub fn pause(&mut self, hand: Hand) {
        match hand {
            Hand::Keyboard => self.tap(KeyCode::Escape),
            Hand::Pad(pad) => self.press(pad, GamepadButton::Start),
            Hand::Mouse => self.click_on("pause"),
        }
        self.wait(0.55);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hand {
    Keyboard,
    Mouse,
    Pad(Entity),
}
