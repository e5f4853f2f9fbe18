//! A press or a move that was meant for one screen does nothing on the next.

use bevy::prelude::*;
use prismfall::{
    content::Mode,
    desktop::{layout::Layout, screens::Screen},
    scene::Cue,
};

use super::desk::*;

/// Five presses a second, for three seconds.
fn mash(desk: &mut Desk, press: impl Fn(&mut Desk)) {
    for _ in 0..15 {
        press(desk);
        desk.wait(0.2);
    }
}

#[test]
fn fire_and_special_act_on_no_screen_after_play_until_they_have_rested() {
    let presses: [fn(&mut Desk, Entity); 5] = [
        |desk, _| desk.tap(KeyCode::Space),
        |desk, _| desk.tap(KeyCode::KeyX),
        |desk, _| desk.click_again(),
        |desk, pad| desk.press(pad, GamepadButton::South),
        |desk, pad| desk.press(pad, GamepadButton::East),
    ];
    let endings: [(fn(&mut Desk), _); 3] = [
        (|desk| desk.end_the_stage(true), Screen::Draft),
        (|desk| desk.end_the_stage(false), Screen::Results),
        (|desk| desk.tap(KeyCode::Escape), Screen::Paused),
    ];
    for (end, screen) in endings {
        for (index, press) in presses.into_iter().enumerate() {
            let mut desk = Desk::playing(Mode::Fusion);
            let pad = desk.pick_up_a_pad();
            desk.point_in_field(Vec2::ZERO);
            end(&mut desk);
            mash(&mut desk, |desk| press(desk, pad));
            assert_eq!(desk.screen(), screen, "press {index}");
            desk.wait(0.5);
            desk.tap(KeyCode::Space);
            assert_ne!(desk.screen(), screen, "press {index}");
        }
    }
}

#[test]
fn after_a_pause_the_mouse_gets_a_countdown_and_the_paddle_stays_where_it_was() {
    for resumes_with_a_key in [false, true] {
        let mut desk = Desk::playing(Mode::Breaker);
        desk.point_in_field(Vec2::ZERO);
        desk.point_in_field(Vec2::X * -300.0);
        desk.tap(KeyCode::Space);
        desk.pause(Hand::Keyboard);
        let (tick, paddle) = (desk.scene().tick, desk.player());
        desk.point_in_field(Vec2::X * 400.0);
        match resumes_with_a_key {
            true => desk.tap(KeyCode::Escape),
            false => desk.take(Hand::Mouse, "Resume"),
        }
        desk.wait(0.2);
        desk.point_in_field(Vec2::X * 200.0);
        desk.wait(0.8);
        assert_eq!((desk.screen(), desk.scene().tick), (Screen::Countdown, tick));

        desk.wait(0.5);
        assert!(desk.scene().tick > tick && desk.player() == paddle);
        let pointer = desk.window().cursor_position().unwrap();
        desk.point(pointer + Vec2::X * 10.0);
        let moved = (desk.player().x - paddle.x) * desk.get::<Layout>().scale;
        assert!((moved - 10.0).abs() < 1.0, "{moved}");
    }
}

#[test]
fn a_countdown_can_be_paused_and_fire_can_be_held_ready_in_it() {
    let mut desk = Desk::playing(Mode::Fusion);
    desk.point_in_field(Vec2::ZERO);
    desk.point_in_field(Vec2::X * 50.0);
    desk.pause(Hand::Keyboard);
    for screen in [Screen::Countdown, Screen::Paused, Screen::Countdown] {
        desk.tap(KeyCode::Escape);
        assert_eq!(desk.screen(), screen);
    }
    desk.key(KeyCode::Space, true);
    desk.wait(2.0);
    assert!(desk.heard(Cue::ShotFired) > 1);
}
