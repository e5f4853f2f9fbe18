//! Reactions: when a cue is told, a deed is done where it happened.

use std::f32::consts::FRAC_PI_2;

use serde::{Deserialize, Serialize};

use crate::{
    content::Look,
    sim::{
        barrage::Wiper, boss::Thrown, breaker::split::Split, modes::stage_is_on, objects::Fleeting,
        player::nearest, prelude::*, projectiles::Launcher, shards::Shard, shooter::gun::Salvo,
    },
};

pub fn plugin(app: &mut App) {
    let in_the_field = (blast, zap, fire, turn, make).chain().run_if(stage_is_on);
    app.add_message::<Due>()
        .add_rules(Phase::Judge, notice)
        .add_rules(Phase::Judge, (give, in_the_field).chain().run_if(on_message::<Due>));
}

const BOLT: (f32, Seconds) = (14.0, Seconds(0.15));

#[derive(Resource)]
pub struct Reactions {
    all: Vec<Reaction>,
    pub counters: Counters,
}

impl Reactions {
    pub fn new(all: Vec<Reaction>) -> Self {
        Self { all, counters: default() }
    }
}

/// How far each "every Nth" has counted. They last the run, so each is found by what it counts:
/// a new upgrade changes the order of the reactions. A counter at 0 is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counters(Vec<(Counted, u32)>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Counted {
    cue: Cue,
    subject: Option<Look>,
    every: u32,
}

impl Counted {
    fn by(&Reaction { cue, subject, every, .. }: &Reaction) -> Self {
        Self { cue, subject, every: every.unwrap_or(1) }
    }
}

impl Counters {
    fn count(&mut self, counted: Counted) {
        let place = self.0.iter().position(|counter| counter.0 == counted);
        let count = place.map_or(0, |place| self.0.remove(place).1).saturating_add(1);
        self.0.extend((count < counted.every).then_some((counted, count)));
    }

    fn is_at_zero(&self, counted: Counted) -> bool {
        self.0.iter().all(|counter| counter.0 != counted)
    }
}

#[derive(Message, Clone, Copy)]
struct Due(Deed, Vec2);

fn notice(mut reactions: ResMut<Reactions>, mut due: MessageWriter<Due>, report: Res<Report>) {
    let Reactions { all, counters } = &mut *reactions;
    for happening in report.so_far() {
        let look = happening.subject.map(|(_, look)| look);
        let answering = all.iter().filter(|reaction| {
            reaction.cue == happening.cue
                && (reaction.subject.is_none() || reaction.subject == look)
        });
        for (index, reaction) in answering.clone().enumerate() {
            let counted = Counted::by(reaction);
            // Reactions that count the same thing share one counter.
            if !answering.clone().take(index).any(|earlier| Counted::by(earlier) == counted) {
                counters.count(counted);
            }
            if counters.is_at_zero(counted) {
                due.write(Due(reaction.does, happening.position));
            }
        }
    }
}

fn give(
    mut due: MessageReader<Due>,
    mut grants: MessageWriter<Grant>,
    players: Query<(Entity, &Position), With<Player>>,
) {
    for &Due(deed, place) in due.read() {
        let (Deed::Give(effect) | Deed::Share(effect)) = deed else { continue };
        let nearest = nearest(players.iter().map(|(_, position)| position), place);
        let is_shared = matches!(deed, Deed::Share(_));
        let takers =
            players.iter().filter(|(_, position)| is_shared || Some(position.0) == nearest);
        grants.write_batch(
            takers.take(if is_shared { 2 } else { 1 }).map(|(player, _)| Grant { player, effect }),
        );
    }
}

fn blast(
    mut due: MessageReader<Due>,
    mut damage: MessageWriter<Damage>,
    mut report: ResMut<Report>,
    targets: Query<(Entity, &Tag, &Position, &Appearance), (With<Health>, Without<Player>)>,
) {
    for &Due(deed, place) in due.read() {
        let Deed::Blast(radius, to_ships) = deed else { continue };
        for (entity, &tag, position, appearance) in &targets {
            let gap = ((position.0 - place).abs() - appearance.size / 2.0).max(Vec2::ZERO);
            let amount = if matches!(tag, Tag::Enemy | Tag::Boss) { to_ships } else { 1 };
            damage.write_batch((gap.length() < radius).then_some(Damage::to(entity, amount)));
        }
        report.tell(Cue::Blasted, place);
    }
}

fn zap(
    mut due: MessageReader<Due>,
    mut damage: MessageWriter<Damage>,
    mut objects: Objects,
    mut report: ResMut<Report>,
    targets: Query<(Entity, &Tag, &Position, &Health)>,
    field: Res<Field>,
) {
    for &Due(deed, place) in due.read() {
        let Deed::Zap(amount) = deed else { continue };
        let ships = targets.iter().filter(|&(_, tag, position, health)| {
            matches!(tag, Tag::Enemy | Tag::Boss)
                && health.value > 0
                && field.rect().contains(position.0)
        });
        let ways = ships.map(|(ship, _, position, _)| (ship, position.0 - place));
        let Some((ship, way)) = ways.min_by(|a, b| a.1.length().total_cmp(&b.1.length())) else {
            continue;
        };
        let bolt =
            Appearance::new(Look::named("bolt"), Layer::Shots, Vec2::new(BOLT.0, way.length()));
        let bolt = Appearance { angle: way.to_angle() - FRAC_PI_2, ..bolt };
        objects.spawn((
            object(Tag::Ornament, bolt, place + way / 2.0, Vec2::ZERO),
            Fleeting(BOLT.1.ticks()),
        ));
        damage.write(Damage::to(ship, amount));
        report.tell(Cue::Zapped, place + way);
    }
}

fn fire(mut due: MessageReader<Due>, mut launcher: Launcher, gun: Res<GunRules>) {
    for &Due(deed, place) in due.read() {
        if let Deed::Fire(count, fan) = deed {
            Salvo { count, gap: 0.0, fan, damage: gun.damage }.fire(&mut launcher, &gun, place);
        }
    }
}

fn turn(
    mut due: MessageReader<Due>,
    mut shards: Query<(&mut Shard, &mut Tag, &mut Appearance, &Position, &ThingId)>,
    mut report: ResMut<Report>,
) {
    for &Due(deed, place) in due.read() {
        let Deed::Turn(count, into) = deed else { continue };
        for _ in 0..count {
            let bad = shards.iter_mut().filter(|(shard, ..)| !shard.colour.is_good());
            let nearest = bad.min_by(|a, b| a.3.distance(place).total_cmp(&b.3.distance(place)));
            let Some((mut shard, mut tag, mut appearance, position, &id)) = nearest else { break };
            let colour = into.unwrap_or(shard.colour.next());
            shard.turn_to(colour, &mut tag, &mut appearance);
            report.tell(Cue::ShardTurned, position.0).about(id, &appearance);
        }
    }
}

fn make(
    mut due: MessageReader<Due>,
    mut splits: MessageWriter<Split>,
    mut throws: MessageWriter<Thrown>,
    mut wiper: Wiper,
) {
    for &Due(deed, place) in due.read() {
        match deed {
            Deed::Wipe(radius) => wiper.wipe(place, radius),
            Deed::Split(count, lasts) => _ = splits.write(Split { from: place, count, lasts }),
            Deed::Drop(colour) => _ = throws.write(Thrown { colour, position: place, drift: 0.0 }),
            _ => {}
        }
    }
}
