//! Picks, of a few straight moves, the one that best trades danger against the goal.

use bevy::prelude::*;

use super::{
    intent::Goal,
    sight::{View, danger},
};
use crate::scene::Tag;

/// How far ahead it looks, in seconds.
const HORIZON: f32 = 0.8;
/// The lengths of the moves that it considers, in seconds at full speed.
const STRIDES: [f32; 4] = [0.04, 0.1, 0.2, 0.35];
/// The room that it likes to keep around a hazard, in px.
const COMFORT: f32 = 14.0;
/// What a certain, immediate hit costs, against the goal's pixels.
const HIT: f32 = 2500.0;

/// The same for a paddle, which nothing that falls can kill. It matters less than the ball.
const SETBACK: f32 = 60.0;

/// A risk of this much is a sure hit within a quarter of a second.
const CORNERED: f32 = 1500.0;
/// A player who can only go sideways considers every place that is this many px from the next.
const FOOTHOLD: f32 = 12.0;

/// Where to go, and whether even that way ends in a hit.
pub fn safest_way(view: &View, goal: Goal) -> (Vec2, bool) {
    let here = view.player.position;
    let headings = (-1..=1).flat_map(|x| (-1..=1).map(move |y| IVec2::new(x, y).as_vec2()));
    let sidesteps = headings
        .filter(|heading| *heading != Vec2::ZERO && (heading.y == 0.0 || view.area.height() > 0.0))
        .flat_map(|heading| {
            STRIDES.map(|seconds| here + heading.normalize() * view.speed * seconds)
        });
    let is_on_a_line = view.area.height() == 0.0 && view.knowledge.core.is_some();
    let footholds = (0..if is_on_a_line { (view.area.width() / FOOTHOLD) as u32 + 1 } else { 0 })
        .map(|step| view.area.min + Vec2::X * FOOTHOLD * step as f32);
    let options = [goal.position, here]
        .into_iter()
        .chain(sidesteps)
        .chain(footholds)
        .map(|spot| view.within_reach(spot));
    let mut best = (here, f32::INFINITY, 0.0);
    for spot in options {
        let detour = goal.urgency * spot.distance(goal.position);
        // Most places are further from the goal than the best so far is costly.
        if detour < best.1 {
            let risk = risk(view, spot);
            if risk + detour < best.1 {
                best = (spot, risk + detour, risk);
            }
        }
    }
    (best.0, best.2 > CORNERED)
}

/// The danger of going straight to `spot` and waiting there.
fn risk(view: &View, spot: Vec2) -> f32 {
    let (core_offset, core_radius) =
        view.knowledge.core.unwrap_or((Vec2::ZERO, view.player.size.x / 2.0));
    let hit = if view.knowledge.core.is_some() { HIT } else { SETBACK };
    let way = spot - view.player.position;
    let arrival = (way.length() / view.speed).min(HORIZON);
    let own_velocity = way.normalize_or_zero() * view.speed;

    let hazards = view.things.iter().filter(|thing| danger(thing.tag) > 0.0);
    let risks = hazards.map(|hazard| {
        // No move up or down escapes a beam.
        let axes = if hazard.tag == Tag::Beam { Vec2::X } else { Vec2::ONE };
        let offset = (hazard.position - view.player.position - core_offset) * axes;
        let relative = (hazard.velocity - own_velocity) * axes;
        let on_the_way = nearest_pass(offset, relative, arrival);
        let (gap, after) =
            nearest_pass(offset + relative * arrival, hazard.velocity, HORIZON - arrival);
        let cost = |(gap, when): (f32, f32)| {
            let intrusion = (core_radius + hazard.size.x / 2.0 + COMFORT - gap).max(0.0) / COMFORT;
            let severity =
                if intrusion < 1.0 { intrusion * intrusion } else { 0.8 + 0.2 * intrusion };
            hit * danger(hazard.tag) * severity / (1.0 + 6.0 * when)
        };
        // A beam is announced on top of the player, so where the player is now must not count.
        let is_leaving_a_beam = hazard.tag == Tag::Beam && on_the_way.1 == 0.0;
        let at_the_end = cost((gap, arrival + after));
        if is_leaving_a_beam { at_the_end } else { at_the_end.max(cost(on_the_way)) }
    });
    risks.sum()
}

/// How near a moving point comes to the origin within `seconds`, and when.
fn nearest_pass(offset: Vec2, velocity: Vec2, seconds: f32) -> (f32, f32) {
    let when = (-offset.dot(velocity) / velocity.length_squared().max(1.0)).clamp(0.0, seconds);
    ((offset + velocity * when).length(), when)
}
