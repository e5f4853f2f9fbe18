use std::collections::BTreeSet;

use bevy::prelude::*;
use prismfall::{
    content::{
        Collider, Group, Look, Mode, Seed, Shape,
        rules::{Pool, ProjectileKind},
    },
    scene::ThingId,
    sim::{
        collision::{Colliders, Contact, Touch, geometry::shapes_touch},
        dice::Dice,
        objects::{Objects, Position},
        projectiles::{Launcher, Projectiles, Side, Strike},
    },
};

use crate::arena::*;

struct Bench(Arena);

impl Bench {
    fn new() -> Self {
        Self(Arena::empty_but(Mode::Dodge, 1, |rules| {
            rules.contacts = vec![(Group::Wreck, Group::Item)]
        }))
    }

    fn add(&mut self, position: Vec2, colliders: &[Collider]) -> Entity {
        let colliders = Colliders(colliders.iter().copied().collect());
        self.0.act(move |mut objects: Objects| {
            objects.spawn((Position(position), colliders.clone())).id()
        })
    }

    fn contacts(&mut self) -> Vec<Contact> {
        let mut cursor = self.0.game.world().resource::<Messages<Contact>>().get_cursor_current();
        self.0.tick(NOTHING);
        cursor.read(self.0.game.world().resource()).copied().collect()
    }

    fn touches(&mut self) -> Vec<Touch> {
        self.contacts().iter().map(|contact| contact.touch).collect()
    }
}

#[test]
fn a_pair_enters_stays_and_exits_when_it_parts_or_a_side_dies_or_is_switched_off() {
    let partings: [fn(&mut Arena, Entity); 4] = [
        |arena, it| _ = arena.game.world_mut().entity_mut(it).insert(Position(Vec2::X * 100.0)),
        |arena, it| arena.game.world_mut().get_mut::<Colliders>(it).unwrap().switch(false),
        |arena, it| arena.act(move |mut objects: Objects| _ = objects.remove(it)),
        |arena, it| arena.act(move |mut objects: Objects| objects.switch(it, false)),
    ];
    for part in partings {
        let mut bench = Bench::new();
        bench.add(Vec2::ZERO, &[Collider::rectangle(Group::Item, Vec2::splat(20.0))]);
        let circle = bench.add(Vec2::X * 14.0, &[Collider::circle(Group::Wreck, 5.0)]);
        assert_eq!(bench.touches(), [Touch::Enter]);
        assert_eq!(bench.touches(), [Touch::Stay]);
        part(&mut bench.0, circle);
        let mut after: Vec<_> = (0..4).flat_map(|_| bench.touches()).collect();
        after.retain(|&touch| touch != Touch::Stay);
        assert_eq!(after, [Touch::Exit]);
        assert_eq!(bench.touches(), []);
    }
}

#[test]
fn only_the_listed_pairs_of_groups_are_tested() {
    let mut bench = Bench::new();
    for group in [Group::Item, Group::Item, Group::Enemy] {
        bench.add(Vec2::ZERO, &[Collider::circle(group, 5.0)]);
    }
    assert_eq!(bench.touches(), []);
}

#[test]
fn each_collider_of_each_copy_has_its_own_offset_and_id() {
    let mut bench = Bench::new();
    let template = [-50.0, 50.0]
        .map(|x| Collider { offset: Vec2::X * x, ..Collider::circle(Group::Wreck, 5.0) });
    bench.add(Vec2::ZERO, &template);
    bench.add(Vec2::X * 100.0, &template);
    bench.add(Vec2::X * 50.0, &[Collider::circle(Group::Item, 5.0)]);
    let ids: Vec<_> =
        bench.contacts().iter().map(|contact| contact.of(Group::Wreck).unwrap().0.id).collect();
    assert_eq!(ids.iter().map(|id| id.index).collect::<Vec<_>>(), [1, 0]);
    assert_ne!(ids[0].owner, ids[1].owner);
}

#[test]
fn a_circle_misses_the_corner_of_a_box_that_its_bounds_overlap() {
    let (circle, square) = (Shape::Circle { radius: 10.0 }, Shape::Box { size: Vec2::splat(20.0) });
    assert!(!shapes_touch(circle, Vec2::splat(18.0), square, Vec2::ZERO));
    assert!(shapes_touch(circle, Vec2::splat(17.0), square, Vec2::ZERO));
    assert!(shapes_touch(square, Vec2::splat(19.0), square, Vec2::ZERO));
}

