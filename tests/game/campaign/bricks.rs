use super::*;

#[test]
fn each_brick_takes_the_hits_of_its_kind_and_walls_none() {
    let mut arena = level(&["dabcvxyz*!E#@L"]);
    let hits: Vec<_> = bricks(&mut arena)
        .iter()
        .map(|brick| brick.health.map_or(0, |health| health.value))
        .collect();
    assert_eq!(hits, [1, 1, 2, 3, 4, 1, 2, 3, 1, 1, 0, 0, 0, 0]);
    shoot_up_at(&mut arena, cell(11, 5));
    arena.until_cue(Cue::BrickHeld);
    assert_eq!(bricks(&mut arena).len(), 14);
}

#[test]
fn a_healing_brick_gains_a_hit_after_each_four_seconds_unhit_up_to_three() {
    let mut arena = level(&["......x......."]);
    assert_near(arena.until_cue(Cue::BrickHealed), 4.0, 0.03);
    arena.run(3.0, NOTHING);
    strike(&mut arena, cell(6, 5), 1);
    assert_near(arena.until_cue(Cue::BrickHealed), 4.0, 0.03);
    arena.run(20.0, NOTHING);
    assert_eq!(bricks(&mut arena)[0].health.unwrap().value, 3);
}

#[test]
fn a_bomb_takes_its_eight_neighbours_but_no_wall_and_chains() {
    let mut arena = level(&["....ccE.......", "....d**c.d....", "....#z@......."]);
    strike(&mut arena, cell(5, 6), 1);
    assert_near(arena.until_cue(Cue::BrickExploded), 0.15, 0.01);
    arena.run(0.5, NOTHING);
    let left: Vec<_> = bricks(&mut arena).iter().map(|brick| brick.look.name()).collect();
    assert_eq!(left, ["brick-adamant", "brick-red", "brick-steel", "brick-chaos"]);
}

#[test]
fn a_seed_fills_the_empty_cells_around_it_but_not_under_a_ball_or_twice() {
    let mut arena = level(&["......E.......", "......!.!.....", ".............."]);
    arena.ball(cell(5, 7), Vec2::NEG_Y * 540.0);
    let seeds: Vec<_> =
        bricks(&mut arena).into_iter().skip(1).map(|seed| arena.entity(seed.id)).collect();
    arena.game.world_mut().write_message_batch(seeds.into_iter().map(|seed| Damage::to(seed, 1)));
    arena.tick(NOTHING);
    assert_eq!(arena.heard(Cue::BrickGrown), 13 - 2);
}

#[test]
fn locks_open_with_the_last_key() {
    let mut arena = level(&["..Q..LLL..Q..."]);
    for (key, left) in [(2, 4), (10, 0)] {
        strike(&mut arena, cell(key, 5), 1);
        arena.run(0.05, NOTHING);
        assert_eq!(bricks(&mut arena).len(), left);
    }
}

#[test]
fn a_portal_sends_the_ball_out_of_its_twin_once_on_the_same_heading() {
    let mut arena = level(&["......O....O.."]);
    shoot_up_at(&mut arena, cell(6, 5));
    arena.run(0.2, NOTHING);
    let ball = arena.the(Tag::Ball);
    assert_eq!(
        (ball.position.x, ball.velocity.x, arena.heard(Cue::BallPortalled)),
        (cell(11, 5).x, 0.0, 2)
    );
    assert!(ball.position.y > cell(11, 5).y);
}

#[test]
fn a_swaying_row_moves_and_the_others_keep_still() {
    let mut arena = level_with(
        &["......d.......", "......d......."],
        "sways: [(rows: (5, 5), reach: 2, period: 4)]",
    );
    arena.run(1.0, NOTHING);
    let places: Vec<_> = bricks(&mut arena).iter().map(|brick| brick.position.x.round()).collect();
    assert_eq!(places, [cell(8, 5).x, cell(6, 6).x]);
}

#[test]
fn a_chaos_brick_or_the_chaos_drop_deflects_at_random() {
    for (row, item, strays) in [
        ("......@.......", None, true),
        ("......c.......", None, false),
        ("......c.......", Some("item-chaos"), true),
    ] {
        let mut arena = level(&[row]);
        item.into_iter().for_each(|item| take(&mut arena, item));
        shoot_up_at(&mut arena, cell(6, 5));
        arena.run(0.15, NOTHING);
        let velocity = arena.the(Tag::Ball).velocity;
        assert!(velocity.y < 0.0 && (velocity.x.abs() > 1.0) == strays, "{row}");
    }
}
