use bevy::prelude::*;
use prismfall::{
    content::levels::LevelSet,
    desktop::{editor::Editor, run::Run, screens::Screen},
    scene::Tag,
};

use super::desk::*;

fn editing() -> Desk {
    let mut desk = Desk::at_title();
    for words in ["Editor", "New Breaker levels"] {
        desk.choose(Hand::Mouse, words);
    }
    desk.wait(0.3);
    desk
}

fn drag(desk: &mut Desk, button: MouseButton, cells: &[(u32, u32)]) {
    for (index, &(x, y)) in cells.iter().enumerate() {
        desk.point_in_field(Vec2::new(x as f32 * 60.0 - 390.0, 405.0 - y as f32 * 30.0));
        if index == 0 {
            desk.mouse(button, true);
            desk.frame(FRAME);
        }
    }
    desk.mouse(button, false);
    desk.frame(FRAME);
}

fn shortcut(desk: &mut Desk, key: KeyCode) {
    desk.key(KeyCode::ControlLeft, true);
    desk.tap(key);
    desk.key(KeyCode::ControlLeft, false);
    desk.frame(FRAME);
}

fn rows(desk: &Desk) -> Vec<String> {
    let level = desk.get::<Editor>().project.document.sheet().to_level().unwrap();
    level.bricks.rows().map(String::from).collect()
}

#[test]
fn a_level_is_drawn_with_the_mouse_tested_saved_and_played() {
    let mut desk = editing();
    drag(&mut desk, MouseButton::Left, &[(1, 0), (6, 0)]);
    drag(&mut desk, MouseButton::Right, &[(2, 0), (3, 0)]);
    assert_eq!((desk.screen(), &rows(&desk)[0][..]), (Screen::Editor, ".d..ddd......."));
    shortcut(&mut desk, KeyCode::KeyZ);
    assert_eq!(rows(&desk), [".dddddd......."]);
    shortcut(&mut desk, KeyCode::KeyY);
    desk.click_on("Drops l");
    drag(&mut desk, MouseButton::Left, &[(1, 0)]);
    assert_eq!(desk.scene().things.len(), 5);

    desk.tap(KeyCode::F5);
    desk.wait(0.2);
    assert_eq!((desk.screen(), desk.scene().tagged(Tag::Brick).count()), (Screen::Playing, 4));
    desk.tap(KeyCode::F5);
    shortcut(&mut desk, KeyCode::KeyS);
    let saved = LevelSet::load(&desk.folder.path().join("levels/My levels.ron")).unwrap();
    assert_eq!(saved.levels[0].drops.rows().next(), Some(".l............"));

    let mut desk = desk.restart();
    assert!(!desk.shows("Continue"));
    for words in ["Breaker", "Level sets", "My levels"] {
        desk.choose(Hand::Mouse, words);
    }
    assert!(desk.get::<Run>().is_scored && desk.scene().tagged(Tag::Brick).count() == 4);
}

#[test]
fn unsaved_work_outlives_a_crash() {
    let mut desk = editing();
    drag(&mut desk, MouseButton::Left, &[(0, 0), (2, 2)]);
    let (drawn, mut desk) = (rows(&desk), desk.crash());
    for words in ["Editor", "My levels.ron"] {
        desk.choose(Hand::Keyboard, words);
    }
    assert!(drawn.len() == 3 && rows(&desk) == drawn && desk.shows("Your unsaved work is back"));
}

#[test]
fn a_pad_can_draw_name_and_time_a_level() {
    let mut desk = editing();
    let pad = desk.plug_in(None);
    desk.choose(Hand::Pad(pad), "Draw with keys or pad");
    use GamepadButton::*;
    [South, DPadRight, South, East].into_iter().for_each(|button| desk.press(pad, button));
    assert_eq!((desk.screen(), rows(&desk).concat().matches("dd").count()), (Screen::Editor, 1));
    for words in ["My levels", "Q", "Done", "Time it with the bot"] {
        desk.choose(Hand::Pad(pad), words);
    }
    while desk.get::<Editor>().awaits_the_bot() {
        desk.frame(FRAME);
    }
    desk.frame(FRAME);
    assert!(desk.shows("My levelsQ") && desk.shows("The average bot clears it in 0:"));
}

#[test]
fn every_brush_has_a_name_and_a_picture() {
    use prismfall::content::{
        FormationFile,
        levels::{BRICKS, DROPS},
    };
    let kinds = [
        ("New Breaker levels", &[("Bricks", BRICKS), ("Drops", DROPS)][..]),
        ("New Fusion formation", &[("Bricks", FormationFile::SYMBOLS)]),
    ];
    let mut desk = Desk::at_title();
    desk.choose(Hand::Mouse, "Editor");
    for (kind, layers) in kinds {
        desk.choose(Hand::Mouse, kind);
        desk.wait(0.3);
        for (layer, symbol) in
            layers.iter().flat_map(|(layer, all)| all.chars().map(move |it| (layer, it)))
        {
            desk.click_on(&format!("{layer} {symbol}"));
            assert!(
                !desk.shows(prismfall::desktop::words::MISSING) && !desk.shows("Erase "),
                "{symbol}"
            );
        }
        desk.choose(Hand::Mouse, "Close");
    }
}
