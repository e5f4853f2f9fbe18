use bevy::prelude::*;
use prismfall::{
    bot::Skill,
    content::{Mode, Seed, Setup},
    desktop::{Order, run::Run, screens::Screen, settings::Settings, words::MISSING},
    storage::Scores,
};

use super::desk::*;

#[test]
fn every_screen_can_be_entered_and_left_with_one_device_alone() {
    for device in 0..3 {
        let mut desk = Desk::at_title();
        let hand = [Hand::Keyboard, Hand::Mouse, Hand::Pad(desk.plug_in(None))][device];
        desk.tour(hand, |desk| {
            assert!(!desk.shows(MISSING), "{:?}: {:?}", desk.screen(), desk.texts())
        });
        let table = desk.get::<Scores>().table(&Setup::new(Mode::Fusion, Seed(0)));
        assert_eq!(table[0].name.as_str(), "Q7");
    }
}

#[test]
fn every_mode_has_words_for_its_page_its_lessons_and_its_panels() {
    let mut desk = Desk::at_title();
    for mode in Mode::ALL {
        for words in [mode.name(), "How to play", "Back", "Play"] {
            desk.choose(Hand::Keyboard, words);
            assert!(!desk.shows(MISSING), "{:?}", desk.texts());
        }
        assert_eq!(desk.get::<Run>().setup().mode, mode);
        desk.wait(1.1);
        desk.pause(Hand::Keyboard);
        desk.choose(Hand::Keyboard, "Quit to title");
    }
    assert!(desk.shows("Continue"));
}

#[test]
fn two_presses_start_a_run_and_one_starts_the_next() {
    let mut desk = Desk::at_title();
    desk.skip_the_lessons();
    desk.wait(0.2);
    assert!(desk.get::<Run>().is_backdrop() && desk.scene().tick.0 > 0);
    desk.tap(KeyCode::Enter);
    desk.tap(KeyCode::Enter);
    assert!(desk.screen() == Screen::Playing && desk.get::<Run>().is_played_by_a_person());
    desk.lose(10);
    desk.tap(KeyCode::Enter);
    assert_eq!((desk.screen(), desk.scene().figures.outcome), (Screen::Playing, None));
}

#[test]
fn a_best_score_its_name_and_the_last_choices_survive_a_restart() {
    let mut desk = Desk::at_title();
    desk.skip_the_lessons();
    for words in ["Fusion", "Difficulty", "Play"] {
        desk.choose(Hand::Keyboard, words);
    }
    desk.lose(4321);
    desk.choose(Hand::Keyboard, "Sign your score");
    for (key, text) in [
        (KeyCode::KeyZ, "Z"),
        (KeyCode::KeyX, "x"),
        (KeyCode::Backspace, "\x08"),
        (KeyCode::Space, " "),
        (KeyCode::KeyA, "ф"),
    ] {
        desk.key_typing(key, true, Some(text));
        desk.key(key, false);
        desk.frame(FRAME);
    }
    desk.tap(KeyCode::Enter);

    let mut desk = desk.restart();
    assert!(desk.shows("4,321"));
    desk.choose(Hand::Keyboard, "Fusion");
    desk.choose(Hand::Keyboard, "Top ten");
    assert!(desk.shows("Hard") && desk.shows("Z ф") && desk.shows("4,321"));
}

#[test]
fn closing_the_window_mid_run_keeps_the_score_but_a_bot_or_practice_keeps_none() {
    let setup = Setup::new(Mode::Dodge, Seed(1));
    let orders = [
        (Order::new(setup), 10),
        (Order { bot: Some(Skill::Expert), ..Order::new(setup) }, 0),
        (Order::new(Setup { practice: true, ..setup }), 0),
    ];
    for (order, best) in orders {
        let mut desk = Desk::ordered(order);
        desk.wait(1.0);
        assert_eq!(desk.restart().get::<Scores>().best(&setup), best);
    }
}

#[test]
fn every_option_changes_the_settings_and_is_kept() {
    let pages: [(&str, &[&str]); 4] = [
        ("Sound", &["Master volume", "Music", "Effects"]),
        ("Picture", &["Full screen", "Vsync", "Frame cap", "Effects", "Bloom"]),
        (
            "Comfort",
            &[
                "Shake",
                "Flashes",
                "Backdrop brightness",
                "High contrast",
                "Always outline the hit core",
                "Game speed",
            ],
        ),
        ("Controls", &["Stick dead zone", "Autofire"]),
    ];
    let mut desk = Desk::at_title();
    desk.choose(Hand::Keyboard, "Options");
    for (page, options) in pages {
        desk.choose(Hand::Keyboard, page);
        for option in options {
            let (before, (choice, _)) = (desk.get::<Settings>().clone(), desk.choice(option));
            let middle = desk.area(choice).center();
            desk.point(middle);
            desk.point(middle - Vec2::X * 30.0);
            desk.tap(KeyCode::ArrowLeft);
            assert_ne!(*desk.get::<Settings>(), before, "{option}");
        }
        desk.tap(KeyCode::Escape);
    }
    let window = desk.window();
    assert!(
        window.mode != bevy::window::WindowMode::Windowed
            && window.present_mode == bevy::window::PresentMode::AutoNoVsync
    );
    let changed = desk.get::<Settings>().clone();
    assert_eq!(*desk.restart().get::<Settings>(), changed);
}

#[test]
fn with_pause_on_the_left_button_the_pause_menu_can_still_be_clicked() {
    let mut desk = Desk::playing(Mode::Fusion);
    desk.change_settings(|it| {
        it.mouse.toggle(prismfall::desktop::input::Action::Pause, 0, MouseButton::Left)
    });
    desk.click(Vec2::splat(300.0));
    desk.wait(0.6);
    desk.choose(Hand::Mouse, "Options");
    assert_eq!(desk.screen(), Screen::Options);
}
