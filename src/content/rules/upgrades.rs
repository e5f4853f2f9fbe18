//! Upgrades, ships and weapons. Each is a list of changes to the rules that the next stage is built
//! from, so no plugin knows of any one of them.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{GunRules, Rules, Span, Stake};
use crate::{
    content::{Colour, Cue, Effect, Group, Look, Shape},
    units::Seconds,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub struct UpgradeId(pub u8);

/// Upgrades and combinations, as one bit for each place in `assets/upgrades.ron`.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
pub struct Build(u64);

impl Build {
    pub const MOST: usize = u64::BITS as usize;

    pub fn has(self, UpgradeId(bit): UpgradeId) -> bool {
        self.0.checked_shr(bit.into()).is_some_and(|bits| bits & 1 == 1)
    }

    pub fn with(self, UpgradeId(bit): UpgradeId) -> Self {
        Self(self.0 | 1_u64.checked_shl(bit.into()).unwrap_or(0))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Upgrades(Arc<Vec<Upgrade>>);

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    /// Names its icon and its words.
    pub name: String,
    /// A combination is never offered. It comes with these two.
    pub of: Option<(String, String)>,
    pub tweaks: Vec<Tweak>,
}

impl Upgrades {
    pub fn all(&self) -> impl Iterator<Item = (UpgradeId, &Upgrade)> + Clone {
        (0..=u8::MAX).map(UpgradeId).zip(self.0.iter())
    }

    pub fn get(&self, id: UpgradeId) -> Option<&Upgrade> {
        self.0.get(usize::from(id.0))
    }

    pub fn named(&self, name: &str) -> Option<UpgradeId> {
        self.all().find(|(_, upgrade)| upgrade.name == name).map(|(id, _)| id)
    }

    pub fn of(&self, build: Build) -> impl Iterator<Item = &Upgrade> {
        self.all().filter(move |&(id, _)| build.has(id)).map(|(_, upgrade)| upgrade)
    }

    /// Each combination, with its two halves.
    pub fn combinations(&self) -> impl Iterator<Item = (UpgradeId, [UpgradeId; 2])> {
        self.all().filter_map(|(id, upgrade)| {
            let (first, second) = upgrade.of.as_ref()?;
            Some((id, [self.named(first)?, self.named(second)?]))
        })
    }

    /// The build with every combination that it has both halves of.
    pub fn combined(&self, build: Build) -> Build {
        let found =
            self.combinations().filter(|(_, halves)| halves.iter().all(|&it| build.has(it)));
        found.fold(build, |build, (id, _)| build.with(id))
    }
}

/// A bare number is a factor on what the rules had, unless it says otherwise.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Tweak {
    Look(Look),
    Width(f32),
    Speed(f32),
    /// Added to the hull, and to the most that it can be.
    Hull(i32),
    Gun(GunRules),
    /// This many more, this many degrees apart.
    Barrels(u32, f32),
    Pierces(u8),
    Seeks,
    FireRate(f32),
    Damage(f32),
    BallReach(f32),
    /// What the ball does to a ship that it touches.
    BallDamage(u32),
    /// A lost ball costs nothing, and the first in a row is back after this long.
    Recall(Seconds),
    /// The force with which the bow draws good shards.
    Magnet(f32),
    SparesGoodShards,
    Turning {
        turns: u32,
        gap: Seconds,
        safe_distance: f32,
    },
    /// Replaces what a colour does.
    Shard(Colour, Vec<Effect>),
    PrismCost(u32),
    PrismLasts(Seconds),
    On(Reaction),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct Reaction {
    pub cue: Cue,
    /// Only when it happens to a thing of this look.
    pub subject: Option<Look>,
    /// Only every so many times.
    pub every: Option<u32>,
    pub does: Deed,
}

/// It is done where its cue happened.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Deed {
    /// One hit to the bricks and armour within a radius, and this damage to the ships.
    Blast(f32, u32),
    /// This damage to the nearest ship.
    Zap(u32),
    /// The gun's shots, this many degrees apart.
    Fire(u32, f32),
    /// Turns the bullets within a radius into score.
    Wipe(f32),
    /// More balls, which last this long.
    Split(u32, Seconds),
    /// Turns this many of the nearest bad shards to the next colour, or to this one.
    Turn(u32, Option<Colour>),
    Drop(Colour),
    /// To the nearest player.
    Give(Effect),
    /// To each player.
    Share(Effect),
}

impl Rules {
    pub fn apply(&mut self, tweak: &Tweak) {
        self.tweak_player(tweak);
        self.tweak_gun(tweak);
        self.tweak_ball(tweak);
        self.tweak_shards(tweak);
        match (tweak, &mut self.prism) {
            (&Tweak::PrismCost(cost), Some(prism)) => prism.cost = cost,
            (&Tweak::PrismLasts(lasts), Some(prism)) => prism.lasts = lasts,
            (&Tweak::On(reaction), _) => self.reactions.push(reaction),
            _ => {}
        }
    }

    fn tweak_player(&mut self, tweak: &Tweak) {
        let Some(player) = &mut self.player else { return };
        match *tweak {
            Tweak::Look(look) => player.look = look,
            Tweak::Speed(factor) => player.speed.start *= factor,
            Tweak::Hull(extra) => {
                if let Some(health) = &mut player.health {
                    health.start = health.start.saturating_add_signed(extra);
                    health.most = health.most.saturating_add_signed(extra);
                }
            }
            Tweak::Width(factor) => {
                player.size.x *= factor;
                for collider in &mut player.colliders {
                    if let Shape::Box { size } = &mut collider.shape {
                        size.x *= factor;
                    }
                }
                let widths = Span(player.size.x, player.size.x);
                self.paddle.iter_mut().for_each(|paddle| paddle.widths = widths);
            }
            _ => {}
        }
    }

    fn tweak_gun(&mut self, tweak: &Tweak) {
        let Some(gun) = &mut self.gun else { return };
        match *tweak {
            Tweak::Gun(ref other) => *gun = other.clone(),
            Tweak::Barrels(extra, fan) => {
                gun.barrels += extra;
                (gun.most_barrels, gun.kept_barrels, gun.fan) = (gun.barrels, gun.barrels, fan);
            }
            Tweak::Pierces(extra) => {
                gun.pierces += extra;
                gun.shot.look = Look::named("shot-lance");
                gun.shot.size = Vec2::new(8.0, 44.0);
            }
            Tweak::Seeks => gun.seeks = true,
            Tweak::FireRate(factor) => gun.every.0 /= factor,
            Tweak::Damage(factor) => gun.damage = (gun.damage as f32 * factor).round() as u32,
            _ => {}
        }
    }

    fn tweak_ball(&mut self, tweak: &Tweak) {
        let (Some(ball), Some(paddle)) = (&mut self.ball, &mut self.paddle) else { return };
        match *tweak {
            Tweak::BallReach(factor) => ball.reach *= factor,
            Tweak::BallDamage(damage) => {
                ball.damage += damage;
                self.contacts.push((Group::Ball, Group::Enemy));
            }
            Tweak::Recall(after) => {
                paddle.serve_after.insert(0, after);
                paddle.loss_costs = Stake::Nothing;
            }
            _ => {}
        }
    }

    fn tweak_shards(&mut self, tweak: &Tweak) {
        let (Some(shards), Some(loose)) = (&mut self.shards, &mut self.loose_shards) else {
            return;
        };
        match *tweak {
            Tweak::Magnet(force) => loose.magnet += force,
            Tweak::SparesGoodShards => loose.spares_good = true,
            Tweak::Turning { turns, gap, safe_distance } => {
                (loose.turns, loose.turn_gap, loose.safe_distance) = (turns, gap, safe_distance);
            }
            Tweak::Shard(colour, ref effects) => _ = shards.effects.insert(colour, effects.clone()),
            _ => {}
        }
    }
}
