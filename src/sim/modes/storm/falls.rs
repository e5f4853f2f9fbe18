//! What a wave lets fall: single shards, rows, banks and clusters.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, math::ops};

use super::{Storm, avalanche, lane::Lane, paths::Path};
use crate::{
    content::{Colour, Look},
    sim::{
        objects::Fleeting,
        prelude::*,
        shards::{Shard, shard},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Act, (release, burst));
}

/// Between two shards of a row.
const SEAM: f32 = 4.0;
const OMEN: Vec2 = Vec2::new(34.0, 28.0);
/// Each colour is here as often as its odds.
const GOOD: [Colour; 9] = {
    use Colour::*;
    [Star, Star, Star, Star, Star, Heart, Boost, Boost, Ward]
};
const BAD: [Colour; 5] = [Colour::Venom, Colour::Venom, Colour::Venom, Colour::Void, Colour::Drag];

/// Every shard on a path has this. Only a cluster has a fall in it.
#[derive(Component)]
struct Bursts(Option<Fall>);

#[derive(SystemParam)]
struct Sky<'w, 's> {
    objects: Objects<'w, 's>,
    dice: ResMut<'w, Dice>,
    report: ResMut<'w, Report>,
    storm: Res<'w, Storm>,
    lane: Res<'w, Lane>,
    rules: Res<'w, StormRules>,
    field: Res<'w, Field>,
    pressure: Res<'w, Pressure>,
}

impl Sky<'_, '_> {
    fn colour(&mut self, good_share: f32) -> Colour {
        let is_good = self.dice.between(0.0, 1.0) < good_share;
        self.dice.pick(if is_good { &GOOD[..] } else { &BAD }).copied().unwrap_or(Colour::Venom)
    }

    /// The way from above the field to a landing in its middle.
    fn path(&mut self, fall: &Fall, size: f32) -> Path {
        let speed = (self.dice.within(fall.speed) * self.pressure.bullet_speed).max(1.0);
        let warning = if speed > self.rules.fast { self.rules.omen.0 } else { 0.0 };
        let takes = warning + (self.field.top() + size / 2.0 - self.lane.height) / speed;
        let slant = fall.slant.map_or(0.0, |slant| self.dice.sign() * self.dice.within(slant));
        Path {
            place: Vec2::Y * self.lane.height,
            time: self.storm.elapsed.seconds() + takes,
            velocity: Vec2::new(slant * self.pressure.bullet_speed, -speed),
            wind: self.storm.wave.wind,
            sway: (fall.sway, self.dice.between(0.0, 10.0)),
        }
    }

    /// Lets a shard fall that lands as `colour`, unless that is bad and would land on the lane.
    fn let_fall(&mut self, path: Path, size: f32, colour: Colour, bursts: Option<Fall>) {
        if bursts.is_none()
            && !colour.is_good()
            && self.lane.is_blocked_by(&path, size, &self.field)
        {
            return;
        }
        let position = path.at(self.storm.elapsed.seconds(), size, &self.field);
        let is_ahead = |&&height: &&f32| self.field.floor() + height < position.y;
        let colour =
            self.storm.wave.gates.iter().filter(is_ahead).fold(colour, |it, _| it.previous());
        self.objects.take(
            Pool::Shards,
            (shard(colour, size, position, path.velocity), path, Bursts(bursts)),
        );
        if position.y > self.field.top() + size {
            let entry =
                path.at(path.time_at(self.field.top()), size, &self.field) - Vec2::Y * OMEN.y * 0.7;
            let omen = Appearance::new(Look::named("omen"), Layer::Bullets, OMEN);
            let parts =
                (object(Tag::Beam, omen, entry, Vec2::ZERO), Fleeting(self.rules.omen.ticks()));
            self.objects.spawn(parts);
            self.report.tell(Cue::ShardAnnounced, entry);
        }
    }

    fn release(&mut self, fall: &Fall, player: f32) {
        let size = self.dice.within(fall.size);
        let (path, side) = (self.path(fall, size), (self.field.size.x - size) / 2.0);
        let (lane, anywhere) = (self.lane.at(path.time), self.dice.spread(side));
        let mut land = |x: f32, good: f32| {
            let (colour, path) = (self.colour(good), Path { place: path.place.with_x(x), ..path });
            let bursts = matches!(fall.scatter, Scatter::Cluster { .. }).then_some(*fall);
            self.let_fall(path, size, colour, bursts);
        };
        let beyond = |gap: f32, count: u32| {
            let offsets =
                (0..count).map(move |step| (gap + size) / 2.0 + step as f32 * (size + SEAM));
            offsets
                .flat_map(move |it| [lane - it, lane + it])
                .filter(move |x| x.abs() < side + size)
        };
        let row = (2.0 * side / size) as u32 + 1;
        match fall.scatter {
            Scatter::Single => land(anywhere, fall.good),
            Scatter::Cluster { .. } => land(anywhere * 0.7, 0.0),
            Scatter::Aimed => land(player, fall.good),
            Scatter::Sweep(period) => {
                land(side * ops::sin(TAU * path.time / period.0.max(TICK)), fall.good)
            }
            Scatter::Banks(gap) => beyond(gap, 1).for_each(|x| land(x, fall.good)),
            Scatter::Wall(gap) => beyond(gap, row).for_each(|x| land(x, fall.good)),
            Scatter::Door(gap) => {
                beyond(gap, row).for_each(|x| land(x, fall.good));
                let count = (gap / (size + SEAM)) as u32;
                (0..count).for_each(|it| {
                    land(lane + gap * ((it as f32 + 0.5) / count as f32 - 0.5), 1.0)
                });
            }
            Scatter::Tumbling => {
                let (colour, place) =
                    (self.colour(fall.good), Vec2::new(anywhere, self.field.top() - size / 2.0));
                let body = avalanche::tumbler(colour, size, place, path.velocity, &self.rules);
                self.objects.take(Pool::Rubble, body);
            }
        }
    }
}

fn release(mut sky: Sky, mut due: Local<Vec<f32>>, player: Single<&Position, With<Player>>) {
    let (now, lasts) = (sky.storm.elapsed.seconds(), sky.storm.wave.lasts.0);
    due.resize(sky.storm.wave.falls.len(), 0.0);
    for (index, due) in due.iter_mut().enumerate() {
        let fall = sky.storm.wave.falls[index];
        let Span(from, until) = fall.during.unwrap_or(Span(0.0, lasts));
        if now >= due.max(from) && now < until.min(lasts) {
            *due = now + fall.every.0 / sky.pressure.fire_rate;
            sky.release(&fall, player.x);
        }
    }
}

fn burst(
    mut sky: Sky,
    clusters: Query<(Entity, &Bursts, &Path, &Position, &ThingId, &Appearance), With<Shard>>,
) {
    for (entity, bursts, path, position, &id, appearance) in &clusters {
        if let Some(Fall { scatter: Scatter::Cluster { height, count, spread }, good, .. }) =
            bursts.0
            && position.y < sky.field.floor() + height
            && sky.objects.remove(entity)
        {
            sky.report.tell(Cue::ShardSplit, position.0).about(id, appearance);
            for place in (0..count).map(|it| it as f32 - (count - 1) as f32 / 2.0) {
                let velocity = Vec2::new(place * spread, path.velocity.y * 1.3);
                let (time, colour) = (sky.storm.elapsed.seconds(), sky.colour(good));
                sky.let_fall(
                    Path { place: position.0, time, velocity, ..*path },
                    appearance.size.x / 2.0,
                    colour,
                    None,
                );
            }
        }
    }
}
