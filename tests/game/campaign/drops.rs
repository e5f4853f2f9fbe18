use super::*;

#[test]
fn a_brick_lets_its_drop_fall_but_no_bad_one_on_easy() {
    for (difficulty, bad) in [(Difficulty::Normal, 1), (Difficulty::Easy, 0)] {
        let set = set_of(&[r#"bricks: ["ddd..........."], drops: ["+-............"]"#.into()]);
        let mut arena = playing(&set, |setup| setup.rule_set = RuleSet::Standard(difficulty));
        (0..2).for_each(|column| strike(&mut arena, cell(column, 0), 1));
        assert_eq!(
            (arena.the(Tag::Item).look.name(), arena.all(Tag::BadItem).len()),
            ("item-wide", bad)
        );
    }
}

#[test]
fn each_timed_drop_lasts_as_long_as_in_lbreakout() {
    use Status::*;
    let timed = [
        ("gold", Gold, 20),
        ("catch", Sticky, 20),
        ("energy", Energy, 5),
        ("floor", Floor, 10),
        ("gun", Gun, 5),
        ("slow", Slow, 20),
        ("blast", Blast, 10),
        ("magnet", Magnet, 20),
        ("freeze", Frozen, 1),
        ("fast", Fast, 20),
        ("dark", Dark, 20),
        ("chaos", Chaos, 10),
        ("ghost", Ghost, 20),
        ("lure", Lure, 20),
        ("weak", Weak, 10),
    ];
    for (item, status, seconds) in timed {
        let mut arena = level(&[]);
        arena.take_item(&format!("item-{item}"));
        assert_near(arena.until(NOTHING, |scene| !scene.figures.has(status)), seconds as f32, 0.01);
    }
}

#[test]
fn the_drops_that_act_at_once_do_so() {
    let mut arena = level(&[]);
    [200, 500, 1000, 2000, 5000, 10000]
        .iter()
        .for_each(|points| take(&mut arena, &format!("item-points-{points}")));
    let (width, lives) = (arena.the(Tag::Player).size.x, arena.figures().lives.unwrap());
    ["item-wide", "item-wide", "item-narrow", "item-life", "item-ball", "item-gun", "item-time"]
        .iter()
        .for_each(|item| take(&mut arena, item));
    assert_eq!(
        (arena.score(), arena.the(Tag::Player).size.x, arena.figures().lives),
        (18_700, width + 35.0, Some(lives + 1))
    );
    assert_eq!(
        (
            arena.all(Tag::Ball).len(),
            arena.figures().first().statuses[Status::Gun as usize].value / 120
        ),
        (1, 11)
    );
    take(&mut arena, "item-cancel");
    assert!(!arena.figures().has(Status::Gun));
}

#[test]
fn a_joker_gives_each_good_drop_twice_and_removes_the_rest_and_a_random_drop_gives_another() {
    let mut arena = level(&[]);
    ["item-points-500", "item-dark", "item-joker"]
        .iter()
        .for_each(|item| arena.item(item, Vec2::ZERO, Vec2::NEG_Y));
    take(&mut arena, "item-joker");
    assert_eq!(
        (arena.score(), arena.figures().has(Status::Dark), arena.all(Tag::BadItem).len()),
        (1000, false, 0)
    );
    (0..30).for_each(|_| take(&mut arena, "item-random"));
    assert!(
        arena.score() > 1000
            && arena.figures().first().statuses.iter().any(|status| status.value > 0)
    );
}

#[test]
fn an_energy_ball_passes_through_and_breaks_all_but_adamant() {
    let mut arena =
        level(&["......E.......", "......#.......", "......c.......", "......@......."]);
    take(&mut arena, "item-energy");
    shoot_up_at(&mut arena, cell(6, 8));
    arena.until_cue(Cue::BrickHeld);
    assert_eq!((bricks(&mut arena).len(), arena.the(Tag::Ball).mark), (1, Mark::Piercing));
}

#[test]
fn an_explosive_ball_blasts_the_neighbours_of_what_it_hits_and_gold_makes_bricks_drop() {
    let mut arena = level(&[".....ccc......"]);
    ["item-blast", "item-gold"].iter().for_each(|item| take(&mut arena, item));
    shoot_up_at(&mut arena, cell(6, 5));
    arena.run(0.4, NOTHING);
    assert_eq!((bricks(&mut arena).len(), arena.all(Tag::Item).len()), (0, 3));
}

#[test]
fn a_weak_ball_fails_four_hits_in_ten() {
    let mut arena = level(&["cccccccccccccc"]);
    take(&mut arena, "item-weak");
    for _ in 0..2 {
        (0..12).for_each(|column| shoot_up_at(&mut arena, cell(column, 5)));
        arena.run(0.15, NOTHING);
    }
    assert!(
        (4..=15).contains(&arena.heard(Cue::BrickHeld))
            && arena.heard(Cue::BrickHeld) + arena.heard(Cue::BrickHit) == 24
    );
}

#[test]
fn the_gun_fires_only_while_it_lasts_and_breaks_bricks() {
    let mut arena = level(&["......dd......"]);
    arena.run(0.5, Button::Fire);
    assert_eq!(arena.heard(Cue::ShotFired), 0);
    take(&mut arena, "item-gun");
    arena.run(1.0, Button::Fire);
    assert_eq!(bricks(&mut arena).len(), 0);
}

#[test]
fn the_floor_sends_a_missed_ball_back_up_through_the_paddle() {
    let mut arena = level(&[]);
    take(&mut arena, "item-floor");
    arena.ball(Vec2::new(0.0, -385.0), Vec2::NEG_Y * 540.0);
    arena.run(0.5, NOTHING);
    let ball = arena.the(Tag::Ball);
    assert!(ball.position.x == 0.0 && ball.position.y > -300.0);
}

#[test]
fn a_frozen_paddle_keeps_still_a_ghost_one_must_move_and_a_sticky_one_holds_every_ball() {
    let mut arena = level(&[]);
    take(&mut arena, "item-freeze");
    arena.run(0.5, Steer::pointer(Vec2::X * 100.0));
    assert_eq!(arena.player().x, 0.0);

    for (item, steer, caught, returned) in
        [("item-ghost", 0.0, 0, 0), ("item-ghost", 0.02, 0, 2), ("item-catch", 0.0, 2, 0)]
    {
        let mut arena = level(&[]);
        take(&mut arena, item);
        [-200.0, -100.0].into_iter().for_each(|y| arena.ball(Vec2::Y * y, Vec2::NEG_Y * 540.0));
        arena.run(0.55, Steer::stick(Vec2::X * steer));
        assert_eq!(
            (arena.heard(Cue::BallCaught), arena.heard(Cue::BallReturned)),
            (caught, returned),
            "{item}"
        );
    }
}

#[test]
fn the_magnet_draws_good_drops_and_the_lure_bad_ones() {
    for (item, drawn) in [("item-magnet", Tag::Item), ("item-lure", Tag::BadItem)] {
        let mut arena = level(&[]);
        take(&mut arena, item);
        ["item-life", "item-dark"]
            .iter()
            .for_each(|item| arena.item(item, Vec2::splat(300.0), Vec2::NEG_Y));
        arena.run(2.0, NOTHING);
        [Tag::Item, Tag::BadItem].into_iter().for_each(|tag| {
            assert_near(arena.the(tag).position.x, if tag == drawn { 0.0 } else { 300.0 }, 0.1)
        });
    }
}

#[test]
fn more_time_does_not_prolong_a_freeze() {
    let mut arena = level(&["d............."]);
    ["item-freeze", "item-time"].into_iter().for_each(|item| take(&mut arena, item));
    assert!(arena.figures().has(Status::Frozen));
    arena.run(1.0, NOTHING);
    assert!(!arena.figures().has(Status::Frozen));
}
