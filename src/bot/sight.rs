//! What a bot knows and sees.

use bevy::{math::FloatOrd, prelude::*};

use super::Neglect;
use crate::{
    content::{
        Colour, Group, Rules, Seat, Seed,
        rules::{Field, PlayerRules},
    },
    scene::{Figures, Scene, Tag, Thing},
    sim::{dice::Dice, player::reachable_area},
    units::Seconds,
};

/// What a person learns of a mode in the first minute.
pub struct Knowledge {
    player: PlayerRules,
    pub field: Field,
    /// The offset and radius of the part that is hurt.
    pub core: Option<(Vec2, f32)>,
    /// How the paddle's offset turns into the ball's slope.
    pub spread: f32,
    pub shot_speed: Option<f32>,
    pub turns_shards: bool,
    /// Whether shots hurt a boss, and its parts. What they do not is for the ball.
    pub shoots_boss: (bool, bool),
    pub neglect: Option<Neglect>,
}

impl Knowledge {
    pub fn of(rules: &Rules) -> Option<Self> {
        let player = rules.player.clone()?;
        let core = player.colliders.iter().find(|collider| collider.group == Group::Core);
        Some(Self {
            core: core.map(|core| (core.offset, core.shape.half_size().x)),
            field: rules.field,
            spread: rules.paddle.as_ref().map_or(1.0, |paddle| paddle.spread),
            shot_speed: rules.gun.as_ref().map(|gun| gun.shot.speed),
            turns_shards: rules.loose_shards.is_some(),
            shoots_boss: rules.bosses.as_ref().map_or((false, false), |it| {
                (it.groups.0 == Group::Enemy, it.groups.1 == Group::Enemy)
            }),
            neglect: None,
            player,
        })
    }
}

/// How much it matters to keep away from a thing.
pub fn danger(tag: Tag) -> f32 {
    match tag {
        Tag::Shard(Colour::Void) => 3.0,
        Tag::Bullet | Tag::Enemy | Tag::Beam => 1.5,
        Tag::BadItem => 1.0,
        Tag::Shard(colour) if !colour.is_good() => 0.5,
        _ => 0.0,
    }
}

pub fn is_prize(tag: Tag) -> bool {
    matches!(tag, Tag::Item) || matches!(tag, Tag::Shard(colour) if colour.is_good())
}

/// The bricks, and the few moving things that matter most.
pub fn glance(
    scene: &Scene,
    player: &Thing,
    attention: usize,
    knowledge: &Knowledge,
) -> Vec<Thing> {
    let nearest_enemy = scene.tagged(Tag::Enemy).min_by(|a, b| {
        let across = |enemy: &Thing| (enemy.position.x - player.position.x).abs();
        across(a).total_cmp(&across(b))
    });
    let remoteness = |thing: &Thing| {
        let offset = thing.position - player.position;
        let passes_in = (-offset.dot(thing.velocity) / thing.velocity.length_squared().max(1.0))
            .clamp(0.0, 1.5);
        let miss = (offset + thing.velocity * passes_in).length() + 150.0 * passes_in;
        match thing.tag {
            Tag::Ball if thing.velocity.y < 0.0 => offset.y.abs() - 2000.0,
            Tag::Ball => offset.y.abs() - 1000.0,
            Tag::Enemy if nearest_enemy.is_some_and(|enemy| enemy.id == thing.id) => 0.0,
            tag => miss / danger(tag).max(0.6),
        }
    };
    let matters = |thing: &&Thing| match (thing.tag, knowledge.neglect) {
        (Tag::Shard(_), Some(Neglect::Colours)) => false,
        (Tag::Ball, neglect) => {
            neglect != Some(Neglect::Ball) || thing.mark == crate::scene::Mark::Held
        }
        (tag, _) => is_prize(tag) || danger(tag) > 0.0,
    };
    let is_in_view =
        |thing: &&Thing| thing.position.abs().cmplt((scene.field + thing.size) / 2.0).all();
    let mut seen: Vec<Thing> =
        scene.things.iter().filter(matters).filter(is_in_view).copied().collect();
    // A beam is a danger at the height of the player, wherever its middle is.
    seen.iter_mut()
        .filter(|thing| thing.tag == Tag::Beam)
        .for_each(|beam| beam.position.y = player.position.y);
    seen.sort_by_cached_key(|thing| FloatOrd(remoteness(thing)));
    // A row of shards that falls as one is attended to as one.
    let is_row = |a: &Thing, b: &Thing| {
        matches!(a.tag, Tag::Shard(_)) && a.age == b.age && a.position.y == b.position.y
    };
    let mut attended = Vec::<Thing>::new();
    seen.retain(|thing| {
        let is_known = attended.iter().any(|other| is_row(thing, other));
        let is_new = !is_known && attended.len() < attention;
        attended.extend(is_new.then_some(*thing));
        is_known || is_new
    });
    let is_target = |thing: &&Thing| {
        matches!(thing.tag, Tag::Brick | Tag::Armour | Tag::Boss) && thing.health.is_some()
    };
    seen.extend(scene.things.iter().filter(is_target));
    seen
}

/// No eye measures a velocity exactly. The error stays the same for a thing, so it does not average out.
pub fn misjudge(thing: &mut Thing, blur: f32, seed: Seed) {
    // The ball is watched for its whole flight; there the error is in the hand.
    if thing.tag == Tag::Ball || thing.velocity == Vec2::ZERO {
        return;
    }
    let mut dice = Dice::new(Seed(seed.0.rotate_left(32) ^ u64::from(thing.id.0)));
    let error = Vec2::new(1.0 + dice.spread(blur), dice.spread(blur));
    thing.velocity = error.rotate(thing.velocity);
}

/// The bot's picture of the present: its own place, and an old glance carried forward in straight lines.
pub struct View<'a> {
    pub knowledge: &'a Knowledge,
    pub player: &'a Thing,
    pub speed: f32,
    pub area: Rect,
    pub home: Vec2,
    pub things: Vec<Thing>,
    /// Shots would do a boss no harm at present.
    pub boss_is_guarded: bool,
}

impl<'a> View<'a> {
    pub fn new(
        knowledge: &'a Knowledge,
        player: &'a Thing,
        figures: &Figures,
        seat: Seat,
        mut things: Vec<Thing>,
        age: Seconds,
    ) -> Self {
        things.iter_mut().for_each(|thing| thing.position += thing.velocity * age.0);
        let area = reachable_area(&knowledge.player, &knowledge.field, player.size.x);
        let home = Vec2::Y * (knowledge.field.floor() + knowledge.player.start_height);
        let (speed, boss_is_guarded) =
            (figures.pilot(seat).speed.max(1.0), figures.boss_guard.is_some());
        Self { knowledge, player, speed, area, home, things, boss_is_guarded }
    }

    pub fn tagged(&self, tag: Tag) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(move |thing| thing.tag == tag)
    }

    pub fn within_reach(&self, point: Vec2) -> Vec2 {
        point.max(self.area.min).min(self.area.max)
    }

    /// Where a thing that bounces off the side walls will be across the field.
    pub fn x_after(&self, thing: &Thing, seconds: f32) -> f32 {
        self.knowledge.field.rebounded(thing.position.x + thing.velocity.x * seconds, thing.size.x)
    }
}
