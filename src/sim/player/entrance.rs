//! The ship flies in from below, at the start and after each loss.

use bevy::ecs::entity_disabling::Disabled;

use super::Statuses;
use crate::{content::Status, sim::prelude::*};

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<PlayerRules>().entrance.is_some() {
        app.insert_resource(Entrance::Away(Ticks::ZERO))
            .add_rules(Phase::Setup, enter)
            .add_rules(Phase::Act, enter)
            .add_rules(Phase::Pay, leave);
    }
}

#[derive(Resource, Clone, Copy, Reflect)]
#[reflect(Resource)]
enum Entrance {
    Away(Ticks),
    FlyingIn(Ticks),
    Arrived,
}

fn enter(
    mut entrance: ResMut<Entrance>,
    mut objects: Objects,
    rules: Res<PlayerRules>,
    field: Res<Field>,
    ship: Single<
        (Entity, &mut Player, &mut Statuses, &mut Colliders, &mut Position, &mut Velocity),
        Allow<Disabled>,
    >,
) {
    let Some(timing) = rules.entrance else { return };
    let (entity, mut player, mut statuses, mut colliders, mut position, mut velocity) =
        ship.into_inner();
    match &mut *entrance {
        Entrance::Away(wait) => {
            if !wait.count_down() {
                return;
            }
            position.0 = Vec2::new(0.0, field.floor() - rules.size.y);
            velocity.0 = Vec2::Y * (rules.start_height + rules.size.y) / timing.takes.0.max(TICK);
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

fn leave(
    mut deaths: MessageReader<Died>,
    mut entrance: ResMut<Entrance>,
    mut objects: Objects,
    mut players: Query<&mut Player>,
    rules: Res<PlayerRules>,
) {
    for death in deaths.read() {
        if let (Ok(mut player), Some(timing)) = (players.get_mut(death.entity), rules.entrance) {
            player.speed = rules.speed.start;
            objects.switch(death.entity, false);
            *entrance = Entrance::Away(timing.after.ticks());
        }
    }
}
