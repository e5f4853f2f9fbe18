use std::time::Duration;

use bevy::{input::gamepad::GamepadConnection, prelude::*};
use prismfall::{
    content::Mode,
    desktop::{run::Run, screens::Screen},
    scene::Cue,
};

use super::desk::*;

#[test]
fn a_tap_shorter_than_a_frame_acts_once_in_frames_of_no_one_or_four_ticks() {
    let mut desk = Desk::playing(Mode::Fusion);
    let pad = desk.plug_in(None);
    let mut taps = 0;
    for ticks in [0, 1, 4] {
        for device in 0..3 {
            for down in [true, false] {
                match device {
                    0 => desk.key(KeyCode::Space, down),
                    1 => desk.mouse(MouseButton::Left, down),
                    _ => desk.send(bevy::input::gamepad::RawGamepadEvent::Button(
                        bevy::input::gamepad::RawGamepadButtonChangedEvent::new(
                            pad,
                            GamepadButton::South,
                            down.into(),
                        ),
                    )),
                }
            }
            desk.frame(FRAME / 2 * ticks);
            desk.frame(Duration::ZERO);
            desk.wait(0.3);
            taps += 1;
            assert_eq!(desk.heard(Cue::ShotFired), taps, "device {device}, {ticks} ticks");
        }
    }
}

#[test]
fn losing_focus_pauses_and_leaves_nothing_held() {
    let mut desk = Desk::playing(Mode::Fusion);
    desk.key(KeyCode::ArrowRight, true);
    desk.mouse(MouseButton::Left, true);
    desk.wait(0.1);
    desk.set_focused(false);
    assert_eq!(desk.screen(), Screen::Paused);
    let (tick, place, shots) = (desk.scene().tick, desk.player(), desk.heard(Cue::ShotFired));
    desk.wait(1.0);
    assert_eq!(desk.scene().tick, tick);

    desk.set_focused(true);
    desk.tap(KeyCode::Escape);
    desk.wait(1.0);
    assert!(desk.scene().tick > tick && place.x > 0.0);
    assert_eq!((desk.player(), desk.heard(Cue::ShotFired)), (place, shots));
}

#[test]
fn the_same_physical_keys_work_in_every_layout() {
    let mut desk = Desk::playing(Mode::Fusion);
    for (left, fire) in [("q", "w"), ("ф", "я"), ("ㅁ", "ㅋ")] {
        let (before, shots) = (desk.player(), desk.heard(Cue::ShotFired));
        for down in [true, false] {
            desk.key_typing(KeyCode::KeyA, down, Some(left));
            desk.key_typing(KeyCode::KeyZ, down, Some(fire));
            desk.wait(0.1);
        }
        assert!(
            desk.player().x < before.x - 50.0 && desk.heard(Cue::ShotFired) == shots + 1,
            "{left}"
        );
    }
}

#[test]
fn a_button_held_across_a_change_of_screen_acts_once() {
    let mut desk = Desk::at_title();
    desk.skip_the_lessons();
    desk.key(KeyCode::Space, true);
    desk.wait(1.0);
    assert_eq!(desk.screen(), Screen::Mode);
    desk.key(KeyCode::Space, false);
    desk.wait(0.1);

    desk.key(KeyCode::Space, true);
    desk.frame(FRAME);
    let before = (desk.heard(Cue::ShotFired), desk.heard(Cue::BallLaunched));
    desk.wait(1.0);
    assert_eq!(
        (desk.screen(), (desk.heard(Cue::ShotFired), desk.heard(Cue::BallLaunched))),
        (Screen::Playing, before)
    );

    desk.lose(10);
    desk.key(KeyCode::Space, false);
    desk.key(KeyCode::Escape, true);
    desk.wait(1.0);
    assert_eq!(desk.screen(), Screen::Title);

    desk.key(KeyCode::Escape, false);
    desk.choose_all(&["Options", "Sound"]);
    desk.key(KeyCode::Escape, true);
    desk.wait(1.0);
    assert_eq!(desk.screen(), Screen::Options);
}

#[test]
fn a_pad_that_drops_pauses_the_game_steers_on_its_return_and_does_not_drift() {
    let mut desk = Desk::playing(Mode::Fusion);
    let _idle_pad = desk.plug_in(None);
    let pad = desk.plug_in(None);
    desk.press(pad, GamepadButton::South);
    desk.tilt(pad, GamepadAxis::LeftStickX, 0.15);
    desk.wait(0.5);
    assert_eq!(desk.player().x, 0.0);
    assert!(desk.shows("Stick"));

    desk.connection(pad, GamepadConnection::Disconnected);
    assert_eq!(desk.screen(), Screen::Paused);
    desk.plug_in(Some(pad));
    desk.press(pad, GamepadButton::Start);
    desk.tilt(pad, GamepadAxis::LeftStickX, -1.0);
    desk.wait(0.2);
    assert!(desk.screen() == Screen::Playing && desk.player().x < -100.0);
}

#[test]
fn the_keys_and_the_pointer_each_take_over_when_they_are_used() {
    let mut desk = Desk::playing(Mode::Breaker);
    desk.point_in_field(Vec2::ZERO);
    desk.point_in_field(Vec2::X * 200.0);
    assert_eq!(desk.player().x, 200.0);
    desk.key(KeyCode::KeyA, true);
    desk.wait(0.2);
    desk.key(KeyCode::KeyA, false);
    desk.wait(0.2);
    assert!(desk.player().x < 30.0);
    desk.point_in_field(Vec2::X * 300.0);
    assert_eq!(desk.player().x, 300.0);
}

#[test]
fn in_dodge_f1_and_f2_change_the_form_and_f3_restarts() {
    let mut desk = Desk::playing(Mode::Dodge);
    for (key, look) in [(KeyCode::F2, "dodger-box"), (KeyCode::F1, "dodger-round")] {
        desk.tap(key);
        assert_eq!(desk.scene().player().unwrap().look.name(), look);
    }
    desk.wait(1.0);
    desk.tap(KeyCode::F3);
    assert_eq!((desk.scene().tick.0, desk.get::<Run>().serial), (0, 1));
}

#[test]
fn f4_shows_the_pools_and_the_times() {
    let mut desk = Desk::playing(Mode::Breaker);
    assert!(!desk.shows("Balls 1 / 100"));
    desk.tap(KeyCode::F4);
    assert!(desk.shows("Balls 1 / 100") && desk.shows("Tick"));
}
