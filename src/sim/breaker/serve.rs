//! How balls come into play and leave it.

use super::{
    ball::{Ball, Held, ball},
    paddle::{Paddle, Returned, bow, departure},
};
use crate::content::Seat;
use crate::sim::{
    Button, collision::geometry::Aabb, input::Controls, player::LifeLost, prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Service { wait: Some(Gauge::default()), losses_in_a_row: 0, serves: 0 })
        .add_rules(Phase::Setup, (serve, carry))
        .add_rules(Phase::Act, (launch, serve, recall))
        .add_rules(Phase::Sweep, carry)
        .add_rules(Phase::Give, add_extra_balls)
        .add_rules(Phase::Pay, lose_balls)
        .add_rules(Phase::Show, show);
}

/// A new ball sits this many half-widths off centre, so that it does not go straight up and down.
const SERVE_OFFSET: Span = Span(0.12, 0.3);

#[derive(Resource)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
pub struct Service {
    /// The ticks that have been waited for the next ball, while there is none.
    wait: Option<Gauge>,
    pub losses_in_a_row: usize,
    /// Two players take turns.
    serves: usize,
}

impl Service {
    /// No ball is on its way any more.
    pub fn close(&mut self) {
        self.wait = None;
    }
}

fn seat(bow: Aabb, offset: f32, rules: &BallRules, field: &Field) -> Vec2 {
    let seat = bow.centre + bow.half_size * Vec2::new(offset, 1.0) + Vec2::Y * rules.radius;
    field.nearest_inside(seat, rules.radius)
}

fn serve(
    mut service: ResMut<Service>,
    mut objects: Objects,
    mut dice: ResMut<Dice>,
    mut report: ResMut<Report>,
    paddles: Query<(&Player, &Position), With<Paddle>>,
    rules: Res<PaddleRules>,
    ball_rules: Res<BallRules>,
) {
    let Some(wait) = &mut service.wait else { return };
    wait.add(1);
    let is_due = wait.is_full();
    let server = paddles.iter().cycle().nth(service.serves % 2).filter(|_| is_due);
    if let Some((player, paddle)) = server {
        (service.wait, service.serves) = (None, service.serves + 1);
        let held = fresh_hold(player.seat, &mut dice, &rules);
        objects.take(Pool::Balls, ball(&ball_rules, paddle.0, Vec2::ZERO, Some(held)));
        report.tell(Cue::BallServed, paddle.0);
    }
}

fn fresh_hold(by: Seat, dice: &mut Dice, rules: &PaddleRules) -> Held {
    Held {
        by,
        offset: dice.sign() * dice.within(SERVE_OFFSET),
        launch_in: rules.launch_after.ticks(),
    }
}

/// A ball that no nudge has freed goes back to the paddle.
fn recall(
    mut balls: Query<(Entity, &mut Ball, &Position)>,
    mut returns: MessageWriter<Returned>,
    mut objects: Objects,
    mut dice: ResMut<Dice>,
    mut report: ResMut<Report>,
    rules: Res<PaddleRules>,
    ball_rules: Res<BallRules>,
) {
    let Some(loops) = ball_rules.loops else { return };
    for (entity, mut ball, position) in &mut balls {
        if ball.idle >= loops.recall_after.ticks() {
            *ball = Ball { held: Some(fresh_hold(Seat::First, &mut dice, &rules)), ..default() };
            objects.switch(entity, true);
            returns.write(Returned);
            report.tell(Cue::BallServed, position.0);
        }
    }
}

fn launch(
    mut balls: Query<(&mut Ball, &mut Velocity, &Position)>,
    mut report: ResMut<Report>,
    controls: Res<Controls>,
    rules: Res<PaddleRules>,
    ball_rules: Res<BallRules>,
) {
    for (mut ball, mut velocity, position) in &mut balls {
        let Some(held) = &mut ball.held else { continue };
        if held.launch_in.count_down() || controls.of(held.by).pressed(Button::Fire) {
            velocity.0 = departure(held.offset, &rules, &ball_rules);
            ball.held = None;
            report.tell(Cue::BallLaunched, position.0);
        }
    }
}

