use std::fmt;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use crate::scene::{Pilot, Scene};

/// A digest of a Match at one tick. Timers that it leaves out show in it as soon as they act.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StateHash(pub u64);

impl StateHash {
    pub(super) fn of(scene: &Scene, dice: u64) -> Self {
        let mut hasher = Xxh3::new();
        let mut add =
            |words: &[u32]| words.iter().for_each(|word| hasher.update(&word.to_le_bytes()));
        let figures = &scene.figures;
        let links = figures.chain.map_or(0, |chain| chain.links);

        for pilot in figures.pilots.iter().filter(|pilot| **pilot != Pilot::default()) {
            let health = pilot.health.map_or(0, |health| health.value);
            add(&[scene.tick.0, figures.lives.unwrap_or(0), health, links, pilot.speed.to_bits()]);
            add(&pilot.statuses.map(|status| status.value));
            let (barrels, damage) =
                pilot.power.map_or((0, 0), |power| (power.barrels.value, power.damage));
            add(&[figures.stage.map_or(0, |stage| stage.0), barrels, damage]);
        }
        for thing in &scene.things {
            // A shard's look is its colour, and a mark is a state that the rules act on.
            add(&[xxh3_64(thing.look.name().as_bytes()) as u32, thing.mark as u32]);
            add(&[
                thing.id.0,
                thing.health.map_or(0, |health| health.value),
                thing.angle.to_bits(),
            ]);
            for vector in [thing.position, thing.velocity, thing.size] {
                add(&vector.to_array().map(f32::to_bits));
            }
        }
        hasher.update(&figures.totals.score.to_le_bytes());
        hasher.update(&dice.to_le_bytes());
        Self(hasher.digest())
    }
}

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
