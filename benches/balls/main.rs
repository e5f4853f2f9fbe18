//! Balls among 1,000 bricks: the game's own tick beside two other ways to run the same scene.

mod every_pair;
mod rapier;

use std::time::Duration;

use bevy::prelude::*;
use prismfall::{
    scene::{Scene, Tag},
    sim::{TickInput, modes::stress::Crowd},
    timing::Samples,
};

const COUNTS: [u32; 3] = [100, 1_000, 10_000];
/// Until the balls have spread out.
const WARM_UP_TICKS: usize = 4000;
/// A baseline builds its caches in these.
const SETTLING_TICKS: usize = 10;
const MOST_TIMED_TICKS: usize = 1200;
const BUDGET: Duration = Duration::from_secs(4);

fn median_micros(mut tick: impl FnMut()) -> f64 {
    (0..SETTLING_TICKS).for_each(|_| tick());
    Samples::take(MOST_TIMED_TICKS, BUDGET, tick).median().as_secs_f64() * 1e6
}

/// A baseline that let its balls escape would have an easier scene.
fn assert_all_inside(name: &str, balls: impl Iterator<Item = Vec2>, scene: &Scene) {
    let inside = balls.filter(|ball| ball.abs().cmple(scene.field / 2.0 + 10.0).all()).count();
    assert_eq!(inside, scene.tagged(Tag::Ball).count(), "{name} lost balls");
}

fn main() -> anyhow::Result<()> {
    println!("median microseconds a tick, and how many times as fast the game is");
    println!("{:>7} {:>9} {:>20} {:>20}", "balls", "game", "every pair", "Rapier with CCD");
    for count in COUNTS {
        let mut game = Crowd::Balls.build(count)?;
        (0..WARM_UP_TICKS).for_each(|_| game.tick(TickInput::default()));
        let scene = game.scene().clone();

        let own = median_micros(|| game.tick(TickInput::default()));
        assert_all_inside(
            "the game",
            game.scene().tagged(Tag::Ball).map(|ball| ball.position),
            &scene,
        );

        let mut pairs = every_pair::Baseline::of(&scene);
        let every_pair = median_micros(|| pairs.tick());
        assert_all_inside("every pair", pairs.balls().into_iter(), &scene);

        let mut bodies = rapier::Baseline::of(&scene);
        let rapier = median_micros(|| bodies.tick());
        assert_all_inside("Rapier", bodies.balls(), &scene);

        let beside = |micros: f64| format!("{micros:.1} ({:.1}x)", micros / own);
        println!("{count:>7} {own:>9.1} {:>20} {:>20}", beside(every_pair), beside(rapier));
    }
    Ok(())
}

/// The centre and half size of each brick, and of four walls.
fn boxes(scene: &Scene) -> impl Iterator<Item = (Vec2, Vec2)> {
    let walls = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].map(|side| {
        let half_size = side.abs() * 50.0 + side.abs().yx() * scene.field;
        (side * (scene.field / 2.0 + 50.0), half_size)
    });
    scene.tagged(Tag::Brick).map(|brick| (brick.position, brick.size / 2.0)).chain(walls)
}
