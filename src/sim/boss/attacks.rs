//! A boss's attacks, each announced before it can hurt.

use smallvec::{SmallVec, smallvec};

use super::{Boss, Part, beam::beam};
use crate::{
    content::Colour,
    sim::{
        barrage::{Barrage, Host},
        prelude::*,
        shooter::squads::Squads,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Act, (announce, attack));
}

const FIRST_REST: Seconds = Seconds(2.5);
/// The px and the px/s between two shards that are thrown together.
const THROW_GAP: f32 = 44.0;

/// A boss asks for a row of bricks.
#[derive(Message, Clone, Debug)]
pub struct Summoned {
    pub row: u32,
    pub symbols: String,
}

/// A loose shard is to appear, with this sideways speed.
#[derive(Message, Clone, Copy, Debug)]
pub struct Thrown {
    pub colour: Colour,
    pub position: Vec2,
    pub drift: f32,
}

#[derive(Component)]
pub(super) struct Attacker {
    wait: Ticks,
    /// How many attacks of this phase have had their turn.
    turn: usize,
    /// The attack that has been announced, and who makes it.
    coming: Option<(Attack, SmallVec<[Entity; 4]>)>,
    /// The rest does not begin until these have stopped firing.
    firing: SmallVec<[ThingId; 4]>,
}

impl Default for Attacker {
    fn default() -> Self {
        Self { wait: FIRST_REST.ticks(), turn: 0, coming: None, firing: default() }
    }
}

impl Attacker {
    pub fn pause(&mut self, wait: Ticks) {
        *self = Self { wait, ..default() };
    }
}

fn announce(
    mut bosses: Query<(Entity, &Boss, &mut Attacker)>,
    mut pieces: Query<(&mut Appearance, &Position), With<Health>>,
    mut objects: Objects,
    mut report: ResMut<Report>,
    parts: Query<(Entity, &Part)>,
    players: Query<&Position, With<Player>>,
    barrage: Res<Barrage>,
    field: Res<Field>,
) {
    for (body, boss, mut attacker) in &mut bosses {
        attacker.firing.retain(|maker| barrage.is_firing(*maker));
        let is_resting = attacker.coming.is_none() && attacker.firing.is_empty();
        let Some(phase) = boss.phase().filter(|_| is_resting && attacker.wait.count_down()) else {
            continue;
        };
        let turn = attacker.turn % phase.attacks.len().max(1);
        attacker.turn += 1;
        let Some(attack) = phase.attacks.get(turn) else { continue };
        let named = parts.iter().filter(|(_, part)| attack.parts.contains(&part.0)).map(|it| it.0);
        let makers: SmallVec<_> =
            if attack.parts.is_empty() { smallvec![body] } else { named.collect() };
        if makers.is_empty() {
            // A broken part's turn passes in peace, which is the reward for breaking it.
            attacker.wait = phase.rest.ticks();
            continue;
        }
        let mut charging = pieces.iter_many_mut(&makers);
        while let Some((mut appearance, position)) = charging.fetch_next() {
            appearance.mark = Mark::Charging;
            report.tell(Cue::BossCharged, position.0);
        }
        if let Weapon::Beam { width, lasts } = attack.weapon {
            for player in &players {
                objects.spawn(beam(player.x, field.size.with_x(width), attack.warning, lasts));
            }
        }
        attacker.wait = attack.warning.ticks();
        attacker.coming = Some((attack.clone(), makers));
    }
}

fn attack(
    mut bosses: Query<(&Boss, &mut Attacker, &Position)>,
    mut pieces: Query<(&mut Appearance, &Position, &ThingId), With<Health>>,
    (mut barrage, mut squads): (ResMut<Barrage>, Option<ResMut<Squads>>),
    (mut summons, mut throws): (MessageWriter<Summoned>, MessageWriter<Thrown>),
    pressure: Res<Pressure>,
) {
    for (boss, mut attacker, centre) in &mut bosses {
        let is_due = attacker.coming.is_some() && attacker.wait.count_down();
        let Some((attack, makers)) = attacker.coming.take_if(|_| is_due) else { continue };
        let rest = boss.phase().map_or(FIRST_REST, |it| Seconds(it.rest.0 / pressure.fire_rate));
        attacker.wait = rest.ticks();
        for owner in makers {
            let Ok((mut appearance, position, &id)) = pieces.get_mut(owner) else { continue };
            appearance.mark = Mark::Plain;
            let muzzle = Vec2::NEG_Y * appearance.size.y / 2.0;
            match &attack.weapon {
                Weapon::Pattern(pattern) => {
                    let side = if position.x < centre.x { -1.0 } else { 1.0 };
                    barrage.start(pattern, Host::Gun { owner, id, muzzle }, side);
                    attacker.firing.extend((!attack.overlaps).then_some(id));
                }
                Weapon::Squad(squad) => squads.iter_mut().for_each(|it| it.send(squad, position.0)),
                Weapon::Shards(colours) => {
                    throws.write_batch(colours.iter().enumerate().map(|(index, &colour)| {
                        let drift = THROW_GAP * (index as f32 - (colours.len() - 1) as f32 / 2.0);
                        Thrown { colour, position: position.0 + muzzle + Vec2::X * drift, drift }
                    }));
                }
                Weapon::Bricks { row, symbols } => {
                    summons.write(Summoned { row: *row, symbols: symbols.clone() });
                }
                Weapon::Beam { .. } => {}
            }
        }
    }
}
