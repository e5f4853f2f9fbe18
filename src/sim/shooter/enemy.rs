//! Enemies, made from the kinds that the rules name.

use bevy::ecs::system::SystemParam;

use super::{
    flight::{self, Flight},
    squads,
};
use crate::{
    content::Stage,
    sim::{barrage::Gunner, prelude::*},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((flight::plugin, squads::plugin));
}

#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Enemy {
    /// Its kind's place among the rules' kinds.
    kind: usize,
}

impl Enemy {
    pub fn kind<'a>(&self, rules: &'a EnemyRules) -> Option<&'a EnemyKind> {
        rules.kinds.values().nth(self.kind)
    }
}

/// The first volley comes after this share of the usual wait, so that a wave does not fire as one.
const FIRST_WAIT: Span = Span(0.5, 1.0);
const OPENING_WAIT: f32 = 1.0;

#[derive(SystemParam)]
pub struct Hangar<'w, 's> {
    pub objects: Objects<'w, 's>,
    pub dice: ResMut<'w, Dice>,
    pub stage: ResMut<'w, Stage>,
    pub field: Res<'w, Field>,
    rules: Res<'w, EnemyRules>,
}

impl Hangar<'_, '_> {
    pub fn kind_named(&self, name: &str) -> Option<usize> {
        self.rules.kinds.keys().position(|known| known == name)
    }

    /// Each kind has the same odds.
    pub fn any_kind(&mut self) -> usize {
        self.dice.roll(self.rules.kinds.len() as u32) as usize
    }

    /// Sends an enemy in from above the field, to roam.
    pub fn send(&mut self, kind: usize) -> Option<Entity> {
        let size = Enemy { kind }.kind(&self.rules)?.size;
        let goal = self.dice.point(flight::roaming_area(&self.rules, &self.field, size));
        self.place(kind, goal.with_y(self.field.top() + size.y), Flight::Roaming { goal })
    }

    pub fn place(&mut self, kind: usize, position: Vec2, flight: Flight) -> Option<Entity> {
        let enemy = Enemy { kind };
        let kind = enemy.kind(&self.rules)?;
        let mut colliders = Colliders::one(Collider::rectangle(Group::Enemy, kind.size));
        if matches!(flight, Flight::Mounted) {
            colliders.push(Collider::rectangle(Group::Wall, kind.size));
        }
        let every = kind.fire.as_ref().map_or(0.0, |battery| battery.every.0);
        let (wait, side) = match &flight {
            // One that is passing through has no time to lose.
            Flight::OnRoute(voyage) => (every.min(OPENING_WAIT), voyage.side),
            _ => (every, 1.0),
        };
        let wait = Seconds(wait * self.dice.within(FIRST_WAIT));
        let appearance = Appearance::new(kind.look, Layer::Enemies, kind.size);
        let parts = (
            object(Tag::Enemy, appearance, position, Vec2::ZERO),
            Health(Gauge::full(kind.health.at(*self.stage))),
            Bounty(kind.points.at(*self.stage)),
            Gunner { battery: kind.fire.clone(), wait, side },
            (enemy, flight, colliders),
        );
        let entity = self.objects.take(Pool::Enemies, parts)?.id();
        if let Some(armour) = kind.armour {
            let appearance = Appearance::new(armour.look, Layer::Enemies, armour.size);
            let plate = Rect::from_center_size(Vec2::ZERO, armour.size);
            let wearer = Rect::from_center_size(-armour.offset, kind.size + 1.0);
            let covered = if armour.open { plate } else { plate.union(wearer) };
            let cover = Collider::rectangle(Group::Armour, covered.size());
            let plate = (
                object(Tag::Armour, appearance, position + armour.offset, Vec2::ZERO),
                Health(Gauge::full(armour.hits)),
                Bounty(armour.points),
                Colliders::one(Collider { offset: covered.center(), ..cover }),
            );
            self.objects.attach(entity, armour.offset, plate);
        }
        Some(entity)
    }
}
