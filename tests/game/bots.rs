use prismfall::{
    bot::Skill,
    content::{Course, Mode, Seed, Setup, rules::Weapon},
    scene::{Cue, Outcome},
    sim::Match,
    units::Seconds,
};
use rayon::prelude::*;

use crate::arena::{Arena, classic};

fn play(setup: Setup, skill: Skill, seconds: u32) -> Match {
    let mut arena = Arena::set_up(setup, |_| {});
    arena.let_a_bot_play(skill, seconds, |scene| {
        let is_sound = |at: bevy::math::Vec2| at.abs().cmplt(scene.field + 500.0).all();
        assert!(scene.things.iter().all(|thing| is_sound(thing.position)), "{setup:?}");
    });
    arena.game
}

#[test]
fn a_player_who_gives_no_input_always_loses() {
    (1..=5).into_par_iter().for_each(|seed| {
        let standard = [Mode::Dodge, Mode::Shooter].map(|mode| Setup::new(mode, Seed(seed)));
        for setup in Mode::ALL.map(|mode| classic(mode, seed)).into_iter().chain(standard) {
            assert_eq!(play(setup, Skill::Idle, 600).outcome(), Some(Outcome::Lost), "{setup:?}");
        }
    });
}

#[test]
fn the_expert_wins_classic_breaker_and_holds_its_own_in_the_rest() {
    assert_eq!(play(classic(Mode::Breaker, 1), Skill::Expert, 400).outcome(), Some(Outcome::Won));
    assert_eq!(play(classic(Mode::Dodge, 1), Skill::Expert, 60).outcome(), None);
    let standard = |mode| Setup::new(mode, Seed(1));
    let goals = [
        (classic(Mode::Shooter, 1), 120, 5),
        (standard(Mode::Fusion), 200, 2),
        (standard(Mode::Dodge), 120, 3),
        (standard(Mode::Shooter), 200, 1),
    ];
    goals.into_par_iter().for_each(|(setup, seconds, stages)| {
        assert!(play(setup, Skill::Expert, seconds).totals().stages_cleared >= stages, "{setup:?}");
    });
}

#[test]
fn the_expert_steps_out_of_an_announced_beam() {
    let setup = Setup { course: Course::Phase(1), ..Setup::new(Mode::Shooter, Seed(1)) };
    let mut arena = Arena::set_up(setup, |rules| {
        rules.gun = None;
        let phases =
            rules.bosses.as_mut().unwrap().kinds.values_mut().flat_map(|it| &mut it.phases);
        for attack in phases.flat_map(|phase| &mut phase.attacks) {
            (attack.warning, attack.weapon) =
                (Seconds(1.0), Weapon::Beam { width: 56.0, lasts: Seconds(0.5) });
        }
    });
    arena.let_a_bot_play(Skill::Expert, 20, |_| {});
    assert!(arena.heard(Cue::BeamFired) > 4 && arena.game.totals().hits == 0);
}
