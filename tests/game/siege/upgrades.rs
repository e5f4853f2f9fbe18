//! Each upgrade is shown a scene twelve times over, and must read higher than a ship without it.

use prismfall::{
    content::{Effect, rules::Pool},
    sim::{
        dice::Dice,
        health::Health,
        objects::Objects,
        player::{Grant, Player},
        shooter::wreck::wreck,
    },
};
use rayon::prelude::*;

use super::*;

type Step = fn(&mut Arena);
type Reading = fn(&mut Arena) -> usize;

const SPOT: Vec2 = Vec2::new(0.0, 60.0);
const ROUNDS: usize = 12;

const EFFECTS: &[(&str, &[Step], Reading)] = &[
    ("twin", &[return_a_ball], balls),
    ("bombard", &[wall, smash], broken),
    ("arc", &[big_ship, return_a_ball], ships_hit),
    ("comet", &[big_ship, |it| it.ball(SPOT, Vec2::Y * 520.0), wait], ships_hit),
    ("halo", &[bullet, |it| it.ball(Vec2::new(95.0, -200.0), Vec2::Y * 520.0), wait], wiped),
    ("drill", &[return_a_ball], |it| left(it, Status::Energy)),
    ("net", &[star], |it| left(it, Status::Floor)),
    ("recall", &[|it| it.ball(Vec2::splat(-400.0), Vec2::NEG_Y * 520.0), wait], |it| {
        it.heard(Cue::BallServed)
    }),
    ("kickback", &[|it| it.ball(SPOT, Vec2::NEG_Y * 520.0), shoot_the_spot], balls),
    ("fan", &[volley], shots),
    ("lance", &[three_in_line, volley, wait], |it| it.heard(Cue::EnemyKilled)),
    ("seekers", &[|it| it.enemy("warden", Vec2::splat(200.0)), volley, wait], ships_hit),
    ("rapid", &[|it| it.run(0.5, Button::Fire)], |it| it.heard(Cue::ShotFired)),
    ("heavy", &[big_ship, volley, wait], wounds),
    ("salvo", &[return_a_ball], shots),
    ("shrapnel", &[kill], shots),
    ("scuttle", &[wall, crash], broken),
    ("flak", &[bullet, kill], wiped),
    ("magnet", &[|it| it.shard(Colour::Star, Vec2::new(130.0, -100.0)), wait, wait], |it| {
        it.heard(Cue::ShardTouched)
    }),
    ("temper", &[|it| it.shard(Colour::Heart, SPOT), settle, shoot_the_spot], |it| {
        it.all(Tag::Shard(Colour::Heart)).len()
    }),
    ("quicksilver", &[|it| it.shard(Colour::Void, Vec2::Y * -230.0), settle, volley, wait], turned),
    ("alchemy", &[void, return_a_ball], turned),
    ("starfall", &[kill], |it| it.all(Tag::Shard(Colour::Star)).len()),
    ("antidote", &[venom], |it| it.health() as usize),
    ("detonator", &[wall, void, settle, shoot_the_spot], broken),
    ("bastion", &[|it| it.touch_shard(Colour::Ward)], |it| left(it, Status::Shield)),
    ("tonic", &[|it| it.touch_shard(Colour::Heart)], |it| it.health() as usize),
    ("wings", &[|it| it.ball(Vec2::new(86.0, -200.0), Vec2::NEG_Y * 520.0), wait], |it| {
        it.heard(Cue::BallReturned)
    }),
    ("plating", &[], |it| it.health() as usize),
    ("thorns", &[bullet, venom], wiped),
    ("lens", &[star], |it| it.heard(Cue::PrismFilled)),
    ("afterglow", &[spend_the_prism], |it| it.figures().prism.unwrap().value as usize),
    ("daredevil", &[|it| it.shard(Colour::Void, Vec2::new(50.0, -280.0)), wait], charge),
    ("cascade", &[wall, smash], broken),
    ("tesla", &[big_ship, smash], ships_hit),
    ("swarm", &[smash], shots),
    ("railgun", &[wall, kill], broken),
    ("lifeline", &[void, venom], turned),
    ("nova", &[bullet, return_a_ball], wiped),
    ("whitelight", &[spend_the_prism], |it| left(it, Status::Energy)),
    ("snakeoil", &[venom], |it| it.score() as usize),
    ("citadel", &[venom], |it| left(it, Status::Shield)),
    ("midas", &[void, kill], turned),
];

fn wait(arena: &mut Arena) {
    arena.run(1.0, NOTHING);
}

fn settle(arena: &mut Arena) {
    arena.run(0.08, NOTHING);
}

fn return_a_ball(arena: &mut Arena) {
    arena.ball(Vec2::Y * -280.0, Vec2::NEG_Y * 520.0);
    arena.until_cue(Cue::BallReturned);
}

/// A brick to each side of the spot.
fn wall(arena: &mut Arena) {
    for side in [-60.0, 60.0] {
        arena.brick(SPOT + Vec2::X * side, Some(1), None);
    }
}

