//! No run is lost without a question.

use std::fs;

use bevy::prelude::*;
use prismfall::{
    content::{Mode, RuleSet, Seed, Setup},
    desktop::{Order, run::Run, screens::Screen},
    storage::{Clerk, Store},
};

use super::desk::*;

fn store(desk: &Desk) -> Store {
    desk.get::<Clerk>().wait();
    Store::open(Some(desk.folder.path().into()))
}

/// The whole seconds of each, the latest first.
fn unfinished(desk: &Desk) -> Vec<u32> {
    store(desk).unfinished().iter().map(|(_, label)| label.ending.ticks.seconds() as u32).collect()
}

fn leave_after(desk: &mut Desk, seconds: u32) {
    assert_eq!(desk.screen(), Screen::Playing);
    desk.wait(seconds as f32 + 0.2);
    desk.pause(Hand::Keyboard);
    desk.choose(Hand::Keyboard, "Quit to title");
}

fn after_leaving_a_campaign() -> Desk {
    let mut desk = Desk::ordered(Order::new(Setup::new(Mode::Dodge, Seed(1))));
    leave_after(&mut desk, 4);
    desk
}

#[test]
fn each_kind_of_run_is_kept_apart_and_can_be_continued_or_given_up() {
    let mut desk = after_leaving_a_campaign();
    for (kind, seconds) in [("Classic", 3), ("Endless", 2)] {
        desk.choose_all(&["Dodge", kind]);
        leave_after(&mut desk, seconds);
    }
    let mut desk = desk.restart();
    assert_eq!(unfinished(&desk), [2, 3, 4]);
    desk.choose_all(&["+2 more"]);
    [KeyCode::ArrowRight, KeyCode::Enter].into_iter().for_each(|key| desk.tap(key));
    desk.choose_all(&["Back"]);
    assert_eq!(unfinished(&desk), [2, 3, 4]);
    desk.tap(KeyCode::Enter);
    desk.choose_all(&["Give it up", "Dodge · Classic · 0:03"]);
    assert_eq!(
        (desk.get::<Run>().setup().rule_set, unfinished(&desk)),
        (RuleSet::Classic, vec![3, 4])
    );
}

#[test]
fn keys_still_steer_the_title_when_the_button_for_more_runs_has_gone() {
    let mut desk = after_leaving_a_campaign();
    desk.choose_all(&["Dodge", "Classic"]);
    leave_after(&mut desk, 1);
    desk.choose_all(&["+1 more", "Give up", "Give it up", "Back", "Options"]);
    assert_eq!(desk.screen(), Screen::Options);
}

#[test]
fn a_new_run_of_the_same_kind_and_a_restart_ask_first() {
    let mut desk = after_leaving_a_campaign();
    desk.choose_all(&["Dodge", "Play"]);
    assert!(desk.screen() == Screen::Confirm && desk.shows("Dodge · Normal · 0:04"));
    desk.choose_all(&["Back", "Play", "Continue it", "Restart", "Back"]);
    assert_eq!((desk.scene().tick.seconds() as u32, unfinished(&desk)), (4, vec![4]));

    desk.choose_all(&["Restart", "Restart"]);
    leave_after(&mut desk, 2);
    assert_eq!(unfinished(&desk), [2]);
    desk.choose_all(&["Dodge", "Play", "Start a new run"]);
    leave_after(&mut desk, 1);
    assert_eq!(unfinished(&desk), [1]);
}

#[test]
fn a_run_from_the_command_line_replaces_nothing() {
    let Desk { folder, app, .. } = after_leaving_a_campaign();
    drop(app);
    let run = Run::ordered(Order::new(Setup::new(Mode::Dodge, Seed(2))));
    let mut desk = Desk::open(folder, run.unwrap());
    leave_after(&mut desk, 1);
    assert_eq!(unfinished(&desk), [1, 4]);
}

#[test]
fn a_double_click_on_a_card_does_not_act_on_the_page_behind_it() {
    let mut desk = after_leaving_a_campaign();
    for mode in Mode::ALL {
        desk.wait(0.3);
        desk.choose(Hand::Mouse, mode.name());
        desk.wait(0.15);
        let texts = desk.texts();
        desk.click_again();
        assert_eq!((desk.screen(), desk.texts()), (Screen::Mode, texts), "{mode}");
        desk.choose(Hand::Mouse, "Back");
    }
}

#[test]
fn a_kill_in_the_first_second_leaves_no_replay_and_what_a_write_left_is_cleared_away() {
    let mut desk = Desk::playing(Mode::Breaker);
    desk.wait(0.5);
    let folder = desk.folder.path().to_owned();
    fs::create_dir_all(folder.join("replays/recent")).unwrap();
    let left = [".tmpAb12Cd", "replays/recent/.tmp0aZ9bY", ".prismfall-tmpAb12Cd"];
    let kept = [".tmp", ".tmp-notes", ".prismfall-tmpInUse1"];
    left.iter().chain(&kept).for_each(|name| fs::write(folder.join(name), "half").unwrap());
    let in_use = fs::File::open(folder.join(kept[2])).unwrap();
    in_use.lock().unwrap();

    let mut desk = desk.crash();
    assert!(store(&desk).replays().is_empty() && !desk.shows("Continue"));
    assert_eq!(
        [left, kept].map(|it| it.map(|name| folder.join(name).exists())),
        [[false; 3], [true; 3]]
    );
}
