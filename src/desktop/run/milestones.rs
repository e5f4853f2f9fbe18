//! What a run earns as it goes: medals, stages to practise, ships and the upgrades found.

use bevy::prelude::*;

use super::Run;
use crate::{
    content::{Course, Mode, Stage, rules::STAGES_PER_SECTOR},
    desktop::{Step, screens::Toasts, words::Words},
    scene::Outcome,
    storage::{Checkpoint, Feat, Progress},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (keep_medal, keep_place, keep_finds, keep_feats).before(Step::Decide));
}

fn keep_medal(mut progress: ResMut<Progress>, run: Res<Run>) {
    let (setup, figures) = (run.setup(), &run.scene().figures);
    if let (Some(difficulty), Some(stage), Some(medal)) =
        (setup.difficulty(), figures.stage, figures.medal)
        && run.earns_medals
        && progress.medal(difficulty, stage) < Some(medal)
    {
        progress.award(difficulty, stage, medal);
    }
}

fn keep_place(mut progress: ResMut<Progress>, run: Res<Run>) {
    let (setup, figures) = (run.setup(), &run.scene().figures);
    // The command line can start a loop that is not open, and that must not open it.
    let was_open = setup.stage <= progress.journey.furthest(setup.mode).stage;
    let counts = run.is_scored && was_open && setup.is_standard(setup.mode) && !setup.has_levels();
    let Some(stage) = figures.stage.filter(|_| counts) else { return };
    let here = match figures.is_cleared || figures.outcome == Some(Outcome::Won) {
        true => Checkpoint { stage: Stage(stage.0.saturating_add(1)), phase: 0 },
        false => Checkpoint { stage, phase: figures.boss_phase.unwrap_or(0) },
    };
    if here > progress.journey.furthest(setup.mode) {
        progress.journey.reach(setup.mode, here);
    }
}

fn keep_finds(mut progress: ResMut<Progress>, run: Res<Run>) {
    let upgrades = run.upgrades().filter(|_| run.is_scored);
    for upgrade in upgrades.into_iter().flat_map(|it| it.of(run.scene().figures.build)) {
        if !progress.journey.found.contains(&upgrade.name) {
            progress.journey.found.insert(upgrade.name.clone());
        }
    }
}

fn keep_feats(
    mut progress: ResMut<Progress>,
    mut toasts: ResMut<Toasts>,
    run: Res<Run>,
    words: Res<Words>,
) {
    let (setup, figures) = (run.setup(), &run.scene().figures);
    let counts = run.is_scored && setup.mode == Mode::Fusion;
    let is_taught = setup.course == Course::Lessons && run.is_played_by_a_person();
    let feats = [
        (Feat::Lessons, is_taught && figures.outcome == Some(Outcome::Won)),
        (Feat::FirstBoss, counts && figures.totals.stages_cleared >= STAGES_PER_SECTOR),
        (Feat::LongChain, counts && figures.totals.best_chain >= Feat::CHAIN),
    ];
    for (feat, is_done) in feats {
        if is_done && !progress.journey.feats.contains(&feat) {
            progress.journey.feats.insert(feat);
            if let Some(ship) = feat.ship().and_then(|ship| Mode::Fusion.craft_name(ship)) {
                let name = words.get(&format!("craft-{ship}"));
                toasts.push(words.with("notice-new-ship", [("ship", name.into())]));
            }
        }
    }
}
