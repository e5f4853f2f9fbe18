//! What stands over the field: a stage's banner, a boss's bar, a medal, a lesson, and how to begin.

use bevy::prelude::*;

use super::{
    banner::{banner, title},
    live::Live,
    prompts::{inputs_for, steering},
};
use crate::{
    content::rules::Tool,
    desktop::{input::Action, run::Run, theme::*, words::Words},
    scene::{Gauge, Guard, Mark, Medal, Scene},
    units::Seconds,
};

/// Classic Dodge has no banner, and nothing falls for this long.
const HEAD_START: Seconds = Seconds(3.5);
/// A pupil who takes this long over a lesson is told more.
const PATIENCE: Seconds = Seconds(20.0);

pub fn over_the_field(world: &World) -> Element {
    let (words, run) = (world.resource::<Words>(), world.resource::<Run>());
    let warning = run.rules().and_then(|rules| rules.rack.as_ref()).map(|_| {
        centred_text(text(words.get("dodge-warning"), 18.0))
            .shown_while(|scene| scene.tick < HEAD_START.ticks())
    });
    let waits_for_first_launch = |scene: &Scene| {
        scene.figures.totals.score == 0
            && !scene.figures.banner
            && scene.things.iter().any(|thing| thing.mark == Mark::Held)
    };
    let launch = run.is_played_by_a_person().then(|| {
        prompt(inputs_for(world, Action::Fire), words.get("prompt-launch"))
            .shown_while(waits_for_first_launch)
    });

    let half = || column(0.0).grow().centred();
    // A level's bricks are there from its start, so its banner goes below them.
    let halves = match run.setup() {
        setup if setup.has_levels() => {
            [half().children(medals(words)), half().child(banner(run)).children(launch)]
        }
        _ => {
            let cleared = heading(&words.get("stage-cleared"), 30.0)
                .shown_while(|it| it.figures.is_cleared && it.figures.outcome.is_none());
            [half().child(banner(run)).child(cleared).children(warning), half().children(launch)]
        }
    };
    let padding = UiRect::new(
        px(30),
        px(30),
        percent(16),
        percent(if run.setup().has_levels() { 12 } else { 16 }),
    );
    column(0.0)
        .style(|node| node.padding = padding)
        .children(halves)
        .child(boss_bar(run))
        .child(guard_advice())
        .child(
            advice(text(words.get("formation-lost"), 16.0))
                .shown_while(|it| it.figures.is_formation_lost),
        )
        .children(lesson(world))
        .children(hint(words, run))
}

fn prompt(inputs: Vec<String>, does: String) -> Element {
    row(8.0).children(inputs.into_iter().map(key_cap)).child(text(does, 16.0))
}

fn medals(words: &Words) -> [Element; 3] {
    [Medal::Bronze, Medal::Silver, Medal::Gold].map(|medal| {
        column(14.0)
            .centred()
            .child(icon(medal.name(), Vec2::splat(88.0)))
            .child(heading(&words.get(medal.name()), 26.0))
            .child(note(words.get(&format!("{}-for", medal.name()))))
            .shown_while(move |scene| scene.figures.medal == Some(medal))
    })
}

/// The rule, the input that it needs, and a dot for each time that it must be done.
fn lesson(world: &World) -> Option<Element> {
    let (words, run) = (world.resource::<Words>(), world.resource::<Run>());
    let (lesson, stage) = (run.lesson()?, run.scene().figures.stage?);
    let (inputs, does) = match &lesson.parts {
        parts if parts.contains(&Tool::Prism) => (inputs_for(world, Action::Second), "prism"),
        parts if parts.contains(&Tool::Gun) => (inputs_for(world, Action::Fire), "action-fire"),
        _ => (steering(world), "prompt-move"),
    };
    let is_done = |it: &Scene, times| it.figures.progress.is_some_and(|done| done.value >= times);
    let dots = (1..=lesson.goal.1).map(|times| {
        let dot = || Element::default().width(12.0).height(12.0);
        let lit = dot().fill(palette::STAR, 6.0).shown_while(move |it| is_done(it, times));
        dot().fill(palette::LINE, 6.0).child(lit)
    });
    let rule = centred_text(heading(&words.get(&format!("lesson-{}", stage.0)), 19.0));
    let task = centred_text(text(words.get(&format!("lesson-{}-task", stage.0)), 16.0));
    // In the room above the formation, where it hides nothing.
    let about = column(5.0)
        .centred()
        .style(|node| {
            (node.position_type, node.top, node.left, node.right) =
                (PositionType::Absolute, px(10), px(0), px(0))
        })
        .child(rule.ink(palette::ACCENT))
        .child(task)
        .child(row(24.0).child(prompt(inputs, words.get(does))).child(row(6.0).children(dots)));
    Some(about)
}

fn hint(words: &Words, run: &Run) -> Option<Element> {
    let stage = run.lesson().and(run.scene().figures.stage)?;
    let hint = text(words.get(&format!("lesson-{}-hint", stage.0)), 15.0);
    let skip = text(words.get("skip-hint"), 13.0).ink(palette::MUTED);
    // The ship is as old as its lesson.
    let is_stuck = |it: &Scene| it.player().is_some_and(|ship| ship.age > PATIENCE.ticks());
    Some(advice(hint).child(plate(skip)).shown_while(is_stuck))
}

/// For words that may have bricks behind them.
fn plate(words: Element) -> Element {
    row(0.0)
        .fill(palette::NIGHT.with_alpha(0.92), 5.0)
        .style(|node| node.padding = UiRect::axes(px(8), px(2)))
        .child(words)
}

/// Below the ship, where it hides nothing.
fn advice(words: Element) -> Element {
    column(0.0).centred().child(plate(words.ink(palette::STAR))).style(|node| {
        (node.position_type, node.bottom, node.left, node.right) =
            (PositionType::Absolute, px(4), px(0), px(0))
    })
}

fn guard_advice() -> Element {
    let words = text("", 16.0).saying(|figures, words| match figures.boss_guard {
        Some(Guard::Seal(left)) => words.counted("guard-seal", left),
        _ => words.get("guard-plates"),
    });
    advice(words)
        .shown_while(|it| matches!(it.figures.boss_guard, Some(Guard::Seal(_) | Guard::Plates(_))))
}

fn boss_bar(run: &Run) -> Element {
    let health =
        level(palette::HEART, 0.0).sized_by(|figures| figures.boss.map_or(0.0, Gauge::ratio));
    let captions = (!run.setup().has_levels()).then(|| {
        row(0.0).child(plate(
            label("").ink(palette::INK).saying(|it, words| title(it, words).to_uppercase()),
        ))
    });
    column(3.0)
        .child(bar(8.0, health))
        .children(captions)
        .shown_while(|scene| scene.figures.boss.is_some())
        .style(|node| {
            (node.position_type, node.top, node.left, node.width) =
                (PositionType::Absolute, px(10), percent(12), percent(76));
        })
}
