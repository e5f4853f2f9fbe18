//! One side's projectiles, oldest first. What every tick reads has arrays of its own.

use std::{
    f32::consts::FRAC_PI_2,
    ops::{Deref, DerefMut},
};

use crate::{content::Look, scene::Thing, sim::prelude::*};

#[derive(Default, Reflect)]
pub struct Flock {
    pub positions: Vec<Vec2>,
    pub velocities: Vec<Vec2>,
    pub radii: Vec<f32>,
    pub spent: Vec<bool>,
    pub natures: Vec<Nature>,
    /// The largest radius that it has had.
    pub reach: f32,
}

/// What is read of a projectile only when it is shown, or meets something.
#[derive(Clone, Copy, Debug, Reflect)]
pub struct Nature {
    pub id: ThingId,
    pub damage: u32,
    pub born: Ticks,
    pub has_grazed: bool,
    /// How many more things it can pass through, and the last that it did.
    pub pierces: u8,
    pub(super) pierced: ThingId,
    pub(super) size: Vec2,
    look: Look,
}

impl Nature {
    pub(super) fn new(id: ThingId, kind: &ProjectileKind, damage: u32, born: Ticks) -> Self {
        let ProjectileKind { look, size, .. } = *kind;
        Self { id, damage, born, has_grazed: false, pierces: 0, pierced: id, size, look }
    }
}

pub struct Projectile<'a> {
    pub position: Vec2,
    pub velocity: &'a mut Vec2,
    /// It goes at the end of the tick.
    pub spent: &'a mut bool,
    nature: &'a mut Nature,
}

impl Deref for Projectile<'_> {
    type Target = Nature;

    fn deref(&self) -> &Nature {
        self.nature
    }
}

impl DerefMut for Projectile<'_> {
    fn deref_mut(&mut self) -> &mut Nature {
        self.nature
    }
}

impl Flock {
    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn add(
        &mut self,
        position: Vec2,
        velocity: Vec2,
        radius: f32,
        nature: Nature,
    ) -> Option<Projectile<'_>> {
        self.positions.push(position);
        self.velocities.push(velocity);
        self.radii.push(radius);
        self.spent.push(false);
        self.natures.push(nature);
        self.reach = self.reach.max(radius);
        self.flying(self.len() - 1)
    }

    pub fn starting_at(&mut self, first: usize) -> impl Iterator<Item = Projectile<'_>> {
        let motions = self.positions.iter().zip(&mut self.velocities);
        let all = motions.zip(self.spent.iter_mut().zip(&mut self.natures));
        all.skip(first).map(|((&position, velocity), (spent, nature))| Projectile {
            position,
            velocity,
            spent,
            nature,
        })
    }

    pub fn flying(&mut self, index: usize) -> Option<Projectile<'_>> {
        self.starting_at(index).next().filter(|projectile| !*projectile.spent)
    }

    pub fn drop_the_spent(&mut self) {
        fn thin<T>(list: &mut Vec<T>, spent: &[bool]) {
            let mut spent = spent.iter();
            list.retain(|_| spent.next() == Some(&false));
        }
        // Unlike `any`, this reads many at a time.
        if self.spent.iter().fold(false, |any, &spent| any | spent) {
            thin(&mut self.positions, &self.spent);
            thin(&mut self.velocities, &self.spent);
            thin(&mut self.radii, &self.spent);
            thin(&mut self.natures, &self.spent);
            self.spent.clear();
            self.spent.resize(self.len(), false);
        }
    }

    pub fn things(&self, tag: Tag, layer: Layer, now: Ticks) -> impl Iterator<Item = Thing> {
        let motions = self.positions.iter().zip(&self.velocities);
        motions.zip(&self.natures).map(move |((&position, &velocity), nature)| Thing {
            id: nature.id,
            tag,
            look: nature.look,
            layer,
            pose: 0,
            mark: Mark::Plain,
            size: nature.size,
            position,
            velocity,
            angle: velocity.to_angle() - FRAC_PI_2,
            health: None,
            age: now.since(nature.born),
        })
    }
}
