//! The swept circle, against a slow reference and in the corners where such code goes wrong.

use bevy::prelude::*;
use prismfall::{
    content::{Mode, Seed, rules::Field},
    scene::{Cue, Mark, Tag},
    sim::{Steer, collision::geometry::Aabb, dice::Dice},
};

use crate::arena::*;

/// Shares nothing with the game's geometry.
fn distance_to_box(point: Vec2, centre: Vec2, size: Vec2) -> f32 {
    point.distance(point.clamp(centre - size / 2.0, centre + size / 2.0))
}

#[test]
fn the_sweep_finds_the_touch_that_small_steps_find() {
    const STEPS: u32 = 4000;
    let (mut dice, mut hits, mut corners) = (Dice::new(Seed(1)), 0, 0);
    for case in 0..3000 {
        let size = Vec2::new(dice.between(2.0, 120.0), dice.between(2.0, 60.0));
        let (centre, radius) = (dice.direction() * 300.0, dice.between(1.0, 20.0));
        let start = centre + dice.direction() * dice.between(0.0, 130.0);
        let mut step = (centre + dice.direction() * 60.0 - start) * dice.between(0.1, 2.0);
        if case % 5 == 0 {
            step[case % 2] = 0.0;
        }
        let gap = |time: f32| distance_to_box(start + step * time, centre, size) - radius;
        let gaps =
            || (0..=STEPS).map(|index| index as f32 / STEPS as f32).map(|time| (time, gap(time)));
        let grazes = gaps().map(|(_, gap)| gap).fold(f32::MAX, f32::min).abs() < 0.05;
        if gap(0.0) <= 0.0 || grazes {
            continue;
        }

        let expected = gaps().find(|&(_, gap)| gap <= 0.0);
        let found = Aabb { centre, half_size: size / 2.0 }.sweep(start, step, radius);
        assert_eq!(found.is_some(), expected.is_some(), "case {case}");
        let (Some(found), Some((time, _))) = (found, expected) else { continue };
        assert_near(found.time, time, 2.0 / STEPS as f32);
        let point = start + step * found.time;
        let normal = (point - point.clamp(centre - size / 2.0, centre + size / 2.0)).normalize();
        assert!(found.normal.distance(normal) < 0.01, "case {case}: {} for {normal}", found.normal);
        hits += 1;
        corners += u32::from(normal.abs().min_element() > 0.01);
    }
    assert!(hits > 500 && corners > 100, "only {hits} hits and {corners} corners were tried");
}

fn closed_court(seed: u64) -> Arena {
    Arena::empty_but(Mode::Breaker, seed, |rules| {
        (rules.player, rules.paddle) = (None, None);
        rules.field = Field { closed: true, ..rules.field };
        let ball = rules.ball.as_mut().unwrap();
        (ball.flattest, ball.loops) = (0.0, None);
    })
}

#[test]
fn a_tick_among_bricks_ends_where_small_steps_end() {
    const STEPS: u32 = 2000;
    let bricks =
        [Vec2::new(-90.0, 0.0), Vec2::new(90.0, 30.0), Vec2::new(0.0, 90.0), Vec2::new(0.0, -80.0)];
    let (size, mut dice) = (Vec2::new(80.0, 40.0), Dice::new(Seed(2)));
    let mut arena = closed_court(1);
    bricks.iter().for_each(|&brick| arena.brick(brick, None, None));
    let starts: Vec<_> =
        (0..100).map(|_| (dice.direction() * 20.0, dice.direction() * 12_000.0)).collect();
    starts.iter().for_each(|&(position, velocity)| arena.ball(position, velocity));
    arena.tick(NOTHING);

    for (ball, (mut position, mut velocity)) in arena.all(Tag::Ball).into_iter().zip(starts) {
        for _ in 0..STEPS {
            position += velocity / (120 * STEPS) as f32;
            for brick in bricks {
                let away = position - position.clamp(brick - size / 2.0, brick + size / 2.0);
                if away.length() <= 10.0 && away.dot(velocity) < 0.0 {
                    velocity = velocity.reflect(away.normalize());
                }
            }
        }
        assert!(ball.position.distance(position) < 1.0, "{} for {position}", ball.position);
    }
    assert!(arena.heard(Cue::BrickHeld) > 50);
}

#[test]
fn at_ten_times_the_top_speed_no_ball_crosses_a_wall_one_brick_thick() {
    let (mut arena, mut dice) = (closed_court(1), Dice::new(Seed(3)));
    (-6..=6).for_each(|column| arena.brick(Vec2::new(82.0 * column as f32, 0.0), None, None));
    for shot in 0..100 {
        let start = dice.point(Rect::new(-480.0, -330.0, 480.0, -40.0));
        let corner = Vec2::new(490.0 * dice.sign(), if shot % 4 == 0 { -340.0 } else { -30.0 });
        let heading = if shot % 2 == 0 { (corner - start).normalize() } else { dice.direction() };
        arena.ball(start, heading * 9000.0);
    }
    for _ in 0..600 {
        arena.tick(NOTHING);
        for ball in arena.all(Tag::Ball) {
            assert!(
                Rect::new(-490.1, -340.1, 490.1, -29.8).contains(ball.position),
                "{}",
                ball.position
            );
            assert_near(ball.velocity.length(), 9000.0, 5.0);
        }
    }
    assert_eq!(arena.all(Tag::Ball).len(), 100);
}

