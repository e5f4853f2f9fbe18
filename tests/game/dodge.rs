//! Classic Dodge.

use std::collections::BTreeMap;

use bevy::prelude::*;
use prismfall::{
    content::{Colour, Mode, Setup},
    scene::{Cue, Mark, Outcome, Scene, Tag, Thing},
    sim::{Button, Steer},
};

use crate::arena::*;

fn icons(scene: &Scene) -> impl Iterator<Item = &Thing> {
    scene.things.iter().filter(|thing| matches!(thing.tag, Tag::Icon(_)))
}

fn spread(values: impl IntoIterator<Item = f32>) -> (f32, f32) {
    values
        .into_iter()
        .fold((f32::MAX, f32::MIN), |(low, high), value| (low.min(value), high.max(value)))
}

#[track_caller]
fn assert_spans(values: impl IntoIterator<Item = f32>, low: f32, high: f32) {
    let (found, slack) = (spread(values), (high - low) * 0.12);
    assert!(
        (low - 0.01..low + slack).contains(&found.0)
            && (high - slack..high + 0.01).contains(&found.1),
        "{found:?}"
    );
}

#[test]
fn it_starts_with_thirty_black_shards_in_a_row_above_the_field() {
    let mut arena = Arena::new(Mode::Dodge, 1);
    assert_eq!(arena.game.scene().field, Vec2::new(540.0, 840.0));
    assert_eq!(arena.the(Tag::Player).size, Vec2::splat(30.0));
    assert_eq!((arena.health(), arena.figures().first().shown_speed), (100, Some(10)));
    let row = arena.all(Tag::Icon(Colour::Void));
    assert_eq!(row.len(), 30);
    assert!(row.iter().all(|icon| icon.position.y == row[0].position.y && icon.position.y > 420.0));
}

#[test]
fn shards_wait_fall_and_return_to_their_own_place_as_the_next_colour() {
    let mut arena = Arena::set_up(Setup { practice: true, ..classic(Mode::Dodge, 2) }, |_| {});
    let (mut falls, mut first_waits, mut waits) = (BTreeMap::new(), Vec::new(), Vec::new());
    let mut places = BTreeMap::new();
    let mut before = arena.game.scene().clone();
    for _ in 0..120 * 40 {
        arena.tick(NOTHING);
        arena.shards().into_iter().for_each(|shard| _ = falls.entry(shard.id).or_insert(shard));
        let scene = arena.game.scene().clone();
        for gone in icons(&before).filter(|icon| scene.thing(icon.id).is_none()) {
            let Tag::Icon(colour) = gone.tag else { unreachable!() };
            let waited = gone.age.seconds() + 1.0 / 120.0;
            match places.insert(gone.position.x as i32, colour) {
                Some(last) => {
                    assert_eq!(colour, last.next());
                    waits.push(waited);
                }
                None => first_waits.push(waited),
            }
        }
        assert_eq!(icons(&scene).count() + arena.shards().len(), 30);
        before = scene;
    }
    assert_eq!(places.len(), 30);
    assert_spans(first_waits, 5.0, 7.0);
    assert_spans(waits, 1.0, 3.0);
    assert_spans(falls.values().map(|shard| shard.size.x), 16.0, 36.0);
    assert_spans(falls.values().map(|shard| -shard.velocity.y / 60.0), 2.0, 13.0);
    assert_spans(
        falls.values().map(|shard| shard.position.x.abs() + shard.size.x / 2.0),
        8.0,
        270.0,
    );
    assert!(arena.heard(Cue::ShardTouched) > 0 && arena.heard(Cue::ShardLanded) > 0);
}

#[test]
fn the_colours_are_a_cycle() {
    use Colour::*;
    let order: Vec<_> =
        std::iter::successors(Some(Void), |colour| Some(colour.next())).take(8).collect();
    assert_eq!(order, [Void, Heart, Venom, Boost, Drag, Ward, Star, Void]);
}

#[test]
fn the_player_moves_only_sideways_at_sixty_a_point_by_key_or_pointer() {
    for steer in [Steer::stick(Vec2::ONE), Steer::pointer(Vec2::splat(250.0))] {
        let mut arena = Arena::empty(Mode::Dodge);
        arena.touch_shard(Colour::Boost);
        let start = arena.player();
        arena.run(0.25, steer);
        assert!(arena.player().distance(start + Vec2::X * 11.0 * 60.0 * 0.25) < 0.01);
    }
}

#[test]
fn each_colour_does_what_the_legend_says() {
    let expected = [
        (Colour::Heart, 101, 10, 0),
        (Colour::Venom, 99, 10, 0),
        (Colour::Boost, 100, 11, 0),
        (Colour::Drag, 100, 9, 0),
        (Colour::Star, 100, 10, 100),
    ];
    for (colour, health, speed, score) in expected {
        let mut arena = Arena::empty(Mode::Dodge);
        arena.touch_shard(colour);
        assert_eq!(
            (arena.health(), arena.figures().first().shown_speed, arena.score()),
            (health, Some(speed), score)
        );
    }
    let mut arena = Arena::empty(Mode::Dodge);
    arena.touch_shard(Colour::Void);
    assert_eq!(arena.game.outcome(), Some(Outcome::Lost));
}

#[test]
fn speed_never_falls_below_one_and_the_run_ends_at_no_health() {
    let mut arena = Arena::empty(Mode::Dodge);
    (0..12).for_each(|_| arena.touch_shard(Colour::Drag));
    assert_eq!(arena.figures().first().shown_speed, Some(1));
    (0..99).for_each(|_| arena.touch_shard(Colour::Venom));
    assert_eq!(arena.game.outcome(), None);
    arena.touch_shard(Colour::Venom);
    assert_eq!(arena.game.outcome(), Some(Outcome::Lost));
}

#[test]
fn a_ward_shields_for_three_seconds_even_against_void() {
    let mut arena = Arena::empty(Mode::Dodge);
    arena.touch_shard(Colour::Ward);
    arena.run(2.9, NOTHING);
    arena.touch_shard(Colour::Void);
    arena.touch_shard(Colour::Venom);
    assert_eq!((arena.health(), arena.the(Tag::Shield).mark), (100, Mark::Blinking));
    arena.run(0.1, NOTHING);
    arena.touch_shard(Colour::Void);
    assert_eq!(arena.game.outcome(), Some(Outcome::Lost));
}

#[test]
fn a_ward_touched_in_the_same_tick_as_void_protects() {
    let mut arena = Arena::empty(Mode::Dodge);
    let player = arena.player();
    arena.shard(Colour::Void, player);
    arena.touch_shard(Colour::Ward);
    assert_eq!((arena.game.outcome(), arena.heard(Cue::ShardTouched)), (None, 2));
}

#[test]
fn time_scores_ten_a_second() {
    let mut arena = Arena::new(Mode::Dodge, 1);
    arena.run(4.5, NOTHING);
    assert_eq!(arena.score(), 45);
}

#[test]
fn the_box_is_hit_at_a_corner_that_the_circle_clears() {
    let mut arena = Arena::empty(Mode::Dodge);
    let corner = arena.player() + 20.0;
    arena.tick(Button::SquareForm);
    arena.tick(Button::RoundForm);
    arena.shard(Colour::Venom, corner);
    arena.tick(NOTHING);
    assert_eq!((arena.health(), arena.the(Tag::Player).look.name()), (100, "dodger-round"));
    arena.tick(Button::SquareForm);
    assert_eq!((arena.health(), arena.the(Tag::Player).look.name()), (99, "dodger-box"));
}
