//! Standard Shooter.

use std::collections::BTreeSet;

use bevy::prelude::*;
use prismfall::{
    bot::Skill,
    content::{
        Course, Craft, Mode, Seat, Seed, Setup, Stage, Status,
        rules::{Beat, Growing},
    },
    scene::{Cue, Guard, Outcome, Tag},
    sim::{Button, Inputs, Steer, TickInput, projectiles::Side},
};

use crate::arena::*;

fn usual() -> Setup {
    Setup::new(Mode::Shooter, Seed(1))
}

fn calm() -> Arena {
    Arena::calm(usual(), |_| {})
}

#[test]
fn focus_slows_the_ship_and_narrows_the_spread() {
    let [wide, focused] = [false, true].map(|focus| {
        let (mut arena, fire) = (calm(), TickInput::from(Button::Fire));
        arena.tick(TickInput {
            steer: Steer::stick(Vec2::X),
            buttons: fire.buttons.with(Button::Focus, focus),
        });
        (arena.player().x, arena.all(Tag::Shot)[0].velocity.x.abs())
    });
    assert!(focused.0 < wide.0 / 2.0 && focused.1 < wide.1 / 2.0, "{wide:?} {focused:?}");
}

#[test]
fn only_the_lance_pierces_and_only_seekers_turn() {
    let kills = |craft, places: &[Vec2]| {
        let mut arena = Arena::calm(Setup { craft: Craft(craft), ..usual() }, |rules| {
            rules.enemies.as_mut().unwrap().kinds.get_mut("mote").unwrap().health =
                Growing { base: 1, per_stage: 0 };
        });
        places.iter().for_each(|&place| arena.enemy("mote", place));
        arena.tick(Button::Fire);
        arena.run(1.2, NOTHING);
        arena.figures().totals.kills
    };
    assert_eq!(
        [0, 1].map(|craft| kills(craft, &[100.0, 200.0, 300.0].map(|y| Vec2::Y * y))),
        [1, 3]
    );
    assert_eq!([0, 1, 2].map(|craft| kills(craft, &[Vec2::new(250.0, 200.0)])), [0, 0, 1]);
}

#[test]
fn each_weapon_has_four_levels_and_a_hit_takes_one() {
    for craft in 0..3 {
        let mut arena = Arena::calm(Setup { craft: Craft(craft), ..usual() }, |_| {});
        let level = |arena: &mut Arena| arena.figures().first().power.unwrap().barrels.value;
        for expected in [2, 3, 4, 4] {
            arena.take_item("item-power");
            assert_eq!(level(&mut arena), expected);
        }
        arena.shoot_the_player();
        arena.until_cue(Cue::LifeLost);
        assert_eq!(level(&mut arena), 3);
    }
}

#[test]
fn a_bullet_that_passes_the_core_grazes_once_and_does_no_harm() {
    let mut arena = calm();
    let (beside, lives) = (arena.player() + Vec2::new(16.0, 60.0), arena.figures().lives);
    arena.projectile(Side::Bullet, beside, Vec2::NEG_Y * 200.0, 1);
    arena.run(1.0, NOTHING);
    assert_eq!((arena.heard(Cue::Grazed), arena.score(), arena.figures().lives), (1, 20, lives));
}

#[test]
fn a_bomb_turns_bullets_into_score_hurts_enemies_and_shields_until_none_is_left() {
    let mut arena = calm();
    arena.enemy("mote", Vec2::splat(300.0));
    (0..5).for_each(|it| arena.projectile(Side::Bullet, Vec2::X * 60.0 * it as f32, Vec2::Y, 1));
    let stock = arena.figures().first().bombs.unwrap();
    arena.run(1.0, Button::Second);
    let figures = arena.figures();
    assert_eq!(
        (arena.all(Tag::Bullet).len(), figures.totals.kills, figures.totals.score),
        (0, 1, 100)
    );
    assert!(figures.has(Status::Shield) && figures.first().bombs == Some(stock - 1));
    for _ in 0..stock {
        arena.run(1.5, NOTHING);
        arena.tick(Button::Second);
    }
    assert_eq!(arena.heard(Cue::Bombed), stock as usize);
}

#[test]
fn kills_build_a_chain_that_fades_without_them() {
    let mut arena = calm();
    (0..3).for_each(|_| arena.enemy("mote", Vec2::ZERO));
    arena.destroy_all(Tag::Enemy);
    assert_eq!(arena.figures().chain.unwrap().links, 3);
    assert_near(arena.until(NOTHING, |scene| scene.figures.chain.unwrap().links == 0), 4.0, 0.02);
}

