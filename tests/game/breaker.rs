//! Classic Breaker.

use bevy::prelude::*;
use prismfall::{
    content::{Mode, Setup, rules::Pool},
    scene::{Cue, Mark, Outcome, Tag},
    sim::{Button, Steer, breaker::brick::Brick, health::Damage, pools::Pools},
};

use crate::arena::*;

fn break_every_brick(arena: &mut Arena) {
    arena.act(|bricks: Query<Entity, With<Brick>>, mut damage: MessageWriter<Damage>| {
        damage.write_batch(bricks.iter().map(|brick| Damage::to(brick, 5)));
    });
}

fn lose_the_ball(arena: &mut Arena) {
    let ball = arena.the(Tag::Ball).id;
    arena.move_thing(ball, Vec2::NEG_Y * 400.0);
}

#[test]
fn it_starts_with_the_classic_field_paddle_ball_and_wall() {
    let mut arena = Arena::new(Mode::Breaker, 1);
    assert_eq!(arena.game.scene().field, Vec2::new(1000.0, 700.0));
    let paddle = arena.the(Tag::Player);
    assert_eq!((paddle.size, paddle.position.y), (Vec2::new(100.0, 20.0), -250.0));
    assert_eq!(arena.the(Tag::Ball).size, Vec2::splat(20.0));
    assert_eq!(arena.figures().lives, Some(3));
    let pools = arena.game.world().resource::<Pools>();
    assert_eq!((pools.capacity(Pool::Balls), pools.capacity(Pool::Items)), (100, 10));

    let bricks = arena.all(Tag::Brick);
    assert_eq!(bricks.len(), 45);
    for (index, brick) in bricks.iter().enumerate() {
        let cell = Vec2::new((index % 9) as f32 * 82.0, (index / 9) as f32 * -42.0);
        assert_eq!(
            (brick.size, brick.position),
            (Vec2::new(80.0, 40.0), bricks[0].position + cell)
        );
        assert_eq!(brick.health.unwrap().value, [1, 2, 3, 4, 5, 4, 3, 2, 1][index % 9]);
    }
    assert_eq!(bricks[4].position.x, 0.0);
}

#[test]
fn the_paddle_is_at_the_pointer_and_keys_move_it_at_900() {
    let mut arena = Arena::empty(Mode::Breaker);
    arena.tick(Steer::pointer(Vec2::new(-321.5, 100.0)));
    assert_eq!(arena.player(), Vec2::new(-321.5, -250.0));
    arena.run(0.5, Steer::stick(Vec2::ONE));
    assert_near(arena.player().x, -321.5 + 450.0, 0.01);
    arena.run(1.0, Steer::stick(Vec2::X));
    assert_eq!(arena.player(), Vec2::new(450.0, -250.0));
}

#[test]
fn a_held_ball_rides_the_paddle_and_launches_on_fire_or_after_three_seconds() {
    let mut arena = Arena::new(Mode::Breaker, 1);
    let offset = arena.the(Tag::Ball).position - arena.player();
    arena.tick(Steer::pointer(Vec2::X * 200.0));
    assert!((arena.the(Tag::Ball).position - arena.player()).distance(offset) < 0.01);
    arena.tick(Button::Fire);
    assert_eq!(arena.heard(Cue::BallLaunched), 1);

    assert_near(Arena::new(Mode::Breaker, 1).until_cue(Cue::BallLaunched), 3.0, 0.001);
}

#[test]
fn the_ball_leaves_along_twice_its_offset_and_keeps_640() {
    for offset in [-50.0, -20.0, 0.0, 35.0] {
        let mut arena = Arena::empty(Mode::Breaker);
        arena.ball(Vec2::new(offset, -200.0), Vec2::NEG_Y * 640.0);
        arena.until_cue(Cue::BallReturned);
        let expected = Vec2::new(2.0 * offset / 50.0, 1.0).normalize() * 640.0;
        assert!(arena.the(Tag::Ball).velocity.distance(expected) < 0.01);
        arena.until_cue(Cue::BallRebounded);
        assert_near(arena.the(Tag::Ball).velocity.length(), 640.0, 0.01);
    }
}

#[test]
fn a_brick_shows_the_hits_that_it_has_left_and_breaks_at_none() {
    let mut arena = Arena::empty(Mode::Breaker);
    arena.brick(Vec2::ZERO, Some(3), None);
    arena.ball(Vec2::NEG_Y * 100.0, Vec2::Y * 640.0);
    for pose in [1, 0] {
        arena.until_cue(Cue::BrickHit);
        assert_eq!(arena.the(Tag::Brick).pose, pose);
    }
    arena.until_cue(Cue::BrickBroken);
    assert_eq!((arena.all(Tag::Brick).len(), arena.score()), (0, 100));
}

