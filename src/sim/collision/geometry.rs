//! Circles and boxes, at rest and in motion.

use bevy::prelude::*;

use crate::content::Shape;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aabb {
    pub centre: Vec2,
    pub half_size: Vec2,
}

/// Where a point stands from the surface of a box.
#[derive(Clone, Copy, Debug)]
pub struct Separation {
    /// Negative inside the box.
    pub distance: f32,
    pub normal: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub struct Impact {
    /// The share of the step that is made before it.
    pub time: f32,
    pub normal: Vec2,
}

impl Aabb {
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        (self.centre - other.centre).abs().cmple(self.half_size + other.half_size).all()
    }

    #[inline]
    pub fn separation(self, point: Vec2) -> Separation {
        let offset = point - self.centre;
        let beyond = offset.abs() - self.half_size;
        let outside = beyond.max(Vec2::ZERO);
        let (distance, normal) = match outside.try_normalize() {
            Some(normal) => (outside.length(), normal),
            None if beyond.x > beyond.y => (beyond.x, Vec2::X),
            None => (beyond.y, Vec2::Y),
        };
        Separation { distance, normal: normal * offset.signum() }
    }

    /// The first touch of a circle that moves by `step`. One that touches already counts only if it
    /// is moving inwards.
    #[inline]
    pub fn sweep(self, start: Vec2, step: Vec2, radius: f32) -> Option<Impact> {
        let Separation { distance, normal } = self.separation(start);
        // The box is convex, so a circle that is not closing on it now never will.
        if normal.dot(step) >= 0.0 {
            return None;
        }
        if distance <= radius {
            return Some(Impact { time: 0.0, normal });
        }

        let start = start - self.centre;
        let time = enter_box(start, step, self.half_size + radius)?;
        let point = start + step * time;
        if point.abs().cmple(self.half_size).any() {
            return Some(Impact { time, normal: self.separation(self.centre + point).normal });
        }
        let from_corner = start - self.half_size * point.signum();
        let time = enter_circle(from_corner, step, radius)?;
        Some(Impact { time, normal: (from_corner + step * time).normalize_or(normal) })
    }
}

/// When a moving point enters a box around the origin, if it does within its step.
#[inline]
fn enter_box(start: Vec2, step: Vec2, half_size: Vec2) -> Option<f32> {
    let (mut enter, mut leave) = (0.0_f32, 1.0_f32);
    for axis in 0..2 {
        if step[axis] != 0.0 {
            let far_side = half_size[axis].copysign(step[axis]);
            enter = enter.max((-far_side - start[axis]) / step[axis]);
            leave = leave.min((far_side - start[axis]) / step[axis]);
        } else if start[axis].abs() > half_size[axis] {
            return None;
        }
    }
    (enter <= leave).then_some(enter)
}

/// When a moving point enters a circle around the origin, if it does within its step.
fn enter_circle(start: Vec2, step: Vec2, radius: f32) -> Option<f32> {
    let length_squared = step.length_squared();
    let nearest_time = -start.dot(step) / length_squared;
    // Measured from the nearest point, which keeps its precision on long steps.
    let depth_squared = radius * radius - (start + step * nearest_time).length_squared();
    if nearest_time < 0.0 || depth_squared < 0.0 {
        return None;
    }
    let time = (nearest_time - (depth_squared / length_squared).sqrt()).max(0.0);
    (time <= 1.0).then_some(time)
}

#[inline]
pub fn shapes_touch(a: Shape, a_centre: Vec2, b: Shape, b_centre: Vec2) -> bool {
    // Each shape is a box with rounded corners, and so is the sum of the two.
    let parts = |shape| match shape {
        Shape::Circle { radius } => (Vec2::ZERO, radius),
        Shape::Box { size } => (size / 2.0, 0.0),
    };
    let ((a_half, a_radius), (b_half, b_radius)) = (parts(a), parts(b));
    let gap = ((a_centre - b_centre).abs() - a_half - b_half).max(Vec2::ZERO);
    gap.length_squared() <= (a_radius + b_radius) * (a_radius + b_radius)
}
