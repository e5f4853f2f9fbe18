//! The ball speeds up through a rally.

use super::Visit;
use crate::{
    content::Status,
    sim::{
        breaker::{ball::Ball, paddle::Returned},
        player::{LifeLost, Statuses},
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Begin, set_speed);
}

fn set_speed(
    mut returns: MessageReader<Returned>,
    mut losses: MessageReader<LifeLost>,
    mut gained: Local<f32>,
    mut ball_rules: ResMut<BallRules>,
    mut balls: Query<(&Ball, &mut Velocity)>,
    statuses: Single<&Statuses>,
    visit: Res<Visit>,
    rules: Res<CampaignRules>,
) {
    // Shared out, so that many balls do not bring the top speed many times as soon.
    let gain = rules.rally.gain * returns.read().count() as f32 / balls.count().max(1) as f32;
    *gained = if losses.read().count() > 0 { 0.0 } else { (*gained + gain).min(rules.rally.most) };
    let factor = match (statuses.has(Status::Slow), statuses.has(Status::Fast)) {
        (true, false) => rules.powers.slow,
        (false, true) => rules.powers.fast,
        _ => 1.0 + *gained,
    };
    let speed = rules.terms.ball_speed * visit.pace * factor;
    if std::mem::replace(&mut ball_rules.speed, speed) != speed {
        for (_, mut velocity) in balls.iter_mut().filter(|(ball, _)| ball.held.is_none()) {
            velocity.0 = velocity.normalize_or(Vec2::Y) * speed;
        }
    }
}
