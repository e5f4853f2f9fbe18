//! Classic Breaker's stage: one wall, whose clearing wins.

use super::Verdict;
use crate::sim::{
    breaker::brick::{Brick, spawn_brick},
    player::Lives,
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Setup, build).add_rules(Phase::Judge, win).add_rules(Phase::Show, show);
}

fn build(mut objects: Objects, rules: Res<WallRules>, bricks: Res<BrickRules>, field: Res<Field>) {
    let top = Vec2::Y * (field.top() - rules.headroom);
    for cell in rules.formation.cells() {
        if let Some(kind) = bricks.legend.get(&cell.symbol) {
            spawn_brick(&mut objects, kind, bricks.size, top + cell.offset * bricks.pitch());
        }
    }
}

fn win(
    bricks: Query<&Health, With<Brick>>,
    mut verdict: ResMut<Verdict>,
    mut score: ResMut<Score>,
    mut report: ResMut<Report>,
    lives: Option<Res<Lives>>,
    rules: Res<WallRules>,
) {
    if bricks.iter().all(|health| health.value == 0) {
        let bonus = rules.points_per_life.saturating_mul(lives.map_or(0, |lives| lives.value));
        report.tell(Cue::StageCleared, Vec2::ZERO).worth(score.add(bonus));
        score.totals.stages_cleared += 1;
        verdict.win();
    }
}

fn show(
    mut scene: ResMut<Scene>,
    score: Res<Score>,
    bricks: Query<(), (With<Brick>, With<Health>)>,
) {
    let broken = score.totals.bricks;
    scene.figures.progress = Some(Gauge { value: broken, most: broken + bricks.count() as u32 });
}
