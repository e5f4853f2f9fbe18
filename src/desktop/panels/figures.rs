//! One block for each figure that the mode has.

use bevy::prelude::*;

use super::{live::Live, pilots};
use crate::{
    content::{Colour, Course, LESSONS, LEVELS_PER_WORLD, Mode, Setup},
    desktop::{run::Run, theme::*, words::Words},
    scene::{Figures, Gauge},
    storage::Scores,
    units::Ticks,
};

const MOST_LIVES: u32 = 9;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Panel,
    Strip,
}

impl Size {
    pub fn pick(self, panel: f32, strip: f32) -> f32 {
        if self == Self::Panel { panel } else { strip }
    }

    pub fn block(self, words: &Words, id: &str) -> Element {
        column(self.pick(5.0, 3.0)).child(label(&words.get(id)))
    }

    pub fn number(self, colour: Srgba) -> Element {
        figure("", self.pick(30.0, 20.0)).ink(colour)
    }
}

pub fn gauge(
    colour: Srgba,
    read: impl Fn(&Figures) -> Option<Gauge> + Send + Sync + 'static,
) -> Element {
    bar(5.0, level(colour, 0.0).sized_by(move |figures| read(figures).map_or(0.0, Gauge::ratio)))
}

pub fn all(world: &World, size: Size) -> Vec<Element> {
    let (words, run) = (world.resource::<Words>(), world.resource::<Run>());
    let (figures, setup) = (run.scene().figures, run.setup());
    let lives = figures.lives.map(|_| {
        let side = size.pick(19.0, 13.0);
        let pips = pilots::counter("pip-life", side, MOST_LIVES, |it| it.lives.unwrap_or(0));
        size.block(words, "lives").child(pips)
    });
    let meter = figures.meter.map(|_| {
        let name = if setup.has_levels() { "bend" } else { "dash" };
        size.block(words, name).child(gauge(palette::ACCENT, |it| it.meter))
    });
    let blocks = [
        Some(score(world, size)),
        figures.chain.map(|_| chain(words, size)),
        pilots::health(world, size),
        lives,
        pilots::bombs(world, size),
        pilots::power(world, size),
        pilots::speed(world, size),
        meter,
        figures.prism.map(|_| prism(words, size)),
        figures.spectrum.map(|_| colours_caught(words, size)),
        figures.par.map(|_| clock(words, size)),
        figures.progress.map(|_| progress(setup, &figures, words, size)),
    ];
    blocks.into_iter().flatten().collect()
}

fn score(world: &World, size: Size) -> Element {
    let run = world.resource::<Run>();
    let (best, counts) = (world.resource::<Scores>().best(&run.setup()), run.is_scored);
    let best = move |figures: &Figures, words: &Words| {
        let best = if counts { best.max(figures.totals.score) } else { best };
        words.with("best", [("score", words.number(best).into())])
    };
    let lead = |id: &'static str, colour, is_so: fn(i128) -> bool| {
        let tell = move |run: &Run, words: &Words| {
            words.with(
                id,
                [("score", words.number(run.lead().unwrap_or(0).unsigned_abs() as u64).into())],
            )
        };
        figure("", 12.0)
            .ink(colour)
            .telling(tell)
            .shown_if(move |run| run.lead().is_some_and(is_so))
    };
    let heading = row(8.0)
        .spread()
        .child(label(&world.resource::<Words>().get("score")))
        .child(lead("lead-ahead", palette::VENOM, |lead| lead >= 0))
        .child(lead("lead-behind", palette::HEART, |lead| lead < 0));
    column(size.pick(5.0, 3.0))
        .child(heading)
        .style(|node| node.min_width = px(104))
        .child(figure("", size.pick(36.0, 20.0)).saying(|it, words| words.number(it.totals.score)))
        .child(text("", size.pick(14.0, 12.0)).ink(palette::MUTED).saying(best))
}

