//! One block for each figure that the mode has.

use bevy::prelude::*;

use super::live::Live;
use crate::{
    content::LEVELS_PER_WORLD,
    desktop::{run::Run, theme::*, words::Words},
    scene::{Figures, Gauge},
    storage::Scores,
    units::Ticks,
};

/// Health up to this much is shown as pips, and more as a number.
const MOST_PIPS: u32 = 12;
const MOST_LIVES: u32 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Panel,
    Strip,
}

impl Size {
    fn pick(self, panel: f32, strip: f32) -> f32 {
        if self == Self::Panel { panel } else { strip }
    }
}

pub fn all(world: &World, size: Size) -> Vec<Element> {
    let (words, run) = (world.resource::<Words>(), world.resource::<Run>());
    let (figures, setup) = (run.scene().figures, run.setup());
    let block = |id: &str| column(size.pick(5.0, 3.0)).child(label(&words.get(id)));
    let number = |colour| figure("", size.pick(30.0, 22.0)).ink(colour);
    let gauge = |colour, read: fn(&Figures) -> Option<Gauge>| {
        bar(
            5.0,
            level(colour, 0.0).sized_by(move |figures| read(figures).map_or(0.0, Gauge::ratio)),
        )
    };

    let best = world.resource::<Scores>().best(&setup);
    let counts = run.is_scored;
    let score = block("score")
        .child(
            figure("", size.pick(38.0, 22.0))
                .saying(|figures, words| words.number(figures.totals.score)),
        )
        .child(text("", size.pick(14.0, 12.0)).ink(palette::MUTED).saying(
            move |figures, words| {
                let best = if counts { best.max(figures.totals.score) } else { best };
                words.with("best", [("score", words.number(best).into())])
            },
        ));
    let mut blocks = vec![score];

    if figures.chain.is_some() {
        let chain = |figures: &Figures| {
            figures.chain.map_or((0, 1), |chain| (chain.links, chain.multiplier))
        };
        let multiplier = number(palette::STAR)
            .saying(move |figures, words| words.counted("multiplier", chain(figures).1));
        let links = note("").saying(move |figures, words| words.counted("links", chain(figures).0));
        let line = row(10.0)
            .style(|node| node.align_items = AlignItems::Baseline)
            .child(multiplier)
            .child(links);
        blocks.push(
            block("chain")
                .child(line)
                .child(gauge(palette::STAR, |it| it.chain.map(|chain| chain.step))),
        );
    }
    match figures.health {
        Some(health) if health.most <= MOST_PIPS => {
            blocks.push(block("hull").child(hull(health.most, size)).child(mending()))
        }
        Some(_) => blocks.push(
            block("health").child(
                number(palette::HEART)
                    .saying(|it, _| it.health.map_or(0, |health| health.value).to_string()),
            ),
        ),
        None => {}
    }
    if figures.lives.is_some() {
        let pip = |life| {
            icon("pip-life", Vec2::splat(size.pick(19.0, 14.0)))
                .shown_while(move |it| it.figures.lives > Some(life))
        };
        let pips = row(size.pick(4.0, 2.0))
            .style(|node| (node.flex_wrap, node.min_height) = (FlexWrap::Wrap, px(22)));
        blocks.push(block("lives").child(pips.children((0..MOST_LIVES).map(pip))));
    }
    if figures.power.is_some() {
        let power = number(palette::INK).saying(|figures, words| {
            let (barrels, damage) =
                figures.power.map_or((0, 0), |power| (power.barrels.value, power.damage));
            words.with("power-reading", [("barrels", barrels.into()), ("damage", damage.into())])
        });
        blocks.push(
            block("power")
                .child(power)
                .child(gauge(palette::WARD, |it| it.power.map(|power| power.barrels))),
        );
    }
    if figures.shown_speed.is_some() {
        blocks.push(
            block("speed").child(
                number(palette::BOOST).saying(|it, _| it.shown_speed.unwrap_or(0).to_string()),
            ),
        );
    }
    if figures.meter.is_some() {
        blocks.push(block("bend").child(gauge(palette::ACCENT, |it| it.meter)));
    }
    if figures.par.is_some() {
        let clock = |figures: &Figures, words: &Words| {
            let [time, par] = figures
                .par
                .map_or([0; 2], |par| [par.value, par.most])
                .map(|ticks| words.minutes_and_seconds(Ticks(ticks).seconds() as u32));
            words.with("time-of-par", [("time", time.into()), ("par", par.into())])
        };
        blocks.push(block("result-time").child(figure("", size.pick(18.0, 13.0)).saying(clock)));
    }
    if figures.progress.is_some() {
        let reading = number(palette::INK).saying(move |figures, words| {
            match (figures.stage, figures.progress) {
                (Some(stage), _) if setup.world().is_some() => words.with(
                    "one-of",
                    [("one", stage.within_world().into()), ("all", LEVELS_PER_WORLD.into())],
                ),
                (Some(stage), _) => stage.0.to_string(),
                (None, progress) => {
                    progress.map_or(0, |bricks| bricks.most - bricks.value).to_string()
                }
            }
        });
        let name = if setup.has_levels() {
            "level-label"
        } else if figures.stage.is_some() {
            "stage-label"
        } else {
            "bricks-left"
        };
        blocks.push(
            block(name).child(reading).child(gauge(palette::of_mode(setup.mode), |it| it.progress)),
        );
    }
    blocks
}

fn hull(most: u32, size: Size) -> Element {
    let pip = Vec2::new(26.0, 18.0) * size.pick(0.95, 0.62);
    row(0.0).height(size.pick(22.0, 26.0)).children((0..most).flat_map(|index| {
        let is_whole =
            move |figures: &Figures| figures.health.is_some_and(|health| health.value > index);
        [
            icon("pip-hull", pip).shown_while(move |scene| is_whole(&scene.figures)),
            icon("pip-hull-lost", pip).shown_while(move |scene| !is_whole(&scene.figures)),
        ]
    }))
}

/// The Hearts that have been collected towards the next point of hull.
fn mending() -> Element {
    let pip = |index| {
        icon("pip-life", Vec2::splat(11.0))
            .shown_while(move |it| it.figures.mending.is_some_and(|it| it.value > index))
    };
    row(4.0).height(12.0).children((0..4).map(pip))
}
