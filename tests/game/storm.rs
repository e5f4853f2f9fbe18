//! Standard Dodge.

use bevy::prelude::*;
use prismfall::{
    content::{Colour, Course, Difficulty, Mode, RuleSet, Seed, Setup, Stage},
    scene::{Cue, Outcome, Tag},
    sim::{Button, Steer, TickInput},
};
use rayon::prelude::*;

use crate::arena::*;

fn calm() -> Arena {
    Arena::calm(Setup::new(Mode::Dodge, Seed(1)), |_| {})
}

fn untouchable(setup: Setup) -> Arena {
    Arena::set_up(setup, |rules| {
        rules.contacts.retain(|&(group, _)| group == prismfall::content::Group::Brick)
    })
}

fn wave(name: &str) -> Arena {
    let setup = Setup::new(Mode::Dodge, Seed(1));
    let waves = prismfall::content::Rules::of(&setup).unwrap().storm.unwrap().waves;
    let index = waves.iter().position(|(file, _)| file.ends_with(name)).unwrap();
    untouchable(Setup { stage: Stage(index as u32 + 1), ..setup })
}

#[test]
fn a_dash_passes_through_a_shard_and_must_rest_before_the_next() {
    let mut arena = calm();
    let ahead = arena.player() + Vec2::X * 70.0;
    arena.shard(Colour::Void, ahead);
    arena.tick(TickInput { steer: Steer::stick(Vec2::X), ..Button::Second.into() });
    arena.run(0.3, NOTHING);
    assert_near(arena.player().x, 150.0, 10.0);
    arena.tick(Button::Second);
    assert_eq!((arena.health(), arena.heard(Cue::Dashed)), (5, 1));
    arena.until_cue(Cue::DashReady);
    arena.tick(Button::Second);
    assert_eq!(arena.heard(Cue::Dashed), 2);
}

#[test]
fn speed_stays_between_7_and_13_and_drifts_back_to_10_in_six_seconds() {
    for (colour, limit) in [(Colour::Boost, 13), (Colour::Drag, 7)] {
        let mut arena = calm();
        (0..4).for_each(|_| arena.touch_shard(colour));
        assert_eq!(arena.figures().first().shown_speed, Some(limit));
        assert_near(arena.until(NOTHING, |scene| scene.figures.first().speed == 600.0), 6.0, 0.05);
    }
}

#[test]
fn a_near_miss_builds_the_chain_and_a_hit_breaks_it() {
    let mut arena = calm();
    let beside = arena.player() + Vec2::X * 32.0;
    arena.shard(Colour::Venom, beside);
    arena.tick(NOTHING);
    arena.run(0.5, Steer::stick(Vec2::NEG_X));
    assert_eq!((arena.heard(Cue::NearMiss), arena.figures().chain.unwrap().links), (1, 1));
    arena.touch_shard(Colour::Venom);
    assert_eq!((arena.health(), arena.figures().chain.unwrap().links), (4, 0));
}

#[test]
fn all_four_good_colours_pay_the_spectrum_bonus_unless_a_hit_comes_between() {
    use Colour::*;
    for (colours, bonuses) in
        [(&[Heart, Star, Star, Boost, Ward], 1), (&[Heart, Venom, Star, Boost, Ward], 0)]
    {
        let mut arena = calm();
        colours.iter().for_each(|&colour| arena.touch_shard(colour));
        assert_eq!(
            (arena.heard(Cue::SpectrumCompleted), arena.score() > 1000),
            (bonuses, bonuses > 0)
        );
    }
}

