use prismfall::{
    bot::{Bot, Skill},
    content::{Mode, Rules, Seed, Setup},
    sim::{Inputs, Match, StateHash, dice::Dice},
};

/// The inputs of a bot's first seconds, and the hash that they come to.
pub fn bot_run(setup: Setup, seconds: u32) -> (Vec<Inputs>, StateHash) {
    let rules = Rules::of(&setup).unwrap();
    let (mut game, mut bot) =
        (Match::new(setup, &rules), Bot::new(Skill::Expert, setup.seed, &rules));
    let mut play = |_| {
        let input = bot.input(&mut game);
        game.tick(input);
        input
    };
    ((0..seconds * 120).map(&mut play).collect(), game.hash())
}

#[test]
fn the_same_seed_and_inputs_give_the_same_hash_after_a_restart_and_another_seed_another() {
    for mode in Mode::ALL {
        let setup = Setup::new(mode, Seed(7));
        let (inputs, hash) = bot_run(setup, 20);
        let rules = Rules::of(&setup).unwrap();
        let (mut same, mut other) =
            (Match::new(setup, &rules), Match::new(Setup { seed: Seed(8), ..setup }, &rules));
        // Side by side, and watched at every tick, which the first run was not.
        for &input in &inputs {
            same.tick(input);
            same.scene();
            other.tick(input);
        }
        assert_eq!(same.hash(), hash, "{mode}");
        assert_ne!(other.hash(), hash, "{mode}");
    }
}

/// A new version of `rand` that changed these would break every replay.
#[test]
fn the_dice_roll_the_same_everywhere() {
    let mut dice = Dice::new(Seed(1));
    assert_eq!(
        (dice.roll(1000), dice.between(0.0, 1.0).to_bits(), dice.direction().x.to_bits()),
        (811, 1061110337, 1062139698)
    );
}
