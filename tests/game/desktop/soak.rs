//! The whole game under random hands, through long play, and through many restarts.

use std::{collections::BTreeSet, time::Duration};

use bevy::prelude::*;
use prismfall::{
    bot::Skill,
    content::{Course, Mode, Seed, Setup},
    desktop::{Order, run::Run, screens::Screen, theme::Choice},
    sim::dice::Dice,
    storage::Clerk,
};

use super::desk::*;
use crate::soak::{assert_sound, megabytes_in_use};

const LONG_FRAME: Duration = Duration::from_millis(100);

fn do_anything(desk: &mut Desk, dice: &mut Dice, pad: Entity) {
    use KeyCode::*;
    const KEYS: &[KeyCode] = &[
        ArrowLeft,
        ArrowRight,
        ArrowUp,
        ArrowDown,
        Space,
        KeyX,
        ShiftLeft,
        ControlLeft,
        Tab,
        Backspace,
        Delete,
        KeyZ,
        KeyY,
        KeyS,
        KeyC,
        KeyV,
        Comma,
        Period,
        PageUp,
        PageDown,
        Home,
        End,
        F1,
        F2,
        F3,
        F4,
        F5,
    ];
    let anywhere = desk.window().size() * Vec2::new(dice.between(0.0, 1.0), dice.between(0.0, 1.0));
    match dice.roll(100) {
        0..35 => desk.key_typing(
            *dice.pick(KEYS).unwrap(),
            dice.roll(2) == 0,
            dice.pick(&["a", "É", "\u{202e}", "{"]).copied(),
        ),
        35..41 => desk.tap(Enter),
        41..45 => desk.tap(Escape),
        45..55 => desk.point(anywhere),
        55..63 => desk.mouse(
            *dice.pick(&[MouseButton::Left, MouseButton::Right]).unwrap(),
            dice.roll(2) == 0,
        ),
        63..71 => desk.press(pad, *dice.pick(&GamepadButton::all()).unwrap()),
        71..74 => desk.tilt(
            pad,
            *dice.pick(&GamepadAxis::all()).unwrap(),
            dice.spread(1.0) * dice.roll(2) as f32,
        ),
        74 if dice.roll(5) == 0 => {
            desk.resize(UVec2::new(300 + dice.roll(1700), 300 + dice.roll(900)), 1.0)
        }
        75 if dice.roll(3) == 0 => {
            [false, true].into_iter().for_each(|is_on| desk.set_focused(is_on))
        }
        76 if desk.screen() == Screen::Playing && !desk.get::<Run>().is_over() => {
            desk.end_the_stage(dice.roll(2) == 0)
        }
        _ => {
            let mut choices = desk.app.world_mut().query_filtered::<Entity, With<Choice>>();
            let choices: Vec<_> = choices.iter(desk.app.world()).collect();
            dice.pick(&choices).into_iter().for_each(|&it| desk.click(desk.area(it).center()));
        }
    }
}

/// Returns the screens that it came to. The game is started again whenever it is told to quit.
fn monkey(seconds: u32, mut each_minute: impl FnMut()) -> BTreeSet<String> {
    let (mut desk, mut dice, mut seen) = (Desk::at_title(), Dice::new(Seed(1)), BTreeSet::new());
    let mut pad = desk.plug_in(None);
    for frame in 0..seconds * 10 {
        do_anything(&mut desk, &mut dice, pad);
        if desk.app.should_exit().is_some() {
            desk = desk.restart();
            pad = desk.plug_in(None);
        }
        desk.frame(LONG_FRAME);
        assert_sound(desk.scene(), &desk.get::<Run>().setup());

        seen.insert(format!("{:?}", desk.screen()));
        if frame % 600 == 599 {
            each_minute();
        }
    }
    seen
}

#[test]
fn random_input_does_no_harm() {
    assert!(monkey(60, || {}).len() >= 4);
}

#[test]
#[ignore = "it takes minutes"]
fn an_hour_of_random_input_reaches_every_screen_and_does_no_harm() {
    let mut memory = Vec::new();
    let seen = monkey(3600, || memory.push(megabytes_in_use()));
    let [early, late] =
        [&memory[10..30], &memory[40..]].map(|it| it.iter().copied().fold(f64::MAX, f64::min));
    println!(
        "{seen:?}; at least {early:.1} MB in use in minutes 10 to 30, and {late:.1} MB in the last 20"
    );
    assert!(seen.len() > Screen::Drawing as usize && late < early + 10.0);
}

fn settled_memory(desk: &mut Desk) -> f64 {
    desk.get::<Clerk>().wait();
    megabytes_in_use()
}

#[test]
#[ignore = "it takes minutes"]
fn memory_grows_by_no_more_than_the_recording_in_two_hours_of_one_run() {
    let setup =
        Setup { course: Course::Endless, practice: true, ..Setup::new(Mode::Dodge, Seed(1)) };
    let mut desk = Desk::ordered(Order { bot: Some(Skill::Average), ..Order::new(setup) });
    let [before, after] = [600.0, 7200.0].map(|seconds| {
        while desk.scene().tick.seconds() < seconds {
            assert_eq!(desk.screen(), Screen::Playing);
            desk.frame(LONG_FRAME);
            desk.requests.try_iter().for_each(drop);
        }
        settled_memory(&mut desk)
    });
    println!("{before:.1} MB in use after ten minutes, and {after:.1} MB after two hours");
    // A recording may take 2 MB for each quarter of an hour.
    assert!(after < before + 16.0);
}

#[test]
#[ignore = "it takes minutes"]
fn memory_stays_flat_over_a_thousand_restarts() {
    let mut desk = Desk::ordered(Order::new(Setup::new(Mode::Fusion, Seed(1))));
    let [before, after] = [100, 900].map(|restarts| {
        for _ in 0..restarts {
            desk.wait(0.5);
            desk.pause(Hand::Keyboard);
            desk.choose(Hand::Mouse, "Restart");
            desk.tap(KeyCode::Space);
            desk.requests.try_iter().for_each(drop);
        }
        settled_memory(&mut desk)
    });
    println!("{before:.1} MB in use after 100 restarts, and {after:.1} MB after 1,000");
    assert!(after < before + 1.0);
}
