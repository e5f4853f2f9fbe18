//! The score, the chain that multiplies it, and what deaths pay.

use serde::{Deserialize, Serialize};

use super::prelude::*;
use crate::{
    scene::{Cause, Chain, Totals},
    units::TICKS_PER_SECOND,
};

pub(super) fn plugin(app: &mut App) {
    let chain = app.world().resource::<Scoring>().chain;
    app.insert_resource(Score {
        totals: default(),
        links: 0,
        idle: Ticks::ZERO,
        chain,
        announced_multiplier: 1,
    })
    .add_rules(Phase::Give, take_grants)
    .add_rules(Phase::Pay, (pay_bounties, pass_time, announce_multiplier))
    .add_rules(Phase::Show, show);
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
pub struct Score {
    pub totals: Totals,
    links: u32,
    /// The time since the chain was last added to or kept alive.
    idle: Ticks,
    chain: Option<ChainRules>,
    announced_multiplier: u32,
}

impl Score {
    /// Adds points at the chain's multiplier, and returns what they came to.
    pub fn add(&mut self, points: u32) -> u64 {
        let paid = u64::from(points) * u64::from(self.multiplier());
        self.totals.score = self.totals.score.saturating_add(paid);
        paid
    }

    /// What these effects will pay when they are granted.
    pub fn worth_of(&self, effects: &[Effect]) -> u64 {
        effects.iter().map(|effect| effect.points() * u64::from(self.multiplier())).sum()
    }

    pub fn extend_chain(&mut self) {
        if self.chain.is_some() {
            self.links += 1;
            self.refresh_chain();
            self.totals.best_chain = self.totals.best_chain.max(self.links);
        }
    }

    pub fn refresh_chain(&mut self) {
        self.idle = Ticks::ZERO;
    }

    pub fn note_hit(&mut self, cause: Cause) {
        (self.totals.hits, self.totals.last_hit) = (self.totals.hits + 1, Some(cause));
        if self.chain.is_some_and(|chain| chain.fragile) {
            self.break_chain();
        }
    }

    pub fn break_chain(&mut self) {
        self.links = 0;
    }

    pub fn multiplier(&self) -> u32 {
        self.chain.map_or(1, |chain| {
            (1 + self.links / chain.links_per_step.max(1)).min(chain.top_multiplier)
        })
    }
}

/// The points that a thing pays when it dies.
#[derive(Component, Clone, Copy)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Bounty(pub u32);

fn take_grants(mut grants: MessageReader<Grant>, mut score: ResMut<Score>) {
    for grant in grants.read() {
        match grant.effect {
            Effect::Score(points) => _ = score.add(points),
            Effect::Chain => score.extend_chain(),
            _ => {}
        }
    }
}

fn pay_bounties(
    mut deaths: MessageReader<Died>,
    mut objects: Objects,
    mut score: ResMut<Score>,
    mut report: ResMut<Report>,
    bounties: Query<(&Bounty, &ThingId, &Appearance)>,
) {
    for death in deaths.read() {
        let Ok((bounty, &id, appearance)) = bounties.get(death.entity) else { continue };
        if !objects.remove(death.entity) {
            continue;
        }
        let cue = match death.tag {
            Tag::Enemy => {
                score.totals.kills += 1;
                Cue::EnemyKilled
            }
            Tag::Boss => Cue::BossKilled,
            Tag::Armour => Cue::ArmourBroken,
            _ => {
                score.totals.bricks += 1;
                Cue::BrickBroken
            }
        };
        report.tell(cue, death.position).about(id, appearance).worth(score.add(bounty.0));
        if bounty.0 > 0 {
            score.extend_chain();
        }
    }
}

fn pass_time(
    mut score: ResMut<Score>,
    rules: Res<Scoring>,
    clock: Res<Clock>,
    report: Res<Report>,
) {
    score.idle.count_up();
    // So that the chain can outlast a boss.
    if report.so_far().iter().any(|happening| happening.cue == Cue::EnemyHit) {
        score.refresh_chain();
    }
    if score.chain.and_then(|chain| chain.fades_after).is_some_and(|it| score.idle > it.ticks()) {
        score.break_chain();
    }
    let earned_by =
        |tick: u32| u64::from(tick) * u64::from(rules.per_second) / u64::from(TICKS_PER_SECOND);
    score.add((earned_by(clock.now.0) - earned_by(clock.now.0.saturating_sub(1))) as u32);
}

fn announce_multiplier(
    mut score: ResMut<Score>,
    mut report: ResMut<Report>,
    players: Query<&Position, With<Player>>,
) {
    let multiplier = score.multiplier();
    if multiplier > std::mem::replace(&mut score.announced_multiplier, multiplier) {
        players.iter().take(1).for_each(|player| _ = report.tell(Cue::MultiplierRaised, player.0));
    }
}

fn show(mut scene: ResMut<Scene>, score: Res<Score>) {
    scene.figures.totals = score.totals;
    scene.figures.chain = score.chain.map(|chain| {
        let (multiplier, mut step) = (score.multiplier(), Gauge::full(chain.links_per_step.max(1)));
        if multiplier < chain.top_multiplier {
            step.value = score.links % step.most;
        }
        Chain { links: score.links, multiplier, step }
    });
}
