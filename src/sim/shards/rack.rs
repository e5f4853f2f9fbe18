//! The row of shards above the field. Each falls, and goes back to its place as the next colour.

use bevy::ecs::entity_disabling::Disabled;

use super::shard;
use crate::{
    content::Colour,
    sim::{objects::Drifting, prelude::*},
};

pub fn plugin(app: &mut App) {
    app.add_rules(Phase::Setup, fill_rack)
        .add_rules(Phase::Act, release)
        .add_rules(Phase::Pay, (land, send_home));
}

/// A shard's place in the row. It is switched off while its shard is in the field.
#[derive(Component, Clone, Copy, Debug)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Slot {
    pub colour: Colour,
    pub size: f32,
    pub wait: Ticks,
}

#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
struct Home(Entity);

fn fill_rack(
    mut objects: Objects,
    mut dice: ResMut<Dice>,
    rules: Res<RackRules>,
    field: Res<Field>,
) {
    let (count, colour) = (objects.capacity(Pool::Shards), rules.first_colour);
    let pitch = field.size.x / count as f32;
    for place in 0..count {
        let position =
            Vec2::new((place as f32 + 0.5) * pitch - field.size.x / 2.0, field.top() + pitch);
        let appearance = Appearance::new(colour.look(), Layer::Frame, Vec2::splat(pitch - 2.0));
        let wait = Seconds(rules.head_start.0 + dice.within(rules.wait)).ticks();
        objects.spawn((
            object(Tag::Icon(colour), appearance, position, Vec2::ZERO),
            Slot { colour, size: dice.within(rules.sizes), wait },
        ));
    }
}

fn release(
    mut slots: Query<(Entity, &mut Slot)>,
    mut objects: Objects,
    mut dice: ResMut<Dice>,
    rules: Res<RackRules>,
    field: Res<Field>,
) {
    for (entity, mut slot) in &mut slots {
        if !slot.wait.count_down() {
            continue;
        }
        let x = dice.spread((field.size.x - slot.size) / 2.0);
        let position = Vec2::new(x, field.top() + slot.size / 2.0);
        let velocity = Vec2::NEG_Y * dice.within(rules.speeds);
        let falling = (shard(slot.colour, slot.size, position, velocity), Drifting, Home(entity));
        if objects.take(Pool::Shards, falling).is_some() {
            objects.switch(entity, false);
        }
    }
}

fn land(
    shards: Query<(Entity, &ThingId, &Appearance, &Position), With<Home>>,
    mut objects: Objects,
    mut report: ResMut<Report>,
    field: Res<Field>,
) {
    for (entity, &id, appearance, position) in &shards {
        if position.y - appearance.size.y / 2.0 <= field.floor() && objects.remove(entity) {
            report.tell(Cue::ShardLanded, position.with_y(field.floor())).about(id, appearance);
        }
    }
}

fn send_home(
    shards: Query<(Entity, &Home)>,
    mut slots: Query<(&mut Slot, &mut Tag, &mut Appearance), With<Disabled>>,
    mut objects: Objects,
    mut dice: ResMut<Dice>,
    rules: Res<RackRules>,
) {
    for (entity, &Home(home)) in &shards {
        if let (true, Ok((mut slot, mut tag, mut icon))) =
            (objects.is_leaving(entity), slots.get_mut(home))
        {
            slot.colour = slot.colour.next();
            slot.wait = Seconds(dice.within(rules.wait)).ticks();
            *tag = Tag::Icon(slot.colour);
            icon.look = slot.colour.look();
            objects.switch(home, true);
        }
    }
}
