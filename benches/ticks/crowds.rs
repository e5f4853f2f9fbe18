//! Balls among 1,000 bricks, or bullets through 200 targets: the game's own tick beside three other
//! ways to run the same scene from the same state.

use std::time::Duration;

use bevy::{
    math::bounding::{Aabb2d, BoundingCircle, BoundingVolume, IntersectsVolume},
    prelude::*,
};
use prismfall::{
    scene::{Scene, Tag},
    sim::{TickInput, modes::stress::Crowd},
    timing::Samples,
    units::TICK,
};

use super::{every_pair::EveryPair, plain::Plain, rapier::Rapier};

pub const RADIUS: f32 = 3.0;
/// Until the crowd has spread out.
const WARM_UP_TICKS: usize = 4000;
/// A baseline builds its caches in these.
const SETTLING: (usize, Duration) = (10, Duration::from_secs(1));
const TIMING: (usize, Duration) = (1200, Duration::from_secs(2));

/// With more, it takes minutes over one tick.
const MOST_FOR_RAPIER: u32 = 100_000;

pub trait Baseline {
    fn new(start: &Start) -> Self;
    fn tick(&mut self);
    fn places(&mut self) -> Vec<Vec2>;
}

pub struct Start {
    pub crowd: Crowd,
    pub field: Vec2,
    /// The place and velocity of each.
    pub movers: Vec<(Vec2, Vec2)>,
    pub targets: Vec<Aabb2d>,
}

impl Start {
    fn of(crowd: Crowd, scene: &Scene) -> Self {
        let movers = scene.tagged(if crowd == Crowd::Balls { Tag::Ball } else { Tag::Bullet });
        let targets = scene.tagged(Tag::Brick).map(|it| Aabb2d::new(it.position, it.size / 2.0));
        Self {
            crowd,
            field: scene.field,
            movers: movers.map(|it| (it.position, it.velocity)).collect(),
            targets: targets.collect(),
        }
    }

    pub fn walls(&self) -> [Aabb2d; 4] {
        [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].map(|side| {
            let half_size = side.abs() * 50.0 + side.abs().yx() * self.field;
            Aabb2d::new(side * (self.field / 2.0 + 50.0), half_size)
        })
    }

    /// One that lost some of its crowd would have an easier scene.
    fn assert_all_inside(&self, places: impl Iterator<Item = Vec2>) {
        let inside = places.filter(|it| it.abs().cmple(self.field / 2.0 + 10.0).all());
        assert_eq!(inside.count(), self.movers.len());
    }
}

/// An unswept tick of one ball or bullet, for the baselines that are not Rapier.
#[inline]
pub fn step(position: &mut Vec2, velocity: &mut Vec2, field: Vec2) {
    let leaves = (*position + *velocity * TICK).abs().cmpgt(field / 2.0);
    *velocity = Vec2::select(leaves, -*velocity, *velocity);
    *position += *velocity * TICK;
}

/// Returns whether they touch, and turns a ball back if they do.
#[inline]
pub fn meet(crowd: Crowd, position: Vec2, velocity: &mut Vec2, target: &Aabb2d) -> bool {
    let touches = BoundingCircle::new(position, RADIUS).intersects(target);
    if touches && crowd == Crowd::Balls {
        let offset = position - target.center();
        let beyond = offset.abs() - target.half_size();
        let axis = usize::from(beyond.y > beyond.x);
        velocity[axis] = velocity[axis].abs().copysign(offset[axis]);
    }
    touches
}

fn median_micros(mut tick: impl FnMut()) -> f64 {
    Samples::take(SETTLING.0, SETTLING.1, &mut tick);
    Samples::take(TIMING.0, TIMING.1, tick).median().as_secs_f64() * 1e6
}

fn beside<B: Baseline>(start: &Start, own: f64) -> String {
    let mut baseline = B::new(start);
    let micros = median_micros(|| baseline.tick());
    start.assert_all_inside(baseline.places().into_iter());
    format!("{micros:.1} ({:.2}x)", micros / own)
}

pub fn compare(crowd: Crowd, counts: &[u32]) -> anyhow::Result<()> {
    println!("median microseconds a tick, and how many times as fast the game is");
    println!(
        "{:>8} {:>8} {:>20} {:>20} {:>22}",
        crowd.name(),
        "game",
        "plain",
        "every pair",
        "Rapier"
    );
    for &count in counts {
        let mut game = crowd.build(count)?;
        (0..WARM_UP_TICKS).for_each(|_| game.tick(TickInput::default()));
        let start = Start::of(crowd, game.scene());
        let own = median_micros(|| game.tick(TickInput::default()));
        start.assert_all_inside(Start::of(crowd, game.scene()).movers.into_iter().map(|it| it.0));
        println!(
            "{count:>8} {own:>8.1} {:>20} {:>20} {:>22}",
            beside::<Plain>(&start, own),
            beside::<EveryPair>(&start, own),
            if count <= MOST_FOR_RAPIER { beside::<Rapier>(&start, own) } else { "-".into() }
        );
    }
    Ok(())
}
