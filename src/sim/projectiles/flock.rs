//! One side's projectiles, oldest first. What every tick reads has arrays of its own.

use std::{
    f32::consts::FRAC_PI_2,
    ops::{Deref, DerefMut},
};

use crate::{content::Look, scene::Thing, sim::prelude::*};

#[derive(Default)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub struct Flock {
    pub positions: Vec<Vec2>,
    pub velocities: Vec<Vec2>,
    pub radii: Vec<f32>,
    pub spent: Vec<bool>,
    pub details: Vec<Details>,
    /// The largest radius that it has had.
    pub reach: f32,
}

/// What is read of a projectile only when it is shown, or meets something.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub struct Details {
    pub id: ThingId,
    pub damage: u32,
    pub born: Ticks,
    pub has_grazed: bool,
    /// How many more things it can pass through, and the last few that it did.
    pub pierces: u8,
    pub(super) pierced: [ThingId; 4],
    pub(super) size: Vec2,
    look: Look,
}

impl Details {
    pub(super) fn new(id: ThingId, kind: &ProjectileKind, damage: u32, born: Ticks) -> Self {
        let ProjectileKind { look, size, .. } = *kind;
        Self { id, damage, born, has_grazed: false, pierces: 0, pierced: [id; 4], size, look }
    }
}

pub struct Projectile<'a> {
    pub position: Vec2,
    pub velocity: &'a mut Vec2,
    /// It goes at the end of the tick.
    pub spent: &'a mut bool,
    details: &'a mut Details,
}

impl Deref for Projectile<'_> {
    type Target = Details;

    fn deref(&self) -> &Details {
        self.details
    }
}

impl DerefMut for Projectile<'_> {
    fn deref_mut(&mut self) -> &mut Details {
        self.details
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
        details: Details,
    ) -> Option<Projectile<'_>> {
        self.positions.push(position);
        self.velocities.push(velocity);
        self.radii.push(radius);
        self.spent.push(false);
        self.details.push(details);
        self.reach = self.reach.max(radius);
        self.flying(self.len() - 1)
    }

    pub fn starting_at(&mut self, first: usize) -> impl Iterator<Item = Projectile<'_>> {
        let motions = self.positions.iter().zip(&mut self.velocities);
        let all = motions.zip(self.spent.iter_mut().zip(&mut self.details));
        all.skip(first).map(|((&position, velocity), (spent, details))| Projectile {
            position,
            velocity,
            spent,
            details,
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
            thin(&mut self.details, &self.spent);
            self.spent.clear();
            self.spent.resize(self.len(), false);
        }
    }

    pub fn things(&self, tag: Tag, layer: Layer, now: Ticks) -> impl Iterator<Item = Thing> {
        let motions = self.positions.iter().zip(&self.velocities);
        motions.zip(&self.details).map(move |((&position, &velocity), details)| Thing {
            id: details.id,
            tag,
            look: details.look,
            layer,
            pose: 0,
            mark: Mark::Plain,
            size: details.size,
            position,
            velocity,
            angle: velocity.to_angle() - FRAC_PI_2,
            health: None,
            age: now.since(details.born),
        })
    }
}
