//! Sets a scene in a Match, ticks it, and reads what a player would see.

use std::sync::Arc;

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use prismfall::{
    bot::{Bot, Skill},
    content::{
        Colour, Look, Mode, RuleSet, Rules, Seed, Setup,
        rules::{Beat, BrickKind, Pool, ProjectileKind},
    },
    scene::{Cue, Figures, Scene, Tag, Thing, ThingId},
    sim::{
        Inputs, Match, TickInput,
        breaker::{ball, brick::spawn_brick},
        health::Damage,
        items::spawn_item,
        objects::{Objects, Position},
        projectiles::{Launcher, Side},
        shards::{loose::loose_shard, shard},
        shooter::{enemy::Hangar, flight::Flight},
    },
    units::Seconds,
};

pub const NOTHING: TickInput =
    TickInput { steer: prismfall::sim::Steer::Still, buttons: prismfall::sim::Buttons::NONE };

pub struct Arena {
    pub game: Match,
    pub rules: Rules,
    /// Everything that has happened so far.
    pub cues: Vec<Cue>,
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32, tolerance: f32) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}

/// The mode under its Classic rules, or Fusion under its own.
pub fn classic(mode: Mode, seed: u64) -> Setup {
    let usual = Setup::new(mode, Seed(seed));
    if mode == Mode::Fusion { usual } else { Setup { rule_set: RuleSet::Classic, ..usual } }
}

/// Makes each stage of Shooter an empty one of this length.
pub fn set_timelines(rules: &mut Rules, seconds: f32) {
    for (_, timeline) in rules.sortie.iter_mut().flat_map(|it| Arc::make_mut(&mut it.stages)) {
        timeline.beats = vec![Beat::Wait(Seconds(seconds))];
    }
}

impl Arena {
    pub fn set_up(setup: Setup, change: impl FnOnce(&mut Rules)) -> Self {
        let mut rules = Rules::of(&setup).unwrap();
        change(&mut rules);
        Self { game: Match::new(setup, &rules), rules, cues: Vec::new() }
    }

    pub fn new(mode: Mode, seed: u64) -> Self {
        Self::set_up(classic(mode, seed), |_| {})
    }

    /// The mode's rules with no stage: only the player, and no ball.
    pub fn empty(mode: Mode) -> Self {
        Self::empty_but(mode, 1, |_| {})
    }

    pub fn empty_but(mode: Mode, seed: u64, change: impl FnOnce(&mut Rules)) -> Self {
        let mut arena = Self::set_up(classic(mode, seed), |rules| {
            (rules.wall, rules.waves, rules.siege, rules.rack) = (None, None, None, None);
            change(rules);
        });
        arena.act(|mut objects: Objects, balls: Query<Entity, With<ball::Ball>>| {
            balls.iter().for_each(|ball| _ = objects.remove(ball));
        });
        arena.tick(NOTHING);
        arena
    }

    /// A stage of Standard Shooter or Dodge in which nothing comes, once the player can be hurt.
    pub fn calm(setup: Setup, change: impl FnOnce(&mut Rules)) -> Self {
        let mut arena = Self::set_up(setup, |rules| {
            set_timelines(rules, 600.0);
            for (_, wave) in rules.storm.iter_mut().flat_map(|it| Arc::make_mut(&mut it.waves)) {
                (wave.falls, wave.lasts) = (Vec::new(), Seconds(600.0));
            }
            change(rules);
        });
        arena.run(5.0, NOTHING);
        arena
    }

    /// An empty Shooter whose ship has arrived and lost its shield.
    pub fn bare_ship() -> Self {
        let mut arena = Self::empty(Mode::Shooter);
        arena.run(4.0, NOTHING);
        arena
    }

