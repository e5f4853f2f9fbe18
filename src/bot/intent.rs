//! Where a bot wants to be, and whether it wants to fire.

use bevy::prelude::*;

use super::{
    Neglect,
    sight::{View, danger, is_prize},
};
use crate::scene::{Mark, Tag, Thing};

/// The time in hand with which it sets off to meet the ball.
const SLACK: f32 = 0.45;
/// It does not aim the ball with the outer part of the paddle.
const SAFE_OFFSET: f32 = 0.6;
/// The longest that it waits for a prize, in seconds.
const PATIENCE: f32 = 1.3;

#[derive(Clone, Copy)]
pub struct Goal {
    pub position: Vec2,
    /// How much each pixel short of it costs.
    pub urgency: f32,
}

pub fn goal(view: &View, error: f32) -> Goal {
    let ball = next_ball(view);
    let at = |x: f32, urgency| Goal { position: view.within_reach(view.home.with_x(x)), urgency };
    if let Some((x, lands_in)) = ball {
        let travel = (x - view.player.position.x).abs() / view.speed;
        if lands_in < travel + SLACK {
            return at(x - aiming_offset(view, x) + error, 3.0);
        }
    }
    let is_in_time = |position: Vec2, takes: f32| {
        ball.is_none_or(|(x, lands_in)| {
            takes + (x - position.x).abs() / view.speed + SLACK / 2.0 < lands_in
        })
    };
    if let Some(position) = next_prize(view, is_in_time) {
        return Goal { position, urgency: 0.6 };
    }
    match (quarry(view), ball) {
        (Some(x), _) => at(x + error / 3.0, 0.4),
        (None, Some((x, _))) => at(x, 0.4),
        (None, None) => at(view.tagged(Tag::Ball).next().map_or(0.0, |ball| ball.position.x), 0.1),
    }
}

fn soonest<T>(options: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    options.min_by(|a, b| a.1.total_cmp(&b.1))
}

/// Where and when the first ball that can be reached comes down to the bow.
fn next_ball(view: &View) -> Option<(f32, f32)> {
    let bow = view.home.y + view.player.size.y / 2.0;
    let falling =
        view.tagged(Tag::Ball).filter(|ball| ball.velocity.y < 0.0 && ball.mark != Mark::Held);
    let landings = falling.map(|ball| {
        let lands_in = (bow + ball.size.y / 2.0 - ball.position.y) / ball.velocity.y;
        (view.x_after(ball, lands_in), lands_in)
    });
    soonest(landings.filter(|&(x, lands_in)| {
        let gap = (x - view.player.position.x).abs() - view.player.size.x;
        lands_in > 0.0 && gap < view.speed * lands_in
    }))
}

/// Where on the paddle to take the ball, to send it at a boss, at armour, or else at the nearest brick.
fn aiming_offset(view: &View, landing: f32) -> f32 {
    let from = view.home.with_x(landing);
    let nearest =
        |tag| soonest(view.tagged(tag).map(|target| (target, target.position.distance(from))));
    let wanted =
        [Tag::Boss, Tag::Armour, Tag::Brick].into_iter().skip(view.knowledge.shoots_boss.0.into());
    let Some((target, _)) = wanted.clone().find_map(nearest) else {
        return 0.0;
    };
    let way = target.position - from;
    let offset = way.x / way.y.max(1.0) / view.knowledge.spread;
    offset.clamp(-SAFE_OFFSET, SAFE_OFFSET) * view.player.size.x / 2.0
}

fn next_prize(view: &View, is_in_time: impl Fn(Vec2, f32) -> bool) -> Option<Vec2> {
    let meetings = view.things.iter().filter(|thing| is_prize(thing.tag)).filter_map(|prize| {
        (1..=8).map(|step| step as f32 * PATIENCE / 8.0).find_map(|seconds| {
            let there = Vec2::new(
                view.x_after(prize, seconds),
                prize.position.y + prize.velocity.y * seconds,
            );
            // It keeps to the lower part of the field, where there is time to dodge.
            let spot = view.within_reach(there.with_y(there.y.min(view.home.y + 200.0)));
            let has_come =
                there.y <= spot.y + view.player.size.y / 2.0 && prize.position.y > view.area.min.y;
            let gap = spot.distance(view.player.position) - view.player.size.x / 2.0;
            (has_come && gap < view.speed * seconds && is_in_time(spot, seconds))
                .then_some((spot, seconds))
        })
    });
    soonest(meetings).map(|(spot, _)| spot)
}

/// Where across the field a shot fired now would meet a thing.
fn lead(view: &View, thing: &Thing) -> Option<f32> {
    let height = thing.position.y - view.player.position.y;
    let closing = view.knowledge.shot_speed? - thing.velocity.y;
    (height > 0.0).then(|| view.x_after(thing, height / closing))
}

fn is_worth_a_shot(view: &View, thing: &Thing) -> bool {
    match thing.tag {
        Tag::Enemy => !view
            .tagged(Tag::Armour)
            .any(|plate| plate.position.distance(thing.position) < thing.size.y / 2.0),
        Tag::Boss => view.knowledge.shoots_boss.0 && !view.boss_is_guarded,
        Tag::Armour => {
            view.knowledge.shoots_boss.1 && thing.health.is_some_and(|health| health.most > 1)
        }
        Tag::Shard(_) => thing.mark == Mark::Turnable && danger(thing.tag) > 0.0,
        _ => false,
    }
}

fn quarry(view: &View) -> Option<f32> {
    let is_armed = view.knowledge.neglect != Some(Neglect::Gun);
    let targets = view.things.iter().filter(|thing| is_armed && is_worth_a_shot(view, thing));
    let lines = targets.filter_map(|thing| lead(view, thing));
    soonest(lines.map(|x| (x, (x - view.player.position.x).abs()))).map(|(x, _)| x)
}

pub fn wants_to_fire(view: &View, is_pressed: bool) -> bool {
    match view.knowledge.neglect {
        // Even a launch would fire a shot.
        Some(Neglect::Gun) => return false,
        _ if view.tagged(Tag::Ball).any(|ball| ball.mark == Mark::Held) => return !is_pressed,
        Some(Neglect::Colours) => return true,
        _ => {}
    }
    if !view.knowledge.turns_shards {
        return view.knowledge.shot_speed.is_some();
    }
    let in_line = view.things.iter().filter(|thing| {
        let stops_shots =
            matches!(thing.tag, Tag::Enemy | Tag::Boss) || thing.mark == Mark::Turnable;
        stops_shots
            && lead(view, thing).is_some_and(|x| (x - view.player.position.x).abs() < thing.size.x)
    });
    soonest(in_line.map(|thing| (thing, thing.position.y)))
        .is_some_and(|(first, _)| is_worth_a_shot(view, first))
}
