//! A shard's whole way down is known when it sets off, so the lane can be kept clear of it.

use std::f32::consts::TAU;

use bevy::math::ops;

use super::Storm;
use crate::{
    content::Look,
    sim::{prelude::*, shards::Shard},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Setup, hang_gates).add_rules(Phase::Move, follow);
}

/// Times are the seconds of the wave.
#[derive(Component, Clone, Copy)]
pub struct Path {
    /// It is at this place at this time.
    pub place: Vec2,
    pub time: f32,
    pub velocity: Vec2,
    pub wind: Option<Swing>,
    /// Its own swing, and how many seconds that is ahead.
    pub sway: (Option<Swing>, f32),
}

pub fn swung(swing: Option<Swing>, time: f32) -> f32 {
    swing.map_or(0.0, |it| it.reach * ops::sin(TAU * time / it.period.0.max(TICK)))
}

impl Path {
    pub fn at(&self, time: f32, size: f32, field: &Field) -> Vec2 {
        let swing = |time| swung(self.wind, time) + swung(self.sway.0, time + self.sway.1);
        let free = self.place + self.velocity * (time - self.time);
        let x = free.x + swing(time) - swing(self.time);
        free.with_x(if self.velocity.x == 0.0 { x } else { field.rebounded(x, size) })
    }

    pub fn time_at(&self, height: f32) -> f32 {
        self.time + (height - self.place.y) / self.velocity.y
    }
}

fn hang_gates(mut objects: Objects, storm: Res<Storm>, field: Res<Field>) {
    for height in &storm.wave.gates {
        let line = Appearance::new(Look::named("gate"), Layer::Bricks, field.size.with_y(8.0));
        objects.spawn(object(Tag::Ornament, line, Vec2::Y * (field.floor() + height), Vec2::ZERO));
    }
}

fn follow(
    mut shards: Query<(
        (Entity, &ThingId, &Path),
        (&mut Position, &mut Velocity),
        (&mut Shard, &mut Tag, &mut Appearance),
    )>,
    mut objects: Objects,
    mut report: ResMut<Report>,
    storm: Res<Storm>,
    field: Res<Field>,
) {
    for ((entity, &id, path), (mut position, mut velocity), (mut shard, mut tag, mut appearance)) in
        &mut shards
    {
        let next = path.at(storm.elapsed.seconds() + TICK, appearance.size.x, &field);
        let is_crossed = |&&height: &&f32| (next.y..position.y).contains(&(field.floor() + height));
        for _ in storm.wave.gates.iter().filter(is_crossed) {
            let colour = shard.colour.next();
            shard.turn_to(colour, &mut tag, &mut appearance);
            report.tell(Cue::ShardBounced, next).about(id, &appearance);
        }
        velocity.0 = (next - position.0) / TICK;
        position.0 = next;
        if position.y < field.floor() - appearance.size.y / 2.0 {
            objects.remove(entity);
        }
    }
}
