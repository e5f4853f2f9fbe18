use bevy::prelude::*;
use prismfall::{
    content::{Mode, Seed, Setup},
    desktop::{Order, run::Run, screens::Screen},
    replay,
    storage::{Scores, Store},
    units::Ticks,
};

use super::desk::*;

fn dodging() -> Desk {
    Desk::ordered(Order::new(Setup::new(Mode::Dodge, Seed(1))))
}

/// At the title, after twelve seconds of Dodge with some keys pressed.
fn after_a_run() -> (Desk, Ticks) {
    let mut desk = dodging();
    desk.key(KeyCode::ArrowLeft, true);
    desk.wait(0.3);
    desk.key(KeyCode::ArrowLeft, false);
    desk.wait(12.0);
    desk.pause(Hand::Keyboard);
    let left_at = desk.scene().tick;
    (desk.restart(), left_at)
}

fn watching() -> Desk {
    let (mut desk, _) = after_a_run();
    for words in ["Replays", "Dodge · Normal"] {
        desk.choose(Hand::Keyboard, words);
    }
    assert_eq!(desk.screen(), Screen::Watching);
    desk
}

#[test]
fn a_closed_window_keeps_the_score_and_the_run_which_goes_on_from_the_same_tick() {
    let (mut desk, left_at) = after_a_run();
    let setup = Setup::new(Mode::Dodge, Seed(1));
    let entered = desk.get::<Scores>().best(&setup);
    desk.choose(Hand::Keyboard, "Continue");
    assert_eq!(
        (desk.screen(), desk.scene().tick, desk.scene().figures.totals.score),
        (Screen::Paused, left_at, entered)
    );
    desk.choose(Hand::Keyboard, "Resume");
    desk.wait(1.0);

    let mut desk = desk.restart();
    let replays = Store::open(Some(desk.folder.path().into())).replays();
    let ending = replay::load(&replays[0].path).unwrap().verify().unwrap().ending;
    let table = desk.get::<Scores>().table(&setup);
    assert!(
        replays.len() == 1
            && table.len() == 1
            && table[0].score == ending.score
            && ending.score > entered
    );

    for words in ["Dodge", "Continue", "Resume"] {
        desk.choose(Hand::Keyboard, words);
    }
    desk.lose(1);
    assert!(!desk.restart().shows("Continue"));
}

#[test]
fn a_crash_keeps_the_run_from_the_start_of_its_stage_at_worst() {
    let mut desk =
        Desk::ordered(Order::new(Setup { practice: true, ..Setup::new(Mode::Dodge, Seed(1)) }));
    desk.wait(36.0);
    let mut desk = desk.crash();
    desk.choose(Hand::Keyboard, "Continue");
    assert!(desk.scene().tick.seconds() >= 30.0 && desk.scene().figures.totals.stages_cleared == 1);
}

#[test]
fn the_viewer_pauses_steps_rewinds_changes_speed_seeks_and_shows_the_inputs() {
    let mut desk = watching();
    let ticks_in_half_a_second = |desk: &mut Desk| {
        desk.wait(0.05);
        let before = desk.scene().tick.0 as i32;
        desk.wait(0.5);
        desk.scene().tick.0 as i32 - before
    };
    desk.wait(0.1);
    assert!(desk.get::<Run>().viewer().unwrap().inputs().0[0].steer.tilt().x < 0.0);
    for (key, times, expected) in [
        (KeyCode::Minus, 5, 15),
        (KeyCode::Equal, 9, 960),
        (KeyCode::Minus, 4, 60),
        (KeyCode::KeyR, 1, -60),
    ] {
        (0..times).for_each(|_| desk.tap(key));
        desk.app.world_mut().resource_mut::<Run>().seek(Ticks(240));
        let found = ticks_in_half_a_second(&mut desk);
        assert!(
            found.abs_diff(expected) <= expected.unsigned_abs() / 4,
            "{found} is not {expected}"
        );
    }
    desk.tap(KeyCode::Enter);
    assert_eq!(ticks_in_half_a_second(&mut desk), 0);
    let paused_at = desk.scene().tick.0;
    [KeyCode::Period, KeyCode::Period, KeyCode::Comma].into_iter().for_each(|key| desk.tap(key));
    assert_eq!(desk.scene().tick.0, paused_at + 1);

    let controls = desk.get::<prismfall::desktop::layout::Layout>().controls;
    desk.click(controls.center());
    let length = desk.get::<Run>().viewer().unwrap().length().0;
    assert!(desk.scene().tick.0.abs_diff(length / 2) < 10);
    desk.tap(KeyCode::Escape);
    assert!(desk.screen() == Screen::Replays && desk.get::<Run>().is_backdrop());
}

#[test]
fn a_replay_watched_three_times_with_seeking_is_taken_over_with_the_same_hash() {
    let mut desk = watching();
    let path = Store::open(Some(desk.folder.path().into())).replays().remove(0).path;
    let hash = replay::load(&path).unwrap().proof.hashes[7];
    for seeks in [&[960][..], &[1300, 5, 960], &[0, 1100, 960]] {
        desk.wait(0.3);
        desk.tap(KeyCode::Period);
        seeks.iter().for_each(|&tick| desk.app.world_mut().resource_mut::<Run>().seek(Ticks(tick)));
        desk.choose(Hand::Keyboard, "Take over");
        let mut run = desk.app.world_mut().resource_mut::<Run>();
        assert_eq!(
            (run.game_mut().unwrap().hash(), run.is_scored, run.setup().practice),
            (hash, false, true)
        );
        desk.send(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf: path.clone(),
        });
        desk.frame(FRAME);
        desk.catch_up();
        assert_eq!(desk.screen(), Screen::Watching);
    }
}

#[test]
fn a_score_opens_its_replay_a_replay_can_be_pinned_and_a_bad_one_is_explained() {
    let (mut desk, _) = after_a_run();
    for words in ["Dodge", "Top ten", "Watch"] {
        desk.choose(Hand::Mouse, words);
    }
    assert_eq!(desk.screen(), Screen::Watching);
    for words in ["Back", "Back", "Back", "Replays", "Pin"] {
        desk.choose(Hand::Mouse, words);
    }
    desk.choice("Pinned");
    assert!(Store::open(Some(desk.folder.path().into())).replays()[0].is_pinned);
    for words in ["Back", "Continue"] {
        desk.choose(Hand::Mouse, words);
    }
    assert_eq!(desk.screen(), Screen::Paused);
    desk.drop_file("junk.replay", "junk");
    desk.catch_up();
    assert!(
        desk.screen() == Screen::Paused
            && desk.shows("junk.replay cannot be opened: not a Prismfall replay")
    );
}

#[test]
fn the_panel_shows_the_lead_over_the_best_run_at_the_same_time() {
    let (mut desk, _) = after_a_run();
    desk.choose_all(&["Dodge", "Play", "Start a new run"]);
    desk.get::<prismfall::storage::Clerk>().wait();
    desk.inside().resource_mut::<prismfall::sim::score::Score>().add(4000);
    desk.wait(1.2);
    assert!(desk.shows("+4,000"), "{:?}", desk.texts());
}
