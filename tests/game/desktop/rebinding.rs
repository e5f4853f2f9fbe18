use bevy::prelude::*;
use prismfall::{
    content::Mode,
    desktop::{input::Action, screens::Screen, settings::Settings},
    scene::Cue,
};

use super::desk::*;

fn at_the_bindings() -> Desk {
    let mut desk = Desk::playing(Mode::Fusion);
    desk.pause(Hand::Keyboard);
    desk.choose_all(&["Options", "Controls", "Keys and buttons"]);
    desk.wait(0.3);
    desk
}

#[track_caller]
fn assert_unchanged(desk: &mut Desk) {
    assert_eq!(*desk.get::<Settings>(), Settings::default());
    assert!(!desk.shows("Press…"));
}

#[test]
fn a_key_can_be_rebound_a_conflict_is_shown_and_all_can_be_reset() {
    let mut desk = at_the_bindings();
    desk.choose(Hand::Keyboard, "Space");
    desk.tap(KeyCode::KeyA);
    assert!(desk.shows("A is bound to both Left and Fire"));
    desk.choose_all(&["Reset all", "Reset all"]);
    assert_eq!(*desk.get::<Settings>(), Settings::default());

    desk.choose(Hand::Keyboard, "Space");
    desk.tap(KeyCode::KeyJ);
    assert!(!desk.shows("bound to both"));
    (0..4).for_each(|_| desk.tap(KeyCode::Escape));
    desk.tap(KeyCode::Space);
    desk.wait(0.1);
    assert_eq!(desk.heard(Cue::ShotFired), 0);
    desk.tap(KeyCode::KeyJ);
    desk.wait(0.1);
    assert_eq!(desk.heard(Cue::ShotFired), 1);
}

#[test]
fn a_click_on_back_or_a_double_click_binds_nothing_and_a_click_on_the_cell_does() {
    let mut desk = at_the_bindings();
    desk.choose(Hand::Mouse, "Left click");
    desk.click_again();
    assert!(desk.shows("Press…"));
    desk.choose(Hand::Mouse, "Back");
    assert_eq!(desk.screen(), Screen::Controls);
    assert_unchanged(&mut desk);

    for words in ["Keys and buttons", "Right click", "Press…"] {
        desk.wait(0.3);
        desk.choose(Hand::Mouse, words);
    }
    assert_eq!(
        Vec::from_iter(desk.get::<Settings>().mouse.of(Action::Second)),
        [MouseButton::Left]
    );
}

#[test]
fn a_shortcut_of_the_system_binds_nothing() {
    for modifier in [KeyCode::AltLeft, KeyCode::ControlLeft] {
        for takes_the_focus in [true, false] {
            let mut desk = at_the_bindings();
            desk.choose(Hand::Keyboard, "Space");
            desk.key(modifier, true);
            desk.wait(0.1);
            match takes_the_focus {
                true => desk.set_focused(false),
                false => desk.tap(KeyCode::Tab),
            }
            desk.key(modifier, false);
            desk.wait(0.1);
            assert_unchanged(&mut desk);
        }
    }
}

#[test]
fn a_reserved_key_is_refused_with_its_name_and_does_not_act() {
    let mut desk = at_the_bindings();
    for key in [KeyCode::F11, KeyCode::F3, KeyCode::F4, KeyCode::AltLeft, KeyCode::SuperLeft] {
        desk.choose(Hand::Keyboard, "Space");
        desk.tap(key);
        assert_unchanged(&mut desk);
    }
    assert!(desk.shows("F11 already has another use"));
}

#[test]
fn a_reserved_key_that_the_settings_file_binds_does_only_that() {
    let mut desk = Desk::playing(Mode::Fusion);
    desk.change_settings(|settings| settings.keys.toggle(Action::Fire, 0, KeyCode::F11));
    desk.tap(KeyCode::F11);
    desk.wait(0.1);
    assert!(desk.heard(Cue::ShotFired) == 1 && !desk.get::<Settings>().picture.full_screen);
}
