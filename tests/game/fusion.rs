use bevy::prelude::*;
use prismfall::{
    content::{Colour, Difficulty, Formation, Mode, RuleSet, Seed, Setup, Stage, Status},
    scene::{Cue, Mark, Outcome, Tag},
    sim::{Button, Steer, TickInput, objects::Objects, projectiles::Side, shooter::wreck::wreck},
};

use crate::arena::*;

fn empty() -> Arena {
    Arena::empty(Mode::Fusion)
}

fn links(arena: &mut Arena) -> u32 {
    arena.figures().chain.unwrap().links
}

fn shoot_the_shard(arena: &mut Arena) {
    let shard = arena.shards()[0].position;
    arena.projectile(Side::Shot, shard, Vec2::Y * 1000.0, 10);
    arena.tick(NOTHING);
}

#[test]
fn the_ship_flies_at_700_or_300_with_focus_within_the_lowest_third() {
    let mut arena = empty();
    arena.run(0.25, Steer::stick(Vec2::X));
    assert_near(arena.player().x, 175.0, 0.01);
    arena.run(0.5, TickInput { steer: Steer::stick(Vec2::NEG_X), ..Button::Focus.into() });
    assert_near(arena.player().x, 25.0, 0.01);
    arena.run(1.0, Steer::stick(Vec2::Y));
    assert!((-200.0..-140.0).contains(&arena.player().y));
}

#[test]
fn the_whole_bow_returns_a_falling_ball_and_a_rising_one_passes_through() {
    let mut arena = empty();
    let ship = arena.player();
    arena.ball(ship + Vec2::new(70.0, 100.0), Vec2::NEG_Y * 520.0);
    arena.until_cue(Cue::BallReturned);
    assert_near(arena.the(Tag::Ball).velocity.length(), 520.0, 0.01);

    let mut arena = empty();
    arena.ball(ship - Vec2::Y * 50.0, Vec2::Y * 520.0);
    arena.run(0.4, NOTHING);
    assert_eq!(
        (arena.the(Tag::Ball).velocity, arena.heard(Cue::BallReturned)),
        (Vec2::Y * 520.0, 0)
    );
}

#[test]
fn shots_pass_over_bricks_and_kill_a_turret_which_the_ball_cannot() {
    let mut arena = empty();
    arena.brick(Vec2::ZERO, Some(1), None);
    arena.enemy("turret", Vec2::Y * 100.0);
    arena.ball(Vec2::Y * 200.0, Vec2::NEG_Y * 520.0);
    arena.until_cue(Cue::BallRebounded);
    assert_eq!(arena.heard(Cue::EnemyHit), 0);
    arena.until(Button::Fire, |scene| scene.tagged(Tag::Enemy).count() == 0);
    assert_eq!(arena.all(Tag::Brick).len(), 1);
}

#[test]
fn armour_stops_shots_until_the_ball_breaks_it() {
    let mut arena = empty();
    arena.enemy("bunker", Vec2::Y * 100.0);
    arena.run(1.0, Button::Fire);
    arena.run(0.6, NOTHING);
    assert_eq!((arena.heard(Cue::ShotBlocked), arena.heard(Cue::EnemyHit)), (10, 0));
    arena.ball(Vec2::Y * 200.0, Vec2::NEG_Y * 520.0);
    arena.until_cue(Cue::ArmourBroken);
    arena.until(Button::Fire, |scene| scene.tagged(Tag::Enemy).count() == 0);
}

#[test]
fn the_ball_wipes_out_bullets_in_flight_but_not_while_it_is_held() {
    let mut arena = Arena::set_up(Setup::new(Mode::Fusion, Seed(1)), |rules| rules.siege = None);
    let above = arena.the(Tag::Ball).position + Vec2::Y * 10.0;
    arena.projectile(Side::Bullet, above, Vec2::Y, 1);
    arena.tick(NOTHING);
    assert_eq!(arena.all(Tag::Bullet).len(), 1);
    arena.tick(Button::Fire);
    assert_eq!((arena.all(Tag::Bullet).len(), arena.heard(Cue::BulletWiped)), (0, 1));
}

#[test]
fn a_shot_kicks_a_falling_ball_upwards_once_and_passes_a_rising_one() {
    let mut arena = empty();
    arena.ball(Vec2::ZERO, Vec2::NEG_Y * 520.0);
    arena.run(0.8, Button::Fire);
    assert_eq!((arena.heard(Cue::BallKicked), arena.the(Tag::Ball).velocity), (1, Vec2::Y * 520.0));
}