fn hits_taken(arena: &mut Arena) -> Vec<u32> {
    arena
        .all(Tag::Brick)
        .iter()
        .map(|brick| brick.health.unwrap())
        .map(|it| it.most - it.value)
        .collect()
}

#[test]
fn the_seam_of_two_bricks_gives_one_flat_rebound() {
    for (gap, aim, slope) in
        [(0.0, 0.0, 0.0), (2.0, 0.0, 0.0), (2.0, 0.7, 0.0), (2.0, -0.4, 0.8), (0.0, 0.2, -1.5)]
    {
        let mut arena = closed_court(1);
        [-1.0, 1.0]
            .into_iter()
            .for_each(|side| arena.brick(Vec2::X * side * (40.0 + gap / 2.0), Some(5), None));
        let velocity = Vec2::new(slope, 1.0).normalize() * 640.0;
        arena.ball(Vec2::new(aim, -30.0) - velocity * 0.05, velocity);
        arena.run(0.15, NOTHING);
        assert!(
            arena.the(Tag::Ball).velocity.distance(velocity.with_y(-velocity.y)) < 1.0,
            "gap {gap}, aim {aim}"
        );
        assert_eq!(hits_taken(&mut arena), [1, 1]);
    }
}

#[test]
fn an_inner_corner_sends_the_ball_back_and_takes_one_hit_on_each_side() {
    let mut arena = closed_court(1);
    arena.brick(Vec2::new(0.0, 30.0), Some(5), None);
    arena.brick(Vec2::new(50.0, -10.0), Some(5), None);
    let velocity = Vec2::new(384.0, 512.0);
    arena.ball(-velocity * 0.05, velocity);
    arena.run(0.15, NOTHING);
    assert!(arena.the(Tag::Ball).velocity.distance(-velocity) < 1.0);
    assert_eq!(hits_taken(&mut arena), [1, 1]);
}

#[test]
fn a_ball_on_or_inside_a_brick_is_pushed_out_even_from_the_middle_of_a_wall() {
    for start in [Vec2::ZERO, Vec2::new(40.0, 0.0), Vec2::new(40.0, 20.0), Vec2::new(13.0, -7.0)] {
        let mut arena = closed_court(1);
        for cell in (0..9).map(|index| Vec2::new((index % 3 - 1) as f32, (index / 3 - 1) as f32)) {
            arena.brick(cell * Vec2::new(82.0, 42.0), None, None);
        }
        arena.ball(start, Vec2::new(384.0, 512.0));
        arena.tick(NOTHING);
        let ball = arena.the(Tag::Ball);
        assert!(ball.position.distance(start) < 110.0 && ball.velocity.is_finite());
        for brick in arena.all(Tag::Brick) {
            assert!(
                distance_to_box(ball.position, brick.position, brick.size) > 9.9,
                "from {start}"
            );
        }
    }
}

#[test]
fn a_paddle_that_rams_or_pinches_the_ball_neither_overlaps_it_nor_lifts_it() {
    let mut dice = Dice::new(Seed(4));
    for case in 0..60 {
        let mut arena = Arena::empty(Mode::Breaker);
        let start = Vec2::new(dice.between(100.0, 489.0), -250.0 + dice.between(-18.0, 4.0));
        arena.ball(start, Vec2::from_angle(dice.between(-2.8, -0.3)) * 640.0);
        // A flick of the mouse, or a steady push.
        let stride = if case % 2 == 0 { 1000.0 } else { 60.0 };
        for tick in 1..=10 {
            arena.tick(Steer::pointer(Vec2::X * (stride * tick as f32).min(2000.0)));
            let (ball, paddle) = (arena.the(Tag::Ball).position, arena.the(Tag::Player));
            assert!(
                distance_to_box(ball, paddle.position, paddle.size) > 9.9,
                "case {case}, tick {tick}"
            );
            assert!(ball.y < start.y && ball.x <= 490.01, "case {case}: {ball}");
        }
        assert_eq!(arena.heard(Cue::BallReturned), 0);
    }
}

#[test]
fn a_level_ball_or_one_in_a_loop_comes_back_within_fifteen_seconds() {
    let is_back = |scene: &prismfall::scene::Scene| {
        scene.tagged(Tag::Ball).any(|ball| ball.position.y < -225.0 || ball.mark == Mark::Held)
    };
    let mut level = Arena::empty(Mode::Breaker);
    level.ball(Vec2::ZERO, Vec2::new(640.0, 0.01));
    assert!(level.until(NOTHING, is_back) < 8.0);

    for seed in 0..10 {
        let mut looping = Arena::empty_but(Mode::Breaker, seed, |_| {});
        looping.brick(Vec2::ZERO, None, None);
        looping.ball(Vec2::Y * 100.0, Vec2::Y * 640.0);
        assert!(
            looping.until(NOTHING, is_back) < 11.0,
            "a nudge should free it before it is recalled"
        );
    }

    let mut sealed = Arena::empty(Mode::Breaker);
    (-6..=6).for_each(|column| sealed.brick(Vec2::new(82.0 * column as f32, 0.0), None, None));
    sealed.ball(Vec2::Y * 100.0, Vec2::Y * 640.0);
    assert!(sealed.until(NOTHING, is_back) < 15.0);
}
