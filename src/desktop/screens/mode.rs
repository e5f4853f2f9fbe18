//! A mode's own page: its difficulty, and the way in.

use bevy::prelude::*;

use super::{Screen, back_button, cycled, flow, link, title};
use crate::{
    content::{Difficulty, RuleSet, Seed, Setup},
    desktop::{Order, theme::*, words::Words},
    storage::{Progress, Scores},
};

pub fn page(world: &World) -> Element {
    let (words, progress) = (world.resource::<Words>(), world.resource::<Progress>());
    let (mode, rule_set) = (progress.mode, progress.rule_set(progress.mode));
    let colour = palette::of_mode(mode);

    let start = Choice::new(move |world| {
        flow::start(
            world,
            Order::new(Setup { rule_set, ..Setup::new(mode, Seed(rand::random())) }),
        );
    });
    let best = words.number(world.resource::<Scores>().best(mode, rule_set));
    let about = column(6.0)
        .style(|node| node.padding = UiRect::new(px(14), px(14), px(0), px(14)))
        .child(
            row(8.0)
                .spread()
                .child(heading(&words.get(&format!("mode-{mode}")), 28.0).ink(colour))
                .child(label(&words.with("best", [("score", best.into())]))),
        )
        .child(text(words.get(&format!("mode-{mode}-about")), 15.0).ink(palette::MUTED));
    let menu = column(4.0)
        .child(about)
        .child(option(54.0, colour, start).centred().child(heading(&words.get("play"), 22.0)))
        .children(difficulty(words, rule_set))
        .child(link(words, "how-to-play", Screen::HowTo))
        .child(link(words, "top-ten", Screen::TopTen))
        .child(back_button(words));
    title::beside_the_field(world, menu)
}

fn difficulty(words: &Words, rule_set: RuleSet) -> Option<Element> {
    let RuleSet::Standard(chosen) = rule_set else { return None };
    let name = reading(words.get(&format!("rules-{}", rule_set.name())));
    Some(stepper(words.get("difficulty"), name, move |world, step| {
        world.resource_mut::<Progress>().difficulty = cycled(&Difficulty::ALL, chosen, step);
    }))
}