#[test]
fn two_bricks_in_three_drop_each_item_with_equal_odds() {
    let mut arena =
        Arena::empty_but(Mode::Breaker, 1, |rules| _ = rules.pools.insert(Pool::Items, 1000));
    (0..900).for_each(|_| arena.brick(Vec2::ZERO, Some(1), None));
    break_every_brick(&mut arena);
    arena.tick(NOTHING);
    let items = arena.all(Tag::Item);
    assert_near(items.len() as f32, 600.0, 40.0);
    for look in ["item-ball", "item-wide", "item-catch"] {
        assert_near(
            items.iter().filter(|item| item.look.name() == look).count() as f32,
            200.0,
            35.0,
        );
    }
}

#[test]
fn each_widening_adds_20_up_to_half_the_field() {
    let mut arena = Arena::empty(Mode::Breaker);
    for taken in 1..=22 {
        arena.take_item("item-wide");
        arena.tick(NOTHING);
        assert_eq!(arena.the(Tag::Player).size.x, (100.0 + 20.0 * taken as f32).min(500.0));
    }
    arena.ball(Vec2::new(240.0, -200.0), Vec2::NEG_Y * 640.0);
    arena.until_cue(Cue::BallReturned);
}

#[test]
fn a_catch_holds_the_ball_once() {
    let mut arena = Arena::empty(Mode::Breaker);
    arena.take_item("item-catch");
    arena.ball(Vec2::NEG_Y * 200.0, Vec2::NEG_Y * 640.0);
    arena.until_cue(Cue::BallCaught);
    assert_eq!(arena.the(Tag::Ball).mark, Mark::Held);
    arena.until_cue(Cue::BallReturned);
    assert_eq!(arena.heard(Cue::BallCaught), 1);
}

#[test]
fn only_the_last_ball_costs_a_life() {
    let mut arena = Arena::new(Mode::Breaker, 1);
    arena.tick(Button::Fire);
    let first = arena.the(Tag::Ball).id;
    arena.take_item("item-ball");
    arena.move_thing(first, Vec2::NEG_Y * 400.0);
    arena.tick(NOTHING);
    assert_eq!(arena.figures().lives, Some(3));
    lose_the_ball(&mut arena);
    arena.tick(NOTHING);
    assert_eq!(arena.figures().lives, Some(2));
}

#[test]
fn a_drop_that_clips_the_edge_of_the_paddle_counts() {
    for (x, taken) in [(65.0, 1), (67.0, 0)] {
        let mut arena = Arena::empty(Mode::Breaker);
        arena.item("item-wide", Vec2::new(x, -150.0), Vec2::NEG_Y);
        arena.run(2.0, NOTHING);
        assert_eq!((arena.heard(Cue::ItemTaken), arena.all(Tag::Item).len()), (taken, 0));
    }
}

/// Leaves the last life's ball just launched.
fn down_to_the_last_life(practice: bool) -> Arena {
    let mut arena = Arena::set_up(Setup { practice, ..classic(Mode::Breaker, 1) }, |_| {});
    for _ in 0..2 {
        arena.until_cue(Cue::BallLaunched);
        lose_the_ball(&mut arena);
    }
    arena.until_cue(Cue::BallLaunched);
    arena
}

#[test]
fn the_third_lost_ball_ends_the_run_except_in_practice() {
    for (practice, outcome) in [(false, Some(Outcome::Lost)), (true, None)] {
        let mut arena = down_to_the_last_life(practice);
        lose_the_ball(&mut arena);
        arena.tick(NOTHING);
        assert_eq!(arena.game.outcome(), outcome);
    }
}

#[test]
fn clearing_the_wall_wins_even_in_the_tick_that_the_last_ball_is_lost() {
    let mut arena = down_to_the_last_life(false);
    break_every_brick(&mut arena);
    lose_the_ball(&mut arena);
    arena.tick(NOTHING);
    assert_eq!(
        (arena.game.outcome(), arena.heard(Cue::Won), arena.heard(Cue::Lost)),
        (Some(Outcome::Won), 1, 0)
    );
}

#[test]
fn an_extra_ball_caught_in_the_tick_that_the_last_is_lost_saves_the_life() {
    let mut arena = down_to_the_last_life(false);
    lose_the_ball(&mut arena);
    arena.take_item("item-ball");
    assert_eq!((arena.figures().lives, arena.all(Tag::Ball).len()), (Some(1), 1));
}
