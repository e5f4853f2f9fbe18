//! Shards, whose colour is their state: what touching one does, and the two ways that they fall.

pub mod loose;
pub mod rack;

use super::prelude::*;
use crate::content::Colour;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Touched>().add_rules(Phase::React, (touch, reward_near_misses));
}

#[derive(Component, Clone, Copy, Debug)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Shard {
    pub colour: Colour,
    pub was_near_miss: bool,
}

impl Shard {
    pub fn turn_to(&mut self, colour: Colour, tag: &mut Tag, appearance: &mut Appearance) {
        (self.colour, *tag, appearance.look) = (colour, Tag::Shard(colour), colour.look());
    }
}

/// A shard has reached a player.
#[derive(Message, Clone, Copy, Debug)]
pub struct Touched {
    pub colour: Colour,
    pub position: Vec2,
}

pub fn shard(colour: Colour, size: f32, position: Vec2, velocity: Vec2) -> impl Bundle {
    let appearance = Appearance::new(colour.look(), Layer::Pickups, Vec2::splat(size));
    (
        object(Tag::Shard(colour), appearance, position, velocity),
        Shard { colour, was_near_miss: false },
        Colliders::one(Collider::circle(Group::Shard, size / 2.0)),
    )
}

/// Any part of the player collects a good shard; a bad one must reach the core.
fn touch(
    mut contacts: MessageReader<Contact>,
    mut objects: Objects,
    mut grants: MessageWriter<Grant>,
    mut touches: MessageWriter<Touched>,
    mut score: ResMut<Score>,
    mut report: ResMut<Report>,
    shards: Query<(&Shard, &ThingId, &Appearance)>,
    rules: Res<ShardRules>,
) {
    for (touched, player) in contacts.read().filter_map(|contact| contact.touching(Group::Shard)) {
        let Ok((&Shard { colour, .. }, &id, appearance)) = shards.get(touched.entity) else {
            continue;
        };
        let counts =
            player.group == Group::Core || (player.group == Group::Bow && colour.is_good());
        if counts && objects.remove(touched.entity) {
            let effects = rules.effects.get(&colour).map_or(&[][..], Vec::as_slice);
            grants.write_batch(Grant::all(player.entity, effects));
            touches.write(Touched { colour, position: touched.centre });
            score.totals.catches += u32::from(colour.is_good());
            let points = score.worth_of(effects);
            report.tell(Cue::ShardTouched, touched.centre).about(id, appearance).worth(points);
        }
    }
}

fn reward_near_misses(
    mut contacts: MessageReader<Contact>,
    mut score: ResMut<Score>,
    mut report: ResMut<Report>,
    mut shards: Query<(&mut Shard, &ThingId)>,
    objects: Objects,
    rules: Res<ShardRules>,
) {
    let exits = contacts.read().filter(|contact| contact.touch == Touch::Exit);
    for (passed, part) in exits.filter_map(|contact| contact.of(Group::Shard)) {
        let Ok((mut shard, &id)) = shards.get_mut(passed.entity) else { continue };
        // An exit also comes for a shard that hit, whose entity may be in use again by now.
        let flew_on = id == passed.id.owner && !objects.is_leaving(passed.entity);
        if flew_on && part.group == Group::Bow && !std::mem::replace(&mut shard.was_near_miss, true)
        {
            report.tell(Cue::NearMiss, passed.centre).worth(score.add(rules.near_miss));
            score.totals.grazes += 1;
            if rules.near_miss_links {
                score.extend_chain();
            }
        }
    }
}
