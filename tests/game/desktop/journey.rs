//! The screens and the progress of Fusion, Dodge and Shooter.

use bevy::prelude::*;
use prismfall::{
    content::{Course, Craft, Mode, Rules, Seat, Seed, Setup, Stage},
    desktop::{
        Order,
        run::Run,
        screens::Screen,
        words::{MISSING, Words},
    },
    scene::{Cue, Tag},
    sim::{modes::Verdict, objects::Clock, score::Score},
    storage::{Feat, Progress, Store},
};

use super::desk::*;

fn setup(desk: &Desk) -> Setup {
    desk.get::<Run>().setup()
}

#[test]
fn the_first_run_is_the_lessons_which_can_be_skipped_and_taken_again() {
    let mut desk = Desk::at_title();
    desk.choose_all(&["Fusion", "Play"]);
    assert!(setup(&desk).course == Course::Lessons && desk.shows("The ball breaks bricks"));
    assert!(!desk.shows("Pause to skip"));
    desk.inside().resource_mut::<Clock>().now.0 += 21 * 120;
    desk.wait(0.1);
    assert!(desk.shows("Stay under the ball") && desk.shows("Pause to skip"));
    desk.pause(Hand::Keyboard);
    desk.choose(Hand::Keyboard, "Skip the lessons");
    assert_eq!((desk.screen(), setup(&desk).course), (Screen::Playing, Course::Usual));

    for (way, course) in
        [("Play", Course::Usual), ("Lessons", Course::Lessons), ("Daily run", Course::Daily)]
    {
        desk = desk.restart();
        desk.choose_all(&["Fusion", way]);
        assert_eq!(setup(&desk).course, course);
    }
    let seed = setup(&desk).seed;
    desk.lose(5);
    desk.choose(Hand::Keyboard, "Play again");
    assert_eq!(setup(&desk).seed, seed);
}

#[test]
fn a_press_meant_for_the_gun_picks_nothing_and_a_picked_upgrade_joins_the_collection() {
    let mut desk = Desk::playing(Mode::Fusion);
    desk.end_the_stage(true);
    desk.wait(0.05);
    desk.tap(KeyCode::Space);
    desk.wait(0.6);
    assert_eq!(desk.screen(), Screen::Draft);
    let third = desk.scene().figures.offer.unwrap()[2];
    let name = &desk.get::<Run>().upgrades().unwrap().get(third).unwrap().name;
    let name = desk.get::<Words>().get(&format!("upgrade-{name}"));
    desk.pause(Hand::Keyboard);
    desk.choose_all(&["Resume", &name]);
    desk.wait(0.1);
    assert!(desk.scene().figures.build.has(third) && desk.scene().figures.stage == Some(Stage(2)));

    let mut desk = desk.restart();
    desk.choose_all(&["Fusion", "Collection"]);
    assert!(desk.shows("1 / 34"));
}

#[test]
fn feats_open_ships_and_a_win_opens_the_harder_loop_but_not_in_practice() {
    for practice in [true, false] {
        let mut desk =
            Desk::ordered(Order::new(Setup { practice, ..Setup::new(Mode::Fusion, Seed(1)) }));
        let totals = &mut desk.inside().resource_mut::<Score>().into_inner().totals;
        (totals.stages_cleared, totals.best_chain) = (12, 60);
        *desk.inside().resource_mut() = Stage(12);
        desk.inside().resource_mut::<Verdict>().win();
        desk.wait(2.2);
        assert_eq!([desk.shows("A harder loop"), desk.shows("yours: Bulwark")], [!practice; 2]);

        let mut desk = desk.restart();
        desk.skip_the_lessons();
        desk.choose(Hand::Keyboard, "Fusion");
        assert_eq!(desk.shows("Lumen"), !practice);
        if !practice {
            desk.choose_all(&["Ship", "Ship", "Loop", "Play"]);
            assert_eq!((setup(&desk).craft, setup(&desk).stage), (Craft(2), Stage(13)));
            assert!(desk.get::<Run>().is_scored);
        }
    }
}

#[test]
fn a_loop_that_the_command_line_starts_does_not_open_itself() {
    let setup = Setup { stage: Stage(25), ..Setup::new(Mode::Fusion, Seed(1)) };
    let mut desk = Desk::ordered(Order::new(setup));
    desk.wait(0.5);
    assert_eq!(desk.get::<Progress>().journey.last_loop(), 0);
}

#[test]
fn a_boss_phase_can_be_practised_once_it_has_been_met() {
    let mut desk = Desk::at_title();
    desk.choose_all(&["Shooter", "Practice", "Part"]);
    assert!(desk.shows("Whole stage"));
    desk.choose_all(&["Back", "Boss rush"]);
    desk.wait(6.0);

    let mut desk = desk.restart();
    desk.choose_all(&["Shooter", "Practice", "Part", "Weapon", "Play"]);
    let Setup { course, practice, craft, .. } = setup(&desk);
    assert_eq!((course, practice, craft), (Course::Phase(1), true, Craft(1)));
}

