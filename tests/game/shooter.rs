//! Classic Shooter.

use std::collections::BTreeSet;

use bevy::prelude::*;
use prismfall::{
    content::{Mode, Setup, Stage, rules::Pool},
    scene::{Cue, Mark, Outcome, Scene, Tag},
    sim::{Button, Steer, health::Damage, projectiles::Side, shooter::enemy::Enemy},
};

use crate::arena::*;

/// With enemies that never fire.
fn truce(stage: u32) -> Arena {
    Arena::set_up(Setup { stage: Stage(stage), ..classic(Mode::Shooter, 1) }, |rules| {
        rules
            .enemies
            .iter_mut()
            .flat_map(|it| it.kinds.values_mut())
            .for_each(|kind| kind.fire = None);
        rules.contacts.clear();
    })
}

fn kill_every_enemy(arena: &mut Arena) {
    arena.act(|enemies: Query<Entity, With<Enemy>>, mut damage: MessageWriter<Damage>| {
        damage.write_batch(enemies.iter().map(|enemy| Damage::to(enemy, u32::MAX)));
    });
}

fn has(tag: Tag, count: usize) -> impl Fn(&Scene) -> bool {
    move |scene| scene.tagged(tag).count() == count
}

fn shots_in(arena: &mut Arena, seconds: f32) -> usize {
    arena.tick(NOTHING);
    arena.cues.clear();
    arena.run(seconds, Button::Fire);
    arena.heard(Cue::ShotFired)
}

#[test]
fn the_ship_flies_in_before_it_takes_control_and_is_then_shielded_for_three_seconds() {
    let mut arena = Arena::empty(Mode::Shooter);
    assert_eq!(
        (arena.game.scene().field, arena.figures().lives),
        (Vec2::new(720.0, 840.0), Some(2))
    );
    assert!(arena.player().y < -440.0);
    arena.run(0.5, Button::Fire);
    assert_eq!(arena.heard(Cue::ShotFired), 0);
    arena.until(Steer::stick(Vec2::X), |scene| scene.player().unwrap().position.x > 0.0);
    assert_near(arena.player().y, -320.0, 0.01);

    arena.shoot_the_player();
    let steady =
        arena.until(NOTHING, |scene| scene.tagged(Tag::Shield).any(|it| it.mark == Mark::Blinking));
    assert_near(steady + arena.until(NOTHING, has(Tag::Shield, 0)), 3.0, 0.02);
    assert_eq!((arena.figures().lives, arena.heard(Cue::ShieldHeld)), (Some(2), 1));
}

#[test]
fn it_moves_at_200_in_any_direction_and_banks_through_seven_poses() {
    for steer in
        [Steer::stick(Vec2::X), Steer::stick(Vec2::ONE), Steer::pointer(Vec2::new(-300.0, 200.0))]
    {
        let mut arena = Arena::bare_ship();
        let start = arena.player();
        arena.run(1.0, steer);
        assert_near(arena.player().distance(start), 200.0, 0.05);
    }
    let (mut arena, mut poses) = (Arena::bare_ship(), BTreeSet::new());
    for tick in 0..120 {
        arena.tick(Steer::stick(if tick < 40 { Vec2::NEG_X } else { Vec2::X }));
        poses.insert(arena.the(Tag::Player).pose);
    }
    assert_eq!(poses, (0..7).collect());
}

#[test]
fn it_fires_at_once_on_a_tap_and_five_times_a_second_while_held() {
    let mut arena = Arena::bare_ship();
    arena.tick(Button::Fire);
    assert_eq!(arena.the(Tag::Shot).velocity, Vec2::Y * 700.0);
    assert_eq!(shots_in(&mut arena, 0.01), 1);
    assert_eq!(shots_in(&mut arena, 10.0), 50);
}

#[test]
fn a_shot_does_70_and_a_hit_scores_1() {
    let mut arena = Arena::bare_ship();
    arena.enemy("large", Vec2::NEG_Y * 200.0);
    arena.tick(Button::Fire);
    arena.until_cue(Cue::EnemyHit);
    assert_eq!((arena.the(Tag::Enemy).health.unwrap().value, arena.score()), (170 - 70, 1));
}

