use bevy::prelude::*;

use super::{Screen, flow, link, name};
use crate::{
    content::{Setup, Stage, WORLDS},
    desktop::{
        run::Run,
        theme::{self, *},
        words::Words,
    },
    scene::Outcome,
    storage::{Progress, Scores},
};

pub fn card(world: &World) -> Element {
    let (words, run) = (world.resource::<Words>(), world.resource::<Run>());
    let (setup, figures) = (run.setup(), run.scene().figures);
    let totals = figures.totals;

    let best = words.number(world.resource::<Scores>().best(&setup));
    let standing = match run.placing {
        Some(placing) if placing.rank == 0 => label(&words.get("new-best")).ink(palette::STAR),
        Some(placing) => {
            label(&words.counted("placed", placing.rank as u32 + 1)).ink(palette::ACCENT)
        }
        None if run.is_scored => label(&words.with("best", [("score", best.into())])),
        None => label(&words.get("not-scored")),
    };
    let counts = [
        ("result-stages", figures.stage.is_some(), totals.stages_cleared),
        ("result-bricks", run.rules().is_some_and(|rules| rules.bricks.is_some()), totals.bricks),
        ("result-kills", run.rules().is_some_and(|rules| rules.enemies.is_some()), totals.kills),
        ("result-catches", true, totals.catches),
        ("result-chain", figures.chain.is_some(), totals.best_chain),
    ];
    let line = |id: &str, value: String| {
        row(8.0).spread().child(note(words.get(id))).child(figure(value, 16.0))
    };
    let lines = column(4.0)
        .style(|node| node.padding = UiRect::axes(px(40), px(4)))
        .child(line("result-time", words.minutes_and_seconds(run.scene().tick.seconds() as u32)))
        .children(
            counts
                .into_iter()
                .filter(|count| count.1)
                .map(|(id, _, count)| line(id, words.number(count.into()))),
        );

    let sign = run.placing.map(|_| {
        let signed = world.resource::<Progress>().name.as_str();
        let words = if signed.is_empty() {
            words.get("sign")
        } else {
            words.with("signed", [("name", signed.into())])
        };
        button(words, name::begin)
    });
    let has_won = figures.outcome == Some(Outcome::Won);
    let onward = setup.world().filter(|&number| has_won && number < WORLDS).map(|number| {
        let next = Setup { stage: Stage::first_of(number + 1), ..setup };
        button(words.get("next-world"), move |world| flow::start_afresh(world, next, None))
    });
    let title = match (has_won, setup.has_levels(), setup.world()) {
        (false, ..) => "lost",
        (true, false, _) => "won-wall",
        (true, true, None) => "won-set",
        (true, true, Some(WORLDS)) => "won-campaign",
        (true, true, Some(_)) => "won-world",
    };
    let menu = column(4.0)
        .child(onward.unwrap_or_else(|| button(words.get("play-again"), flow::restart)))
        .children(sign)
        .child(link(words, "top-ten", Screen::TopTen))
        .child(button(words.get("quit-to-title"), flow::quit_to_title));
    theme::card(&words.get(title), 390.0)
        .child(
            column(0.0).centred().child(figure(words.number(totals.score), 48.0)).child(standing),
        )
        .child(lines)
        .child(menu)
}
