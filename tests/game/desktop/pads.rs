use bevy::{input::gamepad::GamepadConnection, prelude::*};
use prismfall::{
    content::{Mode, Seat, Seed, Setup},
    desktop::{Order, screens::Screen, theme::Focus},
};

use super::desk::*;

fn for_two() -> Desk {
    Desk::ordered(Order::new(Setup { two_players: true, ..Setup::new(Mode::Fusion, Seed(1)) }))
}

fn second(desk: &Desk) -> f32 {
    desk.scene().player_in(Seat::Second).unwrap().position.x
}

#[test]
fn the_second_ship_stops_when_its_pad_drops_with_a_direction_held_and_the_mouse_takes_over() {
    let mut desk = for_two();
    let pad = desk.pick_up_a_pad();
    let start = second(&desk);
    desk.push(pad, GamepadButton::DPadLeft, 1.0);
    desk.wait(0.1);
    desk.connection(pad, GamepadConnection::Disconnected);
    let left_at = second(&desk);
    desk.tap(KeyCode::Escape);
    desk.wait(0.5);
    assert!(desk.screen() == Screen::Playing && left_at < start && second(&desk) == left_at);
    desk.point_in_field(Vec2::ZERO);
    desk.point_in_field(Vec2::new(300.0, -300.0));
    desk.wait(0.3);
    assert!(second(&desk) > left_at + 50.0);
}

#[test]
fn a_pedal_that_rests_at_one_end_steers_nothing_and_takes_no_seat() {
    let mut desk = for_two();
    let (pad, pedal) = (desk.pick_up_a_pad(), desk.plug_in(None));
    let (first, start) = (desk.player(), second(&desk));
    desk.tilt(pedal, GamepadAxis::LeftStickX, -1.0);
    desk.tilt(pad, GamepadAxis::LeftStickX, 1.0);
    desk.wait(0.3);
    assert!(desk.player() == first && second(&desk) > start);
}

#[test]
fn a_stick_alone_is_enough_to_begin_using_a_pad() {
    let mut desk = Desk::playing(Mode::Fusion);
    let pad = desk.plug_in(None);
    [0.3, 1.0].into_iter().for_each(|tilt| desk.tilt(pad, GamepadAxis::LeftStickX, tilt));
    desk.wait(0.2);
    assert!(desk.player().x > 50.0);
}

#[test]
fn a_dpad_that_is_two_axes_goes_all_four_ways() {
    let mut desk = Desk::playing(Mode::Fusion);
    let pad = desk.pick_up_a_pad();
    let mut way = |axis, travel| {
        desk.push(pad, axis, 0.5);
        let before = desk.player();
        desk.push(pad, axis, travel);
        desk.wait(0.05);
        desk.push(pad, axis, 0.5);
        desk.wait(0.05);
        (desk.player() - before).normalize_or_zero().round()
    };
    let (across, upright) = (GamepadButton::DPadRight, GamepadButton::DPadUp);
    let ways = [way(across, 0.0), way(across, 1.0), way(upright, 0.0), way(upright, 1.0)];
    assert_eq!(ways, [Vec2::NEG_X, Vec2::X, Vec2::Y, Vec2::NEG_Y]);

    desk.pause(Hand::Pad(pad));
    [1.0, 0.5].into_iter().for_each(|travel| desk.push(pad, upright, travel));
    assert_eq!(desk.get::<Focus>().0.row, 1);
}
