//! The size of a 15-minute replay of each mode, and the time to open it and to seek in it.

use std::time::{Duration, Instant};

use bevy::math::Vec2;
use prismfall::{
    bot::{Bot, Skill},
    content::{Course, Craft, Difficulty, Mode, Outside, RuleSet, Rules, Seed, Setup},
    replay::{self, Projector, Recorder},
    scene::Scene,
    sim::{Match, Steer, dice::Dice},
    units::{Seconds, Ticks},
};

const LENGTH: Seconds = Seconds(900.0);
const SEEKS: usize = 500;

/// A bot steers through a pointer that trembles at every tick, which is the most that a mouse can cost.
fn record(setup: Setup) -> anyhow::Result<(Vec<u8>, Ticks)> {
    let rules = Rules::of(&setup)?;
    let (mut game, mut bot) =
        (Match::new(setup, &rules), Bot::new(Skill::Average, setup.seed, &rules));
    let (mut recorder, mut dice) =
        (Recorder::new(setup, Outside::Nothing, &rules), Dice::new(setup.seed));
    while game.ticks() < LENGTH.ticks() && game.outcome().is_none() {
        let mut inputs = bot.input(&mut game);
        let player = game.scene().player().map_or(Vec2::ZERO, |player| player.position);
        let steer = &mut inputs.0[0].steer;
        *steer = Steer::pointer(
            steer.target().unwrap_or(player + 8.0 * steer.tilt()) + dice.direction(),
        );
        recorder.tick(&mut game, inputs);
    }
    Ok((replay::encode(&recorder.replay(&mut game)), game.ticks()))
}

fn main() -> anyhow::Result<()> {
    let usual = |mode| {
        let course = if mode == Mode::Fusion { Course::Usual } else { Course::Endless };
        Setup { course, practice: true, ..Setup::new(mode, Seed(1)) }
    };
    let rule_set = RuleSet::Standard(Difficulty::Expert);
    let busiest = Setup { rule_set, craft: Craft(2), two_players: true, ..usual(Mode::Shooter) };
    let runs =
        Mode::ALL.map(|mode| (mode.name(), usual(mode))).into_iter().chain([("busiest", busiest)]);
    println!(
        "{:>8} {:>8} {:>8} {:>8} {:>16}",
        "run", "seconds", "MB", "open ms", "slowest seek ms"
    );
    for (name, setup) in runs {
        let (bytes, ticks) = record(setup)?;
        let start = Instant::now();
        let mut projector = Projector::new(replay::decode(&bytes)?.picture_to_watch(&|_| true)?);
        let opening = start.elapsed();
        let (mut dice, mut scene, mut slowest) =
            (Dice::new(Seed(1)), Scene::default(), Duration::ZERO);
        for _ in 0..SEEKS {
            let start = Instant::now();
            projector.show(Ticks(dice.roll(ticks.0)), &mut scene)?;
            slowest = slowest.max(start.elapsed());
        }
        let [opening, slowest] = [opening, slowest].map(|time| time.as_secs_f64() * 1e3);
        let (seconds, megabytes) = (ticks.seconds(), bytes.len() as f64 / 1e6);
        println!("{name:>8} {seconds:>8.0} {megabytes:>8.2} {opening:>8.1} {slowest:>16.1}");
    }
    Ok(())
}
