//! Rapier's own pipeline, with continuous collision detection and without the cost of its Bevy
//! plugin. Balls do not meet each other, as in the game.

use bevy::math::Vec2;
use bevy_rapier2d::rapier::prelude::*;
use prismfall::{
    scene::{Scene, Tag},
    units::TICK,
};

#[derive(Default)]
pub struct Baseline {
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

impl Baseline {
    pub fn of(scene: &Scene) -> Self {
        let mut world = Self::default();
        let elastic = |shape: ColliderBuilder, is, meets| {
            let groups = InteractionGroups::new(is, meets, InteractionTestMode::And);
            shape.restitution(1.0).friction(0.0).collision_groups(groups)
        };
        for (centre, half_size) in super::boxes(scene) {
            let shape = ColliderBuilder::cuboid(half_size.x, half_size.y).translation(centre);
            world.colliders.insert(elastic(shape, Group::GROUP_1, Group::GROUP_2));
        }
        for ball in scene.tagged(Tag::Ball) {
            let body = RigidBodyBuilder::dynamic().translation(ball.position).linvel(ball.velocity);
            let shape =
                elastic(ColliderBuilder::ball(ball.size.x / 2.0), Group::GROUP_2, Group::GROUP_1);
            let body =
                world.bodies.insert(body.lock_rotations().can_sleep(false).ccd_enabled(true));
            world.colliders.insert_with_parent(shape, body, &mut world.bodies);
        }
        world
    }

    pub fn tick(&mut self) {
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

    pub fn balls(&self) -> impl Iterator<Item = Vec2> {
        self.bodies.iter().map(|(_, body)| body.translation())
    }
}
