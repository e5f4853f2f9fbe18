//! Long runs that look for whatever no other test has thought of. Each has a short form that always
//! runs. The long ones count all memory, so `scripts/soak` runs them one at a time.

use std::alloc::System;

use prismfall::{
    bot::{Bot, Skill},
    content::{Course, Craft, Mode, RuleSet, Rules, Seed, Setup, Stage},
    scene::{Figures, Scene, Tag},
    sim::{Inputs, Match, dice::Dice},
    units::{Seconds, Ticks},
};
use rayon::prelude::*;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// A stage is stuck if it comes no nearer to its end for this long while a bot plays it.
const STUCK: Seconds = Seconds(90.0);

pub fn megabytes_in_use() -> f64 {
    let stats = ALLOCATOR.stats();
    (stats.bytes_allocated as f64 - stats.bytes_deallocated as f64) / 1e6
}

#[track_caller]
pub fn assert_sound(scene: &Scene, setup: &Setup) {
    for thing in &scene.things {
        let is_finite =
            [thing.position, thing.velocity, thing.size].iter().all(|it| it.is_finite());
        // A ball may fall out at the bottom, and nowhere else.
        let beyond = thing.position.with_x(thing.position.x.abs()) - scene.field / 2.0;
        let has_escaped = thing.tag == Tag::Ball
            && (beyond.max_element() > 1.0 || beyond.y < -scene.field.y - 100.0);
        assert!(
            is_finite && thing.angle.is_finite() && !has_escaped,
            "{thing:?} at {:?} of {setup:?}",
            scene.tick
        );
    }
}

fn any_setup(dice: &mut Dice, seed: Seed) -> Setup {
    let mode = Mode::ALL[seed.0 as usize % Mode::ALL.len()];
    let courses = [Course::Usual, Course::Usual, Course::Endless, Course::BossRush];
    let mut roll = || Setup {
        rule_set: *dice.pick(&mode.rule_sets()).unwrap(),
        course: *dice.pick(&courses).unwrap(),
        stage: Stage(1 + dice.roll(2) * dice.roll(if mode == Mode::Breaker { 60 } else { 24 })),
        craft: Craft(dice.roll(3) as u8),
        two_players: dice.roll(4) == 0,
        ..Setup::new(mode, seed)
    };
    std::iter::repeat_with(&mut roll).find(|setup| setup.check().is_ok()).unwrap()
}

/// What changes as a run comes nearer to its end. The score does not serve: Dodge pays for time.
fn headway(scene: &Scene) -> impl PartialEq + use<> {
    let Figures { stage, progress, boss, boss_guard, lives, totals, .. } = scene.figures;
    (
        stage,
        progress,
        boss,
        boss_guard,
        lives,
        totals.bricks,
        totals.kills,
        totals.catches,
        totals.hits,
    )
}

/// Returns how long it lasted, or else the stage in which it was stuck.
fn play(
    game: &mut Match,
    mut input: impl FnMut(&mut Match) -> Inputs,
    longest: Seconds,
) -> Result<Ticks, Stage> {
    assert!(longest.0 > STUCK.0, "so short a run could not be found stuck");
    let setup = *game.world().resource::<Setup>();
    let mut last = (headway(game.scene()), Ticks::ZERO);
    while game.outcome().is_none() && game.ticks() < longest.ticks() {
        let input = input(game);
        game.tick(input);
        assert_sound(game.scene(), &setup);
        let now = headway(game.scene());
        if now != last.0 {
            last = (now, game.ticks());
        } else if game.ticks().since(last.1) >= STUCK.ticks() {
            return Err(game.stage());
        }
    }
    Ok(game.ticks())
}

fn run(seed: Seed, longest: Seconds) -> Ticks {
    let mut dice = Dice::new(seed);
    let setup = any_setup(&mut dice, seed);
    let skill = *dice.pick(&[Skill::Idle, Skill::Novice, Skill::Average, Skill::Expert]).unwrap();
    let rules = Rules::of(&setup).unwrap();
    let (mut game, mut bot) = (Match::new(setup, &rules), Bot::new(skill, seed, &rules));
    match play(&mut game, |game| bot.input(game), longest) {
        Err(stage) if skill != Skill::Idle => {
            panic!("{skill:?} is stuck in {stage:?} of {setup:?}")
        }
        _ => game.ticks(),
    }
}

#[test]
fn a_stage_that_cannot_end_is_found_stuck_even_while_it_scores() {
    let setup = Setup { rule_set: RuleSet::Classic, ..Setup::new(Mode::Dodge, Seed(1)) };
    let mut rules = Rules::of(&setup).unwrap();
    rules.contacts.clear();
    let mut game = Match::new(setup, &rules);
    assert_eq!(play(&mut game, |_| Inputs::default(), Seconds(120.0)), Err(Stage::FIRST));
    assert!(game.totals().score > 800);
}

fn runs(seeds: std::ops::Range<u32>, longest: Seconds) -> f32 {
    seeds
        .into_par_iter()
        .with_max_len(1)
        .map(|seed| run(Seed(seed.into()), longest).seconds())
        .sum()
}

#[test]
fn runs_of_any_setup_by_any_bot_stay_sound() {
    assert!(runs(0..24, Seconds(150.0)) > 1000.0);
}

#[test]
#[ignore = "it takes minutes"]
fn a_thousand_runs_stay_sound_and_leave_no_memory_behind() {
    let longest = Seconds(600.0);
    let (first, before) = (runs(0..100, longest), megabytes_in_use());
    let hours = (first + runs(100..1000, longest)) / 3600.0;
    let after = megabytes_in_use();
    println!(
        "{hours:.1} hours; {before:.1} MB in use after 100 runs, and {after:.1} MB after 1,000"
    );
    assert!(after < before + 1.0);
}
