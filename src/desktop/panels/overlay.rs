//! What stands over the field: a stage's banner, a boss's bar, a medal, and how to begin.

use bevy::prelude::*;

use super::{live::Live, prompts::input_for};
use crate::{
    content::{Course, Stage, levels::Level},
    desktop::{input::Action, run::Run, theme::*, words::Words},
    scene::{Figures, Gauge, Mark, Medal, Scene},
    units::Seconds,
};

/// Dodge has no banner, and nothing falls for this long.
const HEAD_START: Seconds = Seconds(3.5);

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
    let launch =
        input_for(world, Action::Fire).filter(|_| run.is_played_by_a_person()).map(|input| {
            row(8.0)
                .child(key_cap(input))
                .child(text(words.get("prompt-launch"), 16.0))
                .shown_while(waits_for_first_launch)
        });

    let half = || column(0.0).grow().centred();
    // A level's bricks are there from its start, so its banner goes below them.
    let halves = match run.setup().has_levels() {
        true => [half().children(medals(words)), half().child(banner(run)).children(launch)],
        false => [half().child(banner(run)).children(warning), half().children(launch)],
    };
    let padding = UiRect::new(
        px(30),
        px(30),
        percent(16),
        percent(if run.setup().has_levels() { 12 } else { 16 }),
    );
    column(0.0).style(|node| node.padding = padding).children(halves).child(boss_bar())
}

fn banner(run: &Run) -> Element {
    let (setup, campaign) = (run.setup(), run.rules().and_then(|rules| rules.campaign.clone()));
    let stage = |figures: &Figures| figures.stage.unwrap_or(Stage::FIRST);
    let lines = match campaign {
        None => {
            vec![heading("", 40.0).saying(move |figures, words| {
                words.counted("stage", stage(figures).0).to_uppercase()
            })]
        }
        Some(campaign) => {
            let of_level = move |read: fn(&Level, &Words) -> String| {
                let campaign = campaign.clone();
                move |figures: &Figures, words: &Words| {
                    campaign
                        .stop(&setup, stage(figures))
                        .map_or_else(String::new, |stop| read(&stop.level, words))
                }
            };
            let number = move |figures: &Figures, words: &Words| match setup.course {
                _ if figures.boss_warning => words.get("boss-warning"),
                Course::Usual => words.counted("level", stage(figures).within_world()),
                _ => words.counted("level", stage(figures).0),
            };
            let author = |level: &Level, words: &Words| match level.author.as_str() {
                "" => String::new(),
                name => words.with("set-authors", [("names", name.into()), ("others", 0.into())]),
            };
            vec![
                heading("", 16.0)
                    .ink(palette::STAR)
                    .saying(move |figures, words| number(figures, words).to_uppercase()),
                centred_text(text("", 28.0))
                    .saying(of_level(|level, _| level.title.as_str().to_owned())),
                note("").saying(of_level(author)),
            ]
        }
    };
    let is_due = |scene: &Scene| scene.figures.banner && scene.figures.outcome.is_none();
    column(6.0).child(column(2.0).centred().children(lines)).child(spectrum()).shown_while(is_due)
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

fn boss_bar() -> Element {
    let health =
        level(palette::HEART, 0.0).sized_by(|figures| figures.boss.map_or(0.0, Gauge::ratio));
    bar(8.0, health).shown_while(|scene| scene.figures.boss.is_some()).style(|node| {
        (node.position_type, node.top, node.left, node.width) =
            (PositionType::Absolute, px(10), percent(15), percent(70));
    })
}
