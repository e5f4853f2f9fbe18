//! Pools, children and the active switch.

use bevy::prelude::*;
use prismfall::{
    content::{Colour, Mode, rules::Pool},
    scene::{Cue, Tag},
    sim::{Steer, objects::Objects, pools::Pools, projectiles::Side},
};

use crate::arena::*;

#[test]
fn a_full_pool_makes_nothing_more() {
    let mut arena = Arena::empty_but(Mode::Fusion, 1, |rules| {
        rules.pools.extend([(Pool::Balls, 3), (Pool::Bullets, 4)])
    });
    for _ in 0..10 {
        arena.ball(Vec2::X * 200.0, Vec2::Y * 520.0);
        arena.projectile(Side::Bullet, Vec2::ZERO, Vec2::Y, 1);
    }
    arena.tick(NOTHING);
    assert_eq!((arena.all(Tag::Ball).len(), arena.all(Tag::Bullet).len()), (3, 4));
    let usage: Vec<_> = arena
        .game
        .world()
        .resource::<Pools>()
        .usage()
        .map(|(pool, used)| (pool, used.value))
        .collect();
    assert!(usage.contains(&(Pool::Balls, 3)) && usage.contains(&(Pool::Bullets, 4)));
}

#[test]
fn a_pooled_thing_is_reused_under_a_new_id() {
    let mut arena = Arena::empty(Mode::Breaker);
    let mut drop_one = || {
        arena.item("item-wide", Vec2::new(300.0, -300.0), Vec2::NEG_Y);
        let id = arena.the(Tag::Item).id;
        let entity = arena.entity(id);
        arena.run(1.0, NOTHING);
        (entity, id)
    };
    let (first, second) = (drop_one(), drop_one());
    assert_eq!(first.0, second.0);
    assert_ne!(first.1, second.1);
}

#[test]
fn an_inactive_thing_is_not_moved_shown_or_collided() {
    let mut arena = Arena::empty(Mode::Breaker);
    arena.item("item-wide", Vec2::new(200.0, -240.0), Vec2::NEG_Y);
    let item = arena.the(Tag::Item);
    let entity = arena.entity(item.id);
    arena.act(move |mut objects: Objects| objects.switch(entity, false));
    arena.tick(NOTHING);
    arena.run(1.0, Steer::pointer(Vec2::X * 200.0));
    assert_eq!((arena.all(Tag::Item).len(), arena.heard(Cue::ItemTaken)), (0, 0));

    arena.act(move |mut objects: Objects| objects.switch(entity, true));
    assert!(arena.the(Tag::Item).position.distance(item.position) < 2.0);
    arena.tick(NOTHING);
    assert_eq!(arena.heard(Cue::ItemTaken), 1);
}

#[test]
fn a_child_follows_its_parent() {
    let mut arena = Arena::empty(Mode::Dodge);
    arena.touch_shard(Colour::Ward);
    arena.run(0.2, Steer::stick(Vec2::X));
    assert!(arena.player().x > 100.0);
    assert_eq!(arena.the(Tag::Shield).position, arena.player());
}

#[test]
fn a_child_is_switched_with_its_parent_and_goes_with_it() {
    let mut arena = Arena::empty(Mode::Fusion);
    arena.enemy("bunker", Vec2::Y * 200.0);
    let id = arena.the(Tag::Enemy).id;
    let bunker = arena.entity(id);
    for active in [false, true] {
        arena.act(move |mut objects: Objects| objects.switch(bunker, active));
        arena.tick(NOTHING);
        assert_eq!(arena.all(Tag::Armour).len(), usize::from(active));
    }
    arena.act(move |mut objects: Objects| _ = objects.remove(bunker));
    arena.tick(NOTHING);
    arena.enemy("turret", Vec2::Y * 200.0);
    assert_eq!((arena.all(Tag::Enemy).len(), arena.all(Tag::Armour).len()), (1, 0));
}
