//! What the timed drops do to the ball, the paddle and the field.

use bevy::ecs::entity_disabling::Disabled;

use crate::{
    content::Status,
    sim::{
        breaker::{
            ball::Ball,
            brick::{Brick, Smash},
            paddle::Paddle,
        },
        player::{LifeLost, Statuses},
        prelude::*,
        projectiles::{Projectiles, Side, Strike},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Setup, lay_floor)
        .add_rules(Phase::Act, (temper_ball, temper_paddle, switch_floor))
        .add_rules(Phase::React, (pierce, shoot_bricks))
        .add_rules(Phase::Judge, (forfeit, mark));
}

const FLOOR_THICKNESS: f32 = 8.0;

#[derive(Component)]
struct Floor;

fn temper_ball(
    mut ball: ResMut<BallRules>,
    statuses: Single<&Statuses>,
    rules: Res<CampaignRules>,
) {
    ball.fumbles = if statuses.has(Status::Weak) { rules.powers.weak } else { 0.0 };
    ball.rebounds_off.retain(|&group| group != Group::Brick);
    ball.rebounds_off.extend((!statuses.has(Status::Energy)).then_some(Group::Brick));
}

fn pierce(
    mut contacts: MessageReader<Contact>,
    mut smashes: MessageWriter<Smash>,
    mut balls: Query<&mut Ball>,
    statuses: Single<&Statuses>,
) {
    for (brick, other) in contacts.read().filter_map(|contact| contact.touching(Group::Brick)) {
        if let (true, Ok(mut ball)) = (statuses.has(Status::Energy), balls.get_mut(other.entity)) {
            ball.idle = Ticks::ZERO;
            smashes.write(Smash(brick.entity));
        }
    }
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

fn lay_floor(mut objects: Objects, rules: Res<CampaignRules>, field: Res<Field>) {
    let size = field.size.with_y(FLOOR_THICKNESS);
    let (appearance, position) = (
        Appearance::new(rules.powers.floor, Layer::Bricks, size),
        Vec2::Y * (field.floor() + size.y),
    );
    objects.spawn((
        object(Tag::Wall, appearance, position, Vec2::ZERO),
        (Floor, Disabled, Colliders::one(Collider::rectangle(Group::Wall, size))),
    ));
}

fn switch_floor(
    mut objects: Objects,
    floor: Single<(Entity, &mut Appearance, Has<Disabled>), With<Floor>>,
    statuses: Single<&Statuses>,
) {
    const WARNING: Seconds = Seconds(2.0);
    let (entity, mut appearance, is_off) = floor.into_inner();
    appearance.mark =
        if statuses.left(Status::Floor) < WARNING.ticks() { Mark::Blinking } else { Mark::Plain };
    if is_off == statuses.has(Status::Floor) {
        objects.switch(entity, is_off);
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
