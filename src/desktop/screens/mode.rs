//! A mode's own page: its difficulty, and the ways in.

use std::time::SystemTime;

use bevy::prelude::*;

use super::{
    Screen, back_button, collection, cycled, flow, level_sets, link, practice, title,
    unfinished::continue_option,
};
use crate::{
    content::{Course, Craft, Difficulty, Mode, Outside, RuleSet, Seed, Setup, Stage},
    desktop::{theme::*, words::Words},
    storage::{Feat, Progress, Scores},
};

/// What Play would start. Its seed is drawn when it starts.
pub fn chosen(world: &World, mode: Mode) -> Setup {
    world.resource::<Progress>().setup(mode, Seed(0))
}

fn lessons(setup: Setup) -> Setup {
    let rule_set = RuleSet::Standard(Difficulty::Easy);
    Setup { course: Course::Lessons, stage: Stage::FIRST, practice: true, rule_set, ..setup }
}

/// Leaves the lessons behind, and starts the run that they were for.
pub fn graduate(world: &mut World) {
    world.resource_mut::<Progress>().journey.feats.insert(Feat::Lessons);
    flow::start_afresh(world, chosen(world, Mode::Fusion), Outside::Nothing);
}

pub fn page(world: &World) -> Element {
    let (words, progress) = (world.resource::<Words>(), world.resource::<Progress>());
    let mode = progress.mode;
    let (setup, colour) = (chosen(world, mode), palette::of_mode(mode));

    let best = words.number(world.resource::<Scores>().best(&setup));
    let name = heading(&words.get(&format!("mode-{mode}")), 28.0).ink(colour);
    let about = column(6.0)
        .style(|node| node.padding = UiRect::new(px(14), px(14), px(0), px(8)))
        .child(
            row(8.0)
                .spread()
                .child(name)
                .child(label(&words.with("best", [("score", best.into())]))),
        )
        .child(text(words.get(&format!("mode-{mode}-about")), 15.0).ink(palette::MUTED));

    let is_new = mode == Mode::Fusion && !progress.journey.feats.contains(&Feat::Lessons);
    let beginning = match setup.world() {
        Some(number) => Some(words.get(&format!("world-{number}"))),
        None => is_new.then(|| words.get("lessons-first")),
    };
    let play =
        option(54.0, colour, Choice::new(start(if is_new { lessons(setup) } else { setup })))
            .centred()
            .child(heading(&words.get("play"), 22.0))
            .children(beginning.map(|name| text(name, 16.0).ink(colour)));

    let pages = [
        link(words, "how-to-play", Screen::HowTo),
        link(words, "top-ten", Screen::TopTen),
        back_button(words),
    ];
    let menu = column(4.0)
        .child(about)
        .children(continue_option(world, Some(setup)))
        .child(play)
        .child(difficulty(world))
        .children(craft(world, setup))
        .children(harder_loop(world, setup))
        .children((!mode.crafts().is_empty()).then(|| players(words, setup)))
        .children(other_ways(words, setup).into_iter().map(side_by_side))
        .child(side_by_side(pages.into()));
    title::beside_the_field(world, menu)
}

fn start(setup: Setup) -> impl Fn(&mut World) + Send + Sync + 'static {
    move |world| flow::start_afresh(world, setup, Outside::Nothing)
}

fn other_ways(words: &Words, setup: Setup) -> Vec<Vec<Element>> {
    let way = |id: &str, setup| button(words.get(id), start(setup));
    let along = |course| Setup { course, stage: Stage::FIRST, ..setup };
    let endless = way("endless", along(Course::Endless));
    let classic = Setup { rule_set: RuleSet::Classic, ..Setup::new(setup.mode, setup.seed) };
    let classic = way("rules-classic", classic);
    let practice = button(words.get("rules-practice"), practice::begin);
    match setup.mode {
        Mode::Fusion => {
            let daily = |world: &mut World| start(Setup::daily(SystemTime::now()))(world);
            vec![vec![
                button(words.get("daily"), daily),
                way("lessons", lessons(setup)),
                button(words.get("collection"), collection::browse),
            ]]
        }
        Mode::Breaker => vec![
            vec![link(words, "world-map", Screen::WorldMap), endless],
            vec![button(words.get("level-sets"), level_sets::browse), classic],
        ],
        Mode::Dodge => vec![vec![practice, endless, classic]],
        Mode::Shooter => {
            vec![vec![way("boss-rush", along(Course::BossRush)), endless], vec![practice, classic]]
        }
    }
}

pub fn difficulty(world: &World) -> Element {
    let (words, chosen) = (world.resource::<Words>(), world.resource::<Progress>().difficulty);
    let name = reading(words.get(&format!("rules-{}", RuleSet::Standard(chosen).name())));
    stepper(words.get("difficulty"), name, move |world, step| {
        world.resource_mut::<Progress>().difficulty = cycled(&Difficulty::ALL, chosen, step);
    })
}

/// The ship or the weapon, where there is a choice.
pub fn craft(world: &World, setup: Setup) -> Option<Element> {
    let words = world.resource::<Words>();
    let open: Vec<Craft> = world.resource::<Progress>().journey.crafts(setup.mode);
    let name = setup.craft_name().filter(|_| open.len() > 1)?;
    let about = column(0.0)
        .width(READING_WIDTH)
        .centred()
        .child(text(words.get(&format!("craft-{name}")), 16.0).ink(palette::ACCENT))
        .child(text(words.get(&format!("craft-{name}-is")), 11.0).ink(palette::MUTED));
    Some(stepper(words.get(&format!("{}-craft", setup.mode)), about, move |world, step| {
        let next = cycled(&open, setup.craft, step);
        world.resource_mut::<Progress>().crafts.insert(setup.mode, next);
    }))
}

fn harder_loop(world: &World, setup: Setup) -> Option<Element> {
    let (words, last) =
        (world.resource::<Words>(), world.resource::<Progress>().journey.last_loop());
    let chosen = setup.mode.loop_of(setup.stage);
    (setup.mode == Mode::Fusion && last > 0).then(|| {
        stepper(words.get("loop-label"), reading((chosen + 1).to_string()), move |world, step| {
            world.resource_mut::<Progress>().fusion_loop =
                cycled(&Vec::from_iter(0..=last), chosen, step);
        })
    })
}

fn players(words: &Words, setup: Setup) -> Element {
    let count = reading(words.counted("players-count", setup.seats().len() as u32));
    stepper(words.get("players"), count, |world, _| {
        world.resource_mut::<Progress>().two_players ^= true;
    })
}