fn smash(arena: &mut Arena) {
    arena.brick(SPOT, Some(1), None);
    let brick = arena.all(Tag::Brick).pop().unwrap();
    arena.destroy(brick.id);
}

fn crash(arena: &mut Arena) {
    arena.brick(SPOT, Some(1), None);
    let rules = arena.rules.wrecks.clone().unwrap();
    arena.act(move |mut objects: Objects| {
        _ = objects.spawn(wreck(&rules, SPOT - Vec2::Y * 90.0, Vec2::Y, 0))
    });
    arena.until_cue(Cue::WreckBurst);
}

fn big_ship(arena: &mut Arena) {
    arena.enemy("warden", SPOT + Vec2::Y * 150.0);
}

fn three_in_line(arena: &mut Arena) {
    (0..3).for_each(|place| arena.enemy("mote", SPOT * place as f32));
}

fn kill(arena: &mut Arena) {
    arena.enemy("mote", SPOT);
    arena.destroy_all(Tag::Enemy);
}

fn volley(arena: &mut Arena) {
    arena.tick(Button::Fire);
}

fn shoot_the_spot(arena: &mut Arena) {
    arena.projectile(Side::Shot, SPOT, Vec2::Y * 1000.0, 10);
}

fn bullet(arena: &mut Arena) {
    arena.projectile(Side::Bullet, Vec2::new(60.0, -100.0), Vec2::Y, 1);
}

fn void(arena: &mut Arena) {
    arena.shard(Colour::Void, SPOT);
}

fn venom(arena: &mut Arena) {
    arena.touch_shard(Colour::Venom);
}

fn star(arena: &mut Arena) {
    arena.touch_shard(Colour::Star);
}

fn spend_the_prism(arena: &mut Arena) {
    (0..12).for_each(|_| star(arena));
    arena.tick(Button::Second);
}

fn balls(arena: &mut Arena) -> usize {
    arena.all(Tag::Ball).len()
}

fn shots(arena: &mut Arena) -> usize {
    arena.all(Tag::Shot).len()
}

fn broken(arena: &mut Arena) -> usize {
    arena.heard(Cue::BrickBroken)
}

fn ships_hit(arena: &mut Arena) -> usize {
    arena.heard(Cue::EnemyHit)
}

fn wounds(arena: &mut Arena) -> usize {
    arena.the(Tag::Enemy).health.map_or(0, |health| health.most - health.value) as usize
}

fn wiped(arena: &mut Arena) -> usize {
    arena.heard(Cue::BulletWiped)
}

fn turned(arena: &mut Arena) -> usize {
    arena.heard(Cue::ShardTurned)
}

fn charge(arena: &mut Arena) -> usize {
    arena.figures().prism.unwrap().value as usize
}

fn left(arena: &mut Arena, status: Status) -> usize {
    arena.figures().left(status).value as usize
}

fn measure(names: &[&str], steps: &[Step], reading: Reading) -> usize {
    let mut arena = Arena::empty_but(Mode::Fusion, 1, |rules| {
        let upgrades = rules.upgrades.take().unwrap();
        let had = upgrades.all().filter(|(_, upgrade)| names.contains(&upgrade.name.as_str()));
        had.flat_map(|(_, upgrade)| &upgrade.tweaks).for_each(|tweak| rules.apply(tweak));
        rules.enemies.as_mut().unwrap().kinds.values_mut().for_each(|kind| kind.fire = None);
    });
    let mut round = |_| {
        arena.act(|mut objects: Objects, things: Query<(Entity, &Tag)>| {
            let loose = things
                .iter()
                .filter(|(_, tag)| !matches!(tag, Tag::Player | Tag::Shield | Tag::Wall));
            loose.for_each(|(entity, _)| _ = objects.remove(entity));
        });
        arena.tick(NOTHING);
        steps.iter().for_each(|step| step(&mut arena));
        arena.run(0.04, NOTHING);
        reading(&mut arena)
    };
    (0..ROUNDS).map(&mut round).sum()
}

#[test]
fn every_upgrade_does_what_it_says_and_every_combination_more_than_its_halves() {
    let upgrades = Rules::of(&usual()).unwrap().upgrades.unwrap();
    let all: Vec<_> = upgrades.all().map(|(_, upgrade)| upgrade).collect();
    assert!(
        upgrades.combinations().count() >= 8
            && all.iter().filter(|it| it.of.is_none()).count() >= 30
    );
    // Mender needs a stage, and has a test of its own.
    let idle: Vec<_> = all
        .par_iter()
        .filter(|upgrade| upgrade.name != "mender")
        .filter_map(|upgrade| {
            let &(name, steps, reading) =
                EFFECTS.iter().find(|it| it.0 == upgrade.name).expect(&upgrade.name);
            let halves: Vec<_> =
                upgrade.of.iter().flat_map(|(a, b)| [a.as_str(), b.as_str()]).collect();
            let [without, with] = [halves.clone(), [halves, vec![name]].concat()]
                .map(|had| measure(&had, steps, reading));
            (with <= without).then_some((name, without, with))
        })
        .collect();
    assert_eq!(idle, []);
}

