//! What all things in a Match have, and how they come, are switched and go.
//!
//! The active switch is Bevy's `Disabled`, so no system can forget to skip an inactive thing.

use bevy::ecs::{entity::EntityHashSet, system::SystemParam};
use serde::{Deserialize, Serialize};

use super::{
    pools::{Pooled, Pools},
    prelude::*,
};
use crate::content::Look;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .init_resource::<Ids>()
        .init_resource::<Leaving>()
        .add_rules(Phase::Begin, |mut clock: ResMut<Clock>| clock.now.count_up())
        .add_rules(Phase::Move, drift)
        .add_rules(Phase::Follow, follow_parents)
        .add_rules(Phase::Pay, expire)
        .add_rules(Phase::Remove, remove_the_leaving);
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
pub struct Clock {
    pub now: Ticks,
}

#[derive(Component, Clone, Copy, Debug, Default, Deref, DerefMut)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Position(pub Vec2);

/// In px/s.
#[derive(Component, Clone, Copy, Debug, Default, Deref, DerefMut)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Velocity(pub Vec2);

#[derive(Component, Clone, Copy, Debug)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Appearance {
    pub look: Look,
    pub layer: Layer,
    pub size: Vec2,
    pub angle: f32,
    pub pose: u8,
    pub mark: Mark,
}

impl Appearance {
    pub fn new(look: Look, layer: Layer, size: Vec2) -> Self {
        Self { look, layer, size, angle: 0.0, pose: 0, mark: Mark::Plain }
    }
}

#[derive(Component, Clone, Copy)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Born(pub Ticks);

/// Moves in a straight line at its velocity.
#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Drifting;

/// Is removed once it is below the floor.
#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct FallsOut;

/// Is removed after this long.
#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Fleeting(pub Ticks);

/// A child's place, from its parent's centre.
#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Attached(pub Vec2);

/// The parts of any visible thing.
pub fn object(tag: Tag, appearance: Appearance, position: Vec2, velocity: Vec2) -> impl Bundle {
    (Name::new(appearance.look.name()), tag, appearance, Position(position), Velocity(velocity))
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ids(u32);

impl Ids {
    pub fn next_id(&mut self) -> ThingId {
        self.0 = self.0.wrapping_add(1);
        ThingId(self.0)
    }
}

/// What goes at the end of the tick. Until then every rule still finds it.
#[derive(Resource, Default)]
struct Leaving {
    removed: Vec<Entity>,
    /// The same, to be looked up. Its order is never used.
    is_removed: EntityHashSet,
    switched_off: Vec<Entity>,
}

#[derive(SystemParam)]
pub struct Objects<'w, 's> {
    commands: Commands<'w, 's>,
    ids: ResMut<'w, Ids>,
    pools: ResMut<'w, Pools>,
    leaving: ResMut<'w, Leaving>,
    clock: Res<'w, Clock>,
}

impl Objects<'_, '_> {
    pub fn spawn(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        let identity = self.identity();
        self.commands.spawn((identity, bundle))
    }

    /// Takes a thing from a pool. When the pool is full, nothing is made.
    ///
    /// A reused entity keeps the components of its last use, so every taker of one pool must
    /// insert the same ones.
    pub fn take(&mut self, pool: Pool, bundle: impl Bundle) -> Option<EntityCommands<'_>> {
        let entity = self.pools.take(pool, || self.commands.spawn(Pooled(pool)).id())?;
        let identity = self.identity();
        let mut thing = self.commands.entity(entity);
        thing.remove::<Disabled>().insert((identity, bundle));
        Some(thing)
    }

    /// Adds to a thing that has just been spawned.
    pub fn equip(&mut self, entity: Entity, bundle: impl Bundle) {
        self.commands.entity(entity).insert(bundle);
    }

    pub fn attach(&mut self, parent: Entity, offset: Vec2, bundle: impl Bundle) -> Entity {
        self.spawn((ChildOf(parent), Attached(offset), bundle)).id()
    }

    /// Switches a thing and its children: on at once, and off at the end of the tick. One that
    /// comes back has a new id, as it may be elsewhere.
    pub fn switch(&mut self, entity: Entity, active: bool) {
        if active {
            let identity = self.identity();
            self.commands.entity(entity).insert(identity).remove_recursive::<Children, Disabled>();
        } else {
            self.leaving.switched_off.push(entity);
        }
    }

    /// Removes a thing and its children once the tick's contacts are settled. Only the first call
    /// for a thing returns true, so that it pays once.
    pub fn remove(&mut self, entity: Entity) -> bool {
        let is_first = self.leaving.is_removed.insert(entity);
        if is_first {
            self.leaving.removed.push(entity);
        }
        is_first
    }

    pub fn is_leaving(&self, entity: Entity) -> bool {
        self.leaving.is_removed.contains(&entity)
    }

    pub fn capacity(&self, pool: Pool) -> usize {
        self.pools.capacity(pool)
    }

    fn identity(&mut self) -> (ThingId, Born) {
        (self.ids.next_id(), Born(self.clock.now))
    }
}

fn drift(mut things: Query<(&mut Position, &Velocity), With<Drifting>>) {
    for (mut position, velocity) in &mut things {
        position.0 += velocity.0 * TICK;
    }
}

fn follow_parents(
    mut children: Query<(&ChildOf, &Attached, &mut Position, &mut Velocity)>,
    parents: Query<(&Position, &Velocity), Without<Attached>>,
) {
    for (child_of, offset, mut position, mut velocity) in &mut children {
        if let Ok((parent_position, parent_velocity)) = parents.get(child_of.parent()) {
            position.0 = parent_position.0 + offset.0;
            *velocity = *parent_velocity;
        }
    }
}

fn expire(
    things: Query<(Entity, &Position, &Appearance), With<FallsOut>>,
    mut fleeting: Query<(Entity, &mut Fleeting)>,
    mut objects: Objects,
    field: Res<Field>,
) {
    for (entity, mut fleeting) in &mut fleeting {
        if fleeting.0.count_down() {
            objects.remove(entity);
        }
    }
    for (entity, position, appearance) in &things {
        if position.y < field.floor() - appearance.size.y {
            objects.remove(entity);
        }
    }
}

fn remove_the_leaving(
    mut commands: Commands,
    mut leaving: ResMut<Leaving>,
    mut pools: ResMut<Pools>,
    pooled: Query<&Pooled>,
) {
    for entity in leaving.switched_off.drain(..) {
        commands.entity(entity).insert_recursive::<Children>(Disabled);
    }
    leaving.is_removed.clear();
    for entity in leaving.removed.drain(..) {
        if let Ok(&Pooled(pool)) = pooled.get(entity) {
            commands.entity(entity).despawn_children().insert(Disabled);
            pools.give_back(pool, entity);
        } else {
            // A child may have gone with its parent already.
            commands.entity(entity).try_despawn();
        }
    }
}
