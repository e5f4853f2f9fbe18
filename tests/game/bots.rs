use prismfall::{
    bot::{Bot, Skill},
    content::{Mode, Rules},
    scene::Outcome,
    sim::Match,
};

fn play(mode: Mode, skill: Skill, seed: u64, seconds: u32) -> Match {
    let setup = crate::arena::classic(mode, seed);
    let rules = Rules::of(&setup).unwrap();
    let (mut game, mut bot) = (Match::new(setup, &rules), Bot::new(skill, setup.seed, &rules));
    while game.outcome().is_none() && game.ticks().0 < seconds * 120 {
        let input = bot.input(&mut game);
        game.tick(input);
        if game.ticks().is_whole_second() {
            let scene = game.scene();
            let is_sound = |at: bevy::math::Vec2| at.abs().cmplt(scene.field + 500.0).all();
            assert!(
                scene.things.iter().all(|thing| is_sound(thing.position)),
                "{mode}, seed {seed}"
            );
        }
    }
    game
}

#[test]
fn a_player_who_gives_no_input_always_loses() {
    for mode in Mode::ALL {
        for seed in 1..=5 {
            assert_eq!(
                play(mode, Skill::Idle, seed, 600).outcome(),
                Some(Outcome::Lost),
                "{mode}, seed {seed}"
            );
        }
    }
}

#[test]
fn the_expert_wins_breaker_and_holds_its_own_in_the_endless_modes() {
    assert_eq!(play(Mode::Breaker, Skill::Expert, 1, 400).outcome(), Some(Outcome::Won));
    assert_eq!(play(Mode::Dodge, Skill::Expert, 1, 60).outcome(), None);
    for (mode, stages) in [(Mode::Shooter, 5), (Mode::Fusion, 2)] {
        assert!(
            play(mode, Skill::Expert, 1, 120).scene().figures.totals.stages_cleared >= stages,
            "{mode}"
        );
    }
}
