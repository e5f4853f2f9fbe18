use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Shape {
    Circle { radius: f32 },
    Box { size: Vec2 },
}

impl Shape {
    pub fn half_size(self) -> Vec2 {
        match self {
            Self::Circle { radius } => Vec2::splat(radius),
            Self::Box { size } => size / 2.0,
        }
    }
}

/// What a collider is. The rules list which pairs of groups are tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Group {
    Wall,
    Brick,
    Armour,
    Ball,
    /// The part of the player that returns the ball and collects.
    Bow,
    /// The part of the player that is hurt.
    Core,
    Shard,
    Item,
    Enemy,
    Wreck,
    Shot,
    Bullet,
    Portal,
    Beam,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Groups(u16);

impl Groups {
    pub fn contains(self, group: Group) -> bool {
        self.0 & (1 << group as u16) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Group> for Groups {
    fn from_iter<I: IntoIterator<Item = Group>>(groups: I) -> Self {
        Self(groups.into_iter().fold(0, |bits, group| bits | (1 << group as u16)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct Collider {
    pub group: Group,
    pub shape: Shape,
    #[serde(default)]
    pub offset: Vec2,
    #[serde(default)]
    pub off: bool,
}

impl Collider {
    pub fn circle(group: Group, radius: f32) -> Self {
        Self { group, shape: Shape::Circle { radius }, offset: Vec2::ZERO, off: false }
    }

    pub fn rectangle(group: Group, size: Vec2) -> Self {
        Self { group, shape: Shape::Box { size }, offset: Vec2::ZERO, off: false }
    }
}
