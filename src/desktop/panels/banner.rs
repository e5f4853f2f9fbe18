//! The words that open a stage or warn of a boss.

use super::{live::Live, names::stage_name};
use crate::{
    content::{Setup, Stage, levels::Level, rules::CampaignRules},
    desktop::{run::Run, theme::*, words::Words},
    scene::{Figures, Scene},
};

pub fn banner(run: &Run) -> Element {
    let setup = run.setup();
    let lines = match run.rules().and_then(|rules| rules.campaign.clone()) {
        Some(campaign) => of_a_level(setup, campaign),
        None if setup.is_standard(setup.mode) => vec![
            first_line(move |stage, words| stage_name(&setup, stage, words)),
            centred_text(heading("", 34.0)).saying(|it, words| title(it, words).to_uppercase()),
        ],
        None => vec![
            heading("", 40.0)
                .saying(|figures, words| words.counted("stage", stage(figures).0).to_uppercase()),
        ],
    };
    let is_due = |scene: &Scene| scene.figures.banner && scene.figures.outcome.is_none();
    column(6.0).child(column(2.0).centred().children(lines)).child(spectrum()).shown_while(is_due)
}

pub fn title(figures: &Figures, words: &Words) -> String {
    figures.title.map(|title| words.get(title.name())).unwrap_or_default()
}

fn stage(figures: &Figures) -> Stage {
    figures.stage.unwrap_or(Stage::FIRST)
}

fn first_line(name: impl Fn(Stage, &Words) -> String + Send + Sync + 'static) -> Element {
    heading("", 16.0).ink(palette::STAR).saying(move |figures, words| {
        let line = match figures.boss_warning {
            true => words.get("boss-warning"),
            false => name(stage(figures), words),
        };
        line.to_uppercase()
    })
}

fn of_a_level(setup: Setup, campaign: CampaignRules) -> Vec<Element> {
    let of_level = move |read: fn(&Level, &Words) -> String| {
        let campaign = campaign.clone();
        move |figures: &Figures, words: &Words| {
            campaign
                .stop(&setup, stage(figures))
                .map_or_else(String::new, |stop| read(&stop.level, words))
        }
    };
    let author = |level: &Level, words: &Words| match level.author.shown().as_str() {
        "" => String::new(),
        name => words.with("set-authors", [("names", name.into()), ("others", 0.into())]),
    };
    vec![
        first_line(move |stage, words| stage_name(&setup, stage, words)),
        centred_text(text("", 28.0)).saying(of_level(|level, _| level.title.shown())),
        note("").saying(of_level(author)),
    ]
}