#[test]
fn a_pattern_dropped_on_the_window_is_fought_and_a_broken_one_explained() {
    let mut desk = Desk::at_title();
    let sound = r#"<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>"#;
    for (name, text) in [("torn.xml", "<bulletml>\n<boom/></bulletml>"), ("one.XML", sound)] {
        desk.drop_file(name, text);
    }
    assert!(desk.shows("torn.xml is not a pattern that can be played: line 2"));
    desk.wait(5.0);
    assert!(setup(&desk).practice && desk.scene().tagged(Tag::Bullet).count() > 0);
}

#[test]
fn two_players_can_have_keyboard_and_mouse_keyboard_and_pad_or_two_pads() {
    for pads in 0..=2 {
        let mut desk = Desk::ordered(Order::new(Setup {
            two_players: true,
            ..Setup::new(Mode::Fusion, Seed(1))
        }));
        let pads: Vec<_> = (0..pads).map(|_| desk.pick_up_a_pad()).collect();
        let xs =
            |desk: &Desk| Seat::BOTH.map(|seat| desk.scene().player_in(seat).unwrap().position.x);
        let start = xs(&desk);
        match pads[..] {
            [first, _] => desk.tilt(first, GamepadAxis::LeftStickX, -1.0),
            _ => desk.key(KeyCode::ArrowLeft, true),
        }
        desk.wait(0.1);
        assert!(xs(&desk)[0] < start[0] && xs(&desk)[1] == start[1], "{pads:?}");
        match pads.last() {
            Some(&pad) => {
                desk.tilt(pad, GamepadAxis::LeftStickX, 1.0);
                desk.press(pad, GamepadButton::South);
            }
            None => {
                desk.point_in_field(Vec2::ZERO);
                desk.point_in_field(Vec2::new(300.0, -300.0));
                desk.mouse(MouseButton::Left, true);
            }
        }
        desk.wait(0.1);
        let [first, second] = xs(&desk);
        assert!(first < start[0] - 100.0 && second > start[1], "{pads:?}");
        assert!(
            desk.heard(Cue::ShotFired) > 0
                && desk.scene().tagged(Tag::Shot).all(|it| it.position.x > 0.0)
        );
    }
}

#[test]
fn every_stage_boss_wave_ship_and_upgrade_has_its_words() {
    let (words, mut ids) = (Words::load().unwrap(), Vec::new());
    for mode in [Mode::Fusion, Mode::Dodge, Mode::Shooter] {
        let rules = Rules::of(&Setup::new(mode, Seed(1))).unwrap();
        ids.extend(
            mode.crafts().iter().flat_map(|it| [format!("craft-{it}"), format!("craft-{it}-is")]),
        );
        ids.extend(
            rules
                .bosses
                .iter()
                .flat_map(|it| it.kinds.values())
                .map(|it| it.body.look.name().into()),
        );
        ids.extend(
            rules.sortie.iter().flat_map(|it| it.stages.iter()).map(|it| format!("stage-{}", it.0)),
        );
        ids.extend(
            rules.storm.iter().flat_map(|it| it.waves.iter()).map(|it| format!("wave-{}", it.0)),
        );
        ids.extend(
            rules.siege.iter().flat_map(|it| &it.sectors).map(|it| format!("sector-{}", it.name)),
        );
        for (_, upgrade) in rules.upgrades.iter().flat_map(|it| it.all()) {
            let name = format!("upgrade-{}", upgrade.name);
            assert!(
                prismfall::desktop::view::svg::read(&format!("art/{name}.svg")).is_ok(),
                "{name}"
            );
            ids.extend([format!("{name}-does"), name]);
        }
    }
    assert!(ids.len() > 120);
    ids.iter().for_each(|id| assert!(!words.get(id).contains(MISSING), "{id}"));
}

#[test]
fn what_another_copy_of_the_game_has_earned_is_kept() {
    let mut desk = Desk::at_title();
    let mut other = Store::open(Some(desk.folder.path().to_owned()));
    other.update(&mut Progress::default(), |progress| progress.journey.feats.insert(Feat::Lessons));
    desk.app.world_mut().resource_mut::<Progress>().mode = Mode::Dodge;
    let desk = desk.restart();
    let progress = desk.get::<Progress>();
    assert!(progress.journey.feats.contains(&Feat::Lessons) && progress.mode == Mode::Dodge);
}

#[test]
fn a_pause_in_the_frame_that_a_stage_is_cleared_loses_no_upgrade() {
    let mut desk = Desk::playing(Mode::Fusion);
    desk.end_the_stage(true);
    desk.tap(KeyCode::Escape);
    desk.wait(0.5);
    assert!(desk.screen() == Screen::Draft && desk.scene().figures.offer.is_some());
}
