//! Standard Shooter's stage: a timeline of squads, a midboss and a boss.

use super::{Finish, stage_is_on};
use crate::{
    content::{Course, Look, MIDBOSS_PHASES, Setup, Stage},
    sim::{
        boss::{Approaching, Boss},
        player::Kits,
        prelude::*,
        shooter::{graze, squads::Squads},
    },
};

pub(super) fn plugin(app: &mut App) {
    let setup = *app.world().resource::<Setup>();
    // A run that skips the earlier fights starts with the power that they would have given.
    let skips_squads =
        matches!(setup.course, Course::BossRush | Course::Phase(_) | Course::Pattern(_));
    for kit in &mut app.world_mut().resource_mut::<Kits>().0 {
        kit.power = setup.stage.index() as u32 + if skips_squads { 2 } else { 0 };
        kit.bombs = matches!(setup.course, Course::Phase(_)).then_some(0);
    }
    app.init_resource::<Sortie>()
        .add_plugins(graze::plugin)
        .add_rules(Phase::Judge, follow_timeline.run_if(stage_is_on))
        .add_rules(Phase::Show, show);
}

#[derive(Resource, Default)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
struct Sortie {
    elapsed: Ticks,
    /// The place in the timeline of the beat that comes next, and the time until it.
    next: usize,
    wait: Ticks,
    bosses_met: u8,
}

fn timeline<'a>(
    rules: &'a SortieRules,
    setup: &Setup,
    stage: Stage,
) -> Option<&'a (String, Timeline)> {
    rules.stages.get(setup.mode.place_of(stage) as usize)
}

/// In a drill, the phase of its one boss, from 0.
fn drilled_phase(setup: &Setup) -> Option<usize> {
    let Course::Phase(phase) = setup.course else { return None };
    let earlier = if phase > MIDBOSS_PHASES { MIDBOSS_PHASES } else { 0 };
    Some(phase.saturating_sub(earlier + 1).into())
}

fn follow_timeline(
    mut commands: Commands,
    mut sortie: ResMut<Sortie>,
    mut ends: ParamSet<(Finish, ResMut<Squads>)>,
    bosses: Query<(&Boss, &Health)>,
    approaching: Option<Res<Approaching>>,
    (rules, setup, stage): (Res<SortieRules>, Res<Setup>, Res<Stage>),
) {
    let Some((_, timeline)) = timeline(&rules, &setup, *stage) else { return };
    if sortie.elapsed == Ticks::ZERO {
        ends.p0().report.tell(Cue::StageBegan, Vec2::ZERO);
    }
    sortie.elapsed.count_up();
    let drilled = drilled_phase(&setup);
    let is_standing = |(boss, health): (&Boss, &Health)| {
        health.value > 0 && drilled.is_none_or(|phase| boss.phase == phase)
    };
    if approaching.is_some() || bosses.iter().any(is_standing) {
        return;
    }
    while sortie.wait.count_down() {
        let beat = timeline.beats.get(sortie.next);
        sortie.next += 1;
        match beat {
            Some(Beat::Wait(seconds)) => sortie.wait = Ticks(seconds.ticks().0 + 1),
            Some(Beat::Send(squad)) => ends.p1().send(squad, Vec2::ZERO),
            Some(Beat::Boss(kind)) => {
                let mut boss = Approaching::new(kind.clone());
                boss.phase = drilled.unwrap_or(0);
                commands.insert_resource(boss);
                sortie.bosses_met += 1;
                return;
            }
            None => return ends.p0().clear(rules.clear_points.at(*stage), rules.curtain),
        }
    }
}

fn show(
    mut scene: ResMut<Scene>,
    sortie: Res<Sortie>,
    mut title: Local<Option<Look>>,
    (rules, setup, stage): (Res<SortieRules>, Res<Setup>, Res<Stage>),
) {
    let Some((name, timeline)) = timeline(&rules, &setup, *stage) else { return };
    let figures = &mut scene.figures;
    figures.stage = Some(*stage);
    figures.sky = Some(timeline.sky);
    figures.banner = sortie.elapsed < rules.banner.ticks() || figures.boss_warning;
    let title = *title.get_or_insert_with(|| Look::named(&format!("stage-{name}")));
    figures.title = figures.title.or(Some(title));
    figures.progress =
        Some(Gauge { value: sortie.next as u32, most: timeline.beats.len() as u32 + 1 });
    figures.boss_phase = figures.boss_phase.map(|own| match setup.course {
        Course::Phase(phase) => phase,
        _ if sortie.bosses_met > 1 => own + MIDBOSS_PHASES,
        _ => own,
    });
}
