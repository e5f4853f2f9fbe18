//! Long runs that look for whatever no other test has thought of. Each has a short form that always
//! runs. The long ones count all memory, so `scripts/soak` runs them one at a time.

use std::alloc::System;

use prismfall::{
    bot::{Bot, Skill},
    content::{Course, Craft, Mode, Rules, Seed, Setup, Stage},
    scene::{Scene, Tag},
    sim::{Match, dice::Dice},
    units::{Seconds, Ticks},
};
use rayon::prelude::*;
use stats_alloc::{INSTRUMENTED_SYSTEM, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// A stage is stuck if its score stands still for this long while a bot plays it.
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

/// Returns how long it lasted.
fn run(seed: Seed, longest: Seconds) -> Ticks {
    let mut dice = Dice::new(seed);
    let setup = any_setup(&mut dice, seed);
    let skill = *dice.pick(&[Skill::Idle, Skill::Novice, Skill::Average, Skill::Expert]).unwrap();
    let rules = Rules::of(&setup).unwrap();
    let (mut game, mut bot) = (Match::new(setup, &rules), Bot::new(skill, seed, &rules));
    let mut scored = (0, Ticks::ZERO);
    while game.outcome().is_none() && game.ticks() < longest.ticks() {
        let input = bot.input(&mut game);
        game.tick(input);
        assert_sound(game.scene(), &setup);
        if game.totals().score != scored.0 || skill == Skill::Idle {
            scored = (game.totals().score, game.ticks());
        }
        assert!(
            game.ticks().since(scored.1) < STUCK.ticks(),
            "{skill:?} is stuck in {:?} of {setup:?}",
            game.stage()
        );
    }
    game.ticks()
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
    assert!(runs(0..24, Seconds(15.0)) > 200.0);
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
