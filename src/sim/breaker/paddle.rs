//! The paddle returns, catches and shoves the ball.

use super::{
    ball::{Ball, Held, steepened},
    serve::Service,
};
use crate::{
    content::Shape,
    sim::{collision::geometry::Aabb, player::LifeLost, prelude::*},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Returned>()
        .add_rules(Phase::Setup, fit)
        .add_rules(Phase::Act, resize)
        .add_rules(Phase::Sweep, meet_balls)
        .add_rules(Phase::Give, take_grants)
        .add_rules(Phase::Judge, forfeit_gains)
        .add_plugins(super::serve::plugin);
}

/// A touch whose normal points at least this much upwards is on the paddle's face.
const FACE: f32 = 0.5;

#[derive(Component, Clone, Copy, Debug)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Paddle {
    pub width: f32,
    pub catches: u32,
}

/// A ball is back with the paddle: met by it, or recalled to it.
#[derive(Message, Clone, Copy, Debug)]
pub struct Returned;

impl Paddle {
    fn new(rules: &PlayerRules) -> Self {
        Self { width: rules.size.x, catches: 0 }
    }
}

/// The box that meets the ball.
pub fn bow(position: &Position, colliders: &Colliders) -> Option<Aabb> {
    let bow = colliders.of(Group::Bow)?;
    Some(Aabb { centre: position.0 + bow.offset, half_size: bow.shape.half_size() })
}

/// The ball's velocity off the paddle, `offset` half-widths from its centre.
pub fn departure(offset: f32, paddle: &PaddleRules, ball: &BallRules) -> Vec2 {
    Vec2::new(paddle.spread * offset, 1.0).normalize() * ball.speed
}

fn fit(mut commands: Commands, rules: Res<PlayerRules>, players: Query<Entity, With<Player>>) {
    players.iter().for_each(|player| _ = commands.entity(player).insert(Paddle::new(&rules)));
}

/// A new width counts from the next tick, so that the balls are swept against it before it shows.
fn resize(mut paddles: Query<(&Paddle, &mut Appearance, &mut Colliders), Changed<Paddle>>) {
    for (paddle, mut appearance, mut colliders) in &mut paddles {
        appearance.size.x = paddle.width;
        appearance.mark = if paddle.catches > 0 { Mark::Sticky } else { Mark::Plain };
        if let Some(Shape::Box { size }) = colliders.of_mut(Group::Bow).map(|bow| &mut bow.shape) {
            size.x = paddle.width;
        }
    }
}

fn meet_balls(
    mut paddles: Query<(
        &Player,
        &mut Paddle,
        &mut Position,
        &mut Velocity,
        &Colliders,
        &ThingId,
        &Appearance,
    )>,
    mut balls: Query<(&mut Ball, &mut Position, &mut Velocity), Without<Paddle>>,
    mut service: ResMut<Service>,
    mut returns: MessageWriter<Returned>,
    mut report: ResMut<Report>,
    rules: Res<PaddleRules>,
    ball_rules: Res<BallRules>,
    field: Res<Field>,
) {
    let radius = ball_rules.radius;
    let furthest = field.size.x / 2.0 - radius;
    for (
        player,
        mut paddle,
        mut paddle_position,
        mut paddle_velocity,
        colliders,
        &id,
        appearance,
    ) in &mut paddles
    {
        for (mut ball, mut position, mut velocity) in &mut balls {
            let Some(bow) = bow(&paddle_position, colliders) else { return };
            if ball.held.is_some()
                || velocity.y >= 0.0
                || colliders.iter().any(|collider| collider.off)
            {
                continue;
            }
            // Swept as the paddle sees it, so no speed of the paddle can skip the ball.
            let start = ball.came_from + paddle_velocity.0 * TICK;
            let step = position.0 - start;
            let at_end = bow.separation(position.0);
            let touch = bow.sweep(start, step, radius).map(|impact| (impact.time, impact.normal));
            let Some((time, normal)) =
                touch.or((at_end.distance < radius).then_some((1.0, at_end.normal)))
            else {
                continue;
            };
            let offset = (start + step * time).x - bow.centre.x;

            if normal.y >= FACE || !rules.solid {
                let offset = (offset / bow.half_size.x).clamp(-1.0, 1.0);
                position.0 = ball.came_from.lerp(position.0, time);
                if rules.solid {
                    position.y = bow.centre.y + bow.half_size.y + radius;
                }
                returns.write(Returned);
                velocity.0 = departure(offset, &rules, &ball_rules);
                ball.idle = Ticks::ZERO;
                service.losses_in_a_row = 0;
                let mut cue = Cue::BallReturned;
                if paddle.catches > 0 {
                    paddle.catches -= 1;
                    ball.held = Some(Held {
                        by: player.seat,
                        offset,
                        launch_in: rules.launch_after.ticks(),
                    });
                    cue = Cue::BallCaught;
                }
                report.tell(cue, position.0 - Vec2::Y * radius).about(id, appearance);
            } else {
                let side = offset.signum();
                let beside = bow.centre.x + side * (bow.half_size.x + radius);
                position.x = beside.max(-furthest).min(furthest);

                let away = velocity.with_x(side * velocity.x.abs()).normalize_or(Vec2::NEG_Y);
                velocity.0 =
                    steepened(away, ball_rules.least_rise(), Vec2::X * side) * ball_rules.speed;
                // A ball that is pinched against a wall stops the paddle, and is squeezed out downwards.
                if position.x != beside {
                    paddle_position.x += position.x - beside;
                    paddle_velocity.x += (position.x - beside) / TICK;
                    velocity.0 = Vec2::NEG_Y * ball_rules.speed;
                }
            }
        }
    }
}

fn take_grants(
    mut grants: MessageReader<Grant>,
    mut paddles: Query<&mut Paddle>,
    rules: Res<PaddleRules>,
) {
    for grant in grants.read() {
        let Ok(mut paddle) = paddles.get_mut(grant.player) else { continue };
        match grant.effect {
            Effect::Widen(extra) => {
                paddle.width = (paddle.width + extra).max(rules.widths.0).min(rules.widths.1)
            }
            Effect::Catch => paddle.catches += 1,
            _ => {}
        }
    }
}

fn forfeit_gains(
    mut losses: MessageReader<LifeLost>,
    mut paddle: Single<&mut Paddle>,
    rules: Res<PlayerRules>,
) {
    if losses.read().count() > 0 {
        **paddle = Paddle::new(&rules);
    }
}
