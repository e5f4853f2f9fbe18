//! Standard Breaker.

mod bricks;
mod drops;
mod runs;

use std::sync::Arc;

use bevy::prelude::*;
use prismfall::{
    bot::Skill,
    content::{
        Course, Difficulty, Mode, Outside, RuleSet, Rules, Seed, Setup, Stage, Status, files,
        levels::LevelSet,
    },
    replay::{self, Recorder},
    scene::{Cue, Mark, Medal, Outcome, Tag},
    sim::{Button, Match, Steer, TickInput, breaker::ball::Ball, health::Damage, objects::Objects},
};

use crate::arena::*;

/// Far from everything else, so that a level does not end in the middle of a test.
const KEEPERS: &str = "cccc..........";

fn set_of(levels: &[String]) -> LevelSet {
    let levels: String = levels.iter().map(|level| format!("(title: \"\", {level}),")).collect();
    files::from_ron(&format!("(title: \"\", levels: [{levels}])")).unwrap()
}

fn playing(set: &LevelSet, change: impl FnOnce(&mut Setup)) -> Arena {
    let mut setup = Setup { course: Course::through(set), ..Setup::new(Mode::Breaker, Seed(1)) };
    change(&mut setup);
    let rules = Rules::with_outside(&setup, &Outside::Levels(Arc::new(set.clone()))).unwrap();
    Arena { game: Match::new(setup, &rules), rules, cues: Vec::new() }
}

/// A level without a ball, whose rows start at row 5.
fn level_with(rows: &[&str], rest: &str) -> Arena {
    let rows = [&[KEEPERS], &[".............."; 4][..], rows].concat();
    without_ball(playing(&set_of(&[format!("bricks: {rows:?}, {rest}")]), |_| {}))
}

fn without_ball(mut arena: Arena) -> Arena {
    arena.act(|mut objects: Objects, balls: Query<Entity, With<Ball>>| {
        balls.iter().for_each(|ball| _ = objects.remove(ball))
    });
    arena.tick(NOTHING);
    arena
}

fn level(rows: &[&str]) -> Arena {
    level_with(rows, "")
}

fn cell(column: u32, row: u32) -> Vec2 {
    Vec2::new(column as f32 * 60.0 - 390.0, 405.0 - row as f32 * 30.0)
}

fn bricks(arena: &mut Arena) -> Vec<prismfall::scene::Thing> {
    arena.all(Tag::Brick).into_iter().filter(|brick| brick.position.y < 400.0).collect()
}

fn strike(arena: &mut Arena, at: Vec2, amount: u32) {
    let id = arena
        .game
        .scene()
        .things
        .iter()
        .find(|it| it.health.is_some() && it.position.distance(at) < 1.0)
        .unwrap()
        .id;
    let entity = arena.entity(id);
    arena.game.world_mut().write_message(Damage::to(entity, amount));
    arena.tick(NOTHING);
}

fn shoot_up_at(arena: &mut Arena, at: Vec2) {
    arena.ball(at - Vec2::Y * 60.0, Vec2::Y * 540.0);
}

fn take(arena: &mut Arena, item: &str) {
    arena.take_item(item);
    arena.run(0.02, NOTHING);
}

fn ball_speed(arena: &mut Arena) -> f32 {
    arena.all(Tag::Ball)[0].velocity.length()
}
