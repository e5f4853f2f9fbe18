//! How far the player has come in Fusion, Dodge and Shooter, and what that has opened.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::{Craft, Mode, PHASES_PER_STAGE, Stage};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journey {
    furthest: BTreeMap<Mode, Checkpoint>,
    /// The names of the upgrades and combinations that the player has had.
    pub found: BTreeSet<String>,
    pub feats: BTreeSet<Feat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Checkpoint {
    pub stage: Stage,
    /// The last boss phase that was met in it, or 0.
    pub phase: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Feat {
    /// Finished or skipped.
    Lessons,
    FirstBoss,
    LongChain,
}

impl Feat {
    pub const CHAIN: u32 = 60;
    /// The feats that open Fusion's later ships.
    pub const SHIPS: [(Self, Craft); 2] =
        [(Self::FirstBoss, Craft(1)), (Self::LongChain, Craft(2))];

    pub fn ship(self) -> Option<Craft> {
        Self::SHIPS.into_iter().find(|&(feat, _)| feat == self).map(|(_, ship)| ship)
    }
}

impl Journey {
    pub fn furthest(&self, mode: Mode) -> Checkpoint {
        let start = Checkpoint { stage: Stage::FIRST, phase: 0 };
        self.furthest.get(&mode).map_or(start, |&reached| reached.max(start))
    }

    pub fn reach(&mut self, mode: Mode, checkpoint: Checkpoint) {
        self.furthest.insert(mode, self.furthest(mode).max(checkpoint));
    }

    /// How many of a Shooter stage's boss phases can be practised.
    pub fn phases_met(&self, stage: Stage) -> u8 {
        let furthest = self.furthest(Mode::Shooter);
        if stage < furthest.stage { PHASES_PER_STAGE } else { furthest.phase.min(PHASES_PER_STAGE) }
    }

    /// The last of Fusion's loops that is open, from 0.
    pub fn last_loop(&self) -> u32 {
        Mode::Fusion.loop_of(self.furthest(Mode::Fusion).stage.min(Stage::LAST_START))
    }

    /// The ships or weapons that can be chosen.
    pub fn crafts(&self, mode: Mode) -> Vec<Craft> {
        let is_locked = |craft| {
            mode == Mode::Fusion
                && Feat::SHIPS
                    .iter()
                    .any(|(feat, ship)| *ship == craft && !self.feats.contains(feat))
        };
        (0..mode.crafts().len() as u8).map(Craft).filter(|&craft| !is_locked(craft)).collect()
    }

    pub(super) fn absorb(&mut self, other: Self) {
        other.furthest.into_iter().for_each(|(mode, checkpoint)| self.reach(mode, checkpoint));
        self.found.extend(other.found);
        self.feats.extend(other.feats);
    }
}
