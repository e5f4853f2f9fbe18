//! Standard Breaker's stage: one level, its medal, and the way on to the next.

mod bend;
pub mod board;
mod drops;
mod help;
mod natures;
mod portals;
mod powers;
mod rally;

use super::{Finish, stage_is_on};
use crate::{
    content::{Course, Look, Setup, Stage},
    scene::Medal,
    sim::{
        boss::{Approaching, Boss},
        breaker::{brick::Brick, paddle::Returned},
        player::LifeLost,
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Setup, begin)
        .add_plugins((
            board::plugin,
            natures::plugin,
            portals::plugin,
            drops::plugin,
            powers::plugin,
            rally::plugin,
            bend::plugin,
            help::plugin,
        ))
        .add_rules(Phase::React, end_chain)
        .add_rules(Phase::Judge, clear.run_if(stage_is_on))
        .add_rules(Phase::Show, show);
}

/// The par of a level that states none: this long, and this long again for each hit that it takes.
const USUAL_PAR: (f32, f32) = (25.0, 0.5);

/// The level that is being played.
#[derive(Resource)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
pub struct Visit {
    /// The factor on the ball's speed.
    pace: f32,
    sky: Look,
    par: Ticks,
    has_boss: bool,

    bricks_at_first: u32,
    pub elapsed: Ticks,
    lost_a_life: bool,
    cleared: Option<Medal>,
}

fn begin(
    mut commands: Commands,
    rules: Res<CampaignRules>,
    bricks: Res<BrickRules>,
    setup: Res<Setup>,
    stage: Res<Stage>,
) {
    let Some(stop) = rules.stop(&setup, *stage) else { return };
    let level = &stop.level;
    let hits: u32 = level
        .bricks
        .cells()
        .filter_map(|(_, symbol)| bricks.legend.get(&symbol.into())?.hits)
        .sum();
    let ramp = if setup.course == Course::Endless {
        rules.endless_ramp * (stage.0 - 1) as f32
    } else {
        0.0
    };
    commands.insert_resource(Visit {
        pace: stop.pace * (1.0 + ramp).min(2.0),
        sky: stop.sky,
        par: level.par.unwrap_or(Seconds(USUAL_PAR.0 + USUAL_PAR.1 * hits as f32)).ticks(),
        has_boss: level.boss.is_some(),

        bricks_at_first: level.breakable_bricks() as u32,
        elapsed: Ticks::ZERO,
        lost_a_life: false,
        cleared: None,
    });
    if let Some(kind) = level.boss.clone() {
        commands.insert_resource(Approaching::new(kind));
    }
}

/// A chain is the bricks that are broken between two touches of the paddle.
fn end_chain(
    mut returns: MessageReader<Returned>,
    mut losses: MessageReader<LifeLost>,
    mut score: ResMut<Score>,
) {
    if returns.read().count() + losses.read().count() > 0 {
        score.break_chain();
    }
}

fn clear(
    mut visit: ResMut<Visit>,
    mut losses: MessageReader<LifeLost>,
    mut finish: Finish,
    bricks: Query<&Health, With<Brick>>,
    bosses: Query<&Health, With<Boss>>,

    approaching: Option<Res<Approaching>>,
    rules: Res<CampaignRules>,
) {
    if visit.elapsed == Ticks::ZERO {
        finish.report.tell(Cue::StageBegan, Vec2::ZERO);
    }
    visit.elapsed.count_up();
    visit.lost_a_life |= losses.read().count() > 0;
    let is_gone = |health: &Health| health.value == 0;
    let is_clear = match visit.has_boss {
        true => approaching.is_none() && bosses.iter().all(is_gone),
        false => bricks.iter().all(is_gone),
    };
    if !is_clear {
        return;
    }

    let medal = match (visit.elapsed <= visit.par, !visit.lost_a_life) {
        (true, true) => Medal::Gold,
        (false, false) => Medal::Bronze,
        _ => Medal::Silver,
    };
    visit.cleared = Some(medal);
    finish.score.break_chain();
    finish.clear(rules.medal_points[medal as usize], rules.curtain);
}

fn show(
    mut scene: ResMut<Scene>,
    bricks: Query<(), (With<Brick>, With<Health>)>,
    visit: Res<Visit>,
    stage: Res<Stage>,
    rules: Res<CampaignRules>,
) {
    let figures = &mut scene.figures;
    figures.stage = Some(*stage);
    figures.sky = Some(visit.sky);
    figures.banner = visit.elapsed < rules.banner.ticks() && visit.cleared.is_none();
    figures.medal = visit.cleared;
    figures.par = Some(Gauge { value: visit.elapsed.0, most: visit.par.0 });
    let broken = Gauge {
        value: visit.bricks_at_first.saturating_sub(bricks.count() as u32),
        most: visit.bricks_at_first,
    };
    let boss = figures
        .boss
        .filter(|_| !figures.boss_warning)
        .map(|it| Gauge { value: it.most - it.value, ..it });
    figures.progress = Some(if visit.has_boss && visit.cleared.is_none() {
        boss.unwrap_or_default()
    } else {
        broken
    });
}