#[test]
fn a_broken_brick_falls_as_its_shard_at_up_to_180() {
    let mut arena = empty();
    arena.brick(Vec2::new(200.0, 300.0), Some(1), Some(Colour::Ward));
    arena.ball(Vec2::new(200.0, 200.0), Vec2::Y * 520.0);
    arena.until_cue(Cue::BrickBroken);
    assert_eq!(arena.the(Tag::Shard(Colour::Ward)).position, Vec2::new(200.0, 300.0));
    arena.run(2.0, NOTHING);
    assert_eq!(arena.the(Tag::Shard(Colour::Ward)).velocity.y, -180.0);
    arena.until(NOTHING, |scene| scene.tagged(Tag::Shard(Colour::Ward)).count() == 0);
}

#[test]
fn a_shard_bounces_on_a_brick_and_drops_through_it_once_at_rest() {
    let mut arena = empty();
    arena.brick(Vec2::X * 200.0, None, None);
    arena.shard(Colour::Star, Vec2::new(200.0, 100.0));
    arena.until(NOTHING, |scene| {
        scene.tagged(Tag::Shard(Colour::Star)).any(|shard| shard.velocity.y > 50.0)
    });
    let held_up = arena.until(NOTHING, |scene| {
        scene.tagged(Tag::Shard(Colour::Star)).any(|shard| shard.position.y < 0.0)
    });
    assert!((0.5..3.0).contains(&held_up), "{held_up}");
}

#[test]
fn a_shot_pops_a_shard_up_and_turns_it_at_most_twice_and_not_within_four_tenths() {
    let mut arena = empty();
    arena.shard(Colour::Void, Vec2::Y * 100.0);
    arena.run(0.7, NOTHING);
    shoot_the_shard(&mut arena);
    arena.tick(NOTHING);
    assert!(arena.the(Tag::Shard(Colour::Heart)).velocity.y > 100.0);
    arena.run(0.35, NOTHING);
    shoot_the_shard(&mut arena);
    assert_eq!(arena.shards()[0].tag, Tag::Shard(Colour::Heart));
    arena.run(0.05, NOTHING);
    shoot_the_shard(&mut arena);
    arena.run(1.0, NOTHING);
    shoot_the_shard(&mut arena);
    assert_eq!(arena.the(Tag::Shard(Colour::Venom)).mark, Mark::Hardened);
    assert_eq!(arena.all(Tag::Shot).len(), 1, "a hardened shard lets the shot through");
}

#[test]
fn a_shard_within_120_of_the_ship_cannot_be_turned() {
    for (distance, colour) in [(115.0, Colour::Heart), (125.0, Colour::Venom)] {
        let mut arena = empty();
        let above = arena.player() + Vec2::Y * distance;
        arena.shard(Colour::Heart, above);
        arena.run(0.08, NOTHING);
        shoot_the_shard(&mut arena);
        assert_eq!(arena.shards()[0].tag, Tag::Shard(colour));
    }
}

#[test]
fn the_bow_collects_good_shards_and_only_the_core_is_hurt() {
    let mut arena = empty();
    let over_the_wing = arena.player() + Vec2::new(55.0, 60.0);
    arena.shard(Colour::Void, over_the_wing);
    arena.projectile(Side::Bullet, over_the_wing, Vec2::NEG_Y * 200.0, 1);
    arena.run(2.0, NOTHING);
    assert_eq!((arena.health(), arena.heard(Cue::NearMiss)), (6, 1));
    arena.shard(Colour::Star, over_the_wing);
    arena.run(2.0, NOTHING);
    assert_eq!(
        (arena.figures().totals.catches, links(&mut arena), arena.heard(Cue::NearMiss)),
        (1, 1, 1)
    );
}

#[test]
fn void_costs_two_and_venom_one_with_a_second_and_a_half_of_safety_between() {
    let mut arena = empty();
    arena.touch_shard(Colour::Void);
    arena.run(1.4, NOTHING);
    arena.touch_shard(Colour::Void);
    assert_eq!((arena.health(), arena.the(Tag::Player).mark), (4, Mark::Blinking));
    for left in (0..4).rev() {
        arena.run(1.5, NOTHING);
        arena.touch_shard(Colour::Venom);
        assert_eq!(arena.health(), left);
    }
    assert_eq!(arena.game.outcome(), Some(Outcome::Lost));
}

#[test]
fn three_hearts_restore_one_hull_up_to_eight() {
    let mut arena = empty();
    for hull in [6, 6, 7, 7, 7, 8, 8, 8, 8] {
        arena.touch_shard(Colour::Heart);
        assert_eq!(arena.health(), hull);
    }
}

