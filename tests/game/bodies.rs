use bevy::prelude::*;
use prismfall::{
    content::{Look, Mode, rules::BodyRules},
    scene::{Layer, Tag},
    sim::{
        bodies::Body,
        objects::{Appearance, Objects, object},
    },
};

use crate::arena::*;

const FREE: BodyRules = BodyRules {
    mass: 2.0,
    bounce: 1.0,
    acceleration: Vec2::ZERO,
    friction: 0.0,
    speed_cap: Vec2::splat(1e4),
    tumbles: true,
};

fn throw(arena: &mut Arena, rules: BodyRules, position: Vec2, velocity: Vec2) -> Entity {
    let appearance = Appearance::new(Look::named("wreck"), Layer::Enemies, Vec2::splat(20.0));
    arena.act(move |mut objects: Objects| {
        objects
            .spawn((object(Tag::Wreck, appearance, position, velocity), Body::new(rules, 10.0)))
            .id()
    })
}

#[test]
fn a_force_accelerates_a_body_in_inverse_proportion_to_its_mass() {
    for mass in [1.0, 4.0] {
        let mut arena = Arena::empty(Mode::Fusion);
        let body = throw(&mut arena, BodyRules { mass, ..FREE }, Vec2::ZERO, Vec2::ZERO);
        for _ in 0..60 {
            arena.game.world_mut().get_mut::<Body>(body).unwrap().force = Vec2::X * 400.0;
            arena.tick(NOTHING);
        }
        arena.run(0.2, NOTHING);
        assert_near(arena.the(Tag::Wreck).velocity.x, 200.0 / mass, 0.1);
    }
}

#[test]
fn extra_acceleration_is_the_same_for_any_mass_up_to_the_cap_of_each_axis() {
    let mut arena = Arena::empty(Mode::Fusion);
    let rules = BodyRules {
        mass: 7.0,
        acceleration: Vec2::new(100.0, -100.0),
        speed_cap: Vec2::new(500.0, 30.0),
        ..FREE
    };
    throw(&mut arena, rules, Vec2::ZERO, Vec2::ZERO);
    arena.run(1.0, NOTHING);
    assert!(arena.the(Tag::Wreck).velocity.distance(Vec2::new(100.0, -30.0)) < 0.1);
}

#[test]
fn friction_stops_a_body_without_reversing_it() {
    let mut arena = Arena::empty(Mode::Fusion);
    throw(&mut arena, BodyRules { friction: 200.0, ..FREE }, Vec2::ZERO, Vec2::new(60.0, 80.0));
    arena.run(0.25, NOTHING);
    assert_near(arena.the(Tag::Wreck).velocity.length(), 50.0, 0.1);
    arena.run(1.0, NOTHING);
    let stopped = arena.the(Tag::Wreck);
    assert_eq!(stopped.velocity, Vec2::ZERO);
    assert_near(stopped.position.length(), 25.0, 1.0);
}

#[test]
fn a_body_bounces_off_another_but_not_off_one_that_is_switched_off() {
    for is_active in [true, false] {
        let mut arena = Arena::empty(Mode::Fusion);
        throw(&mut arena, FREE, Vec2::NEG_X * 60.0, Vec2::X * 100.0);
        let other = throw(&mut arena, FREE, Vec2::ZERO, Vec2::ZERO);
        arena.tick(NOTHING);
        if !is_active {
            arena.act(move |mut objects: Objects| objects.switch(other, false));
        }
        arena.run(1.0, NOTHING);
        assert_near(arena.all(Tag::Wreck)[0].velocity.x, if is_active { 0.0 } else { 100.0 }, 2.0);
    }
}
