//! Rapier's own pipeline, with continuous collision detection and without the cost of its Bevy
//! plugin. The crowd do not meet each other, as in the game. Bullets fly through sensors, without CCD.

use bevy::math::{Vec2, bounding::BoundingVolume};
use bevy_rapier2d::rapier::prelude::*;
use prismfall::{sim::modes::stress::Crowd, units::TICK};

use super::crowds::{Baseline, RADIUS, Start};

#[derive(Default)]
pub struct Rapier {
    pipeline: PhysicsPipeline,
    islands: IslandManager,
    broad_phase: DefaultBroadPhase,
    narrow_phase: NarrowPhase,
    bodies: RigidBodySet,
    colliders: ColliderSet,
    impulse_joints: ImpulseJointSet,
    multibody_joints: MultibodyJointSet,
    ccd: CCDSolver,
}

impl Baseline for Rapier {
    fn new(start: &Start) -> Self {
        let mut world = Self::default();
        let elastic = |shape: ColliderBuilder, is, meets| {
            let groups = InteractionGroups::new(is, meets, InteractionTestMode::And);
            shape.restitution(1.0).friction(0.0).collision_groups(groups)
        };
        let are_balls = start.crowd == Crowd::Balls;
        let targets = start.targets.iter().map(|it| (it, !are_balls));
        for (area, is_sensor) in targets.chain(start.walls().iter().map(|it| (it, false))) {
            let (centre, half_size) = (area.center(), area.half_size());
            let shape = ColliderBuilder::cuboid(half_size.x, half_size.y)
                .translation(centre)
                .sensor(is_sensor);
            world.colliders.insert(elastic(shape, Group::GROUP_1, Group::GROUP_2));
        }
        for &(position, velocity) in &start.movers {
            let body = RigidBodyBuilder::dynamic().translation(position).linvel(velocity);
            let shape = elastic(ColliderBuilder::ball(RADIUS), Group::GROUP_2, Group::GROUP_1);
            let body =
                world.bodies.insert(body.lock_rotations().can_sleep(false).ccd_enabled(are_balls));
            world.colliders.insert_with_parent(shape, body, &mut world.bodies);
        }
        world
    }

    fn tick(&mut self) {
        self.pipeline.step(
            Vec2::ZERO,
            &IntegrationParameters { dt: TICK, length_unit: 100.0, ..Default::default() },
            &mut self.islands,
            &mut self.broad_phase,
            &mut self.narrow_phase,
            &mut self.bodies,
            &mut self.colliders,
            &mut self.impulse_joints,
            &mut self.multibody_joints,
            &mut self.ccd,
            &(),
            &(),
        );
    }

    fn places(&mut self) -> Vec<Vec2> {
        self.bodies.iter().map(|(_, body)| body.translation()).collect()
    }
}
