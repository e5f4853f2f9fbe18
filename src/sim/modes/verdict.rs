//! How a stage and a run end.

use bevy::ecs::system::SystemParam;

use crate::{
    content::{Setup, Stage},
    scene::Outcome,
    sim::{
        barrage::Barrage,
        breaker::serve::Service,
        player::Lives,
        prelude::*,
        projectiles::{Projectiles, Side},
        shooter::squads::Squads,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdict>()
        .add_rules(Phase::Judge, (draw_curtain, announce))
        .add_rules(Phase::Show, show);
}

/// A win and a loss in the same tick are a win.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
pub enum Verdict {
    #[default]
    Open,
    /// The stage has been cleared, and ends in this long.
    Cleared(Ticks),
    /// The next stage waits for a pick of upgrade.
    Choosing,
    /// The stage is over, and the next is a new world.
    Advance,
    Ended(Outcome),
}

impl Verdict {
    pub fn win(&mut self) {
        *self = Self::Ended(Outcome::Won);
    }

    pub fn lose(&mut self) {
        if *self == Self::Open {
            *self = Self::Ended(Outcome::Lost);
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Self::Ended(outcome) = *self { Some(outcome) } else { None }
    }

    pub fn is_cleared(&self) -> bool {
        matches!(self, Self::Cleared(_) | Self::Choosing | Self::Advance)
    }
}

/// A run condition.
pub fn stage_is_on(verdict: Res<Verdict>) -> bool {
    !verdict.is_cleared()
}

/// Ends a stage that is a world of its own.
#[derive(SystemParam)]
pub struct Finish<'w, 's> {
    pub score: ResMut<'w, Score>,
    pub report: ResMut<'w, Report>,
    pub objects: Objects<'w, 's>,
    verdict: ResMut<'w, Verdict>,
    projectiles: ResMut<'w, Projectiles>,
    lives: Option<ResMut<'w, Lives>>,
    service: Option<ResMut<'w, Service>>,
    barrage: Option<ResMut<'w, Barrage>>,
    squads: Option<ResMut<'w, Squads>>,
    things: Query<
        'w,
        's,
        (Entity, &'static Tag, &'static ThingId, &'static Appearance, &'static Position),
    >,
}

impl Finish<'_, '_> {
    /// Pays for the stage, and empties the field.
    pub fn clear(&mut self, points: u32, curtain: Seconds) {
        self.score.totals.stages_cleared += 1;
        self.report.tell(Cue::StageCleared, Vec2::ZERO).worth(self.score.add(points));
        // A stage that is cleared as the last life is lost is not the end.
        self.lives.iter_mut().for_each(|lives| lives.value = lives.value.max(1));
        *self.verdict = Verdict::Cleared(curtain.ticks());
        self.service.iter_mut().for_each(|service| service.close());
        self.barrage.iter_mut().for_each(|barrage| barrage.stop());
        self.squads.iter_mut().for_each(|squads| squads.stand_down());
        for side in Side::BOTH {
            self.projectiles.spend_within(side, Vec2::ZERO, f32::INFINITY).for_each(drop);
        }
        for (entity, tag, &id, appearance, position) in &self.things {
            let stays = matches!(tag, Tag::Player | Tag::Shield | Tag::Wall | Tag::Ornament);
            let shatters = matches!(tag, Tag::Brick | Tag::Enemy | Tag::Shard(_));
            if !stays && self.objects.remove(entity) && shatters {
                self.report.tell(Cue::BrickShattered, position.0).about(id, appearance);
            }
        }
    }
}

fn draw_curtain(mut verdict: ResMut<Verdict>, setup: Res<Setup>, stage: Res<Stage>) {
    if let Verdict::Cleared(curtain) = &mut *verdict
        && curtain.count_down()
    {
        *verdict =
            if setup.ends_with(*stage) { Verdict::Ended(Outcome::Won) } else { Verdict::Advance };
    }
}

fn announce(verdict: Res<Verdict>, mut report: ResMut<Report>) {
    match verdict.outcome() {
        Some(Outcome::Won) => _ = report.tell(Cue::Won, Vec2::ZERO),
        Some(Outcome::Lost) => _ = report.tell(Cue::Lost, Vec2::ZERO),
        None => {}
    }
}

fn show(mut scene: ResMut<Scene>, verdict: Res<Verdict>) {
    scene.figures.outcome = verdict.outcome();
    scene.figures.is_cleared = verdict.is_cleared();
}
