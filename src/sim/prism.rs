//! Good shards fill the Prism. Spending it splits the ball, and turns every bullet into score.

use serde::{Deserialize, Serialize};

use super::{
    Button,
    barrage::Wiper,
    breaker::{ball::Ball, split::Split},
    input::Controls,
    modes::stage_is_on,
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    let charge = app.world().resource::<PrismRules>().head_start;
    app.insert_resource(Charge(charge))
        .init_resource::<Burning>()
        .add_rules(Phase::Act, spend.run_if(stage_is_on))
        .add_rules(Phase::Give, fill)
        .add_rules(Phase::Show, show);
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
pub struct Charge(pub u32);

#[derive(Resource, Default)]
struct Burning(Ticks);

fn spend(
    (mut charge, mut burning): (ResMut<Charge>, ResMut<Burning>),
    mut splits: MessageWriter<Split>,
    mut wiper: Wiper,
    players: Query<(&Player, &Position)>,
    balls: Query<&Position, With<Ball>>,
    controls: Res<Controls>,
    rules: Res<PrismRules>,
) {
    burning.0.count_down();
    let spender =
        players.iter().find(|(player, _)| controls.of(player.seat).pressed(Button::Second));
    if let Some((_, ship)) = spender.filter(|_| charge.0 >= rules.cost) {
        (charge.0, burning.0) = (0, rules.lasts.ticks());
        let ball = balls.iter().next();
        let (from, count) =
            (ball.unwrap_or(ship).0, rules.balls.saturating_sub(ball.is_some().into()));
        splits.write(Split { from, count, lasts: rules.lasts });
        wiper.wipe_all();
        wiper.report.tell(Cue::PrismSpent, from);
    }
}

/// Not while it burns, or the shards that its balls break loose would keep it burning for ever.
fn fill(
    mut grants: MessageReader<Grant>,
    mut charge: ResMut<Charge>,
    mut report: ResMut<Report>,
    players: Query<&Position>,
    burning: Res<Burning>,
    rules: Res<PrismRules>,
) {
    for grant in grants.read().filter(|_| burning.0 == Ticks::ZERO) {
        if let (Effect::Charge(amount), true) = (grant.effect, charge.0 < rules.cost) {
            charge.0 = (charge.0 + amount).min(rules.cost);
            if let Some(position) =
                players.get(grant.player).ok().filter(|_| charge.0 == rules.cost)
            {
                report.tell(Cue::PrismFilled, position.0);
            }
        }
    }
}

fn show(
    mut scene: ResMut<Scene>,
    charge: Res<Charge>,
    burning: Res<Burning>,
    rules: Res<PrismRules>,
) {
    scene.figures.prism_burns = burning.0 > Ticks::ZERO;
    scene.figures.prism = Some(match scene.figures.prism_burns {
        true => Gauge { value: burning.0.0, most: rules.lasts.ticks().0 },
        false => Gauge { value: charge.0, most: rules.cost },
    });
}
