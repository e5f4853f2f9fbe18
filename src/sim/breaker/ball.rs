//! The ball in flight.

use smallvec::SmallVec;

use crate::content::Seat;
use crate::sim::{
    collision::{ColliderIndex, ColliderQuery, Placed, sweep::Mover},
    prelude::*,
};

pub fn plugin(app: &mut App) {
    let field = app.world().resource::<Field>().size;
    app.insert_resource(Solids(ColliderIndex::new(field)))
        .add_message::<BallHit>()
        .add_rules(Phase::Sweep, (find_solids, fly))
        .add_rules(Phase::React, land_hits);
}

/// The least and the most that a ball in a loop is turned at each rebound, in radians.
const NUDGE: Span = Span(0.1, 0.45);

#[derive(Component, Clone, Copy, Debug, Default, Reflect)]
#[reflect(Component)]
pub struct Ball {
    pub held: Option<Held>,
    /// The time since it met the player or anything breakable.
    pub idle: Ticks,
    /// Where this tick's flight began.
    pub came_from: Vec2,
    /// For a ball that lasts only a while.
    pub fades_in: Option<Ticks>,
}

#[derive(Clone, Copy, Debug, Reflect)]
pub struct Held {
    pub by: Seat,
    /// From the paddle's centre, in half-widths.
    pub offset: f32,
    pub launch_in: Ticks,
}

/// The ball has rebounded from a solid. It is sent once a tick for each pair.
#[derive(Message, Clone, Copy, Debug)]
pub struct BallHit {
    pub ball: Entity,
    pub solid: Placed,
    pub point: Vec2,
    pub normal: Vec2,
}

#[derive(Resource)]
struct Solids(ColliderIndex);

pub fn ball(rules: &BallRules, position: Vec2, velocity: Vec2, held: Option<Held>) -> impl Bundle {
    let appearance = Appearance::new(rules.look, Layer::Balls, Vec2::splat(2.0 * rules.radius));
    (
        object(Tag::Ball, appearance, position, velocity),
        Ball { held, idle: Ticks::ZERO, came_from: position, fades_in: None },
        Colliders::one(Collider::circle(Group::Ball, rules.reach.max(rules.radius))),
    )
}

fn find_solids(
    mut solids: ResMut<Solids>,
    rules: Res<BallRules>,
    things: Query<ColliderQuery, Without<Ball>>,
    balls: Query<(), With<Ball>>,
) {
    solids.0.fill(things.iter(), rules.rebounds_off.iter().copied().collect());
    solids.0.prepare_for(balls.count());
}

fn fly(
    mut balls: Query<(Entity, &mut Ball, &mut Position, &mut Velocity)>,
    mut hits: MessageWriter<BallHit>,
    mut dice: ResMut<Dice>,
    mut hindered: Local<Vec<Entity>>,
    solids: Res<Solids>,
    rules: Res<BallRules>,
    field: Res<Field>,
) {
    let field = field.rect();
    let least_rise = rules.least_rise();
    let nudge_after = rules.loops.map_or(Ticks(u32::MAX), |loops| loops.nudge_after.ticks());
    hindered.resize(balls.count(), Entity::PLACEHOLDER);
    let mut count = 0;
    balls.iter_mut().for_each(|(entity, mut ball, mut position, velocity)| {
        if ball.held.is_none() {
            ball.came_from = position.0;
            ball.idle.count_up();
            let mut mover =
                Mover { position: position.0, velocity: velocity.0, radius: rules.radius };
            // Written and then kept or not, because the processor could not foresee a branch here.
            hindered[count] = entity;
            count += usize::from(!mover.coast(TICK, &solids.0));
            position.0 = mover.position;
        }
    });

    let mut hindered = balls.iter_many_mut(&hindered[..count]);
    while let Some((entity, ball, mut position, mut velocity)) = hindered.fetch_next() {
        let mut already_hit = SmallVec::<[Entity; 4]>::new();
        let mut mover = Mover { position: position.0, velocity: velocity.0, radius: rules.radius };
        mover.advance(TICK, &solids.0, field, |rebound, velocity| {
            for &&solid in &rebound.solids {
                if !already_hit.contains(&solid.entity) {
                    already_hit.push(solid.entity);
                    hits.write(BallHit {
                        ball: entity,
                        solid,
                        point: rebound.point,
                        normal: rebound.normal,
                    });
                }
            }

            let mut heading = velocity.normalize_or(rebound.normal);
            // A loop needs more than the walls, so they stay true for a player who reads the ball.
            if ball.idle > nudge_after && field.inflate(-1.0).contains(rebound.point) {
                let turned = Vec2::from_angle(dice.sign() * dice.within(NUDGE)).rotate(heading);
                if turned.dot(rebound.normal) > 0.0 {
                    heading = turned;
                }
            }
            *velocity = steepened(heading, least_rise, rebound.normal) * velocity.length();
        });
        position.0 = mover.position;
        velocity.0 = mover.velocity;
    }
}

fn land_hits(
    mut hits: MessageReader<BallHit>,
    mut balls: Query<&mut Ball>,
    mut damage: MessageWriter<Damage>,
    mut report: ResMut<Report>,
    mut dice: ResMut<Dice>,
    things: Query<(&Appearance, Has<Health>)>,
    rules: Res<BallRules>,
) {
    for &BallHit { ball, solid, point, .. } in hits.read() {
        let Ok((appearance, has_health)) = things.get(solid.entity) else {
            report.tell(Cue::BallRebounded, point);
            continue;
        };
        let gives = has_health && solid.group != Group::Wall;
        if gives && (rules.fumbles == 0.0 || dice.between(0.0, 1.0) >= rules.fumbles) {
            damage.write(Damage::to(solid.entity, 1));
            balls.get_mut(ball).into_iter().for_each(|mut ball| ball.idle = Ticks::ZERO);
        } else {
            report.tell(Cue::BrickHeld, point).about(solid.id.owner, appearance);
        }
    }
}

/// Tilts a heading that is too flat, to whichever side still leaves the surface that was hit.
pub fn steepened(heading: Vec2, least_rise: f32, normal: Vec2) -> Vec2 {
    if heading.y.abs() >= least_rise {
        return heading;
    }
    let tilted = Vec2::new((1.0 - least_rise * least_rise).sqrt(), least_rise) * heading.signum();
    if tilted.dot(normal) > 0.0 { tilted } else { tilted.with_y(-tilted.y) }
}
