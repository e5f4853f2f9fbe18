//! Move, then test each ball against each box with Bevy's bounding volumes. It does not sweep. The
//! boxes lie in one array, which is faster than a query for each ball.

use bevy::{
    math::bounding::{Aabb2d, BoundingCircle, BoundingVolume, IntersectsVolume},
    prelude::*,
};
use prismfall::{
    scene::{Scene, Tag},
    units::TICK,
};

pub struct Baseline {
    balls: Vec<(BoundingCircle, Vec2)>,
    boxes: Vec<Aabb2d>,
}

impl Baseline {
    pub fn of(scene: &Scene) -> Self {
        let balls = scene.tagged(Tag::Ball);
        Self {
            balls: balls
                .map(|ball| (BoundingCircle::new(ball.position, ball.size.x / 2.0), ball.velocity))
                .collect(),
            boxes: super::boxes(scene)
                .map(|(centre, half_size)| Aabb2d::new(centre, half_size))
                .collect(),
        }
    }

    pub fn tick(&mut self) {
        for (ball, velocity) in &mut self.balls {
            ball.center += *velocity * TICK;
            for solid in self.boxes.iter().filter(|solid| ball.intersects(*solid)) {
                let offset = ball.center - solid.center();
                let beyond = offset.abs() - solid.half_size();
                let axis = usize::from(beyond.y > beyond.x);
                velocity[axis] = velocity[axis].abs().copysign(offset[axis]);
            }
        }
    }

    pub fn balls(&self) -> Vec<Vec2> {
        self.balls.iter().map(|(ball, _)| ball.center).collect()
    }
}
