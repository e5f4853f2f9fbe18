//! A beam down the whole field, and what a boss's fire does to a paddle.

use crate::{
    content::Look,
    sim::{
        player::Statuses,
        prelude::*,
        projectiles::{Projectiles, Side, Strike},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Act, burn);
    if !app.world().resource::<BossRules>().hit.is_empty() {
        app.add_rules(Phase::React, hit_the_bow);
    }
}

#[derive(Component)]
pub(super) struct Beam {
    fires_in: Ticks,
    burns_for: Ticks,
}

/// It starts as an outline of where it will burn.
pub(super) fn beam(x: f32, size: Vec2, warning: Seconds, lasts: Seconds) -> impl Bundle {
    let outline = Appearance::new(Look::named("beam-warning"), Layer::Shots, size);
    (
        object(Tag::Beam, Appearance { mark: Mark::Blinking, ..outline }, Vec2::X * x, Vec2::ZERO),
        Beam { fires_in: warning.ticks(), burns_for: lasts.ticks() },
        Colliders::one(Collider { off: true, ..Collider::rectangle(Group::Beam, size) }),
    )
}

fn burn(
    mut beams: Query<(Entity, &mut Beam, &mut Appearance, &mut Colliders, &Position)>,
    mut objects: Objects,
    mut report: ResMut<Report>,
) {
    for (entity, mut beam, mut appearance, mut colliders, position) in &mut beams {
        if !beam.fires_in.count_down() {
            continue;
        }
        if appearance.mark == Mark::Blinking {
            *appearance = Appearance::new(Look::named("beam"), Layer::Balls, appearance.size);
            colliders.switch(true);
            report.tell(Cue::BeamFired, position.0);
        }
        if beam.burns_for.count_down() {
            objects.remove(entity);
        }
    }
}

fn hit_the_bow(
    mut strikes: MessageReader<Strike>,
    mut contacts: MessageReader<Contact>,
    mut projectiles: ResMut<Projectiles>,
    mut grants: MessageWriter<Grant>,
    mut players: Query<(&mut Statuses, &Position, &ThingId, &Appearance)>,
    mut report: ResMut<Report>,
    rules: Res<BossRules>,
) {
    let shot = strikes
        .read()
        .filter(|it| it.is(Side::Bullet, Group::Bow) && projectiles.spend(it).is_some());
    let burnt = contacts.read().filter_map(|it| it.touching(Group::Beam));
    for player in shot.map(|strike| strike.target.entity).chain(burnt.map(|(_, bow)| bow.entity)) {
        if let Ok((mut statuses, position, &id, appearance)) = players.get_mut(player)
            && !statuses.protect()
        {
            statuses.begin_safety();
            grants.write_batch(Grant::all(player, &rules.hit));
            report.tell(Cue::PaddleStunned, position.0).about(id, appearance);
        }
    }
}
