//! The thing that the player steers: a paddle, a dodger or a ship.

mod entrance;
mod forms;
mod lives;
mod statuses;
mod steering;
mod vitals;

pub use lives::{LifeLost, Lives};
pub use statuses::Statuses;
pub use steering::reachable_area;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Setup, spawn).add_plugins((
        statuses::plugin,
        steering::plugin,
        forms::plugin,
        vitals::plugin,
        entrance::plugin,
        lives::plugin,
    ));
}

#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct Player {
    /// In px/s, before focus and statuses.
    pub speed: f32,
    /// False while it flies in.
    pub in_control: bool,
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

fn spawn(mut objects: Objects, rules: Res<PlayerRules>, field: Res<Field>) {
    let appearance = Appearance::new(rules.look, Layer::Player, rules.size);
    let start = Vec2::new(0.0, field.floor() + rules.start_height);
    objects.spawn((
        object(Tag::Player, appearance, start, Vec2::ZERO),
        Player { speed: rules.speed.start, in_control: true },
        Statuses::new(rules.safety),
        Health(rules.health.map_or(Gauge::full(1), Gauge::from)),
        Colliders(rules.colliders.iter().copied().collect()),
    ));
}

impl From<Allowance> for Gauge {
    fn from(allowance: Allowance) -> Self {
        Self { value: allowance.start, most: allowance.most }
    }
}
