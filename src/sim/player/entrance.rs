//! The ship flies in from below, at the start and after each loss.

use super::{Kits, Statuses, starting_place};
use crate::{
    content::{Setup, Status},
    sim::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<PlayerRules>().entrance.is_some() {
        app.add_rules(Phase::Setup, (fit, enter))
            .add_rules(Phase::Act, enter)
            .add_rules(Phase::Pay, leave);
    }
}

#[derive(Component, Clone, Copy)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
enum Entrance {
    Away(Ticks),
    FlyingIn(Ticks),
    Arrived,
}

fn fit(mut commands: Commands, players: Query<(Entity, &Player)>, kits: Res<Kits>) {
    for (entity, player) in &players {
        let is_here = kits.of(player).position.is_some();
        let entrance = if is_here { Entrance::Arrived } else { Entrance::Away(Ticks::ZERO) };
        commands.entity(entity).insert(entrance);
    }
}

fn enter(
    mut ships: Query<
        (
            Entity,
            &mut Entrance,
            &mut Player,
            &mut Statuses,
            &mut Colliders,
            &mut Position,
            &mut Velocity,
        ),
        Allow<Disabled>,
    >,
    mut objects: Objects,
    rules: Res<PlayerRules>,
    field: Res<Field>,
    setup: Res<Setup>,
) {
    let Some(timing) = rules.entrance else { return };
    for (
        entity,
        mut entrance,
        mut player,
        mut statuses,
        mut colliders,
        mut position,
        mut velocity,
    ) in &mut ships
    {
        match &mut *entrance {
            Entrance::Away(wait) => {
                if !wait.count_down() {
                    continue;
                }
                let start = starting_place(player.seat, &setup, &rules, &field);
                position.0 = start.with_y(field.floor() - rules.size.y);
                velocity.0 =
                    Vec2::Y * (rules.start_height + rules.size.y) / timing.takes.0.max(TICK);
                player.in_control = false;
                colliders.switch(false);
                objects.switch(entity, true);
                *entrance = Entrance::FlyingIn(timing.takes.ticks());
            }
            Entrance::FlyingIn(left) => {
                position.0 += velocity.0 * TICK;
                // Renewed on the way, so the shield is seen at once and lasts in full from arrival.
                statuses.start(Status::Shield, timing.shield);
                if left.count_down() {
                    player.in_control = true;
                    colliders.switch(true);
                    *entrance = Entrance::Arrived;
                }
            }
            Entrance::Arrived => {}
        }
    }
}

fn leave(
    mut deaths: MessageReader<Died>,
    mut objects: Objects,
    mut players: Query<(&mut Player, &mut Entrance)>,
    rules: Res<PlayerRules>,
) {
    for death in deaths.read() {
        if let (Ok((mut player, mut entrance)), Some(timing)) =
            (players.get_mut(death.entity), rules.entrance)
        {
            player.speed = rules.speed.start;
            objects.switch(death.entity, false);
            *entrance = Entrance::Away(timing.after.ticks());
        }
    }
}
