use bevy::prelude::*;

use super::{Screens, back_button, cycled};
use crate::{
    content::{Mode, RuleSet},
    desktop::{
        run::Run,
        theme::{self, *},
        words::Words,
    },
    storage::{Entry, Progress, Scores, TABLE_LENGTH},
};

/// The table that is being looked at, once the player has leafed away from the first one.
#[derive(Resource)]
pub struct Leafed(Mode, RuleSet);

pub fn card(world: &World) -> Element {
    let (words, run) = (world.resource::<Words>(), world.resource::<Run>());
    let mode = run.setup().mode;
    let own = (
        mode,
        if run.is_backdrop() {
            world.resource::<Progress>().rule_set(mode)
        } else {
            run.setup().rule_set
        },
    );
    let shown @ (mode, rule_set) =
        world.get_resource().map_or(own, |&Leafed(mode, rule_set)| (mode, rule_set));

    let leaf = stepper(
        words.get(&format!("mode-{mode}")),
        reading(words.get(&format!("rules-{}", rule_set.name()))),
        move |world, step| {
            let tables = Mode::ALL
                .into_iter()
                .flat_map(|mode| mode.rule_sets().into_iter().map(move |set| (mode, set)));
            let (mode, rule_set) = cycled(&tables.collect::<Vec<_>>(), shown, step);
            world.insert_resource(Leafed(mode, rule_set));
            world.resource_mut::<Screens>().set_changed();
        },
    );
    let table = world.resource::<Scores>().table(mode, rule_set);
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
    let name = text(name, 16.0).ink(colour).with(TextLayout::no_wrap());
    [
        row(0.0).grow().style(|node| node.overflow = Overflow::clip_x()).child(name),
        to_the_right(150.0, text(remarks.join(" · "), 13.0).ink(palette::MUTED)),
        to_the_right(
            48.0,
            figure(words.minutes_and_seconds(entry.seconds), 13.0).ink(palette::MUTED),
        ),
        to_the_right(100.0, figure(words.number(entry.score), 16.0).ink(colour)),
    ]
}