#[test]
fn the_shots_of_one_upgrade_do_not_spoil_the_star_of_another() {
    let stars =
        |names| measure(names, &[kill, settle], |it| it.all(Tag::Shard(Colour::Star)).len());
    assert_eq!(stars(&["starfall", "shrapnel"]), stars(&["starfall"]));
}

#[test]
fn mender_restores_hull_after_each_stage() {
    let [without, with] = [&[][..], &["mender"]].map(|names| {
        let mut arena = untouchable(Setup { gifts: gifts(names), two_players: true, ..usual() });
        clear_the_stage(&mut arena);
        arena.until_cue(Cue::UpgradesOffered);
        arena.figures().pilots.map(|pilot| pilot.health.unwrap().value)
    });
    assert_eq!(with, without.map(|hull| hull + 1));
}

#[test]
fn both_halves_bring_their_combination_and_one_does_not() {
    for (names, has_it) in [(&["arc"][..], false), (&["arc", "twin"], true)] {
        let mut arena = untouchable(Setup { gifts: gifts(names), ..usual() });
        let tesla = arena.rules.upgrades.as_ref().unwrap().named("tesla").unwrap();
        assert_eq!(arena.figures().build.has(tesla), has_it);
    }
}

#[test]
fn any_set_of_upgrades_leaves_the_hash_repeatable_and_the_pools_in_bounds() {
    let upgrades = Rules::of(&usual()).unwrap().upgrades.unwrap();
    [1.0, 0.8, 0.5, 0.5, 0.3, 0.3].into_par_iter().enumerate().for_each(|(seed, share)| {
        let (seed, stage) = (Seed(seed as u64), Stage(2 * seed as u32 + 2));
        let mut dice = Dice::new(seed);
        let dealt = upgrades.all().filter(|_| dice.between(0.0, 1.0) < share);
        let gifts = dealt.fold(Build::default(), |build, (id, _)| build.with(id));
        let [first, second] = [0; 2].map(|_| {
            let mut arena =
                Arena::set_up(Setup { seed, stage, gifts, practice: true, ..usual() }, |_| {});
            let pools = arena.rules.pools.clone();
            arena.let_a_bot_play(Skill::Expert, 20, |scene| {
                for (tag, pool) in
                    [(Tag::Ball, Pool::Balls), (Tag::Shot, Pool::Shots), (Tag::Wreck, Pool::Wrecks)]
                {
                    assert!(scene.tagged(tag).count() <= pools[&pool]);
                }
                let shards = scene.things.iter().filter(|it| matches!(it.tag, Tag::Shard(_)));
                assert!(
                    shards.count() <= pools[&Pool::Shards]
                        && scene.things.iter().all(|it| it.position.is_finite())
                );
            });
            arena.game.hash()
        });
        assert_eq!(first, second);
    });
}

#[test]
fn a_short_shield_does_not_end_a_long_one() {
    let shield = |steps: &[Step]| {
        measure(&["bastion", "twin"], steps, |it| usize::from(left(it, Status::Shield) > 600))
    };
    assert_eq!(shield(&[|it| it.touch_shard(Colour::Ward), return_a_ball]), ROUNDS);
}

#[test]
fn a_lance_hits_each_of_two_ships_that_overlap_once() {
    let hits = |steps: &[Step]| measure(&["lance"], steps, wounds_of_all);
    fn wounds_of_all(arena: &mut Arena) -> usize {
        let healths = arena.all(Tag::Enemy).into_iter().filter_map(|ship| ship.health);
        healths.map(|health| (health.most - health.value) as usize).sum()
    }
    assert_eq!(hits(&[big_ship, big_ship, volley, wait]), 2 * hits(&[big_ship, volley, wait]));
}

#[test]
fn balls_that_fade_are_not_bullets_that_halo_has_wiped() {
    let long_wait: Step = |it| it.run(8.5, NOTHING);
    let steps = [spend_the_prism, long_wait];
    assert!(measure(&["halo"], &steps, |it| it.heard(Cue::BallFaded)) > 0);
    assert_eq!(measure(&["halo"], &steps, wiped), 0);
}

#[test]
fn every_second_prism_restores_hull_even_when_the_first_was_in_an_earlier_stage() {
    let mut arena = untouchable(Setup { gifts: gifts(&["afterglow"]), ..usual() });
    let mut restored = Vec::new();
    for stage in 2..=3 {
        arena.act(|mut ship: Single<&mut Health, With<Player>>| ship.value = 2);
        arena.act(|mut grants: MessageWriter<Grant>, player: Single<Entity, With<Player>>| {
            grants.write(Grant { player: *player, effect: Effect::Charge(12) });
        });
        arena.run(0.1, NOTHING);
        arena.run(0.1, Button::Second);
        restored.push(arena.health() - 2);
        arena.until(NOTHING, |scene| !scene.figures.prism_burns);
        clear_the_stage(&mut arena);
        arena.until(Button::PickFirst, |scene| scene.figures.stage == Some(Stage(stage)));
    }
    assert_eq!((arena.heard(Cue::PrismSpent), restored), (2, vec![0, 1]));
}