#[test]
fn boost_and_drag_wear_off_and_a_ward_is_not_renewed() {
    for (colour, faster) in [(Colour::Boost, true), (Colour::Drag, false)] {
        let mut arena = empty();
        arena.touch_shard(colour);
        assert_eq!(arena.figures().first().speed.total_cmp(&700.0).is_gt(), faster);
        assert!(arena.until(NOTHING, |scene| scene.figures.first().speed == 700.0) > 3.0);
    }
    let mut arena = empty();
    arena.touch_shard(Colour::Ward);
    arena.run(2.0, NOTHING);
    arena.touch_shard(Colour::Ward);
    assert!(arena.figures().first().statuses[Status::Shield as usize].value < 120);
}

#[test]
fn losing_the_ball_costs_the_chain_and_a_longer_wait_each_time_until_the_bow_returns_one() {
    let mut arena = Arena::set_up(Setup::new(Mode::Fusion, Seed(1)), |rules| rules.siege = None);
    let wait_after_loss = |arena: &mut Arena| {
        let ball = arena.the(Tag::Ball).id;
        arena.move_thing(ball, Vec2::new(300.0, -500.0));
        arena.until_cue(Cue::LastBallLost);
        arena.until_cue(Cue::BallServed)
    };
    arena.touch_shard(Colour::Star);
    for expected in [2.0, 4.0, 6.0, 12.0, 12.0] {
        arena.until_cue(Cue::BallLaunched);
        assert_near(wait_after_loss(&mut arena), expected, 0.001);
    }
    assert_eq!((links(&mut arena), arena.health()), (0, 6));

    arena.until_cue(Cue::BallLaunched);
    arena.until_cue(Cue::BallRebounded);
    let (ball, ship) = (arena.the(Tag::Ball).id, arena.player());
    arena.until(NOTHING, |scene| scene.thing(ball).unwrap().velocity.y < 0.0);
    arena.move_thing(ball, ship + Vec2::Y * 45.0);
    arena.until_cue(Cue::BallReturned);
    assert_near(wait_after_loss(&mut arena), 2.0, 0.001);
}

#[test]
fn ten_links_double_the_score() {
    let mut arena = empty();
    (0..10).for_each(|_| arena.touch_shard(Colour::Star));
    assert_eq!((arena.score(), arena.heard(Cue::MultiplierRaised)), (2500, 1));
    arena.touch_shard(Colour::Star);
    assert_eq!(arena.score(), 3000);
}

#[test]
fn two_shots_and_a_wreck_in_one_tick_give_one_death_and_one_reward() {
    let mut arena = empty();
    let rules = arena.rules.wrecks.clone().unwrap();
    arena.act(move |mut objects: Objects| _ = objects.spawn(wreck(&rules, Vec2::ZERO, Vec2::Y, 0)));
    arena.run(0.2, NOTHING);
    let place = arena.the(Tag::Wreck).position;
    arena.enemy("dart", place);
    (0..2).for_each(|_| arena.projectile(Side::Shot, place, Vec2::Y, 100));
    arena.tick(NOTHING);
    assert_eq!((arena.heard(Cue::WreckBurst), arena.all(Tag::Shot).len()), (1, 0));
    assert_eq!(
        (
            arena.heard(Cue::EnemyKilled),
            arena.score(),
            links(&mut arena),
            arena.all(Tag::Wreck).len()
        ),
        (1, 150, 1, 1)
    );
}

#[test]
fn a_wreck_breaks_a_brick_and_never_hurts_the_player() {
    let mut arena = empty();
    let (rules, below) = (arena.rules.wrecks.clone().unwrap(), arena.player() - Vec2::Y * 60.0);
    arena.brick(below + Vec2::Y * 140.0, Some(1), None);
    arena.act(move |mut objects: Objects| _ = objects.spawn(wreck(&rules, below, Vec2::Y, 0)));
    arena.until_cue(Cue::BrickBroken);
    assert_eq!(arena.health(), 6);
}

#[test]
fn autofire_shoots_only_when_an_enemy_is_first_in_line() {
    let mut arena = empty();
    arena.run(0.5, Button::Autofire);
    arena.enemy("warden", Vec2::Y * 300.0);
    arena.shard(Colour::Heart, Vec2::Y * 200.0);
    arena.run(0.1, NOTHING);
    arena.run(1.0, Button::Autofire);
    assert_eq!(arena.heard(Cue::ShotFired), 0);
    let shard = arena.shards()[0].id;
    arena.move_thing(shard, Vec2::X * 300.0);
    arena.run(0.1, Button::Autofire);
    assert_eq!(arena.heard(Cue::ShotFired), 1);
}