#[test]
fn each_enemy_has_its_classic_health_points_and_fire() {
    let kinds = [
        ("small", 50 + 30, 15, 1, 1.3, 380.0),
        ("medium", 100 + 45, 21, 2, 2.2, 540.0),
        ("large", 150 + 60, 30, 3, 1.8, 270.0),
    ];
    for (kind, health, points, bullets, every, speed) in kinds {
        let setup = Setup { stage: Stage(3), ..classic(Mode::Shooter, 1) };
        let mut arena = Arena::set_up(setup, |rules| rules.waves = None);
        arena.enemy(kind, Vec2::new(200.0, 300.0));
        assert_eq!(arena.the(Tag::Enemy).health.unwrap().value, health);
        arena.until_cue(Cue::EnemyFired);
        let volley = arena.all(Tag::Bullet);
        assert_eq!(volley.len(), bullets);
        volley.iter().for_each(|bullet| assert_near(bullet.velocity.length(), speed, 0.01));
        let straight = volley
            .iter()
            .filter(|bullet| bullet.velocity.x.abs() < 0.001 && bullet.velocity.y < 0.0)
            .count();
        assert_eq!(straight, if kind == "large" { 1 } else { bullets });
        assert_near(arena.until_cue(Cue::EnemyFired), every, 0.001);
        kill_every_enemy(&mut arena);
        arena.tick(NOTHING);
        assert_eq!(arena.score(), points);
    }
}

#[test]
fn stage_n_shows_a_banner_then_sends_n_plus_3_enemies_that_roam_the_upper_half() {
    let mut arena = truce(2);
    assert!(arena.figures().banner);
    assert_near(arena.until(NOTHING, has(Tag::Enemy, 1)), 1.0, 0.001);
    assert!(!arena.figures().banner);
    (2..=5).for_each(|count| assert_near(arena.until(NOTHING, has(Tag::Enemy, count)), 0.5, 0.001));
    arena.run(2.0, NOTHING);
    for _ in 0..200 {
        arena.run(0.1, NOTHING);
        let enemies = arena.all(Tag::Enemy);
        assert_eq!(enemies.len(), 5);
        assert!(
            enemies
                .iter()
                .all(|enemy| Rect::new(-360.0, 0.0, 360.0, 420.0).contains(enemy.position))
        );
    }
    kill_every_enemy(&mut arena);
    arena.tick(NOTHING);
    assert_eq!((arena.figures().stage, arena.figures().banner), (Some(Stage(3)), true));
}

#[test]
fn the_three_enemies_have_equal_odds() {
    let mut arena = Arena::empty_but(Mode::Shooter, 1, |_| {});
    let kinds = arena.act(|mut hangar: prismfall::sim::shooter::enemy::Hangar| {
        (0..900).map(|_| hangar.any_kind()).collect::<Vec<_>>()
    });
    (0..3).for_each(|kind| {
        assert_near(kinds.iter().filter(|&&it| it == kind).count() as f32, 300.0, 40.0)
    });
}

#[test]
fn every_fifth_stage_sways_down_at_20_and_one_that_lands_takes_a_life() {
    let mut arena = truce(5);
    arena.run(2.5, NOTHING);
    let before = arena.all(Tag::Enemy);
    assert_eq!(before.len(), 8);
    arena.run(2.0, NOTHING);
    for (before, now) in before.iter().zip(arena.all(Tag::Enemy)) {
        assert_near(before.position.y - now.position.y, 40.0, 0.01);
        assert!((before.position.x - now.position.x).abs() > 20.0);
    }
    for enemy in &before[1..] {
        let entity = arena.entity(enemy.id);
        arena.game.world_mut().write_message(Damage::to(entity, u32::MAX));
    }
    arena.until_cue(Cue::LifeLost);
    assert_eq!((arena.figures().lives, arena.figures().stage), (Some(1), Some(Stage(6))));
}

#[test]
fn kills_drop_power_speed_and_life_at_15_15_and_3_percent() {
    let mut arena = Arena::empty_but(Mode::Shooter, 1, |rules| {
        rules.pools.extend([(Pool::Items, 2000), (Pool::Enemies, 2000)])
    });
    (0..2000).for_each(|_| arena.enemy("small", Vec2::Y * 200.0));
    kill_every_enemy(&mut arena);
    arena.tick(NOTHING);
    let items = arena.all(Tag::Item);
    for (look, expected, slack) in
        [("item-power", 300.0, 45.0), ("item-speed", 300.0, 45.0), ("item-life", 60.0, 22.0)]
    {
        assert_near(
            items.iter().filter(|item| item.look.name() == look).count() as f32,
            expected,
            slack,
        );
    }
}

#[test]
fn a_drop_bounces_about_the_field_until_it_is_taken() {
    let mut arena = Arena::empty_but(Mode::Shooter, 1, |rules| rules.contacts.clear());
    arena.item("item-life", Vec2::Y * 300.0, Vec2::new(0.6, -0.8));
    arena.run(60.0, NOTHING);
    let item = arena.the(Tag::Item);
    assert!(Rect::new(-360.0, -420.0, 360.0, 420.0).contains(item.position));
    assert!(item.velocity.abs().distance(Vec2::new(96.0, 128.0)) < 5.0, "{}", item.velocity);
}

