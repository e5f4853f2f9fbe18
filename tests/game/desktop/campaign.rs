use std::fs;

use bevy::prelude::*;
use prismfall::{
    content::{Course, Difficulty, Mode, Seed, Setup, Stage},
    desktop::{Order, run::Run, screens::Screen},
    scene::{Medal, Tag},
    sim::{boss::Boss, health::Damage},
    storage::Progress,
};

use super::desk::*;
use crate::levels::lbreakout;

const ROW: &str = "dddddddddddddd";

#[test]
fn beating_a_boss_keeps_its_medal_and_opens_the_next_world() {
    let mut desk =
        Desk::ordered(Order::new(Setup { stage: Stage(12), ..Setup::new(Mode::Breaker, Seed(1)) }));
    desk.wait(2.5);
    let boss = desk.inside().query_filtered::<Entity, With<Boss>>().single(desk.inside()).unwrap();
    desk.inside().write_message(Damage::to(boss, 999));
    desk.wait(6.5);
    assert!(desk.screen() == Screen::Results && desk.shows("World cleared"));
    desk.choose(Hand::Keyboard, "Next world");
    assert_eq!(desk.get::<Run>().setup().stage, Stage(13));

    let mut desk = desk.restart();
    assert_eq!(desk.get::<Progress>().medal(Difficulty::Normal, Stage(12)), Some(Medal::Gold));
    for words in ["Breaker", "World map", "Living Reef"] {
        desk.choose(Hand::Keyboard, words);
    }
    assert_eq!(desk.screen(), Screen::WorldMap);
    desk.choose(Hand::Keyboard, "Ember Forge");
    assert_eq!((desk.screen(), desk.get::<Run>().setup().stage), (Screen::Playing, Stage(13)));
}

#[test]
fn only_a_boss_opens_a_world_and_only_the_next() {
    let mut progress = Progress::default();
    let open = |progress: &Progress| [1, 2, 3, 4, 5].map(|world| progress.is_world_open(world));
    [11, 49, 50]
        .into_iter()
        .for_each(|it| progress.award(Difficulty::Easy, Stage(it), Medal::Gold));
    assert_eq!(
        (open(&progress), progress.furthest_world()),
        ([true, false, false, false, false], 1)
    );
    progress.award(Difficulty::Easy, Stage(36), Medal::Bronze);
    assert_eq!(
        (open(&progress), progress.furthest_world()),
        ([true, false, false, true, false], 4)
    );
}

#[test]
fn the_browser_shows_a_set_with_its_author_and_best_score_and_explains_a_broken_one() {
    let mut desk = Desk::at_title();
    let folder = desk.folder.path().join("levels");
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("0 mine"), lbreakout(&[ROW]).replace("# 0", "<b>{ $x }\x1b")).unwrap();
    fs::write(folder.join("1 torn"), lbreakout(&["ddd"])).unwrap();
    for words in ["Breaker", "Level sets"] {
        desk.choose(Hand::Mouse, words);
    }
    assert!(desk.shows("by A. Uthor"));
    desk.choose(Hand::Mouse, "1 torn");
    assert!(desk.shows("line 6: this row has 3 cells"));
    desk.choose(Hand::Mouse, "0 mine");
    assert!(desk.screen() == Screen::Playing && desk.shows("<b>{ $x }"));

    desk.lose(777);
    for words in ["Quit to title", "Breaker", "Level sets"] {
        desk.choose(Hand::Mouse, words);
    }
    assert!(desk.shows("Best 777"));
}

#[test]
fn a_set_dropped_on_the_window_is_played_and_anything_else_explained() {
    let mut desk = Desk::at_title();
    desk.drop_file("photo", "junk");
    desk.drop_file("set", &lbreakout(&[ROW]));
    assert!(
        desk.shows("photo is not a level set")
            && matches!(desk.get::<Run>().setup().course, Course::Outside { .. })
    );
    assert_eq!(desk.scene().tagged(Tag::Brick).count(), 14);
}

#[test]
fn the_second_button_bends_and_a_running_effect_shows_on_the_panel() {
    let mut desk = Desk::ordered(Order::new(Setup::new(Mode::Breaker, Seed(1))));
    desk.tap(KeyCode::Space);
    desk.key(KeyCode::KeyX, true);
    desk.wait(0.1);
    assert!(desk.scene().figures.is_bending && !desk.shows("Slow ball"));
    let mut statuses = desk.inside().query::<&mut prismfall::sim::player::Statuses>();
    statuses
        .single_mut(desk.inside())
        .unwrap()
        .start(prismfall::content::Status::Slow, prismfall::units::Seconds(5.0));
    desk.wait(0.1);
    assert!(desk.shows("Slow ball"));
}
