use std::cell::Cell;

use prismfall::replay::Resumed;
use rayon::prelude::*;

use super::*;
use crate::arena::{NOTHING, classic};

/// Three seconds into its second stage or, where it has only one, twenty into that.
fn left_unfinished(setup: Setup, rules: &Rules) -> (Replay, Ticks) {
    let mut began = Ticks::ZERO;
    let replay = record_under(setup, rules, |scene| match scene.figures.stage {
        Some(Stage::FIRST) => {
            began = scene.tick;
            false
        }
        Some(_) => scene.tick.since(began).seconds() >= 3.0,
        None => scene.tick.seconds() >= 20.0,
    });
    (replay, began)
}

fn every_mode() -> Vec<Setup> {
    let classic = [Mode::Breaker, Mode::Dodge, Mode::Shooter].map(|mode| classic(mode, 1));
    Mode::ALL.map(|mode| Setup::new(mode, Seed(1))).into_iter().chain(classic).collect()
}

#[test]
fn a_run_goes_on_from_the_same_tick_in_every_mode_and_the_whole_of_it_verifies() {
    every_mode().into_par_iter().for_each(|setup| {
        let rules = Rules::of(&setup).unwrap();
        let ((replay, _), steps) = (left_unfinished(setup, &rules), Cell::new(0));
        let (left, count) = (replay.proof.ending, |_| steps.replace(steps.get() + 1) < u32::MAX);
        let Resumed { mut game, mut recorder, is_set_back } =
            replay.resume(&rules, &count).unwrap();
        assert_eq!(
            (game.ticks(), game.hash(), is_set_back),
            (left.ticks, left.hash, false),
            "{setup:?}"
        );
        assert!(
            steps.get() < 400 || !setup.is_standard(setup.mode),
            "only its last stage is run again"
        );
        (0..300).for_each(|_| recorder.tick(&mut game, NOTHING.into()));
        assert_eq!(recorder.replay(&mut game).verify().unwrap().ending.ticks, game.ticks());
    });
}

#[test]
fn after_an_update_it_goes_on_from_the_start_of_its_stage_and_can_still_be_watched() {
    every_mode().into_par_iter().for_each(|setup| {
        let (replay, began) = left_unfinished(setup, &other_rules(&setup));
        let score = replay.picture.as_ref().unwrap().chronicle.score_at(began.seconds() as usize);
        let Resumed { mut game, mut recorder, is_set_back } =
            replay.resume(&Rules::of(&setup).unwrap(), &|_| true).unwrap();
        assert!(
            is_set_back && game.ticks().0.abs_diff(began.0) <= 1 && game.totals().score >= score,
            "{setup:?}"
        );
        assert_eq!(game.stage(), Stage(if began > Ticks::ZERO { 2 } else { 1 }));
        (0..300).for_each(|_| recorder.tick(&mut game, NOTHING.into()));
        recorder.replay(&mut game).check().unwrap();
    });
}

#[test]
fn taking_over_gives_the_match_of_that_tick_as_practice_and_can_be_abandoned() {
    let setup = Setup::new(Mode::Dodge, Seed(1));
    let (replay, rules) = (record(setup, 10.0), Rules::of(&setup).unwrap());
    let place = (Ticks(840), &Default::default());
    let (mut game, is_set_back) = replay.take_over(place, &rules, &|_| true).unwrap();
    assert_eq!((game.hash(), is_set_back), (replay.proof.hashes[6], false));
    assert!(game.world().resource::<Setup>().practice);
    assert!(matches!(
        replay.take_over(place, &rules, &|done| done.value < 9),
        Err(ReplayError::Abandoned)
    ));
}