#[test]
fn power_adds_barrels_up_to_four_and_then_damage() {
    let mut arena = Arena::bare_ship();
    for (barrels, damage) in [(2, 70), (3, 70), (4, 70), (4, 80), (4, 90)] {
        arena.take_item("item-power");
        let power = arena.figures().first().power.unwrap();
        assert_eq!((power.barrels.value, power.damage), (barrels, damage));
    }
    arena.tick(Button::Fire);
    assert_eq!((arena.all(Tag::Shot).len(), arena.score()), (4, 50));
}

#[test]
fn speed_adds_18_up_to_320_and_takes_two_hundredths_off_the_gun_down_to_twelve() {
    let mut arena = Arena::bare_ship();
    arena.take_item("item-speed");
    assert_eq!((arena.figures().first().speed, shots_in(&mut arena, 9.0)), (218.0, 50));
    (0..9).for_each(|_| arena.take_item("item-speed"));
    assert_eq!((arena.figures().first().speed, shots_in(&mut arena, 6.0)), (320.0, 50));
}

#[test]
fn lives_stop_at_nine() {
    let mut arena = Arena::bare_ship();
    (0..9).for_each(|_| arena.take_item("item-life"));
    assert_eq!(arena.figures().lives, Some(9));
}

#[test]
fn a_hit_takes_a_life_and_most_gains_and_the_ship_returns_after_a_second() {
    let mut arena = Arena::bare_ship();
    (0..5).for_each(|_| {
        ["item-power", "item-speed"].into_iter().for_each(|item| arena.take_item(item))
    });
    arena.shoot_the_player();
    arena.tick(NOTHING);
    assert_eq!((arena.figures().lives, arena.all(Tag::Player).len()), (Some(1), 0));
    assert_near(arena.until(NOTHING, has(Tag::Player, 1)), 1.0, 0.001);
    arena.run(1.0, NOTHING);
    let figures = arena.figures();
    assert_eq!(
        (figures.first().speed, figures.first().power.map(|it| (it.barrels.value, it.damage))),
        (200.0, Some((2, 70)))
    );
    assert_eq!((arena.all(Tag::Shield).len(), shots_in(&mut arena, 4.0)), (1, 20));

    arena.shoot_the_player();
    arena.tick(NOTHING);
    assert_eq!(arena.game.outcome(), Some(Outcome::Lost));
}

#[test]
fn an_enemy_that_sits_on_the_ship_hurts_when_the_shield_ends() {
    let mut arena = Arena::empty(Mode::Shooter);
    arena.run(1.0, NOTHING);
    let ship = arena.player();
    arena.enemy("small", ship);
    assert_near(arena.until_cue(Cue::LifeLost), 2.8, 0.03);
}

#[test]
fn flying_into_a_slow_bullet_counts() {
    let mut arena = Arena::bare_ship();
    let ahead = arena.player() + Vec2::X * 60.0;
    arena.projectile(Side::Bullet, ahead, Vec2::NEG_Y, 1);
    arena.run(0.5, Steer::stick(Vec2::X));
    assert_eq!(arena.figures().lives, Some(1));
}

#[test]
fn a_life_taken_in_the_tick_of_the_last_hit_saves_the_run() {
    let mut arena = Arena::bare_ship();
    arena.shoot_the_player();
    arena.run(6.0, NOTHING);
    arena.shoot_the_player();
    arena.take_item("item-life");
    assert_eq!(
        (arena.game.outcome(), arena.figures().lives, arena.heard(Cue::LifeLost)),
        (None, Some(1), 2)
    );
}

#[test]
fn a_stage_cleared_in_the_tick_of_the_last_hit_counts_but_the_run_is_lost() {
    let mut arena = Arena::set_up(classic(Mode::Shooter, 1), |rules| {
        rules.player.as_mut().unwrap().lives.as_mut().unwrap().start = 1;
    });
    arena.run(3.9, NOTHING);
    kill_every_enemy(&mut arena);
    arena.shoot_the_player();
    arena.tick(NOTHING);
    assert_eq!(
        (arena.game.outcome(), arena.figures().totals.stages_cleared),
        (Some(Outcome::Lost), 1)
    );
}

#[test]
fn a_life_taken_in_the_tick_that_a_stage_is_cleared_counts() {
    let mut arena = Arena::new(Mode::Shooter, 1);
    arena.run(3.9, NOTHING);
    let lives = arena.figures().lives.unwrap();
    kill_every_enemy(&mut arena);
    arena.take_item("item-life");
    let figures = arena.figures();
    assert_eq!((figures.lives, figures.totals.stages_cleared), (Some(lives + 1), 1));
}