fn chain(words: &Words, size: Size) -> Element {
    let multiplier = size.number(palette::STAR).saying(|it, words| {
        words.counted("multiplier", it.chain.map_or(1, |chain| chain.multiplier))
    });
    let links = text("", size.pick(14.0, 11.0))
        .ink(palette::MUTED)
        .with(TextLayout::no_wrap())
        .saying(|it, words| words.counted("links", it.chain.map_or(0, |chain| chain.links)));
    let line = row(size.pick(10.0, 4.0))
        .style(|node| node.align_items = AlignItems::Baseline)
        .child(multiplier)
        .child(links);
    size.block(words, "chain")
        .child(line)
        .child(gauge(palette::STAR, |it| it.chain.map(|chain| chain.step)))
}

fn prism(words: &Words, size: Size) -> Element {
    let light = level(palette::INK, 0.0)
        .with(spectrum_gradient())
        .sized_by(|it| it.prism.map_or(0.0, Gauge::ratio));
    let state = text("", size.pick(14.0, 12.0)).saying(|it, words| match it.prism {
        _ if it.prism_burns => words.get("prism-burns"),
        Some(Gauge { value, most }) if value < most => words.one_of(value, most),
        _ => words.get("prism-ready"),
    });
    size.block(words, "prism").child(bar(10.0, light)).child(state)
}

fn colours_caught(words: &Words, size: Size) -> Element {
    let side = size.pick(26.0, 15.0);
    let slots = Colour::CYCLE.into_iter().filter(|colour| colour.is_good()).map(|colour| {
        let veil = Element::default()
            .fill(palette::NIGHT.with_alpha(0.93), side / 2.0)
            .at(Rect::new(0.0, 0.0, side, side).inflate(side / 8.0))
            .shown_while(move |it| it.figures.spectrum.is_some_and(|it| !it[colour as usize]));
        icon(colour.look().name(), Vec2::splat(side)).child(veil)
    });
    size.block(words, "spectrum").child(row(side / 4.0).children(slots))
}

fn clock(words: &Words, size: Size) -> Element {
    let read = |figures: &Figures, words: &Words| {
        let [time, par] = figures
            .par
            .map_or([0; 2], |par| [par.value, par.most])
            .map(|ticks| words.minutes_and_seconds(Ticks(ticks).seconds() as u32));
        words.with("time-of-par", [("time", time.into()), ("par", par.into())])
    };
    size.block(words, "time-and-par").child(figure("", size.pick(18.0, 13.0)).saying(read))
}

fn progress(setup: Setup, figures: &Figures, words: &Words, size: Size) -> Element {
    let of_all = match setup.course {
        _ if setup.world().is_some() => Some(LEVELS_PER_WORLD),
        Course::Lessons => Some(LESSONS),
        Course::Usual | Course::Daily | Course::BossRush if setup.is_standard(setup.mode) => {
            Some(setup.mode.stages_per_loop())
        }
        _ => None,
    };
    let reading = size.number(palette::INK).saying(move |it, words| match (it.stage, of_all) {
        (Some(stage), Some(all)) => {
            let one = setup.mode.place_of(stage) + 1;
            words.one_of(one, all)
        }
        (Some(stage), None) => stage.0.to_string(),
        (None, _) => {
            it.progress.map_or(0, |bricks| bricks.most.saturating_sub(bricks.value)).to_string()
        }
    });
    let name = match setup.mode {
        _ if figures.stage.is_none() => "bricks-left",
        _ if setup.course == Course::Lessons => "lesson-label",
        Mode::Breaker => "level-label",
        Mode::Dodge => "wave-label",
        Mode::Fusion | Mode::Shooter => "stage-label",
    };
    size.block(words, name)
        .child(reading)
        .child(gauge(palette::of_mode(setup.mode), |it| it.progress))
}

/// The icons of the upgrades that the run has.
pub fn build(run: &Run, side: f32) -> Element {
    let had = run.upgrades().into_iter().flat_map(|it| it.of(run.scene().figures.build));
    row(4.0)
        .style(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(4)))
        .children(had.map(|upgrade| upgrade_icon(&upgrade.name, side)))
}

pub fn upgrade_icon(name: &str, side: f32) -> Element {
    picture(&format!("upgrade-{name}"), Vec2::splat(side))
}
