//! A ball that enters a portal leaves its twin, on the same heading.

use crate::{
    content::Look,
    sim::{breaker::ball::Ball, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::React, carry_through);
}

#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
struct Portal {
    pair: u8,
}

pub(super) fn portal(look: Look, pair: u8, size: f32, position: Vec2) -> impl Bundle {
    (
        object(
            Tag::Portal,
            Appearance::new(look, Layer::Bricks, Vec2::splat(size)),
            position,
            Vec2::ZERO,
        ),
        Portal { pair },
        Colliders::one(Collider::circle(Group::Portal, size * 0.3)),
    )
}

fn carry_through(
    mut contacts: MessageReader<Contact>,
    mut objects: Objects,
    mut report: ResMut<Report>,
    mut balls: Query<(&mut Position, &Velocity), With<Ball>>,
    portals: Query<(Entity, &Portal, &Position, &ThingId, &Appearance), Without<Ball>>,
) {
    for (entered, ball) in contacts.read().filter_map(|contact| contact.touching(Group::Portal)) {
        let (Ok((_, this, ..)), Ok((mut position, velocity))) =
            (portals.get(entered.entity), balls.get_mut(ball.entity))
        else {
            continue;
        };
        let twin = portals
            .iter()
            .find(|(entity, other, ..)| *entity != entered.entity && other.pair == this.pair);
        // It comes out at the twin's centre, so it is never closing on that one.
        let is_going_in = velocity.dot(entered.centre - position.0) > 0.0;
        if let Some((_, _, exit, &id, appearance)) = twin.filter(|_| is_going_in) {
            position.0 = exit.0 + velocity.0 * TICK;
            objects.switch(ball.entity, true);
            for place in [entered.centre, exit.0] {
                report.tell(Cue::BallPortalled, place).about(id, appearance);
            }
        }
    }
}