    pub fn act<T: 'static, M>(&mut self, system: impl IntoSystem<(), T, M>) -> T {
        self.game.world_mut().run_system_once(system).unwrap()
    }

    pub fn tick(&mut self, input: impl Into<TickInput>) {
        self.tick_both(input.into().into());
    }

    pub fn tick_both(&mut self, inputs: Inputs) {
        self.game.tick(inputs);
        self.cues.extend(self.game.scene().happenings.iter().map(|happening| happening.cue));
    }

    pub fn run(&mut self, seconds: f32, input: impl Into<TickInput> + Copy) {
        (0..Seconds(seconds).ticks().0).for_each(|_| self.tick(input));
    }

    /// Until the run ends, or has lasted this long.
    pub fn let_a_bot_play(&mut self, skill: Skill, seconds: u32, mut each: impl FnMut(&Scene)) {
        let mut bot = Bot::new(skill, self.game.world().resource::<Setup>().seed, &self.rules);
        while self.game.outcome().is_none() && self.game.ticks().0 < seconds * 120 {
            let inputs = bot.input(&mut self.game);
            self.tick_both(inputs);
            each(self.game.scene());
        }
    }

    /// Ticks until `is_so`, and returns the seconds that it took.
    #[track_caller]
    pub fn until(
        &mut self,
        input: impl Into<TickInput> + Copy,
        is_so: impl Fn(&Scene) -> bool,
    ) -> f32 {
        for tick in 1..=120 * 120 {
            self.tick(input);
            if is_so(self.game.scene()) {
                return tick as f32 / 120.0;
            }
        }
        panic!("it did not happen in two minutes");
    }

    #[track_caller]
    pub fn until_cue(&mut self, cue: Cue) -> f32 {
        self.until(NOTHING, |scene| scene.happenings.iter().any(|happening| happening.cue == cue))
    }

    pub fn heard(&self, cue: Cue) -> usize {
        self.cues.iter().filter(|&&heard| heard == cue).count()
    }

    pub fn figures(&mut self) -> Figures {
        self.game.scene().figures
    }

    pub fn score(&mut self) -> u64 {
        self.figures().totals.score
    }

    pub fn health(&mut self) -> u32 {
        self.figures().first().health.unwrap().value
    }

    pub fn all(&mut self, tag: Tag) -> Vec<Thing> {
        self.game.scene().tagged(tag).copied().collect()
    }

    #[track_caller]
    pub fn the(&mut self, tag: Tag) -> Thing {
        let things = self.all(tag);
        assert_eq!(things.len(), 1, "there should be one {tag:?}");
        things[0]
    }

    pub fn shards(&mut self) -> Vec<Thing> {
        self.game
            .scene()
            .things
            .iter()
            .filter(|thing| matches!(thing.tag, Tag::Shard(_)))
            .copied()
            .collect()
    }

    pub fn player(&mut self) -> Vec2 {
        self.the(Tag::Player).position
    }

    pub fn entity(&mut self, id: ThingId) -> Entity {
        self.act(move |things: Query<(Entity, &ThingId)>| {
            things.iter().find(|thing| *thing.1 == id).unwrap().0
        })
    }

    fn doom(&mut self, id: ThingId) {
        let entity = self.entity(id);
        self.game.world_mut().write_message(Damage::to(entity, u32::MAX));
    }

    pub fn destroy(&mut self, id: ThingId) {
        self.doom(id);
        self.tick(NOTHING);
    }

    pub fn destroy_all(&mut self, tag: Tag) {
        self.all(tag).into_iter().for_each(|thing| self.doom(thing.id));
        self.tick(NOTHING);
    }

    pub fn move_thing(&mut self, id: ThingId, to: Vec2) {
        let entity = self.entity(id);
        self.game.world_mut().entity_mut(entity).insert(Position(to));
    }

    pub fn ball(&mut self, position: Vec2, velocity: Vec2) {
        let rules = self.rules.ball.clone().unwrap();
        self.act(move |mut objects: Objects| {
            _ = objects.take(Pool::Balls, ball::ball(&rules, position, velocity, None))
        });
    }

    /// A brick of the mode's size. With no `hits`, nothing breaks it.
    pub fn brick(&mut self, position: Vec2, hits: Option<u32>, shard: Option<Colour>) {
        let kind = BrickKind {
            look: Look::named("brick-steel"),
            hits,
            points: 100,
            shard,
            nature: default(),
        };
        let size = self.rules.bricks.as_ref().unwrap().size;
        self.act(move |mut objects: Objects| _ = spawn_brick(&mut objects, &kind, size, position));
    }

    /// An enemy that keeps still.
    pub fn enemy(&mut self, kind: &'static str, position: Vec2) {
        self.act(move |mut hangar: Hangar| {
            let kind = hangar.kind_named(kind).unwrap();
            hangar.place(kind, position, Flight::Mounted).unwrap();
        });
    }

    pub fn projectile(&mut self, side: Side, position: Vec2, velocity: Vec2, damage: u32) {
        let kind = ProjectileKind {
            look: Look::named("shot"),
            size: Vec2::splat(10.0),
            radius: 5.0,
            speed: 1.0,
        };
        self.act(move |mut launcher: Launcher| {
            launcher.launch(side, &kind, position, velocity, damage);
        });
    }

    pub fn shoot_the_player(&mut self) {
        let position = self.player();
        self.projectile(Side::Bullet, position, Vec2::NEG_Y, 1);
    }

    pub fn shard(&mut self, colour: Colour, position: Vec2) {
        let loose = self.rules.loose_shards.clone();
        self.act(move |mut objects: Objects| match &loose {
            Some(rules) => {
                _ = objects.take(Pool::Shards, loose_shard(rules, colour, position, 0.0))
            }
            None => _ = objects.take(Pool::Shards, shard(colour, 20.0, position, Vec2::ZERO)),
        });
    }

    pub fn touch_shard(&mut self, colour: Colour) {
        let position = self.player();
        self.shard(colour, position);
        self.tick(NOTHING);
    }

    pub fn item(&mut self, look: &str, position: Vec2, heading: Vec2) {
        let rules = self.rules.items.clone().unwrap();
        let kind = rules.drops.iter().position(|drop| drop.look.name() == look).unwrap();
        self.act(move |mut objects: Objects| {
            spawn_item(&mut objects, &rules, kind, position, heading)
        });
    }

    pub fn take_item(&mut self, look: &str) {
        let position = self.player();
        self.item(look, position, Vec2::NEG_Y);
        self.tick(NOTHING);
    }
}
