use super::*;

#[test]
fn the_ball_speeds_up_through_a_rally_unless_a_drop_sets_its_speed() {
    let mut arena = level(&[]);
    arena.ball(Vec2::ZERO, Vec2::NEG_Y * 540.0);
    let speeds = [0; 3].map(|_| {
        arena.until_cue(Cue::BallReturned);
        arena.tick(NOTHING);
        ball_speed(&mut arena)
    });
    assert!(speeds.is_sorted_by(|a, b| a < b), "{speeds:?}");
    take(&mut arena, "item-slow");
    assert!(ball_speed(&mut arena) < speeds[0] * 0.85);
    ["item-cancel", "item-fast"].iter().for_each(|item| take(&mut arena, item));
    assert!(ball_speed(&mut arena) > speeds[2] * 1.2);
}

#[test]
fn bending_pulls_the_ball_towards_the_paddle_until_the_meter_is_spent() {
    let mut arena = level(&[]);
    arena.ball(Vec2::new(350.0, -300.0), Vec2::Y * 540.0);
    arena.run(0.3, Button::Second);
    assert!(arena.the(Tag::Ball).velocity.x < -200.0 && arena.figures().is_bending);
    arena.run(1.4, Button::Second);
    assert!(arena.figures().meter.unwrap().value == 0 && !arena.figures().is_bending);
}

#[test]
fn the_chain_is_the_bricks_broken_between_two_touches_of_the_paddle() {
    let mut arena = level(&["ddddd........."]);
    (0..5).for_each(|column| strike(&mut arena, cell(column, 5), 1));
    assert_eq!((arena.figures().chain.unwrap().links, arena.score()), (5, 600));
    arena.ball(Vec2::Y * -300.0, Vec2::NEG_Y * 540.0);
    arena.until_cue(Cue::BallReturned);
    assert_eq!(arena.figures().chain.unwrap().links, 0);
}

#[test]
fn time_and_lives_give_the_medal_and_the_next_level_keeps_score_and_lives() {
    for (waits, loses, medal) in [
        (false, false, Medal::Gold),
        (true, false, Medal::Silver),
        (false, true, Medal::Silver),
        (true, true, Medal::Bronze),
    ] {
        let levels = [
            r#"par: 2, bricks: ["d............."]"#,
            r#"bricks: ["EE"]"#,
            r#"bricks: ["..d..........."]"#,
        ];
        let mut arena = playing(&set_of(&levels.map(String::from)), |_| {});
        let lives = arena.figures().lives.unwrap() - u32::from(loses);
        arena.tick(Button::Fire);
        let ball = arena.the(Tag::Ball).id;
        arena.move_thing(ball, Vec2::new(300.0, if loses { -500.0 } else { 0.0 }));
        arena.run(0.1, NOTHING);
        let mut arena = without_ball(arena);
        arena.run(if waits { 2.0 } else { 0.0 }, NOTHING);
        strike(&mut arena, cell(0, 0), 1);
        assert_eq!(arena.figures().medal, Some(medal));

        let score = arena.score();
        arena.until(NOTHING, |scene| scene.figures.stage == Some(Stage(2)));
        assert_eq!(
            (arena.score(), arena.figures().lives, arena.all(Tag::Ball).len()),
            (score, Some(lives), 1)
        );
        strike(&mut arena, cell(2, 0), 1);
        arena.until_cue(Cue::Won);
    }
}

