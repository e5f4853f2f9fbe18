//! The formation comes down, and what reaches the ship's zone shatters.

use super::{Breached, Siege};
use crate::scene::Cause;
use crate::sim::{breaker::brick::Brick, prelude::*, shooter::flight::Flight};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Act, descend).add_rules(Phase::Detect, breach);
}

type InFormation = Or<(With<Brick>, With<Flight>)>;

fn is_built_in(flight: Option<&Flight>) -> bool {
    flight.is_none_or(|flight| matches!(flight, Flight::Mounted))
}

fn descend(
    mut members: Query<(&mut Velocity, Option<&Flight>), InFormation>,
    siege: Res<Siege>,
    pressure: Res<Pressure>,
    rules: Res<SiegeRules>,
) {
    if matches!(*siege, Siege::Descending { .. }) {
        for (mut velocity, _) in members.iter_mut().filter(|(_, flight)| is_built_in(*flight)) {
            velocity.0 = Vec2::NEG_Y * rules.descent * pressure.descent;
        }
    }
}

/// A row arrives within one tick, so it costs one hull however many bricks it has.
fn breach(
    members: Query<
        (Entity, &ThingId, &Appearance, &Position, Has<Health>, Option<&Flight>),
        InFormation,
    >,
    players: Query<Entity, With<Player>>,
    mut breached: ResMut<Breached>,
    mut objects: Objects,
    mut damage: MessageWriter<Damage>,
    mut report: ResMut<Report>,
    rules: Res<SiegeRules>,
    bricks: Res<BrickRules>,
    field: Res<Field>,
) {
    let line = field.floor() + rules.zone + bricks.size.y / 2.0;
    let mut costs_hull = false;
    for (entity, &id, appearance, position, is_breakable, flight) in &members {
        if is_built_in(flight) && position.y <= line && objects.remove(entity) {
            report.tell(Cue::BrickShattered, position.0).about(id, appearance);
            costs_hull |= is_breakable;
            let lost =
                if flight.is_some() { &mut breached.0.turrets } else { &mut breached.0.bricks };
            *lost += u32::from(is_breakable);
        }
    }
    if costs_hull {
        damage.write_batch(players.iter().map(|target| Damage::to(target, 1).by(Cause::Breach)));
    }
}