fn carry(
    paddles: Query<(&Player, &Position, &Velocity, &Colliders), With<Paddle>>,
    mut balls: Query<
        (&mut Ball, &mut Position, &mut Velocity, &mut Appearance, &mut Colliders),
        Without<Paddle>,
    >,
    rules: Res<BallRules>,
    paddle_rules: Res<PaddleRules>,
    field: Res<Field>,
) {
    for (mut ball, mut position, mut velocity, mut appearance, mut colliders) in &mut balls {
        colliders.switch(ball.held.is_none());
        if ball.held.is_some() || appearance.mark == Mark::Held {
            appearance.mark = ball.held.map_or(Mark::Plain, |_| Mark::Held);
        }
        let Some(held) = &mut ball.held else { continue };
        // It passes to the other player if its own has been lost.
        let holder = paddles.iter().min_by_key(|(player, ..)| player.seat != held.by);
        if let Some((player, paddle_position, paddle_velocity, paddle_colliders)) = holder
            && let Some(bow) = bow(paddle_position, paddle_colliders)
        {
            held.by = player.seat;
            position.0 = seat(bow, held.offset, &rules, &field);
            *velocity = *paddle_velocity;
            // It points the way that it will leave, for the aim line.
            appearance.angle = Vec2::Y.angle_to(departure(held.offset, &paddle_rules, &rules));
        }
    }
}

fn add_extra_balls(
    mut grants: MessageReader<Grant>,
    mut objects: Objects,
    mut dice: ResMut<Dice>,
    mut service: ResMut<Service>,
    paddles: Query<(&Position, &Colliders)>,
    rules: Res<PaddleRules>,
    ball_rules: Res<BallRules>,
    field: Res<Field>,
) {
    for grant in grants.read().filter(|grant| grant.effect == Effect::ExtraBall) {
        let paddle = paddles.get(grant.player).ok();
        let Some(bow) = paddle.and_then(|(position, colliders)| bow(position, colliders)) else {
            continue;
        };
        let offset = fresh_hold(Seat::First, &mut dice, &rules).offset;
        let velocity = departure(offset, &rules, &ball_rules);
        let extra = ball(&ball_rules, seat(bow, offset, &ball_rules, &field), velocity, None);
        objects.take(Pool::Balls, extra);
        service.wait = None;
    }
}

fn lose_balls(
    balls: Query<(Entity, &Position), With<Ball>>,
    mut objects: Objects,
    mut service: ResMut<Service>,
    mut score: ResMut<Score>,
    mut lost_lives: MessageWriter<LifeLost>,
    mut report: ResMut<Report>,
    rules: Res<PaddleRules>,
    ball_rules: Res<BallRules>,
    field: Res<Field>,
) {
    let mut in_play = balls.iter().filter(|&(ball, _)| !objects.is_leaving(ball)).count();
    for (entity, position) in &balls {
        if position.y >= field.floor() - ball_rules.radius || !objects.remove(entity) {
            continue;
        }
        in_play -= 1;
        let exit = position.with_y(field.floor());
        if in_play > 0 {
            report.tell(Cue::BallDropped, exit);
            continue;
        }
        report.tell(Cue::LastBallLost, exit);
        match rules.loss_costs {
            Stake::Life => _ = lost_lives.write(LifeLost(exit)),
            Stake::Chain => score.break_chain(),
            Stake::Nothing => {}
        }
        let wait = rules.serve_after.get(service.losses_in_a_row).or(rules.serve_after.last());
        service.wait = Some(Gauge { value: 0, most: wait.map_or(0, |wait| wait.ticks().0) });
        service.losses_in_a_row += 1;
    }
}

fn show(mut scene: ResMut<Scene>, service: Res<Service>) {
    scene.figures.next_ball = service.wait;
}
