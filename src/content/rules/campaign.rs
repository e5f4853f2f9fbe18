//! Standard Breaker: a run through levels, and what it adds to paddle, ball and brick.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use super::{Field, Rules};
use crate::{
    content::{
        ContentError, Course, Difficulty, LEVELS_PER_WORLD, Look, Outside, RuleSet, Setup, Shape,
        Stage, files,
        levels::{Level, LevelSet},
    },
    units::Seconds,
};

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct CampaignRules {
    pub worlds: Vec<WorldRules>,
    pub difficulties: BTreeMap<Difficulty, Terms>,
    /// The tallest that a level may be. A taller one gets flatter bricks.
    pub board_height: f32,
    pub banner: Seconds,
    /// How long the medal shows before the next level.
    pub curtain: Seconds,
    /// For bronze, silver and gold.
    pub medal_points: [u32; 3],
    /// What each level of the endless run adds to the ball's speed, as a share of it.
    pub endless_ramp: f32,
    pub rally: RallyRules,
    pub bend: BendRules,
    pub help: HelpRules,
    pub powers: PowerRules,
    pub natures: NatureRules,

    /// The chosen difficulty's, and the run's levels. Both are filled in on loading.
    #[serde(skip_deserializing)]
    pub terms: Terms,
    #[serde(skip_deserializing)]
    #[cfg_attr(feature = "dev", reflect(ignore))]
    pub stops: Arc<Vec<Stop>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct WorldRules {
    /// Of `assets/worlds/`.
    pub file: String,
    pub sky: Look,
    /// A factor on the ball's speed.
    pub pace: f32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub ball_speed: f32,
    pub paddle: f32,
    pub lives: u32,
    pub bad_drops: bool,
}

/// A level, as a run meets it.
#[derive(Clone, Debug, Serialize)]
pub struct Stop {
    pub level: Level,
    pub sky: Look,
    pub pace: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct RallyRules {
    /// What each return adds to the ball's speed, as a share of it, and the most that they add.
    pub gain: f32,
    pub most: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct BendRules {
    /// In px/s².
    pub pull: f32,
    /// A full meter lasts this long, and takes this long to fill by itself.
    pub lasts: Seconds,
    pub refills: Seconds,
    /// The share of the meter that a broken brick gives back.
    pub per_brick: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct HelpRules {
    pub look: Look,
    pub speed: f32,
    /// It comes after this long without progress, with this few bricks left, or this far into a level.
    pub stall: Seconds,
    pub last_bricks: u32,
    pub overtime: Seconds,
    /// From this many wisps at a time, each breaks a whole brick.
    pub breaks_from: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct PowerRules {
    /// Factors on the ball's first speed.
    pub slow: f32,
    pub fast: f32,
    /// The share of a weak ball's hits that do nothing.
    pub weak: f32,
    /// The sideways px/s of a drop that the paddle attracts.
    pub magnet: f32,
    /// A ghost paddle vanishes after this long at rest.
    pub ghost_after: Seconds,

    /// The drop that a brick without one gives in a shower of gold.
    pub gold_drop: char,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct NatureRules {
    pub fuse: Seconds,
    pub heal_after: Seconds,
    pub heals_to: u32,
    /// The symbols of the bricks that can grow.
    pub sprouts: Vec<char>,
    pub portal_size: f32,
}

impl CampaignRules {
    /// From one cell to the next, in a grid of this size.
    pub fn pitch(&self, cells: UVec2, field: &Field) -> Vec2 {
        let width = field.size.x / cells.x as f32;
        Vec2::new(width, (width / 2.0).min(self.board_height / cells.y as f32))
    }

    pub fn stop(&self, setup: &Setup, stage: Stage) -> Option<&Stop> {
        let index = stage.0.checked_sub(1)? as usize;
        if setup.course != Course::Endless {
            return self.stops.get(index);
        }
        // Every twelfth is a boss. Neither bosses nor levels come twice until all have come.
        let (round, place) = (index / LEVELS_PER_WORLD as usize, index % LEVELS_PER_WORLD as usize);
        let is_boss = place + 1 == LEVELS_PER_WORLD as usize;
        let mut deck: Vec<_> =
            self.stops.iter().filter(|stop| stop.level.boss.is_some() == is_boss).collect();
        let drawn = if is_boss { round } else { index - round };
        let deal = drawn.checked_div(deck.len())?;
        deck.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(
            setup.seed.0.wrapping_add(deal as u64),
        ));
        Some(deck[drawn % deck.len()])
    }

    fn own_stops(&self, course: Course) -> Result<Vec<Stop>, ContentError> {
        let mut stops = Vec::new();
        for world in &self.worlds {
            let path = format!("worlds/{}.ron", world.file);
            let LevelSet { levels, .. } = files::ron(&path)?;
            if levels.len() != LEVELS_PER_WORLD as usize {
                return Err(ContentError::new(
                    &path,
                    format!("a world has {LEVELS_PER_WORLD} levels"),
                ));
            }
            stops.extend(levels.into_iter().map(|level| Stop {
                level,
                sky: world.sky,
                pace: if course == Course::Endless { 1.0 } else { world.pace },
            }));
        }
        Ok(stops)
    }

    fn outside_stops(&self, set: &LevelSet) -> Vec<Stop> {
        let stops = set.playable().zip(self.worlds.iter().cycle());
        stops
            .map(|(level, world)| Stop { level: level.clone(), sky: world.sky, pace: 1.0 })
            .collect()
    }
}

impl Rules {
    /// Gives a campaign its levels, and the player the paddle and lives of the chosen difficulty.
    pub(super) fn plan_campaign(
        &mut self,
        setup: &Setup,
        outside: &Outside,
    ) -> Result<(), ContentError> {
        let (Some(campaign), RuleSet::Standard(difficulty)) = (&mut self.campaign, setup.rule_set)
        else {
            return Ok(());
        };
        campaign.stops = Arc::new(match outside {
            Outside::Levels(set) => campaign.outside_stops(set),
            _ => campaign.own_stops(setup.course)?,
        });
        campaign.terms = campaign.difficulties.get(&difficulty).copied().unwrap_or_default();
        if let Some(player) = &mut self.player {
            player.size.x = campaign.terms.paddle;
            player
                .colliders
                .iter_mut()
                .for_each(|collider| collider.shape = Shape::Box { size: player.size });
            player.lives.iter_mut().for_each(|lives| lives.start = campaign.terms.lives);
        }
        Ok(())
    }
}
