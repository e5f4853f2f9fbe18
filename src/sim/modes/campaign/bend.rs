//! Holding the second button spends a meter to bend the ball towards the paddle's x.

use crate::sim::{
    Button,
    breaker::ball::{Ball, steepened},
    input::Controls,
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Meter { charge: 1.0, is_bending: false })
        .add_rules(Phase::Act, bend)
        .add_rules(Phase::Pay, refill)
        .add_rules(Phase::Show, show);
}

/// Nearer to the paddle's x than this, the pull weakens, so that the ball does not shudder there.
const SOFT: f32 = 40.0;

#[derive(Resource)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
struct Meter {
    charge: f32,
    is_bending: bool,
}

fn bend(
    mut meter: ResMut<Meter>,
    mut balls: Query<(&Ball, &Position, &mut Velocity)>,
    paddle: Single<&Position, With<Player>>,
    controls: Res<Controls>,
    rules: Res<CampaignRules>,
    ball_rules: Res<BallRules>,
) {
    let is_wanted =
        controls.anyone_holds(Button::Second) && balls.iter().any(|(ball, ..)| ball.held.is_none());
    meter.is_bending = is_wanted && meter.charge > 0.0;
    let change = if is_wanted { -TICK / rules.bend.lasts.0 } else { TICK / rules.bend.refills.0 };
    meter.charge = (meter.charge + change).clamp(0.0, 1.0);
    for (_, position, mut velocity) in
        balls.iter_mut().filter(|(ball, ..)| meter.is_bending && ball.held.is_none())
    {
        let pull = ((paddle.x - position.x) / SOFT).clamp(-1.0, 1.0) * rules.bend.pull;
        let heading = (velocity.0 + Vec2::X * pull * TICK).normalize_or(Vec2::Y);
        velocity.0 = steepened(heading, ball_rules.least_rise(), heading) * ball_rules.speed;
    }
}

fn refill(mut deaths: MessageReader<Died>, mut meter: ResMut<Meter>, rules: Res<CampaignRules>) {
    meter.charge = (meter.charge + rules.bend.per_brick * deaths.read().count() as f32).min(1.0);
}

fn show(mut scene: ResMut<Scene>, meter: Res<Meter>) {
    scene.figures.meter = Some(Gauge { value: (meter.charge * 1000.0) as u32, most: 1000 });
    scene.figures.is_bending = meter.is_bending;
}