/// The first formation, with a ship that nothing shoots and a ball that is never launched.
fn besieged(difficulty: Difficulty, rows: &[&str]) -> Arena {
    let setup =
        Setup { rule_set: RuleSet::Standard(difficulty), ..Setup::new(Mode::Fusion, Seed(1)) };
    let mut arena = Arena::set_up(setup, |rules| {
        rules.contacts.clear();
        rules.paddle.as_mut().unwrap().launch_after.0 = 1e4;
        let siege = rules.siege.as_mut().unwrap();
        let sector = &mut siege.sectors[0];
        let formation = Formation { rows: rows.iter().map(|&row| row.into()).collect() };
        sector.formations = std::sync::Arc::new(vec![(String::new(), formation)]);
        (siege.headroom, sector.escorts, sector.waves) = (450.0, 0, [1; 3]);
        sector.raids.clear();
    });
    arena.run(2.0, NOTHING);
    arena
}

#[test]
fn a_formation_is_beaten_when_its_turrets_and_three_quarters_of_its_bricks_are_gone() {
    let mut arena = besieged(Difficulty::Normal, &["yyyyTyyyy#"]);
    let targets = [
        &arena.all(Tag::Enemy)[..],
        &arena
            .all(Tag::Brick)
            .into_iter()
            .filter(|it| it.health.is_some())
            .take(6)
            .collect::<Vec<_>>(),
    ]
    .concat();
    for target in targets {
        assert!(!arena.figures().is_cleared);
        arena.destroy(target.id);
    }
    assert_eq!(
        (arena.figures().is_cleared, arena.heard(Cue::BrickShattered), arena.all(Tag::Brick).len()),
        (true, 3 + 6, 0),
        "the bricks that are left shatter, and the shards of the rest"
    );
    arena.until(Button::PickFirst, |scene| scene.figures.stage == Some(Stage(2)));
    arena.run(2.0, NOTHING);
    assert_eq!(arena.all(Tag::Brick).len(), 9);
}

#[test]
fn a_row_that_reaches_the_zone_shatters_and_costs_one_hull_unless_it_is_all_steel() {
    let mut arena = besieged(Difficulty::Normal, &["yyyy", "gggg", "####"]);
    assert_eq!(arena.all(Tag::Brick)[0].velocity, Vec2::NEG_Y * 9.0);
    for (bricks, hull) in [(8, 6), (4, 5)] {
        arena.until_cue(Cue::BrickShattered);
        assert_eq!((arena.all(Tag::Brick).len(), arena.health()), (bricks, hull));
    }
}

#[test]
fn each_difficulty_fires_more_and_descends_faster_than_the_last() {
    let measured = Difficulty::ALL.map(|difficulty| {
        let mut arena = besieged(difficulty, &["yTy"]);
        arena.game.world_mut().resource_mut::<prismfall::content::rules::SiegeRules>().descent =
            1.0;
        arena.run(20.0, NOTHING);
        (arena.heard(Cue::EnemyFired), -arena.all(Tag::Brick)[0].velocity.y)
    });
    assert!(measured.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1), "{measured:?}");
}

#[test]
fn easy_gives_more_hull_and_more_lives() {
    let [fusion, shooter] = [Mode::Fusion, Mode::Shooter].map(|mode| {
        let rule_set = RuleSet::Standard(Difficulty::Easy);
        Arena::set_up(Setup { rule_set, ..Setup::new(mode, Seed(1)) }, |_| {}).figures()
    });
    assert_eq!((fusion.first().health.unwrap().value, shooter.lives), (10, Some(8)));
}

#[test]
fn a_formation_that_crashes_into_the_zone_pays_nothing() {
    let mut arena = besieged(Difficulty::Normal, &["yyTyy"]);
    arena.until_cue(Cue::BrickShattered);
    arena.run(2.0, NOTHING);
    assert_eq!((arena.score(), arena.figures().totals.stages_cleared, arena.health()), (0, 0, 5));
    assert_eq!(arena.all(Tag::Brick).len(), 4, "another takes its place");
    assert!(arena.figures().is_formation_lost);
    arena.run(2.5, NOTHING);
    assert!(!arena.figures().is_formation_lost);
}

#[test]
fn a_formation_of_one_thing_does_not_count_when_it_crashes() {
    for rows in ["T", "y"] {
        let mut arena = besieged(Difficulty::Normal, &[rows]);
        arena.until(NOTHING, |scene| scene.figures.is_formation_lost || scene.figures.is_cleared);
        assert!(!arena.figures().is_cleared, "{rows}");
    }
}
