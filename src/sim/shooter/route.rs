//! An enemy's way along a route, leg by leg.

use std::sync::Arc;

use bevy::math::ops;
use smallvec::SmallVec;

use crate::sim::prelude::*;

const DIVE_WARNING: Seconds = Seconds(0.6);
/// In px/s², while it dives or leaves.
const THRUST: f32 = 900.0;
const LEAVING_SPEED: f32 = 170.0;
/// The share of its turn that a chaser makes in a second.
const AGILITY: f32 = 1.6;
/// How far it bobs while it holds.
const BOB: f32 = 5.0;

#[derive(Clone, Debug)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(opaque, Clone))]
pub struct Voyage {
    route: Arc<Route>,
    /// Added to every place of the route, and to the ends of its legs besides.
    origin: Vec2,
    station: Vec2,
    /// -1 if the route is mirrored, and otherwise 1.
    pub side: f32,
    leg: usize,
    /// Where and how long ago the present leg began.
    start: Vec2,
    elapsed: Ticks,
    /// The velocity that it leaves at, once its legs are done.
    exit: Option<Vec2>,
}

impl Voyage {
    pub fn new(route: Arc<Route>, origin: Vec2, station: Vec2, side: f32) -> Self {
        let start = origin + route.from.unwrap_or_default() * Vec2::new(side, 1.0);
        Self { route, origin, station, side, leg: 0, start, elapsed: Ticks::ZERO, exit: None }
    }

    pub fn start(&self) -> Vec2 {
        self.start
    }

    pub fn is_leaving(&self) -> bool {
        self.exit.is_some()
    }

    /// Whether it is about to dive.
    pub fn is_poised(&self) -> bool {
        matches!(self.route.legs.get(self.leg), Some(Leg::Dive { .. })) && !self.is_leaving()
    }

    /// Its velocity for this tick.
    pub fn advance(&mut self, position: Vec2, velocity: Vec2, player: Option<Vec2>) -> Vec2 {
        if let Some(exit) = self.exit {
            return velocity.move_towards(exit, THRUST * TICK);
        }
        self.elapsed.count_up();
        let (time, mirror) = (self.elapsed.seconds(), Vec2::new(self.side, 1.0));
        let to_player = player.map_or(Vec2::NEG_Y, |it| (it - position).normalize_or(Vec2::NEG_Y));
        let (velocity, lasts) = match self.route.legs.get(self.leg) {
            Some(Leg::Fly { via, to, takes, pace }) => {
                let share = (time / takes.0.max(TICK)).min(1.0);
                let share = match pace {
                    Pace::Even => share,
                    Pace::Slowing => share * (2.0 - share),
                    Pace::Quickening => share * share,
                };
                let via = via.iter().map(|&point| self.origin + point * mirror);
                let end = self.origin + self.station + *to * mirror;
                let points = [self.start].into_iter().chain(via).chain([end]).collect();
                ((bezier(points, share) - position) / TICK, *takes)
            }
            Some(&Leg::Hold(lasts)) => (Vec2::Y * BOB * 2.0 * ops::sin(2.0 * time), lasts),
            Some(&Leg::Chase { speed, lasts }) => {
                (velocity.lerp(to_player * speed, AGILITY * TICK), lasts)
            }
            Some(&Leg::Dive { speed }) => {
                self.exit = (self.elapsed >= DIVE_WARNING.ticks()).then_some(to_player * speed);
                // It draws back, as if to spring.
                return -to_player * 30.0;
            }
            None => {
                let is_at_rest = velocity.length() < 3.0 * BOB;
                let heading = if is_at_rest { Vec2::Y } else { velocity.normalize() };
                self.exit = Some(heading * velocity.length().max(LEAVING_SPEED));
                return velocity;
            }
        };
        if self.elapsed >= lasts.ticks() {
            (self.leg, self.start, self.elapsed) =
                (self.leg + 1, position + velocity * TICK, Ticks::ZERO);
        }
        velocity
    }
}

/// By de Casteljau's method, which takes any number of points.
fn bezier(mut points: SmallVec<[Vec2; 6]>, share: f32) -> Vec2 {
    for last in (1..points.len()).rev() {
        (0..last).for_each(|index| points[index] = points[index].lerp(points[index + 1], share));
    }
    points[0]
}
