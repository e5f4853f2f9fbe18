//! Standard Shooter: stages that are timelines.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Attack, BossKind, BossPart, BossPhase, Growing, Rules, Squad, Weapon};
use crate::{
    content::{Course, Look, MIDBOSS_PHASES, Outside, Setup},
    units::Seconds,
};

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct SortieRules {
    /// The files of `assets/stages/`.
    #[serde(skip_deserializing)]
    #[cfg_attr(feature = "dev", reflect(ignore))]
    pub stages: Arc<Vec<(String, Timeline)>>,
    pub banner: Seconds,
    pub curtain: Seconds,
    pub clear_points: Growing,
    /// For a bullet that touches the bow and misses the core.
    pub graze: u32,
    /// What fires a pattern from outside the game.
    pub sparring_partner: BossPart,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timeline {
    pub sky: Look,
    pub beats: Vec<Beat>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Beat {
    Wait(Seconds),
    Send(Squad),
    /// The timeline waits until it is beaten.
    Boss(String),
}

impl Timeline {
    /// The midboss, and then the boss.
    pub fn bosses(&self) -> impl Iterator<Item = &String> {
        self.beats.iter().filter_map(|it| if let Beat::Boss(name) = it { Some(name) } else { None })
    }
}

impl Rules {
    /// Cuts the timelines down to what the course plays.
    pub(super) fn plan_sortie(&mut self, setup: &Setup, outside: &Outside) {
        const SPARRING: &str = "sparring";
        const BREATH: Beat = Beat::Wait(Seconds(1.5));
        let (Some(sortie), Some(bosses)) = (&mut self.sortie, &mut self.bosses) else { return };
        if let Outside::Pattern(file) = outside {
            let weapon = Weapon::Pattern(file.pattern.clone());
            let attack =
                Attack { parts: Vec::new(), warning: Seconds(0.5), weapon, overlaps: false };
            let (reach, period, rest) = (Vec2::ZERO, Seconds(1.0), Seconds(0.3));
            let phases = vec![BossPhase { reach, period, rest, attacks: vec![attack], seal: 0 }];
            let (body, height) = (sortie.sparring_partner, self.field.size.y * 0.8);
            let kind = BossKind { body, height, parts: Vec::new(), phases, drops: Vec::new() };
            bosses.kinds.insert(SPARRING.into(), kind);
        }
        for (_, timeline) in Arc::make_mut(&mut sortie.stages) {
            let fights: Vec<_> = timeline.bosses().cloned().map(Beat::Boss).collect();
            let mut fights = fights.into_iter();
            timeline.beats = match setup.course {
                Course::BossRush => fights.flat_map(|fight| [BREATH, fight]).collect(),
                Course::Phase(phase) => {
                    fights.nth((phase > MIDBOSS_PHASES).into()).into_iter().collect()
                }
                Course::Pattern(_) => vec![Beat::Boss(SPARRING.into())],
                _ => continue,
            };
        }
    }
}