#[test]
fn the_stages_send_at_least_twelve_kinds_and_have_twelve_different_bosses() {
    let sortie = prismfall::content::Rules::of(&usual()).unwrap().sortie.unwrap();
    let (mut kinds, mut bosses) = (BTreeSet::new(), BTreeSet::new());
    for beat in sortie.stages.iter().flat_map(|(_, timeline)| &timeline.beats) {
        match beat {
            Beat::Send(squad) => _ = kinds.insert(&squad.kind),
            Beat::Boss(name) => _ = bosses.insert(name),
            Beat::Wait(_) => {}
        }
    }
    assert!(kinds.len() >= 12 && bosses.len() == 12, "{kinds:?} {bosses:?}");
}

#[test]
fn no_blow_skips_a_boss_phase_and_a_new_phase_wipes_the_bullets() {
    let mut arena =
        Arena::set_up(Setup { course: Course::BossRush, practice: true, ..usual() }, |_| {});
    let mut phases = Vec::new();
    while arena.figures().stage == Some(Stage(1)) && !arena.figures().is_cleared {
        arena.until(NOTHING, |scene| {
            scene.figures.boss_guard.is_none() && scene.tagged(Tag::Bullet).count() > 0
        });
        phases.push(arena.figures().boss_phase.unwrap());
        arena.destroy_all(Tag::Boss);
        arena.run(0.05, NOTHING);
        assert_eq!(arena.all(Tag::Bullet).len(), 0);
        let figures = arena.figures();
        assert_eq!(
            figures.boss_guard == Some(Guard::Respite),
            figures.boss_phase.is_some(),
            "{phases:?} {figures:?}"
        );
        if phases.len() == 5 {
            arena.until(NOTHING, |scene| scene.figures.is_cleared);
        }
    }
    assert_eq!(phases, [1, 2, 3, 4, 5]);
}

#[test]
fn a_practised_phase_is_fought_alone() {
    let setup = Setup { course: Course::Phase(4), stage: Stage(2), practice: true, ..usual() };
    let (mut arena, mut phases) = (Arena::set_up(setup, |_| {}), BTreeSet::new());
    arena.let_a_bot_play(Skill::Expert, 90, |scene| phases.extend(scene.figures.boss_phase));
    assert_eq!((arena.game.outcome(), phases), (Some(Outcome::Won), [4].into()));
}

#[test]
fn power_bombs_lives_and_score_go_on_to_the_next_stage_and_only_endless_has_a_seventh() {
    let brief = |course, stage| {
        let setup = Setup { course, stage: Stage(stage), ..usual() };
        Arena::set_up(setup, |rules| set_timelines(rules, 5.0))
    };
    let mut arena = brief(Course::Usual, 1);
    arena.run(1.0, NOTHING);
    ["item-power", "item-bomb", "item-life"].into_iter().for_each(|item| arena.take_item(item));
    arena.until_cue(Cue::StageCleared);
    let kit = |arena: &mut Arena| {
        let figures = arena.figures();
        (figures.first().power, figures.first().bombs, figures.lives, figures.totals.score)
    };
    let before = kit(&mut arena);
    arena.until(NOTHING, |scene| scene.figures.stage == Some(Stage(2)));
    assert_eq!(
        (kit(&mut arena), before.1),
        (before, Some(arena.rules.bombs.as_ref().unwrap().start + 1))
    );

    brief(Course::Usual, 6).until_cue(Cue::Won);
    brief(Course::Endless, 6).until(NOTHING, |scene| scene.figures.stage == Some(Stage(7)));
}

#[test]
fn two_ships_answer_their_own_seats_and_share_their_lives() {
    let mut arena = Arena::calm(Setup { two_players: true, ..usual() }, |_| {});
    let lives = arena.figures().lives.unwrap();
    arena.tick_both(Inputs([Steer::stick(Vec2::Y).into(), Button::Fire.into()]));
    let [first, second] =
        Seat::BOTH.map(|seat| arena.game.scene().player_in(seat).unwrap().position);
    let shots = arena.all(Tag::Shot);
    assert!(first.y > second.y && !shots.is_empty() && shots.iter().all(|it| it.position.x > 0.0));
    arena.projectile(Side::Bullet, second, Vec2::NEG_Y, 1);
    arena.tick(NOTHING);
    assert_eq!((arena.figures().lives, arena.player()), (Some(lives - 1), first));
}
