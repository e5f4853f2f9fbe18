//! The fighters that keep coming around a formation.

use super::Siege;
use crate::sim::{
    prelude::*,
    shooter::{enemy::Hangar, flight::Flight},
};

pub(super) fn plugin(app: &mut App) {
    let wait = app.world().resource::<SiegeRules>().escort.every.ticks();
    app.insert_resource(NextFighter(wait)).add_rules(Phase::Act, send_fighters);
}

#[derive(Resource, Reflect)]
#[reflect(Resource)]
struct NextFighter(Ticks);

fn send_fighters(
    mut next: ResMut<NextFighter>,
    mut hangar: Hangar,
    enemies: Query<&Flight>,
    siege: Res<Siege>,
    rules: Res<SiegeRules>,
) {
    let (escort, stage) = (&rules.escort, hangar.stage.0);
    let wanted =
        (escort.at_first + stage.saturating_sub(1) / escort.one_more_every.max(1)).min(escort.most);
    let flying =
        enemies.iter().filter(|flight| matches!(flight, Flight::Roaming { .. })).count() as u32;
    if flying >= wanted || !matches!(*siege, Siege::Descending { .. }) || !next.0.count_down() {
        return;
    }
    next.0 = escort.every.ticks();
    let mut due = escort.kinds.iter().filter(|&&(_, from)| from <= stage);
    let picked = due.nth(hangar.dice.roll(due.clone().count() as u32) as usize);
    if let Some(kind) = picked.and_then(|(name, _)| hangar.kind_named(name)) {
        hangar.send(kind);
    }
}
