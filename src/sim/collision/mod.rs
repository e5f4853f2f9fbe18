//! Reports what touches what. What a touch means is for the rule systems.

mod contacts;
pub mod geometry;
mod grid;
mod index;
mod lattice;
mod quartet;
mod sieve;
pub mod sweep;

use bevy::prelude::*;
pub use contacts::{Contact, ContactTable, Touch, Touchables, Touching};
pub use index::{ColliderId, ColliderIndex, ColliderQuery, Placed};
pub use sieve::{Near, Sieve};
use smallvec::{SmallVec, smallvec};

use crate::content::{Collider, Group};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(contacts::plugin);
}

/// A thing's colliders. Each one's id is its owner's with its place in this list.
#[derive(Component, Clone, Debug, Default, Deref, DerefMut)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Colliders(pub SmallVec<[Collider; 2]>);

impl Colliders {
    pub fn one(collider: Collider) -> Self {
        Self(smallvec![collider])
    }

    pub fn of(&self, group: Group) -> Option<&Collider> {
        self.iter().find(|collider| collider.group == group)
    }

    pub fn of_mut(&mut self, group: Group) -> Option<&mut Collider> {
        self.iter_mut().find(|collider| collider.group == group)
    }

    pub fn switch(&mut self, on: bool) {
        self.iter_mut().for_each(|collider| collider.off = !on);
    }
}
