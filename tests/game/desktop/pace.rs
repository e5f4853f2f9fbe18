use std::time::Duration;

use bevy::prelude::*;
use prismfall::{
    bot::Skill,
    content::{Mode, Seed, Setup},
    desktop::{
        Order,
        run::{Happened, Run},
        screens::Screen,
        view::{Jolts, Particles, between_ticks},
    },
    replay,
    scene::{Cue, Happening, Tag},
    sim::modes::Verdict,
};

use super::desk::*;
use crate::{arena::assert_near, determinism::bot_run};

#[test]
fn the_window_gives_the_headless_hash_at_any_frame_rate() {
    for (mode, rates) in [
        (Mode::Fusion, &[30, 60, 144, 240][..]),
        (Mode::Breaker, &[30]),
        (Mode::Dodge, &[60]),
        (Mode::Shooter, &[144]),
    ] {
        let setup = Setup::new(mode, Seed(9));
        for &rate in rates {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("run.replay");
            let mut desk = Desk::ordered(Order {
                bot: Some(Skill::Expert),
                record: Some(path.clone()),
                ..Order::new(setup)
            });
            while desk.scene().tick.0 < 6 * 120 {
                desk.frame(Duration::from_secs(1) / rate);
            }
            desk.send(AppExit::Success);
            desk.frame(Duration::ZERO);
            assert_eq!(
                replay::load(&path).unwrap().proof.hashes[5],
                bot_run(setup, 6).1,
                "{mode} at {rate}"
            );
        }
    }
}

#[test]
fn a_steady_ball_moves_evenly_on_screen_at_any_frame_rate() {
    for rate in [30, 60, 144, 240] {
        let mut desk = Desk::playing(Mode::Breaker);
        desk.tap(KeyCode::Space);
        desk.frame(FRAME);
        let mut drawn = |_| {
            desk.frame(Duration::from_secs(1) / rate);
            let (run, share) = (desk.get::<Run>(), desk.get::<Time<Fixed>>().overstep_fraction());
            between_ticks(run.scene_before(), run.scene(), share)
                .find(|thing| thing.tag == Tag::Ball)
                .unwrap()
                .position
        };
        let places: Vec<_> = (0..rate / 4).map(&mut drawn).collect();
        places
            .windows(2)
            .for_each(|pair| assert_near(pair[0].distance(pair[1]), 640.0 / rate as f32, 0.02));
    }
}

#[test]
fn a_stall_pauses_the_game_and_runs_no_tick() {
    for seconds in [5, 3600] {
        let mut desk = Desk::playing(Mode::Breaker);
        desk.wait(0.6);
        let tick = desk.scene().tick;
        desk.frame(Duration::from_secs(seconds));
        assert_eq!((desk.screen(), desk.scene().tick), (Screen::Paused, tick));
        desk.tap(KeyCode::Escape);
        desk.frame(FRAME);
        assert!((1..=3).contains(&desk.scene().tick.since(tick).0));
    }
}

#[test]
fn half_speed_runs_half_the_ticks_and_is_marked_in_the_table() {
    let mut desk = Desk::playing(Mode::Dodge);
    desk.change_settings(|settings| settings.comfort.game_speed.shift(-50));
    desk.wait(2.0);
    assert_near(desk.scene().tick.0 as f32, 120.0, 1.0);
    desk.change_settings(|settings| settings.comfort.game_speed.shift(50));
    desk.lose(5);
    desk.choose(Hand::Keyboard, "Top ten");
    assert!(desk.shows("50% speed"));
}

#[test]
fn a_pause_in_the_frame_that_the_run_ends_gives_the_results() {
    let mut desk = Desk::playing(Mode::Dodge);
    desk.inside().resource_mut::<Verdict>().lose();
    desk.tap(KeyCode::Escape);
    assert_eq!(desk.screen(), Screen::Results);
}

#[test]
fn paused_or_unfocused_it_stops_drawing_and_wakes_at_a_key() {
    let is_drawing = |desk: &mut Desk| {
        desk.app.world_mut().query::<&Camera>().single(desk.app.world()).unwrap().is_active
    };
    let mut desk = Desk::playing(Mode::Fusion);
    desk.tap(KeyCode::Escape);
    desk.wait(1.0);
    assert!(!is_drawing(&mut desk));
    desk.tap(KeyCode::ArrowDown);
    assert!(is_drawing(&mut desk));

    let mut desk = Desk::at_title();
    desk.wait(1.0);
    assert!(is_drawing(&mut desk));
    desk.set_focused(false);
    desk.wait(1.0);
    assert!(!is_drawing(&mut desk));
}

#[test]
fn the_largest_chain_of_explosions_flashes_at_most_three_times_a_second_or_never() {
    for (flashes, allowed) in [(true, 1..=9), (false, 0..=0)] {
        let mut desk = Desk::playing(Mode::Breaker);
        desk.change_settings(|settings| settings.comfort.flashes = flashes);
        let subject = desk.scene().player().map(|player| (player.id, player.look));
        let (mut rises, mut before) = ([0, 0, 0], [0.0, 0.0, 0.0]);
        for _ in 0..180 {
            for cue in [Cue::PlayerDestroyed, Cue::PlayerHurt, Cue::EnemyKilled].repeat(50) {
                desk.send(Happened(Happening { cue, position: Vec2::ZERO, subject, points: 100 }));
            }
            desk.frame(FRAME);
            let jolts = desk.get::<Jolts>();
            let now = [
                jolts.light().map_or(0.0, |light| light.alpha),
                jolts.flash_of(subject.unwrap().0),
                desk.get::<Particles>().fresh_glares() as f32,
            ];
            (0..3).for_each(|index| rises[index] += u32::from(now[index] > before[index]));
            before = now;
        }
        assert!(rises.iter().all(|rises| allowed.contains(rises)), "{rises:?}");
        assert!(desk.get::<Particles>().count() <= 3100);
    }
}

#[test]
fn a_key_moves_the_drawn_ship_within_two_frames_at_any_frame_rate() {
    for rate in [30, 60, 144, 240] {
        let mut desk = Desk::playing(Mode::Fusion);
        let drawn = |desk: &mut Desk| {
            desk.frame(Duration::from_secs(1) / rate);
            let (run, share) = (desk.get::<Run>(), desk.get::<Time<Fixed>>().overstep_fraction());
            let mut things = between_ticks(run.scene_before(), run.scene(), share);
            things.find(|thing| thing.tag == Tag::Player).unwrap().position
        };
        // Each press falls at another moment between two ticks.
        for (press, key) in
            [KeyCode::ArrowLeft, KeyCode::ArrowRight].into_iter().cycle().take(12).enumerate()
        {
            desk.frame(Duration::from_micros(100_000 - 700 * press as u64));
            let before = drawn(&mut desk);
            desk.key(key, true);
            assert!(
                (0..2).any(|_| drawn(&mut desk).distance(before) > 0.01),
                "press {press} at {rate}"
            );
            desk.key(key, false);
        }
    }
}
