//! Sparks, debris and floating scores. They have their own dice, and touch nothing.

use bevy::prelude::*;

use super::{
    Detail, Paint,
    effects::Burst,
    painter::{Painter, Stamp},
};
use crate::{
    content::{Look, Seed},
    desktop::{run::Run, settings::Settings, theme::palette},
    sim::dice::Dice,
};

pub(super) fn plugin(app: &mut App) {
    let particles =
        Particles { flying: Vec::new(), points: Vec::new(), dice: Dice::new(Seed(0)), run: 0 };
    app.insert_resource(particles)
        .add_systems(Update, age.in_set(Paint::Prepare).before(super::effects::answer))
        .add_systems(Update, (paint_particles, paint_points).chain().in_set(Paint::Particles));
}

const MOST_ON_FULL: usize = 3000;
const MOST_ON_LOW: usize = 400;
const MOST_POINTS: usize = 24;
const POINTS_LAST: f32 = 0.9;
/// Points that are won this near to fresh ones are added to them, so that numbers do not pile up.
const POINTS_MERGE: Vec2 = Vec2::new(64.0, 26.0);

#[derive(Resource)]
pub struct Particles {
    flying: Vec<Particle>,
    points: Vec<Points>,
    dice: Dice,
    run: u32,
}

struct Particle {
    burst: Burst,
    position: Vec2,
    velocity: Vec2,
    colour: Srgba,
    pose: u32,
    spin: f32,
    age: f32,
    lasts: f32,
}

struct Points {
    amount: u64,
    position: Vec2,
    age: f32,
}

impl Points {
    fn place(&self) -> Vec2 {
        self.position
            + Vec2::Y * 34.0 * EaseFunction::CubicOut.sample_clamped(self.age / POINTS_LAST)
    }
}

impl Particles {
    pub fn count(&self) -> usize {
        self.flying.len() + self.points.len()
    }

    /// The glares that began in this frame.
    pub fn fresh_glares(&self) -> usize {
        self.flying.iter().filter(|particle| particle.burst.glare && particle.age == 0.0).count()
    }

    pub(super) fn burst(&mut self, burst: &Burst, centre: Vec2, own: Srgba, detail: Detail) {
        let wanted = burst.count.unwrap_or(1) as usize;
        let (count, most) = match detail {
            Detail::Full => (wanted, MOST_ON_FULL),
            Detail::Low if burst.detail => return,
            Detail::Low => (wanted.div_ceil(2), MOST_ON_LOW),
        };
        let dice = &mut self.dice;
        for _ in 0..count.min(most.saturating_sub(self.flying.len())) {
            let (aim, stray) = burst.cone.unwrap_or((0.0, 180.0));
            let heading = Vec2::from_angle((aim + dice.spread(stray)).to_radians());
            self.flying.push(Particle {
                burst: *burst,
                position: centre
                    + dice.point(Rect::from_center_half_size(Vec2::ZERO, burst.scatter.abs())),
                velocity: heading * burst.speed.map_or(0.0, |speed| dice.within(speed)),
                colour: burst.colour.on(own),
                pose: dice.roll(u32::MAX),
                spin: dice.spread(burst.spin),
                age: 0.0,
                lasts: dice.within(burst.lasts),
            });
        }
    }

    pub(super) fn float_points(&mut self, amount: u64, position: Vec2, field: Vec2) {
        let reach = field / 2.0 - 50.0;
        let position = position.max(-reach).min(reach);
        let is_near =
            |points: &&mut Points| (points.place() - position).abs().cmplt(POINTS_MERGE).all();
        if let Some(points) = self.points.iter_mut().find(is_near) {
            *points = Points {
                amount: points.amount.saturating_add(amount),
                position: points.place(),
                age: 0.0,
            };
        } else if self.points.len() < MOST_POINTS {
            self.points.push(Points { amount, position, age: 0.0 });
        }
    }
}

fn age(mut particles: ResMut<Particles>, time: Res<Time<Virtual>>, run: Res<Run>) {
    let is_same_run = std::mem::replace(&mut particles.run, run.serial) == run.serial;
    let step = time.delta_secs();
    particles.flying.retain_mut(|particle| {
        particle.velocity.y -= particle.burst.gravity * step;
        particle.velocity *= (-particle.burst.drag * step).exp();
        particle.position += particle.velocity * step;
        particle.age += step;
        is_same_run && particle.age < particle.lasts
    });
    particles.points.retain_mut(|points| {
        points.age += step;
        is_same_run && points.age < POINTS_LAST
    });
}

fn paint_particles(mut painter: Painter, particles: Res<Particles>, settings: Res<Settings>) {
    let comfort = &settings.comfort;
    for particle in &particles.flying {
        let (burst, along) = (&particle.burst, particle.age / particle.lasts);
        let frames = painter.atlas.frames(burst.sprite);
        let pose = if burst.clip {
            (along * frames.len() as f32) as usize
        } else {
            particle.pose as usize
        };
        let Some(&frame) = frames.get(pose % frames.len().max(1)) else { continue };
        let size = frame.body
            * burst.scale.0.lerp(burst.scale.1, EaseFunction::CubicOut.sample_clamped(along));
        let is_bright = !burst.solid && size.min_element() > 40.0;
        let strength =
            if comfort.high_contrast || (is_bright && !comfort.flashes) { 0.45 } else { 1.0 };
        let fade = if burst.clip { 1.0 } else { 1.0 - along * along };
        let angle = match burst.spin {
            0.0 => Vec2::Y.angle_to(particle.velocity.normalize_or(Vec2::Y)),
            _ => (particle.pose % 360) as f32 + particle.spin * particle.age,
        };
        let colour = particle.colour.with_alpha(burst.alpha.unwrap_or(1.0) * fade * strength);
        painter.frame(
            &frame,
            Stamp { angle, colour, glows: !burst.solid, ..Stamp::new(particle.position, size) },
        );
    }
}

fn paint_points(mut painter: Painter, particles: Res<Particles>) {
    for points in &particles.points {
        let (colour, scale) =
            if points.amount >= 500 { (palette::STAR, 1.1) } else { (palette::INK, 0.85) };
        let pop = 1.0 + 0.35 * (1.0 - points.age / 0.12).max(0.0);
        let alpha = (3.0 * (1.0 - points.age / POINTS_LAST)).min(1.0);
        let stamp = Stamp::new(points.place(), Vec2::new(12.0, 18.0) * scale * pop)
            .tinted(colour.with_alpha(alpha));
        painter.number(points.amount, Some(Look::named("digit-plus")), stamp);
    }
}
