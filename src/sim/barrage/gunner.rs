//! An enemy's guns, which run their pattern again and again.

use super::{Barrage, Host};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Act, fire);
}

/// An enemy shows for this long that it is about to fire.
const WARNING: Seconds = Seconds(0.35);

#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Gunner {
    pub battery: Option<Battery>,
    pub wait: Seconds,
    /// -1 if its pattern is mirrored, and otherwise 1.
    pub side: f32,
}

fn fire(
    mut gunners: Query<(Entity, &mut Gunner, &mut Appearance, &Position, &ThingId)>,
    mut barrage: ResMut<Barrage>,
    pressure: Res<Pressure>,
    field: Res<Field>,
) {
    for (owner, mut gunner, mut appearance, position, &id) in &mut gunners {
        let Gunner { battery: Some(battery), wait, side } = &mut *gunner else { continue };
        // Nothing fires from where the player cannot see it.
        let is_placed =
            field.rect().contains(position.0) && position.y > field.floor() + battery.above;
        if !is_placed || barrage.is_firing(id) {
            appearance.mark = Mark::Plain;
            continue;
        }
        wait.0 -= TICK * pressure.fire_rate;
        let is_charging = wait.0 < WARNING.0 * pressure.fire_rate;
        appearance.mark = if is_charging { Mark::Charging } else { Mark::Plain };
        if wait.0 < TICK / 2.0 {
            *wait = battery.every;
            let barrels = battery.twin.map_or([Some(0.0), None], |gap| [-gap, gap].map(Some));
            for offset in barrels.into_iter().flatten() {
                let muzzle = Vec2::new(offset, -appearance.size.y / 2.0);
                barrage.start(&battery.pattern, Host::Gun { owner, id, muzzle }, *side);
            }
        }
    }
}
