//! What the timed drops do to the ball, the paddle and the field.

use crate::{
    content::Status,
    sim::{
        breaker::{ball::Ball, brick::Brick, paddle::Paddle, tempers},
        player::{LifeLost, Statuses},
        prelude::*,
        projectiles::{Projectiles, Side, Strike},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(tempers::plugin)
        .add_rules(Phase::Act, (temper_ball, temper_paddle))
        .add_rules(Phase::React, shoot_bricks)
        .add_rules(Phase::Judge, (forfeit, mark));
}

fn temper_ball(
    mut ball: ResMut<BallRules>,
    statuses: Single<&Statuses>,
    rules: Res<CampaignRules>,
) {
    ball.fumbles = if statuses.has(Status::Weak) { rules.powers.weak } else { 0.0 };
}

fn shoot_bricks(
    mut strikes: MessageReader<Strike>,
    mut projectiles: ResMut<Projectiles>,
    mut damage: MessageWriter<Damage>,
    bricks: Query<(), With<Brick>>,
) {
    for strike in strikes
        .read()
        .filter(|strike| strike.side == Side::Shot && bricks.contains(strike.target.entity))
    {
        damage.write_batch(
            projectiles.spend(strike).map(|shot| Damage::to(strike.target.entity, shot.damage)),
        );
    }
}

fn temper_paddle(
    paddle: Single<(&mut Player, &mut Paddle, &mut Velocity, &mut Colliders, &Statuses)>,
    mut at_rest: Local<Ticks>,
    rules: Res<CampaignRules>,
) {
    let (mut player, mut paddle, mut velocity, mut colliders, statuses) = paddle.into_inner();
    paddle.catches = statuses.has(Status::Sticky).into();
    *at_rest =
        if velocity.0 == Vec2::ZERO { Ticks(at_rest.0.saturating_add(1)) } else { Ticks::ZERO };
    colliders.switch(!statuses.has(Status::Ghost) || *at_rest < rules.powers.ghost_after.ticks());
    player.in_control = !statuses.has(Status::Frozen);
    if !player.in_control {
        velocity.0 = Vec2::ZERO;
    }
}

fn forfeit(mut losses: MessageReader<LifeLost>, mut statuses: Single<&mut Statuses>) {
    if losses.read().count() > 0 {
        statuses.end_all();
    }
}

fn mark(
    paddle: Single<(&mut Appearance, &Colliders, &Statuses)>,
    mut balls: Query<&mut Appearance, (With<Ball>, Without<Statuses>)>,
) {
    let (mut appearance, colliders, statuses) = paddle.into_inner();
    let first = |marks: &[(Status, Mark)]| {
        marks.iter().find(|(status, _)| statuses.has(*status)).map(|&(_, mark)| mark)
    };
    let vanished = colliders.iter().any(|collider| collider.off).then_some(Mark::Vanished);
    let own = first(&[
        (Status::Frozen, Mark::Frozen),
        (Status::Sticky, Mark::Sticky),
        (Status::Gun, Mark::Armed),
    ]);
    appearance.mark = vanished.or(own).unwrap_or(appearance.mark);
    let tempered = first(&[
        (Status::Energy, Mark::Piercing),
        (Status::Blast, Mark::Armed),
        (Status::Weak, Mark::Blinking),
    ]);
    for mut ball in balls.iter_mut().filter(|ball| ball.mark != Mark::Held) {
        ball.mark = tempered.unwrap_or_default();
    }
}
