//! The thing that a player steers: a paddle, a dodger or a ship.

mod dash;
mod entrance;
mod forms;
mod lives;
mod statuses;
mod steering;
mod vitals;

pub use lives::{LifeLost, Lives};
use serde::{Deserialize, Serialize};
pub use statuses::Statuses;
pub use steering::reachable_area;
pub use vitals::Mending;

use super::prelude::*;
use crate::content::{Look, Seat, Setup};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Kits>()
        .add_rules(Phase::Setup, spawn)
        .add_rules(Phase::Pack, pack)
        .add_rules(Phase::Show, show)
        .add_plugins((
            statuses::plugin,
            dash::plugin,
            steering::plugin,
            forms::plugin,
            vitals::plugin,
            entrance::plugin,
            lives::plugin,
        ));
}

/// Two players start this far to each side.
const ELBOW_ROOM: f32 = 110.0;
const BADGE: f32 = 16.0;

#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Player {
    pub seat: Seat,
    /// In px/s, before focus and statuses.
    pub speed: f32,
    /// False while it flies in, dashes or is frozen.
    pub in_control: bool,
}

/// What a player brings from the last stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Kit {
    pub position: Option<Vec2>,
    /// How far its health is from the most that it can be.
    pub wounds: Option<u32>,
    /// The barrels that it has gained.
    pub power: u32,
    pub bombs: Option<u32>,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Kits(pub [Kit; 2]);

impl Kits {
    pub fn of(&self, player: &Player) -> &Kit {
        &self.0[player.seat as usize]
    }

    pub fn of_mut(&mut self, player: &Player) -> &mut Kit {
        &mut self.0[player.seat as usize]
    }
}

/// A shard or an item gives an effect. Each plugin takes the effects that concern it.
#[derive(Message, Clone, Copy, Debug)]
pub struct Grant {
    pub player: Entity,
    pub effect: Effect,
}

impl Grant {
    pub fn all(player: Entity, effects: &[Effect]) -> impl Iterator<Item = Self> {
        effects.iter().map(move |&effect| Self { player, effect })
    }
}

/// Where the player who is nearest to a point is.
pub fn nearest<'a>(players: impl IntoIterator<Item = &'a Position>, to: Vec2) -> Option<Vec2> {
    let places = players.into_iter().map(|position| position.0);
    places.min_by(|a, b| a.distance_squared(to).total_cmp(&b.distance_squared(to)))
}

fn starting_place(seat: Seat, setup: &Setup, rules: &PlayerRules, field: &Field) -> Vec2 {
    let x = if setup.two_players { [-ELBOW_ROOM, ELBOW_ROOM][seat as usize] } else { 0.0 };
    Vec2::new(x, field.floor() + rules.start_height)
}

fn spawn(
    mut objects: Objects,
    rules: Res<PlayerRules>,
    field: Res<Field>,
    setup: Res<Setup>,
    kits: Res<Kits>,
) {
    for (&seat, kit) in setup.seats().iter().zip(kits.0) {
        let appearance = Appearance::new(rules.look, Layer::Player, rules.size);
        let start = kit.position.unwrap_or(starting_place(seat, &setup, &rules, &field));
        let mut health = rules.health.map_or(Gauge::full(1), Gauge::from);
        health.value = kit.wounds.map_or(health.value, |it| health.most.saturating_sub(it).max(1));
        let parts = (
            object(Tag::Player, appearance, start, Vec2::ZERO),
            Player { seat, speed: rules.speed.start, in_control: true },
            (Statuses::new(rules.safety), steering::Bank(0.0), Health(health)),
            Colliders(rules.colliders.iter().copied().collect()),
        );
        let player = objects.spawn(parts).id();
        if setup.two_players {
            let look = Look::named(["badge-1", "badge-2"][seat as usize]);
            let badge = Appearance::new(look, Layer::Pickups, Vec2::splat(BADGE));
            let offset = Vec2::NEG_Y * (rules.size.y / 2.0);
            objects.attach(
                player,
                offset,
                object(Tag::Ornament, badge, start + offset, Vec2::ZERO),
            );
        }
    }
}

fn pack(
    mut kits: ResMut<Kits>,
    players: Query<(&Player, &Position, &Health, Has<Disabled>), Allow<Disabled>>,
    rules: Res<PlayerRules>,
) {
    for (player, position, health, is_down) in &players {
        let kit = kits.of_mut(player);
        // A paddle starts each level in the middle, and a ship that is flying in starts again.
        let stays = !rules.tracks_pointer && !is_down && player.in_control;
        kit.position = stays.then_some(position.0);
        // A player who was lost while the other fought on comes back half mended.
        let left = if health.value == 0 { health.most / 2 } else { health.value };
        kit.wounds = Some(health.most - left);
    }
}

fn show(mut scene: ResMut<Scene>, players: Query<(&Player, &ThingId)>) {
    for (player, &id) in &players {
        scene.figures.pilot_mut(player.seat).thing = Some(id);
    }
}

impl From<Allowance> for Gauge {
    fn from(allowance: Allowance) -> Self {
        Self { value: allowance.start, most: allowance.most }
    }
}