#[test]
fn help_ends_a_sealed_level_for_a_player_who_keeps_returning_the_ball_and_scores_nothing() {
    let sealed =
        set_of(&[r#"bricks: ["zzzzzzzzzzzzzz", "cccccccccccccc", "EEEEEEEEEEEEEE"]"#.into()]);
    let (mut arena, mut first_help) = (playing(&sealed, |setup| setup.practice = true), None);
    arena.let_a_bot_play(Skill::Expert, 120, |scene| {
        first_help = first_help.or(scene.tagged(Tag::Wisp).next().map(|_| scene.tick.seconds()));
        assert!(scene.figures.totals.score == 0 || scene.figures.medal.is_some());
    });
    assert!(
        arena.game.outcome() == Some(Outcome::Won) && (10.0..14.0).contains(&first_help.unwrap())
    );

    let mut arena = playing(&sealed, |setup| setup.practice = true);
    arena.tick(Button::Fire);
    for _ in 0..40 * 120 {
        let away =
            arena.all(Tag::Ball).first().map_or(0.0, |ball| -400.0 * ball.position.x.signum());
        arena.tick(Steer::pointer(Vec2::X * away));
    }
    assert_eq!(arena.heard(Cue::HelpSent), 0);
}

#[test]
fn help_comes_at_once_for_the_last_three_bricks() {
    let mut arena = level(&[]);
    for (column, sent) in [(None, 0), (Some(0), 1)] {
        column.into_iter().for_each(|column| strike(&mut arena, cell(column, 0), 3));
        arena.ball(Vec2::Y * -300.0, Vec2::NEG_Y * 540.0);
        arena.run(1.2, NOTHING);
        assert_eq!(arena.heard(Cue::HelpSent), sent);
    }
}

#[test]
fn no_help_comes_against_a_boss_that_is_being_hurt() {
    let mut arena = without_ball(playing(
        &set_of(&[r#"bricks: [".............."], boss: "geode""#.into()]),
        |setup| setup.practice = true,
    ));
    arena.until(NOTHING, |scene| scene.tagged(Tag::Boss).count() == 1);
    for round in 0..8 {
        // It is hurt in the first five rounds, and left alone in the rest.
        let boss = arena.the(Tag::Boss).id;
        let boss = arena.entity(boss);
        arena.game.world_mut().write_message(Damage::to(boss, u32::from(round < 5)));
        arena.run(3.0, NOTHING);
        arena.ball(Vec2::Y * -300.0, Vec2::NEG_Y * 540.0);
        arena.until_cue(Cue::BallReturned);
        arena = without_ball(arena);
        assert_eq!(arena.heard(Cue::HelpSent), usize::from(round == 7));
    }
}

#[test]
fn every_boss_warns_announces_each_attack_has_three_phases_and_ends_its_world() {
    for world in 1..=5 {
        let setup = Setup {
            stage: Stage(12 * world),
            practice: true,
            ..Setup::new(Mode::Breaker, Seed(1))
        };
        let (mut arena, mut announced_at) = (Arena::set_up(setup, |_| {}), None);
        arena.let_a_bot_play(Skill::Expert, 400, |scene| {
            for happening in &scene.happenings {
                match happening.cue {
                    Cue::BossCharged => announced_at = Some(scene.tick),
                    Cue::EnemyFired | Cue::BeamFired => {
                        assert!(scene.tick.since(announced_at.unwrap()).seconds() > 0.7)
                    }
                    _ => {}
                }
            }
        });
        let heard = [Cue::BossWarned, Cue::BossEnraged, Cue::BossKilled, Cue::Won]
            .map(|cue| arena.heard(cue));
        assert!(
            heard == [1, 2, 1, 1] && arena.heard(Cue::BossCharged) > 3,
            "world {world}: {heard:?}"
        );
    }
}

#[test]
fn a_broken_part_attacks_no_more_and_a_bullet_stuns_the_paddle() {
    let mut arena = without_ball(playing(
        &set_of(&[r#"bricks: [".............."], boss: "geode""#.into()]),
        |_| {},
    ));
    arena.until_cue(Cue::PaddleStunned);
    assert!(arena.figures().has(Status::Frozen));
    for part in arena.all(Tag::Armour) {
        let entity = arena.entity(part.id);
        arena.game.world_mut().write_message(Damage::to(entity, 99));
    }
    arena.run(1.0, NOTHING);
    arena.cues.clear();
    arena.run(15.0, NOTHING);
    assert_eq!((arena.heard(Cue::EnemyFired), arena.all(Tag::Boss).len()), (0, 1));
}

#[test]
fn the_endless_run_deals_every_level_before_any_again_with_a_boss_every_twelfth() {
    let setup = Setup { course: Course::Endless, ..Setup::new(Mode::Breaker, Seed(5)) };
    let campaign = Rules::of(&setup).unwrap().campaign.unwrap();
    let stops: Vec<_> =
        (1..=130).map(|stage| campaign.stop(&setup, Stage(stage)).unwrap()).collect();
    assert!((1..).zip(&stops).all(|(number, stop)| !setup.ends_with(Stage(number))
        && stop.level.boss.is_some() == (number % 12 == 0)));
    assert!(
        (0..60).all(|index| stops[..index].iter().all(|stop| stop.level != stops[index].level))
    );
}

#[test]
fn a_replay_through_an_outside_set_holds_the_set_and_spans_its_levels() {
    let set = Arc::new(set_of(&[r#"bricks: ["d"]"#.into(), r#"bricks: ["*"]"#.into()]));
    let mut arena = playing(&set, |_| {});
    let mut recorder =
        Recorder::new(*arena.game.world().resource(), Outside::Levels(set), &arena.rules);
    for tick in 0..120 * 12 {
        let input = if tick % 2 == 0 { Button::Fire.into() } else { TickInput::default() };
        recorder.tick(&mut arena.game, input.into());
    }
    let mut replay = replay::decode(&replay::encode(&recorder.replay(&mut arena.game))).unwrap();
    assert_eq!(replay.verify().unwrap().ending.outcome, Some(Outcome::Won));
    replay.proof.outside = Outside::Nothing;
    assert!(replay.verify().is_err());
}
