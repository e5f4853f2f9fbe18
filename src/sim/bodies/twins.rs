//! Copies bodies and obstacles to their Rapier twins before the step, and back after it.

use std::collections::BTreeMap;

use bevy_rapier2d::prelude as rapier;

use super::{Body, Obstacle};
use crate::{
    content::Shape,
    sim::{prelude::*, schedule::Tick},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Twins>().add_systems(
        Tick,
        (
            (drop_twins, make_twins, push_bodies, push_obstacles)
                .chain()
                .before(rapier::PhysicsSet::SyncBackend),
            pull_bodies.after(rapier::PhysicsSet::Writeback),
        )
            .in_set(Phase::Physics),
    );
}

const WALLS: rapier::Group = rapier::Group::GROUP_1;
const BRICKS: rapier::Group = rapier::Group::GROUP_2;
const TUMBLERS: rapier::Group = rapier::Group::GROUP_3;
const GLIDERS: rapier::Group = rapier::Group::GROUP_4;

/// The grip that sets a tumbling body spinning.
const GRIP: f32 = 0.2;
/// An obstacle's twin lags by up to this many px, because each move has Rapier sort its boxes again.
const SLACK: f32 = 0.5;

/// The owner of each twin, by the id that it had when the twin was made.
#[derive(Resource, Default)]
struct Twins(BTreeMap<ThingId, Twin>);

#[derive(Clone, Copy)]
struct Twin {
    owner: Entity,
    rapier: Entity,
}

/// With no body in the field, nothing needs Rapier.
pub(super) fn has_work(bodies: Query<(), With<Body>>) -> bool {
    !bodies.is_empty()
}

fn drop_twins(mut commands: Commands, mut twins: ResMut<Twins>, active: Query<&ThingId>) {
    twins.0.retain(|id, twin| {
        let is_present = active.get(twin.owner) == Ok(id);
        if !is_present {
            commands.entity(twin.rapier).despawn();
        }
        is_present
    });
}

fn make_twins(
    mut commands: Commands,
    mut twins: ResMut<Twins>,
    things: Query<(Entity, &ThingId, &Position, AnyOf<(&Body, &Obstacle)>), Changed<ThingId>>,
) {
    for (owner, &id, position, (body, obstacle)) in &things {
        let mut twin = commands.spawn(Transform::from_translation(position.extend(0.0)));
        if let Some(body) = body {
            twin.insert(rigid_body(body));
        } else if let Some(obstacle) = obstacle {
            twin.insert(fixed(obstacle));
        }
        twins.0.insert(id, Twin { owner, rapier: twin.id() });
    }
}

fn rigid_body(body: &Body) -> impl Bundle {
    let (grip, locked) = match body.rules.tumbles {
        true => (GRIP, rapier::LockedAxes::empty()),
        false => (0.0, rapier::LockedAxes::ROTATION_LOCKED),
    };
    (
        rapier::RigidBody::Dynamic,
        rapier::Collider::ball(body.radius),
        rapier::ColliderMassProperties::Mass(body.rules.mass),
        rapier::Restitution {
            coefficient: body.rules.bounce,
            combine_rule: rapier::CoefficientCombineRule::Max,
        },
        rapier::Friction { coefficient: grip, combine_rule: rapier::CoefficientCombineRule::Min },
        locked,
        rapier::GravityScale(0.0),
        rapier::Sleeping::disabled(),
        rapier::Velocity::zero(),
        rapier::ExternalForce::default(),
        groups_of(body),
    )
}

fn groups_of(body: &Body) -> rapier::CollisionGroups {
    let mut meets = WALLS;
    meets.set(BRICKS, body.meets_bricks);
    meets.set(TUMBLERS, body.rules.tumbles);
    rapier::CollisionGroups::new(if body.rules.tumbles { TUMBLERS } else { GLIDERS }, meets)
}

fn fixed(obstacle: &Obstacle) -> impl Bundle {
    let group = if obstacle.is_wall { WALLS } else { BRICKS };
    (
        match obstacle.shape {
            Shape::Box { size } => rapier::Collider::cuboid(size.x / 2.0, size.y / 2.0),
            Shape::Circle { radius } => rapier::Collider::ball(radius),
        },
        rapier::CollisionGroups::new(group, TUMBLERS | GLIDERS),
    )
}

/// Writes only a real move, because Rapier takes any write as a teleport.
fn place(transform: &mut Mut<Transform>, position: &Position) {
    if transform.translation.xy() != position.0 {
        transform.translation = position.extend(0.0);
    }
}

fn push_bodies(
    twins: Res<Twins>,
    mut bodies: Query<(&ThingId, &Position, &Velocity, &mut Body)>,
    mut in_rapier: Query<(
        &mut Transform,
        &mut rapier::Velocity,
        &mut rapier::ExternalForce,
        &mut rapier::CollisionGroups,
    )>,
) {
    for (id, position, velocity, mut body) in &mut bodies {
        let Some(Ok((mut transform, mut motion, mut load, mut groups))) =
            twins.0.get(id).map(|twin| in_rapier.get_mut(twin.rapier))
        else {
            continue;
        };
        place(&mut transform, position);
        let rules = body.rules;
        let linear = velocity.move_towards(Vec2::ZERO, rules.friction * TICK);
        motion.set_if_neq(rapier::Velocity { linear, angular: body.spin });
        let force = std::mem::take(&mut body.force) + rules.acceleration * rules.mass;
        load.set_if_neq(rapier::ExternalForce { force, torque: 0.0 });
        groups.set_if_neq(groups_of(&body));
    }
}

fn push_obstacles(
    twins: Res<Twins>,
    obstacles: Query<(&ThingId, &Position), (With<Obstacle>, Changed<Position>)>,
    mut transforms: Query<&mut Transform>,
) {
    for (id, position) in &obstacles {
        if let Some(Ok(mut transform)) = twins.0.get(id).map(|twin| transforms.get_mut(twin.rapier))
            && transform.translation.xy().distance_squared(position.0) > SLACK * SLACK
        {
            place(&mut transform, position);
        }
    }
}

fn pull_bodies(
    twins: Res<Twins>,
    mut bodies: Query<(&ThingId, &mut Position, &mut Velocity, &mut Appearance, &mut Body)>,
    in_rapier: Query<(&Transform, &rapier::Velocity)>,
) {
    for (id, mut position, mut velocity, mut appearance, mut body) in &mut bodies {
        if let Some(Ok((transform, motion))) =
            twins.0.get(id).map(|twin| in_rapier.get(twin.rapier))
        {
            let cap = body.rules.speed_cap;
            position.0 = transform.translation.xy();
            velocity.0 = motion.linear.min(cap).max(-cap);
            body.spin = motion.angular;
            appearance.angle += motion.angular * TICK;
        }
    }
}
