//! A boss: its warning, its body and parts, its flight and its phases.

mod attacks;
mod beam;
mod guard;

use std::f32::consts::TAU;

pub use attacks::{Summoned, Thrown};
use bevy::math::ops;

use super::{health::Guarded, items::Dropped, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Enraged>()
        .add_rules(Phase::Act, (arrive, change_phase))
        .add_plugins((guard::plugin, attacks::plugin, beam::plugin))
        .add_rules(Phase::Move, fly)
        .add_rules(Phase::Pay, leave_drops)
        .add_rules(Phase::Show, show);
}

/// It comes down from this far above its height, closing in at this rate a second.
const ENTRY: f32 = 320.0;
const EASING: f32 = 1.6;
const BETWEEN_DROPS: f32 = 50.0;

/// Insert this to bring a boss on.
#[derive(Resource)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
pub struct Approaching {
    kind: String,
    /// The one that it starts in, from 0.
    pub phase: usize,
    waited: Ticks,
}

impl Approaching {
    pub fn new(kind: String) -> Self {
        Self { kind, phase: 0, waited: Ticks::ZERO }
    }
}

#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Boss {
    kind: BossKind,
    pub phase: usize,
    /// How far round its figure of eight it is, in radians.
    lap: f32,
    reach: Vec2,
    above: f32,
}

/// Its place among its boss's kind's parts.
#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
struct Part(usize);

/// A boss has begun a later phase.
#[derive(Message)]
struct Enraged;

impl Boss {
    fn phase(&self) -> Option<&BossPhase> {
        self.kind.phases.get(self.phase)
    }

    /// Its health as a phase begins.
    fn health_at(&self, phase: usize) -> u32 {
        let (most, phases) = (self.kind.body.hits as usize, self.kind.phases.len().max(1));
        most.saturating_sub((phase * most).div_ceil(phases)) as u32
    }

    fn grow_part(
        &self,
        objects: &mut Objects,
        body: (Entity, Vec2),
        index: usize,
        rules: &BossRules,
    ) {
        let part = &self.kind.parts[index];
        objects.attach(
            body.0,
            part.offset,
            (piece(part, Tag::Armour, rules.groups.1, body.1), Part(index)),
        );
    }
}

fn piece(part: &BossPart, tag: Tag, group: Group, position: Vec2) -> impl Bundle {
    let appearance = Appearance::new(part.look, Layer::Enemies, part.size);
    (
        object(tag, appearance, position + part.offset, Vec2::ZERO),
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
    let is_due = approaching.waited >= rules.warning.ticks();
    let Some(kind) = rules.kinds.get(&approaching.kind).filter(|_| is_due) else { return };
    commands.remove_resource::<Approaching>();
    let position = Vec2::Y * (field.floor() + kind.height + ENTRY);
    let boss = Boss {
        kind: kind.clone(),
        phase: approaching.phase,
        lap: 0.0,
        reach: Vec2::ZERO,
        above: ENTRY,
    };
    let health = Health(Gauge { value: boss.health_at(boss.phase), most: kind.body.hits });
    let body = objects.spawn(piece(&kind.body, Tag::Boss, rules.groups.0, position)).id();
    (0..kind.parts.len()).for_each(|it| boss.grow_part(&mut objects, (body, position), it, &rules));
    objects.equip(body, (boss, health, attacks::Attacker::default(), Guarded::default()));
}

fn change_phase(
    mut bosses: Query<(&mut Boss, &Health, &Position, &ThingId, &Appearance)>,
    mut rages: MessageWriter<Enraged>,
    mut report: ResMut<Report>,
) {
    for (mut boss, health, position, &id, appearance) in &mut bosses {
        if boss.phase + 1 < boss.kind.phases.len() && health.value <= boss.health_at(boss.phase + 1)
        {
            boss.phase += 1;
            rages.write(Enraged);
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

fn leave_drops(
    mut deaths: MessageReader<Died>,
    mut drops: MessageWriter<Dropped>,
    bosses: Query<&Boss>,
) {
    for (death, boss) in deaths.read().filter_map(|it| Some((it, bosses.get(it.entity).ok()?))) {
        let first =
            death.position - Vec2::X * BETWEEN_DROPS * (boss.kind.drops.len() as f32 - 1.0) / 2.0;
        let place = |index: usize| first + Vec2::X * BETWEEN_DROPS * index as f32;
        let looks = boss.kind.drops.iter().enumerate();
        drops.write_batch(looks.map(|(index, &look)| Dropped { look, position: place(index) }));
    }
}

fn show(
    mut scene: ResMut<Scene>,
    bosses: Query<(&Boss, &Health)>,
    approaching: Option<Res<Approaching>>,
    rules: Res<BossRules>,
) {
    let figures = &mut scene.figures;
    let coming = approaching.as_ref().and_then(|it| rules.kinds.get(&it.kind));
    // The bar fills while the warning sounds.
    let filling = approaching.map(|it| Gauge { value: it.waited.0, most: rules.warning.ticks().0 });
    let boss = bosses.iter().next();
    figures.boss_warning = filling.is_some();
    figures.boss = boss.map(|(_, health)| health.0).or(filling);
    figures.boss_phase = boss.map(|(boss, _)| boss.phase as u8 + 1);
    figures.title = boss.map(|(boss, _)| &boss.kind).or(coming).map(|kind| kind.body.look);
}
