//! The ball in flight.

use smallvec::SmallVec;

use crate::content::Seat;
use crate::sim::{
    collision::{
        ColliderIndex, ColliderQuery, Placed,
        sweep::{Mover, Rebound},
    },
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
/// This many balls coast, and the rest of them advance while they are still in the processor's cache.
const BATCH: usize = 128;

#[derive(Component, Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Ball {
    pub held: Option<Held>,
    /// The time since it met the player or anything breakable.
    pub idle: Ticks,
    /// Where this tick's flight began.
    pub came_from: Vec2,
    /// For a ball that lasts only a while.
    pub fades_in: Option<Ticks>,
}

#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "dev", derive(Reflect))]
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

    solids: Res<Solids>,
    rules: Res<BallRules>,
    field: Res<Field>,
) {
    let field = field.rect();
    let least_rise = rules.least_rise();
    let nudge_after = rules.loops.map_or(Ticks(u32::MAX), |loops| loops.nudge_after.ticks());
    let mut advance = |entity: Entity, ball: &Ball, mover: &mut Mover| {
        let mut already_hit = SmallVec::<[Entity; 4]>::new();
        mover.advance(TICK, &solids.0, field, |rebound, velocity| {
            let Rebound { point, normal, .. } = *rebound;
            for &&solid in &rebound.solids {
                if !already_hit.contains(&solid.entity) {
                    already_hit.push(solid.entity);
                    hits.write(BallHit { ball: entity, solid, point, normal });
                }
            }

            let mut heading = velocity.normalize_or(normal);
            // A loop needs more than the walls, so they stay true for a player who reads the ball.
            if ball.idle > nudge_after && field.inflate(-1.0).contains(point) {
                let turned = Vec2::from_angle(dice.sign() * dice.within(NUDGE)).rotate(heading);
                if turned.dot(normal) > 0.0 {
                    heading = turned;
                }
            }
            *velocity = steepened(heading, least_rise, normal) * velocity.length();
        });
    };

    let mover =
        |Position(position), Velocity(velocity)| Mover { position, velocity, radius: rules.radius };
    let tables = balls.contiguous_iter_mut().expect("these components are all in tables");
    for (entities, mut balls, mut positions, mut velocities) in tables {
        let (balls, positions, velocities) = (&mut *balls, &mut *positions, &mut *velocities);
        for first in (0..entities.len()).step_by(BATCH) {
            let (mut hindered, mut count) = ([0; BATCH], 0);
            for place in first..entities.len().min(first + BATCH) {
                let ball = &mut balls[place];
                if ball.held.is_none() {
                    ball.came_from = positions[place].0;
                    ball.idle.count_up();
                    let mut mover = mover(positions[place], velocities[place]);
                    // Written and then kept or not, because the processor could not foresee a branch here.
                    hindered[count] = place;
                    count += usize::from(!mover.coast(TICK, &solids.0));
                    positions[place].0 = mover.position;
                }
            }
            for &place in &hindered[..count] {
                let mut mover = mover(positions[place], velocities[place]);
                advance(entities[place], &balls[place], &mut mover);
                (positions[place].0, velocities[place].0) = (mover.position, mover.velocity);
            }
        }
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
