//! What keeps a boss from being hurt: the respite between phases, its plates, and its seal.

use super::{Boss, Enraged, Part, attacks::Attacker, beam::Beam};
use crate::{
    content::Look,
    scene::Guard,
    sim::{
        barrage::{Barrage, Wiper},
        health::Guarded,
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<BossRules>().respite.is_some() {
        app.init_resource::<Guards>()
            .add_rules(Phase::Act, (begin_phase, wear_down))
            .add_rules(Phase::Judge, end_fight)
            .add_rules(Phase::Show, show);
    }
}

const SEAL_SIZE: Vec2 = Vec2::new(240.0, 150.0);

#[derive(Resource, Default)]
struct Guards {
    respite: Ticks,
    /// The good shards that are left to catch, and the shell that shows it.
    seal: Option<(u32, Entity)>,
    catches_seen: u32,
    plates: u32,
}

impl Guards {
    fn first(&self) -> Option<Guard> {
        let plates = (self.plates > 0).then_some(Guard::Plates(self.plates));
        let respite = (self.respite > Ticks::ZERO).then_some(Guard::Respite);
        self.seal.map(|(left, _)| Guard::Seal(left)).or(plates).or(respite)
    }
}

fn begin_phase(
    mut bosses: Query<(Entity, Ref<Boss>, &Position, &mut Attacker, &mut Guarded)>,
    mut rages: MessageReader<Enraged>,
    mut pieces: Query<&mut Appearance, Or<(With<Part>, With<Boss>)>>,
    (mut guards, mut barrage): (ResMut<Guards>, ResMut<Barrage>),
    (mut objects, mut wiper): (Objects, Wiper),
    (parts, beams): (Query<&Part>, Query<Entity, With<Beam>>),
    rules: Res<BossRules>,
) {
    let is_enraged = rages.read().count() > 0;
    for (body, boss, position, mut attacker, mut guarded) in &mut bosses {
        if !is_enraged && !boss.is_added() {
            continue;
        }
        guards.respite = rules.respite.unwrap_or_default().ticks();
        attacker.pause(guards.respite);
        guarded.floor = boss.health_at(boss.phase + 1);
        barrage.stop();
        wiper.wipe_all();
        beams.iter().for_each(|beam| _ = objects.remove(beam));
        pieces.iter_mut().for_each(|mut piece| piece.mark = Mark::Plain);
        let is_missing = |&index: &usize| rules.plated && parts.iter().all(|part| part.0 != index);
        for index in (0..boss.kind.parts.len()).filter(is_missing) {
            boss.grow_part(&mut objects, (body, position.0), index, &rules);
        }
        guards.seal = boss.phase().filter(|phase| phase.seal > 0).map(|phase| {
            let shell = Appearance::new(Look::named("seal"), Layer::Player, SEAL_SIZE);
            let shell = object(Tag::Ornament, shell, position.0, Vec2::ZERO);
            (phase.seal, objects.attach(body, Vec2::ZERO, shell))
        });
    }
}

fn wear_down(
    mut bosses: Query<(&Position, &mut Guarded), With<Boss>>,
    mut guards: ResMut<Guards>,
    mut objects: Objects,
    mut report: ResMut<Report>,
    parts: Query<(), With<Part>>,
    score: Res<Score>,
    rules: Res<BossRules>,
) {
    let caught =
        score.totals.catches - std::mem::replace(&mut guards.catches_seen, score.totals.catches);
    for (position, mut guarded) in &mut bosses {
        guards.respite.count_down();
        guards.plates = if rules.plated { parts.count() as u32 } else { 0 };
        if let Some((left, shell)) = guards.seal.filter(|_| caught > 0) {
            guards.seal = (left > caught).then(|| (left - caught, shell));
            if guards.seal.is_none() {
                objects.remove(shell);
            }
            report.tell(guards.seal.map_or(Cue::SealBroken, |_| Cue::SealCracked), position.0);
        }
        guarded.is_immune = guards.first().is_some();
    }
}

fn end_fight(
    mut deaths: MessageReader<Died>,
    mut barrage: ResMut<Barrage>,
    (mut objects, mut wiper): (Objects, Wiper),
    beams: Query<Entity, With<Beam>>,
) {
    if deaths.read().filter(|death| death.tag == Tag::Boss).count() > 0 {
        barrage.stop();
        wiper.wipe_all();
        beams.iter().for_each(|beam| _ = objects.remove(beam));
    }
}

fn show(mut scene: ResMut<Scene>, guards: Res<Guards>, bosses: Query<(), With<Boss>>) {
    scene.figures.boss_guard = guards.first().filter(|_| !bosses.is_empty());
}
