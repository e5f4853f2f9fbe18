use std::time::{Duration, UNIX_EPOCH};

use prismfall::{
    content::{Craft, LESSONS, Seat},
    scene::{Guard, Scene},
    sim::{Inputs, Steer, TickInput},
};

use super::*;

#[test]
fn twelve_good_shards_fill_the_prism_which_makes_seven_balls_for_eight_seconds_and_score_of_bullets()
 {
    let mut arena = Arena::empty_but(Mode::Fusion, 1, |rules| rules.field.closed = true);
    arena.ball(Vec2::ZERO, Vec2::Y * 520.0);
    arena.projectile(Side::Bullet, Vec2::splat(300.0), Vec2::NEG_Y, 1);
    for balls in [[1; 11].as_slice(), &[7]].concat() {
        arena.touch_shard(Colour::Heart);
        arena.tick(Button::Second);
        arena.tick(NOTHING);
        assert_eq!(arena.all(Tag::Ball).len(), balls);
    }
    assert_eq!((arena.all(Tag::Bullet).len(), arena.score()), (0, 12 * 50 + 10));
    assert_near(arena.until(NOTHING, |scene| scene.tagged(Tag::Ball).count() <= 1), 8.0, 0.1);
    arena.run(0.1, NOTHING);
    assert_eq!(arena.figures().prism.unwrap().value, 0);
}

#[test]
fn a_cleared_stage_offers_three_upgrades_and_waits_for_the_pick() {
    let mut arena = untouchable(usual());
    clear_the_stage(&mut arena);
    arena.until_cue(Cue::UpgradesOffered);
    arena.run(3.0, Button::Fire);
    let [first, second, third] = arena.figures().offer.unwrap();
    assert!(first != second && second != third && third != first);
    arena.run(0.1, Button::PickSecond);
    let figures = arena.figures();
    assert_eq!(
        (figures.stage, figures.build, figures.offer),
        (Some(Stage(2)), Build::default().with(second), None)
    );
}

#[test]
fn a_boss_needs_the_ball_for_its_plates_shards_for_its_seal_and_then_the_gun() {
    for stage in [4, 8, 12] {
        let mut arena =
            Arena::set_up(Setup { stage: Stage(stage), practice: true, ..usual() }, |rules| {
                (rules.upgrades, rules.paddle.as_mut().unwrap().launch_after.0) = (None, 1e4);
            });
        arena.until(NOTHING, |scene| scene.figures.boss_phase.is_some());
        let (mut plates, mut seals) = (0, 0);
        while !arena.figures().is_cleared {
            assert!(arena.game.ticks().seconds() < 60.0, "{:?}", arena.figures());
            arena.tick(NOTHING);
            let before = arena.figures();
            arena.destroy_all(Tag::Boss);
            let after = arena.figures();
            if before.boss_guard.is_some() && after.boss_guard == before.boss_guard {
                assert_eq!(after.boss, before.boss);
            }
            match after.boss_guard {
                Some(Guard::Plates(_)) => {
                    (plates, ()) = (plates + 1, arena.destroy_all(Tag::Armour))
                }
                Some(Guard::Seal(_)) => (seals, ()) = (seals + 1, arena.touch_shard(Colour::Star)),
                _ => {}
            }
        }
        assert!(plates >= 3 && seals >= 3 && arena.heard(Cue::BossEnraged) >= 2, "stage {stage}");
    }
}

#[test]
fn each_sector_has_its_own_sky_and_a_later_loop_is_harder() {
    let rules = Rules::of(&usual()).unwrap();
    let [first, second, third, again] = [1, 5, 9, 13]
        .map(|stage| untouchable(Setup { stage: Stage(stage), ..usual() }).figures().sky);
    assert!(first != second && second != third && third != first && again == first);
    let [early, late] = [1, 13].map(|stage| rules.pressure(&usual(), Stage(stage)));
    assert!(late.fire_rate > early.fire_rate * 1.3 && late.descent > early.descent);
}

