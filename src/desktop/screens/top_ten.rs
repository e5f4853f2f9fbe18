use bevy::prelude::*;

use super::{Screens, back_button, cycled, mode};
use crate::{
    content::{Course, Mode, Seed, Setup, Stage, WORLDS},
    desktop::{
        panels::run_name,
        run::Run,
        theme::{self, *},
        words::Words,
    },
    storage::{Entry, Scores, TABLE_LENGTH},
};

/// The table that is being looked at, once the player has leafed away from the first one.
#[derive(Resource)]
pub struct Leafed(Setup);

/// A setup for each table but those of outside level sets.
fn all_tables() -> Vec<Setup> {
    let setups = Mode::ALL.into_iter().flat_map(|mode| {
        mode.rule_sets()
            .into_iter()
            .map(move |rule_set| Setup { rule_set, ..Setup::new(mode, Seed(0)) })
    });
    let courses = |setup: Setup| -> Vec<_> {
        let worlds = (1..=WORLDS).map(|world| Setup { stage: Stage::first_of(world), ..setup });
        if setup.has_levels() {
            worlds.chain([Setup { course: Course::Endless, ..setup }]).collect()
        } else {
            vec![setup]
        }
    };
    setups.flat_map(courses).collect()
}

pub fn card(world: &World) -> Element {
    let (words, run) = (world.resource::<Words>(), world.resource::<Run>());
    let own = if run.is_backdrop() { mode::chosen(world, run.setup().mode) } else { run.setup() };
    let own = Setup {
        seed: Seed(0),
        stage: own.world().map_or(Stage::FIRST, Stage::first_of),
        practice: false,
        ..own
    };
    let shown = world.get_resource().map_or(own, |&Leafed(setup)| setup);

    let name = row(0.0)
        .width(300.0)
        .centred()
        .child(text(run_name(&shown, words), 17.0).ink(palette::ACCENT));
    let leaf = stepper(words.get(&format!("mode-{}", shown.mode)), name, move |world, step| {
        let mut tables = all_tables();
        tables.extend(Some(own).filter(|own| !tables.contains(own)));
        world.insert_resource(Leafed(cycled(&tables, shown, step)));
        world.resource_mut::<Screens>().set_changed();
    });
    let table = world.resource::<Scores>().table(&shown);
    let latest = run.placing.map(|placing| placing.entry);
    let lines = (0..TABLE_LENGTH).map(|rank| {
        let entry = table.get(rank);
        let colour = if entry.is_some_and(|entry| Some(entry.id) == latest) {
            palette::STAR
        } else {
            palette::INK
        };
        row(10.0)
            .height(30.0)
            .style(|node| node.padding = UiRect::horizontal(px(14)))
            .fill(palette::WELL.with_alpha(if rank % 2 == 0 { 0.25 } else { 0.0 }), 6.0)
            .child(figure((rank + 1).to_string(), 15.0).ink(palette::MUTED).width(26.0))
            .children(entry.into_iter().flat_map(|entry| cells(entry, colour, words)))
    });
    theme::card(&words.get("top-ten"), 620.0)
        .child(leaf)
        .child(column(0.0).children(lines))
        .child(back_button(words))
}

fn cells(entry: &Entry, colour: Srgba, words: &Words) -> [Element; 4] {
    let name = Some(entry.name.as_str())
        .filter(|name| !name.is_empty())
        .map_or(words.get("unsigned"), str::to_owned);
    let to_the_right = |width, cell| {
        row(0.0).width(width).style(|node| node.justify_content = JustifyContent::End).child(cell)
    };
    let mut remarks = Vec::new();
    if entry.won {
        remarks.push(words.get("entry-won"));
    } else if entry.stages_cleared > 0 {
        remarks.push(words.counted("stage", entry.stages_cleared.saturating_add(1)));
    }
    if entry.speed_percent < 100 {
        remarks.push(words.counted("entry-speed", entry.speed_percent.into()));
    }

    [
        clipped(text(name, 16.0).ink(colour)).grow(),
        to_the_right(150.0, text(remarks.join(" · "), 13.0).ink(palette::MUTED)),
        to_the_right(
            48.0,
            figure(words.minutes_and_seconds(entry.seconds), 13.0).ink(palette::MUTED),
        ),
        to_the_right(100.0, figure(words.number(entry.score), 16.0).ink(colour)),
    ]
}