#[test]
fn a_fast_shard_is_announced_where_it_will_enter() {
    let (mut arena, mut omens, mut fast) = (wave("comets"), Vec::new(), 0);
    let (limit, top) = (arena.rules.storm.as_ref().unwrap().fast, arena.rules.field.top());
    for _ in 0..20 * 120 {
        arena.tick(NOTHING);
        let scene = arena.game.scene();
        let now = scene.tick.seconds();
        let announced = scene.happenings.iter().filter(|it| it.cue == Cue::ShardAnnounced);
        omens.extend(announced.map(|it| (now, it.position.x)));
        let is_entering = |it: &&prismfall::scene::Thing| {
            (0.0..-it.velocity.y / 120.0).contains(&(top - it.position.y))
        };
        for shard in
            scene.things.iter().filter(|it| -it.velocity.y > limit + 1.0).filter(is_entering)
        {
            fast += 1;
            assert!(
                omens
                    .iter()
                    .any(|&(time, x)| now - time > 0.6 && (x - shard.position.x).abs() < 5.0)
            );
        }
    }
    assert!(fast > 5);
}

#[test]
fn a_shard_of_the_avalanche_bounces_off_pegs_and_turns_at_each() {
    let mut arena = wave("avalanche");
    let mut turned = 0;
    for _ in 0..10 * 120 {
        let before = arena.shards();
        arena.tick(NOTHING);
        let scene = arena.game.scene();
        for (id, look) in scene
            .happenings
            .iter()
            .filter(|it| it.cue == Cue::ShardBounced)
            .filter_map(|it| it.subject)
        {
            let was = before.iter().find(|shard| shard.id == id).map(|shard| shard.tag);
            turned +=
                usize::from(matches!(was, Some(Tag::Shard(was)) if was.next().look() == look));
        }
    }
    assert!(turned > 10 && turned + 2 >= arena.heard(Cue::ShardBounced));
    assert!(arena.shards().iter().any(|shard| shard.velocity.x != 0.0 && shard.angle != 0.0));
}

/// Follows every place that a player at speed 7 could be in without having been touched.
fn can_be_passed(setup: Setup) -> bool {
    const STEP: f32 = 420.0 / 120.0;
    const CORE: f32 = 12.0;
    let mut arena = untouchable(setup);
    let (height, side) = (arena.player().y, (250.0 / STEP) as i32);
    let mut open: Vec<_> = (-side..=side).map(|place| place == 0).collect();
    while arena.game.outcome().is_none() {
        arena.tick(NOTHING);
        let mut shards = arena.shards();
        shards.retain(|it| {
            matches!(it.tag, Tag::Shard(colour) if !colour.is_good())
                && (it.position.y - height).abs() < 60.0
        });
        let is_free = |place: usize| {
            let player = Vec2::new((place as i32 - side) as f32 * STEP, height);
            shards.iter().all(|it| it.position.distance(player) > it.size.x / 2.0 + CORE)
        };
        let is_near = |place: usize| {
            open[place.saturating_sub(1)..(place + 2).min(open.len())].contains(&true)
        };
        open = (0..open.len()).map(|place| is_near(place) && is_free(place)).collect();
    }
    open.contains(&true)
}

#[test]
fn every_wave_and_remix_can_be_passed_at_speed_7_without_dashing() {
    (1..=16).into_par_iter().for_each(|stage| {
        for difficulty in [Difficulty::Normal, Difficulty::Expert] {
            let (course, rule_set) = (Course::OneStage, RuleSet::Standard(difficulty));
            let setup = Setup {
                course,
                rule_set,
                stage: Stage(stage),
                ..Setup::new(Mode::Dodge, Seed(stage.into()))
            };
            assert!(can_be_passed(setup), "wave {stage} on {difficulty:?}");
        }
    });
}

#[test]
fn the_twelfth_wave_wins_the_campaign_and_leads_on_to_remixes_in_endless() {
    for (course, outcome) in [(Course::Usual, Some(Outcome::Won)), (Course::Endless, None)] {
        let mut arena =
            untouchable(Setup { course, stage: Stage(12), ..Setup::new(Mode::Dodge, Seed(1)) });
        arena.until_cue(Cue::StageCleared);
        arena.run(4.0, NOTHING);
        assert_eq!((arena.game.outcome(), arena.shards().is_empty()), (outcome, outcome.is_some()));
    }
}