#[test]
fn the_grid_finds_the_pairs_that_testing_every_pair_finds() {
    let (mut bench, mut dice) = (Bench::new(), Dice::new(Seed(5)));
    let mut placed = Vec::new();
    for index in 0..400 {
        let group = if index % 2 == 0 { Group::Wreck } else { Group::Item };
        let collider = match dice.roll(2) {
            0 => Collider::circle(group, dice.between(1.0, 40.0)),
            _ => Collider::rectangle(group, dice.point(Rect::new(1.0, 1.0, 150.0, 40.0))),
        };
        // Some are outside the field.
        let position = dice.point(Rect::new(-350.0, -500.0, 350.0, 500.0));
        let entity = bench.add(position, &[collider]);
        placed.push((*bench.0.game.world().get::<ThingId>(entity).unwrap(), collider, position));
    }
    let mut expected = Vec::new();
    for (index, a) in placed.iter().enumerate() {
        let partners = placed[index..]
            .iter()
            .filter(|b| a.1.group != b.1.group && shapes_touch(a.1.shape, a.2, b.1.shape, b.2));
        expected.extend(partners.map(|b| (a.0, b.0)));
    }
    let found: Vec<_> =
        bench.contacts().iter().map(|it| (it.pair.0.id.owner, it.pair.1.id.owner)).collect();
    assert!(expected.len() > 200);
    assert_eq!(found, expected);
}

/// Few projectiles are searched for without the grid, and many with it. Some are larger than its cells.
#[test]
fn projectiles_strike_exactly_the_colliders_that_they_touch() {
    for (seed, count) in [(1, 9), (2, 301), (3, 1500)] {
        let mut arena = Arena::empty_but(Mode::Shooter, 1, |rules| {
            rules.contacts = vec![(Group::Bullet, Group::Brick)];
            rules.pools.insert(Pool::Bullets, count);
        });
        let (mut dice, half) = (Dice::new(Seed(seed)), arena.game.scene().field / 2.0);
        let mut anywhere =
            move || (Vec2::new(dice.spread(half.x), dice.spread(half.y)), dice.between(1.0, 30.0));
        let boxes: Vec<_> =
            (0..300).map(|_| anywhere()).map(|(at, side)| (at, Vec2::new(side, 12.0))).collect();
        let circles: Vec<_> = (0..count).map(|_| anywhere()).collect();
        let (own_boxes, own_circles) = (boxes.clone(), circles.clone());
        arena.act(move |mut objects: Objects| {
            for &(at, size) in &own_boxes {
                let collider =
                    Collider { shape: Shape::Box { size }, ..Collider::circle(Group::Brick, 0.0) };
                objects.spawn((Position(at), Colliders::one(collider)));
            }
        });
        arena.act(move |mut launcher: Launcher| {
            for &(at, radius) in &own_circles {
                let kind = ProjectileKind {
                    look: Look::named("bullet"),
                    size: Vec2::ONE,
                    radius,
                    speed: 0.0,
                };
                launcher.launch(Side::Bullet, &kind, at, Vec2::Y, 1);
            }
        });
        arena.tick(NOTHING);

        let key =
            |circle: Vec2, solid: Vec2| [circle.x, circle.y, solid.x, solid.y].map(f32::to_bits);
        let found =
            arena.act(move |mut strikes: MessageReader<Strike>, mut all: ResMut<Projectiles>| {
                strikes
                    .read()
                    .map(|it| key(all.flying(it).unwrap().position, it.target.centre))
                    .collect::<BTreeSet<_>>()
            });
        let pairs =
            circles.iter().flat_map(|circle| boxes.iter().map(move |solid| (*circle, *solid)));
        let expected: BTreeSet<_> = pairs
            .filter(|&((at, radius), (centre, size))| {
                shapes_touch(Shape::Circle { radius }, at, Shape::Box { size }, centre)
            })
            .map(|((at, _), (centre, _))| key(at, centre))
            .collect();
        assert!(!expected.is_empty() && found == expected, "{} of {}", found.len(), expected.len());
    }
}
