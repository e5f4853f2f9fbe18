//! What a bot knows and sees.

use bevy::prelude::*;

use crate::{
    content::{
        Colour, Group, Rules, Seed,
        rules::{Field, PlayerRules},
    },
    scene::{Scene, Tag, Thing},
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
pub fn glance(scene: &Scene, player: &Thing, attention: usize) -> Vec<Thing> {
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
    let matters =
        |thing: &&Thing| thing.tag == Tag::Ball || is_prize(thing.tag) || danger(thing.tag) > 0.0;
    let mut seen: Vec<Thing> = scene.things.iter().filter(matters).copied().collect();
    // A beam is a danger at the height of the player, wherever its middle is.
    seen.iter_mut()
        .filter(|thing| thing.tag == Tag::Beam)
        .for_each(|beam| beam.position.y = player.position.y);
    seen.sort_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
    seen.truncate(attention);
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
}

impl<'a> View<'a> {
    pub fn new(
        knowledge: &'a Knowledge,
        player: &'a Thing,
        speed: f32,
        mut things: Vec<Thing>,
        age: Seconds,
    ) -> Self {
        things.iter_mut().for_each(|thing| thing.position += thing.velocity * age.0);
        let area = reachable_area(&knowledge.player, &knowledge.field, player.size.x);
        let home = Vec2::Y * (knowledge.field.floor() + knowledge.player.start_height);
        Self { knowledge, player, speed: speed.max(1.0), area, home, things }
    }

    pub fn tagged(&self, tag: Tag) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(move |thing| thing.tag == tag)
    }

    pub fn within_reach(&self, point: Vec2) -> Vec2 {
        point.max(self.area.min).min(self.area.max)
    }

    /// Where a thing that bounces off the side walls will be across the field.
    pub fn x_after(&self, thing: &Thing, seconds: f32) -> f32 {
        let side = (self.knowledge.field.size.x - thing.size.x) / 2.0;
        let unfolded = thing.position.x + thing.velocity.x * seconds;
        ((unfolded - side).rem_euclid(4.0 * side) - 2.0 * side).abs() - side
    }
}
