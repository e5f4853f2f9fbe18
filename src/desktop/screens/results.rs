use bevy::prelude::*;

use super::{Screen, ask_for_text, flow, graph, link, mode};
use crate::{
    content::{Course, Mode, Outside, RuleSet, Setup, Stage, WORLDS},
    desktop::{
        panels::{build, stage_name},
        run::Run,
        saves::Saves,
        theme::{self, *},
        words::Words,
    },
    scene::Outcome,
    storage::{PlayerName, Progress, Scores},
};

const GRAPH: Vec2 = Vec2::new(250.0, 112.0);

pub fn card(world: &World) -> Element {
    let (words, run) = (world.resource::<Words>(), world.resource::<Run>());
    let (setup, figures) = (run.setup(), run.scene().figures);
    let has_won = figures.outcome == Some(Outcome::Won);
    if setup.course == Course::Lessons {
        let menu = column(4.0)
            .child(button(words.get("begin-run"), mode::graduate))
            .child(button(words.get("quit-to-title"), flow::quit_to_title));
        return theme::card(&words.get("won-lessons"), 420.0)
            .child(centred_text(text(words.get("lessons-over"), 16.0)))
            .child(menu);
    }

    let score = column(0.0)
        .centred()
        .child(figure(words.number(figures.totals.score), 44.0))
        .child(standing(world));
    let graph = column(4.0)
        .child(graph::score_over_time(run.chronicle().moments(), GRAPH))
        .child(text(words.get("graph-caption"), 12.0).ink(palette::MUTED));
    let sign = run.placing.map(|_| {
        let words = match world.resource::<Progress>().name.as_str() {
            "" => words.get("sign"),
            signed => words.with("signed", [("name", signed.into())]),
        };
        button(words, ask_for_a_name)
    });
    let onward = has_won.then(|| onward(setup, run.is_scored, words)).flatten();
    let again = onward.unwrap_or_else(|| button(words.get("play-again"), flow::restart));
    let leave = button(words.get("quit-to-title"), flow::quit_to_title);
    let menu = column(4.0)
        .child(again)
        .children(sign)
        .child(side_by_side(vec![link(words, "top-ten", Screen::TopTen), leave]));
    theme::card(&words.get(if has_won { victory(setup) } else { "lost" }), 530.0)
        .child(score)
        .children(cause(run, words).filter(|_| !has_won))
        .child(row(24.0).child(counts(run, words).grow()).child(graph))
        .children((!figures.build.is_empty()).then(|| build(run, 26.0).centred()))
        .child(menu)
}

/// The score is saved already; this signs it.
fn ask_for_a_name(world: &mut World) {
    let last = world.resource::<Progress>().name.clone();
    ask_for_text(world, "name-title", last.as_str(), PlayerName::LONGEST, |world, name| {
        let name = PlayerName::from(name);
        if let Some(placing) = world.resource::<Run>().placing {
            world.resource_scope(|world, mut store: Mut<Saves>| {
                store.update(&mut *world.resource_mut::<Scores>(), |scores| {
                    scores.sign(placing.entry, &name)
                });
            });
        }
        world.resource_mut::<Progress>().name = name;
    });
}

fn standing(world: &World) -> Element {
    let (words, run) = (world.resource::<Words>(), world.resource::<Run>());
    let best = words.number(world.resource::<Scores>().best(&run.setup()));
    match run.placing {
        Some(placing) if placing.rank == 0 => label(&words.get("new-best")).ink(palette::STAR),
        Some(placing) => {
            label(&words.counted("placed", placing.rank as u32 + 1)).ink(palette::ACCENT)
        }
        None if run.is_scored => label(&words.with("best", [("score", best.into())])),
        None => label(&words.get("not-scored")),
    }
}

/// What ended the run, and where.
fn cause(run: &Run, words: &Words) -> Option<Element> {
    let (setup, figures) = (run.setup(), run.scene().figures);
    let cause = match setup.mode {
        Mode::Breaker => words.get("cause-ball"),
        _ => words.get(&format!("cause-{:?}", figures.totals.last_hit?)),
    };
    let place = match figures.title.filter(|_| figures.boss.is_some()) {
        Some(boss) => Some(words.get(boss.name())),
        None => figures.stage.map(|stage| stage_name(&setup, stage, words)),
    };
    let line = match place {
        Some(place) => words.with("ended-by", [("cause", cause.into()), ("place", place.into())]),
        None => cause,
    };
    Some(centred_text(text(line, 15.0).ink(palette::HEART)))
}

fn counts(run: &Run, words: &Words) -> Element {
    let figures = run.scene().figures;
    let totals = figures.totals;
    let counts = [
        ("result-stages", figures.stage.is_some(), totals.stages_cleared),
        ("result-bricks", run.rules().is_some_and(|rules| rules.bricks.is_some()), totals.bricks),
        ("result-kills", run.rules().is_some_and(|rules| rules.enemies.is_some()), totals.kills),
        ("result-catches", true, totals.catches),
        ("result-grazes", totals.grazes > 0 && figures.prism.is_none(), totals.grazes),
        ("result-chain", figures.chain.is_some(), totals.best_chain),
        ("result-hits", run.setup().practice && !run.setup().has_levels(), totals.hits),
    ];
    let line = |id: &str, value: String| {
        row(8.0).spread().child(note(words.get(id))).child(figure(value, 15.0))
    };
    let counts = counts.into_iter().filter(|count| count.1);
    column(2.0)
        .child(line("result-time", words.minutes_and_seconds(run.scene().tick.seconds() as u32)))
        .children(counts.map(|(id, _, count)| line(id, words.number(count.into()))))
}

/// The next world, or the harder loop.
fn onward(setup: Setup, is_scored: bool, words: &Words) -> Option<Element> {
    let id = match (setup.world(), setup.mode, setup.course) {
        (Some(world), ..) if world < WORLDS => "next-world",
        (_, Mode::Fusion, Course::Usual) if is_scored => "next-loop",
        _ => return None,
    };
    let next =
        Setup { stage: Stage(setup.first_stage().0 + setup.mode.stages_per_loop()), ..setup };
    next.check().ok()?;
    Some(button(words.get(id), move |world| flow::start_afresh(world, next, Outside::Nothing)))
}

fn victory(setup: Setup) -> &'static str {
    match (setup.world(), setup.course) {
        _ if setup.rule_set == RuleSet::Classic => "won-wall",
        (Some(WORLDS), _) => "won-campaign",
        (Some(_), _) => "won-world",
        (_, Course::Outside { .. }) => "won-set",
        (_, course) if course.is_drill() => "won-drill",
        _ => "won-run",
    }
}
