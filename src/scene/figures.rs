use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::content::{Look, Stage, Status};

/// What the panels show. A figure that the mode does not have is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Figures {
    pub totals: Totals,
    pub outcome: Option<Outcome>,
    pub stage: Option<Stage>,
    /// The stage is being announced.
    pub banner: bool,
    /// How much of the stage is done.
    pub progress: Option<Gauge>,
    pub lives: Option<u32>,
    pub health: Option<Gauge>,
    /// The pieces collected towards the next point of health.
    pub mending: Option<Gauge>,
    /// The player's speed in px/s, and as the panel counts it.
    pub speed: f32,
    pub shown_speed: Option<u32>,
    pub power: Option<Power>,
    pub chain: Option<Chain>,
    /// What is left of each `Status`, in ticks.
    pub statuses: [Gauge; Status::COUNT],
    /// How much of the wait for a new ball is over.
    pub next_ball: Option<Gauge>,
    /// The height in the field that bricks must not reach.
    pub danger_line: Option<f32>,
    /// The sky, where it is not the mode's own.
    pub sky: Option<Look>,
    pub boss: Option<Gauge>,
    pub boss_warning: bool,
    /// What is left to spend on bending the ball, and whether it is being spent.
    pub meter: Option<Gauge>,
    pub is_bending: bool,
    /// The ticks that the level has taken, of those within which it earns its best medal.
    pub par: Option<Gauge>,
    /// Shown between a level's end and the next.
    pub medal: Option<Medal>,
}

impl Figures {
    pub fn has(&self, status: Status) -> bool {
        self.statuses[status as usize].value > 0
    }
}

/// Silver is for par or for losing no life, and gold for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Reflect, Serialize, Deserialize)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub fn name(self) -> &'static str {
        ["medal-bronze", "medal-silver", "medal-gold"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect, Serialize)]
pub struct Totals {
    pub score: u64,
    pub stages_cleared: u32,
    pub bricks: u32,
    pub kills: u32,
    pub catches: u32,
    pub best_chain: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect, Serialize)]
pub struct Gauge {
    pub value: u32,
    pub most: u32,
}

impl Gauge {
    pub fn full(most: u32) -> Self {
        Self { value: most, most }
    }

    pub fn is_full(self) -> bool {
        self.value >= self.most
    }

    pub fn ratio(self) -> f32 {
        (self.value as f32 / self.most.max(1) as f32).min(1.0)
    }

    pub fn add(&mut self, amount: u32) {
        self.value = self.value.saturating_add(amount).min(self.most);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Power {
    pub barrels: Gauge,
    pub damage: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Chain {
    pub links: u32,
    pub multiplier: u32,
    /// The way to the next multiplier.
    pub step: Gauge,
}
