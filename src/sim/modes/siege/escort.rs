//! The fighters that keep coming around a formation, and the squads that raid past it.

use super::{Front, Siege};
use crate::sim::{
    modes::stage_is_on,
    prelude::*,
    shooter::{enemy::Hangar, flight::Flight, squads::Squads},
};

pub(super) fn plugin(app: &mut App) {
    let sector = &app.world().resource::<Front>().sector;
    let due = Due { fighter: Ticks::ZERO, raid: sector.raid_every.ticks() };
    app.insert_resource(due).add_rules(Phase::Act, reinforce.run_if(stage_is_on));
}

#[derive(Resource)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
struct Due {
    fighter: Ticks,
    raid: Ticks,
}

fn reinforce(
    mut due: ResMut<Due>,
    mut hangar: Hangar,
    mut squads: ResMut<Squads>,
    enemies: Query<&Flight>,
    siege: Res<Siege>,
    front: Res<Front>,
) {
    let sector = &front.sector;
    if matches!(*siege, Siege::Descending { .. } | Siege::Duel) && due.raid.count_down() {
        due.raid = sector.raid_every.ticks();
        hangar.dice.pick(&sector.raids).into_iter().for_each(|raid| squads.send(raid, Vec2::ZERO));
    }
    let flying = enemies.iter().filter(|flight| matches!(flight, Flight::Roaming { .. })).count();
    let is_short = (flying as u32) < sector.escorts && !matches!(*siege, Siege::Duel);
    if is_short && due.fighter.count_down() {
        due.fighter = sector.escort_every.ticks();
        if let Some(kind) =
            hangar.dice.pick(&sector.escort).and_then(|name| hangar.kind_named(name))
        {
            hangar.send(kind);
        }
    }
}
