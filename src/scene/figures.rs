#[cfg(feature = "dev")]
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::ThingId;
use crate::content::{
    Look, Seat, Stage, Status,
    rules::{Build, UpgradeId},
};

/// What the panels show. A figure that the mode does not have is `None`.
///
/// Replays store these in order, so a new one goes last, and the types within keep their fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub totals: Totals,
    pub outcome: Option<Outcome>,
    pub stage: Option<Stage>,
    /// The stage is being announced.
    pub banner: bool,
    /// It is over, and the next has not begun.
    pub is_cleared: bool,
    /// How much of the stage is done.
    pub progress: Option<Gauge>,
    pub lives: Option<u32>,
    pub pilots: [Pilot; 2],
    /// The pieces collected towards the next point of health.
    pub mending: Option<Gauge>,
    pub chain: Option<Chain>,
    /// How much of the wait for a new ball is over.
    pub next_ball: Option<Gauge>,
    /// The height in the field that bricks must not reach.
    pub danger_line: Option<f32>,
    /// The sky, where it is not the mode's own.
    pub sky: Option<Look>,
    pub boss: Option<Gauge>,
    pub boss_warning: bool,
    /// The phase of the stage's bosses that is being fought, counted from 1 through both.
    pub boss_phase: Option<u8>,
    pub boss_guard: Option<Guard>,
    /// Names the stage, or the boss that is in it.
    pub title: Option<Look>,
    /// What there is to spend on a dash or on bending the ball, and whether the ball is being bent.
    pub meter: Option<Gauge>,
    pub is_bending: bool,
    /// The ticks that the level has taken, of those within which it earns its best medal.
    pub par: Option<Gauge>,
    /// Shown between a level's end and the next.
    pub medal: Option<Medal>,
    /// Its charge or, while it burns, the time left.
    pub prism: Option<Gauge>,
    pub prism_burns: bool,
    /// For each colour, whether it has been caught since the last hit.
    pub spectrum: Option<[bool; 7]>,
    /// In px/s, to the right.
    pub wind: f32,
    pub build: Build,
    /// The run waits until one of these is picked.
    pub offer: Option<[UpgradeId; 3]>,
    /// A formation has just crashed, and does not count.
    pub is_formation_lost: bool,
}

/// One player's own figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pilot {
    /// `None` while the player is not in the field.
    pub thing: Option<ThingId>,
    pub health: Option<Gauge>,
    /// In px/s, and as the panel counts it.
    pub speed: f32,
    pub shown_speed: Option<u32>,
    pub power: Option<Power>,
    pub bombs: Option<u32>,
    /// What is left of each `Status`, in ticks.
    pub statuses: [Gauge; Status::COUNT],
}

impl Figures {
    pub fn pilot(&self, seat: Seat) -> &Pilot {
        &self.pilots[seat as usize]
    }

    pub fn pilot_mut(&mut self, seat: Seat) -> &mut Pilot {
        &mut self.pilots[seat as usize]
    }

    pub fn first(&self) -> &Pilot {
        self.pilot(Seat::First)
    }

    /// The most that either player has left of a status.
    pub fn left(&self, status: Status) -> Gauge {
        let both = self.pilots.iter().map(|pilot| pilot.statuses[status as usize]);
        both.max_by_key(|left| left.value).unwrap_or_default()
    }

    pub fn has(&self, status: Status) -> bool {
        self.left(status).value > 0
    }
}

/// What keeps a boss from being hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Guard {
    Respite,
    /// This many plates are left for the ball to break.
    Plates(u32),
    /// This many good shards are left to catch.
    Seal(u32),
}

/// Where damage comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Cause {
    /// The ball, a blast or a wreck.
    Blow,
    Shot,
    Bullet,
    Ram,
    Beam,
    Shard,
    /// Bricks have reached the ship's zone. No shield stops it.
    Breach,
    /// An enemy has reached the floor.
    Floor,
}

/// Silver is for par or for losing no life, and gold for both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub struct Totals {
    pub score: u64,
    pub stages_cleared: u32,
    pub bricks: u32,
    pub kills: u32,
    pub catches: u32,
    pub best_chain: u32,
    /// Bullets and bad shards that have passed close by.
    pub grazes: u32,
    /// How often a player has been hurt, and by what the last time.
    pub hits: u32,
    pub last_hit: Option<Cause>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Outcome {
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Power {
    pub barrels: Gauge,
    pub damage: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chain {
    pub links: u32,
    pub multiplier: u32,
    /// The way to the next multiplier.
    pub step: Gauge,
}
