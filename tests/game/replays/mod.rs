//! Recording, proving, watching and continuing a run.

mod files;
mod picture;
mod resume;
mod shelf;

use prismfall::{
    bot::{Bot, Skill},
    content::{Mode, Outside, Rules, Seed, Setup, Stage},
    replay::{self, Recorder, Replay, ReplayError},
    scene::Scene,
    sim::Match,
    units::Ticks,
};

/// The expert plays under these rules until `is_done`, which sees each Scene after the first.
fn record_under(setup: Setup, rules: &Rules, mut is_done: impl FnMut(&Scene) -> bool) -> Replay {
    let (mut game, mut bot) =
        (Match::new(setup, rules), Bot::new(Skill::Expert, setup.seed, rules));
    let mut recorder = Recorder::new(setup, Outside::Nothing, rules);
    while game.outcome().is_none() && (game.ticks() == Ticks::ZERO || !is_done(game.scene())) {
        let input = bot.input(&mut game);
        recorder.tick(&mut game, input);
    }
    replay::decode(&replay::encode(&recorder.replay(&mut game))).unwrap()
}

fn record(setup: Setup, seconds: f32) -> Replay {
    record_under(setup, &Rules::of(&setup).unwrap(), |scene| scene.tick.seconds() >= seconds)
}

fn short() -> Replay {
    record(Setup::new(Mode::Breaker, Seed(3)), 6.0)
}

/// As an earlier version might have had them.
fn other_rules(setup: &Setup) -> Rules {
    let mut rules = Rules::of(setup).unwrap();
    rules.player.as_mut().unwrap().speed.start *= 0.9;
    rules.ball.iter_mut().for_each(|ball| ball.radius *= 1.1);
    rules
}
