//! Squads, which a stage, a boss or another enemy sends along a route.

use super::{
    enemy::{Enemy, Hangar},
    flight::Flight,
    route::Voyage,
};
use crate::sim::{
    barrage::{Barrage, Host},
    items::Dropped,
    objects::Born,
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Squads>()
        .add_rules(Phase::Act, take_off)
        .add_rules(Phase::Pay, (launch, bequeath));
}

/// The enemies that have been sent and have not come yet.
#[derive(Resource, Default)]
pub struct Squads {
    orders: Vec<(Squad, Vec2)>,
    waiting: Vec<(Ticks, usize, Voyage)>,
}

impl Squads {
    /// `sender` is where a route starts that has no start of its own.
    pub fn send(&mut self, squad: &Squad, sender: Vec2) {
        self.orders.push((squad.clone(), sender));
    }

    pub fn stand_down(&mut self) {
        self.orders.clear();
        self.waiting.clear();
    }
}

fn take_off(mut squads: ResMut<Squads>, mut hangar: Hangar, rules: Res<EnemyRules>) {
    let Squads { orders, waiting } = &mut *squads;
    for (squad, sender) in orders.drain(..) {
        let (Some(kind), Some(route)) =
            (hangar.kind_named(&squad.kind), rules.routes.get(&*squad.route))
        else {
            continue;
        };
        let sides = match squad.side {
            Flank::AsWritten => [Some(1.0), None],
            Flank::Mirrored => [Some(-1.0), None],
            Flank::Both => [Some(1.0), Some(-1.0)],
            Flank::Either => [Some(hangar.dice.sign()), None],
        };
        let base = if route.from.is_some() { Vec2::ZERO } else { sender };
        for (side, member) in
            sides.into_iter().flatten().flat_map(|it| (0..squad.count).map(move |n| (it, n)))
        {
            let (place, mirror) =
                (member as f32 - (squad.count - 1) as f32 / 2.0, Vec2::new(side, 1.0));
            let shift =
                squad.at + squad.abreast * place + Vec2::X * hangar.dice.spread(squad.scatter);
            let station = squad.forming * Vec2::new(place, place.abs()) * mirror;
            let voyage = Voyage::new(route.clone(), base + shift * mirror, station, side);
            waiting.push((Seconds(squad.apart.0 * member as f32).ticks(), kind, voyage));
        }
    }
    for (_, kind, voyage) in waiting.extract_if(.., |(wait, ..)| wait.count_down()) {
        hangar.place(kind, voyage.start(), Flight::OnRoute(voyage));
    }
}

fn launch(
    mut squads: ResMut<Squads>,
    mut report: ResMut<Report>,
    enemies: Query<(&Enemy, &Position, &Born)>,
    rules: Res<EnemyRules>,
    field: Res<Field>,
    clock: Res<Clock>,
) {
    for (enemy, position, born) in &enemies {
        if let Some((every, squad)) = enemy.kind(&rules).and_then(|kind| kind.launches.as_ref())
            && (clock.now.since(born.0).0 + 1).is_multiple_of(every.ticks().0)
            && field.rect().contains(position.0)
        {
            squads.send(squad, position.0);
            report.tell(Cue::EnemyLaunched, position.0);
        }
    }
}

fn bequeath(
    mut deaths: MessageReader<Died>,
    mut squads: ResMut<Squads>,
    mut barrage: ResMut<Barrage>,
    mut drops: MessageWriter<Dropped>,
    enemies: Query<&Enemy>,
    rules: Res<EnemyRules>,
) {
    for &Died { entity, position, .. } in deaths.read() {
        let Some(kind) = enemies.get(entity).ok().and_then(|enemy| enemy.kind(&rules)) else {
            continue;
        };
        kind.brood.iter().for_each(|brood| squads.send(brood, position));
        kind.last_fire
            .iter()
            .for_each(|pattern| barrage.start(pattern, Host::Place(position), 1.0));
        drops.write_batch(kind.drop.map(|look| Dropped { look, position }));
    }
}
