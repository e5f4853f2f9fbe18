//! A mode's own page: its difficulty, and the ways in.

use bevy::prelude::*;

use super::{Screen, back_button, cycled, flow, level_sets, link, title};
use crate::{
    content::{Course, Difficulty, Mode, RuleSet, Seed, Setup, Stage},
    desktop::{theme::*, words::Words},
    storage::{Progress, Scores},
};

/// What Play would start. Its seed is drawn when it starts.
pub fn chosen(world: &World, mode: Mode) -> Setup {
    world.resource::<Progress>().setup(mode, Seed(0))
}

pub fn page(world: &World) -> Element {
    let (words, mode) = (world.resource::<Words>(), world.resource::<Progress>().mode);
    let (setup, colour) = (chosen(world, mode), palette::of_mode(mode));
    let start = |setup| move |world: &mut World| flow::start_afresh(world, setup, None);

    let best = words.number(world.resource::<Scores>().best(&setup));
    let name = heading(&words.get(&format!("mode-{mode}")), 28.0).ink(colour);
    let about = column(6.0)
        .style(|node| node.padding = UiRect::new(px(14), px(14), px(0), px(14)))
        .child(
            row(8.0)
                .spread()
                .child(name)
                .child(label(&words.with("best", [("score", best.into())]))),
        )
        .child(text(words.get(&format!("mode-{mode}-about")), 15.0).ink(palette::MUTED));
    let play = option(54.0, colour, Choice::new(start(setup)))
        .centred()
        .child(heading(&words.get("play"), 22.0))
        .children(
            setup
                .world()
                .map(|number| text(words.get(&format!("world-{number}")), 16.0).ink(colour)),
        );

    let pair = |pair: [Element; 2]| row(4.0).children(pair.map(Element::grow));
    let first = Setup { stage: Stage::FIRST, ..setup };
    let courses = setup.has_levels().then(|| {
        let endless =
            button(words.get("endless"), start(Setup { course: Course::Endless, ..first }));
        let classic = button(
            words.get("rules-classic"),
            start(Setup { rule_set: RuleSet::Classic, ..first }),
        );
        [
            pair([link(words, "world-map", Screen::WorldMap), endless]),
            pair([button(words.get("level-sets"), level_sets::browse), classic]),
        ]
    });
    let menu = column(4.0)
        .child(about)
        .child(play)
        .children((setup.rule_set != RuleSet::Classic).then(|| difficulty(world)))
        .children(courses.into_iter().flatten())
        .child(pair([
            link(words, "how-to-play", Screen::HowTo),
            link(words, "top-ten", Screen::TopTen),
        ]))
        .child(back_button(words));
    title::beside_the_field(world, menu)
}

pub fn difficulty(world: &World) -> Element {
    let (words, chosen) = (world.resource::<Words>(), world.resource::<Progress>().difficulty);
    let name = reading(words.get(&format!("rules-{}", RuleSet::Standard(chosen).name())));
    stepper(words.get("difficulty"), name, move |world, step| {
        world.resource_mut::<Progress>().difficulty = cycled(&Difficulty::ALL, chosen, step);
    })
}
