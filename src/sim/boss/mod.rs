//! A boss: its warning, its body and parts, its flight and its phases.

mod attacks;

use std::f32::consts::TAU;

pub use attacks::Summoned;
use bevy::math::ops;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Act, (arrive, change_phase))
        .add_plugins(attacks::plugin)
        .add_rules(Phase::Move, fly)
        .add_rules(Phase::Show, show);
}

/// It comes down from this far above its height, closing in at this rate a second.
const ENTRY: f32 = 320.0;
const EASING: f32 = 1.6;

/// Insert this to bring a boss on.
#[derive(Resource, Reflect)]
#[reflect(Resource)]
pub struct Approaching {
    pub kind: String,
    pub waited: Ticks,
}

#[derive(Component, Reflect)]
#[reflect(Component)]
pub struct Boss {
    kind: BossKind,
    pub phase: usize,
    /// How far round its figure of eight it is, in radians.
    lap: f32,
    reach: Vec2,
    above: f32,
}

/// Its place among its boss's kind's parts.
#[derive(Component, Reflect)]
#[reflect(Component)]
struct Part(usize);

impl Boss {
    fn phase(&self) -> Option<&BossPhase> {
        self.kind.phases.get(self.phase)
    }
}

fn piece(part: &BossPart, tag: Tag, group: Group, position: Vec2) -> impl Bundle {
    (
        object(
            tag,
            Appearance::new(part.look, Layer::Enemies, part.size),
            position + part.offset,
            Vec2::ZERO,
        ),
        Health(Gauge::full(part.hits)),
        Bounty(part.points),
        Colliders::one(Collider::rectangle(group, part.size)),
    )
}

fn arrive(
    mut commands: Commands,
    mut approaching: If<ResMut<Approaching>>,
    mut objects: Objects,
    mut report: ResMut<Report>,
    rules: Res<BossRules>,
    field: Res<Field>,
) {
    if approaching.waited == Ticks::ZERO {
        report.tell(Cue::BossWarned, Vec2::ZERO);
    }
    approaching.waited.count_up();
    let Some(kind) =
        rules.kinds.get(&approaching.kind).filter(|_| approaching.waited >= rules.warning.ticks())
    else {
        return;
    };
    commands.remove_resource::<Approaching>();
    let position = Vec2::Y * (field.floor() + kind.height + ENTRY);
    let boss = Boss { kind: kind.clone(), phase: 0, lap: 0.0, reach: Vec2::ZERO, above: ENTRY };
    let body = piece(&kind.body, Tag::Boss, rules.group, position);
    let body = objects.spawn((body, boss, attacks::Attacker::default())).id();
    for (index, part) in kind.parts.iter().enumerate() {
        objects.attach(
            body,
            part.offset,
            (piece(part, Tag::Armour, rules.group, position), Part(index)),
        );
    }
}

fn change_phase(
    mut bosses: Query<(&mut Boss, &Health, &Position, &ThingId, &Appearance)>,
    mut report: ResMut<Report>,
) {
    for (mut boss, health, position, &id, appearance) in &mut bosses {
        let lost = (health.most - health.value) as usize;
        let phase = lost * boss.kind.phases.len() / health.most.max(1) as usize;
        if phase > std::mem::replace(&mut boss.phase, phase) {
            report.tell(Cue::BossEnraged, position.0).about(id, appearance);
        }
    }
}

fn fly(mut bosses: Query<(&mut Boss, &mut Position, &mut Velocity)>, field: Res<Field>) {
    for (mut boss, mut position, mut velocity) in &mut bosses {
        let Some(&BossPhase { reach, period, .. }) = boss.phase() else { continue };
        boss.lap = (boss.lap + TAU * TICK / period.0.max(TICK)) % TAU;
        boss.reach = boss.reach.lerp(reach, EASING * TICK);
        boss.above *= 1.0 - EASING * TICK;
        let figure = Vec2::new(ops::sin(boss.lap), ops::sin(2.0 * boss.lap)) * boss.reach;
        let next = figure + Vec2::Y * (field.floor() + boss.kind.height + boss.above);
        velocity.0 = (next - position.0) / TICK;
        position.0 = next;
    }
}

fn show(
    mut scene: ResMut<Scene>,
    bosses: Query<&Health, With<Boss>>,
    approaching: Option<Res<Approaching>>,
    rules: Res<BossRules>,
) {
    // The bar fills while the warning sounds.
    let filling = approaching.map(|it| Gauge { value: it.waited.0, most: rules.warning.ticks().0 });
    scene.figures.boss_warning = filling.is_some();
    scene.figures.boss = bosses.iter().next().map(|health| health.0).or(filling);
}