#[test]
fn the_daily_seed_changes_at_midnight_utc() {
    let [morning, night, next] = [0, 86_399, 86_400]
        .map(|seconds| Setup::daily(UNIX_EPOCH + Duration::from_secs(20_000 * 86_400 + seconds)));
    assert!(morning == night && night.seed != next.seed && morning.check().is_ok());
}

#[test]
fn the_three_ships_differ_in_width_speed_and_hull() {
    let [lumen, bulwark, wasp] = [0, 1, 2].map(|craft| {
        let mut arena = untouchable(Setup { craft: Craft(craft), ..usual() });
        (arena.the(Tag::Player).size.x, arena.figures().first().speed, arena.health())
    });
    assert!([wasp, lumen, bulwark].is_sorted_by(|a, b| a.0 < b.0 && a.1 > b.1 && a.2 < b.2));
}

/// Does just what each lesson says.
fn pupil(scene: &Scene) -> TickInput {
    let ship = scene.player().unwrap().position;
    let lowest = |is_wanted: fn(Tag) -> bool| {
        let above = scene.things.iter().filter(|it| is_wanted(it.tag) && it.position.y > ship.y);
        above.min_by(|a, b| a.position.y.total_cmp(&b.position.y))
    };
    let lesson = scene.figures.stage.unwrap().0;
    let target = match lesson {
        1 | 6 => lowest(|tag| tag == Tag::Ball),
        2 => lowest(|tag| tag == Tag::Enemy),
        _ => lowest(|tag| matches!(tag, Tag::Shard(_))).or(lowest(|tag| tag == Tag::Ball)),
    };
    let is_in_line = target.is_some_and(|it| (it.position.x - ship.x).abs() < 10.0);
    let is_to_be_shot = lesson != 4 || target.is_some_and(|it| it.tag == Tag::Shard(Colour::Void));
    let is_due = scene.tick.0.is_multiple_of(if lesson == 4 { 80 } else { 20 });
    let buttons =
        NOTHING.buttons.with(Button::Fire, is_in_line && is_to_be_shot && is_due && lesson != 5);
    let steer = Steer::pointer(ship.with_x(target.map_or(0.0, |it| it.position.x + 4.0)));
    TickInput { steer, buttons: buttons.with(Button::Second, is_due) }
}

#[test]
fn a_lesson_has_only_its_own_tools_waits_for_its_goal_and_all_six_can_be_learnt() {
    let setup = Setup { course: Course::Lessons, practice: true, ..usual() };
    let mut arena = Arena::set_up(Setup { stage: Stage(2), ..setup }, |_| {});
    arena.run(20.0, NOTHING);
    assert_eq!((arena.all(Tag::Ball).len(), arena.figures().stage), (0, Some(Stage(2))));

    for craft in 0..3 {
        let mut arena = Arena::set_up(Setup { craft: Craft(craft), ..setup }, |_| {});
        while arena.game.outcome().is_none() && arena.game.ticks().seconds() < 300.0 {
            let input = pupil(arena.game.scene());
            arena.tick(input);
        }
        assert_eq!(
            (arena.game.outcome(), arena.heard(Cue::LessonLearnt)),
            (Some(Outcome::Won), LESSONS as usize)
        );
    }
}

#[test]
fn two_players_share_the_ball_and_one_who_falls_is_back_in_the_next_stage() {
    let mut arena = untouchable(Setup { two_players: true, ..usual() });
    arena.tick_both(Inputs([NOTHING, Steer::stick(Vec2::Y).into()]));
    let [first, second] = Seat::BOTH.map(|seat| *arena.game.scene().player_in(seat).unwrap());
    assert!(second.position.y > first.position.y && arena.all(Tag::Ball).len() == 1);

    arena.destroy(first.id);
    assert_eq!((arena.all(Tag::Player).len(), arena.game.outcome()), (1, None));
    arena.until_cue(Cue::BallLaunched);
    clear_the_stage(&mut arena);
    arena.until(Button::PickFirst, |scene| scene.tagged(Tag::Player).count() == 2);
    arena.destroy_all(Tag::Player);
    assert_eq!(arena.game.outcome(), Some(Outcome::Lost));
}
