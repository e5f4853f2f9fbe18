//! A short rush sideways, which passes through shards.

use super::reachable_area;
use crate::sim::{Button, input::Controls, prelude::*};

pub(super) fn plugin(app: &mut App) {
    if let Some(rules) = app.world().resource::<PlayerRules>().dash {
        let rested = Gauge::full(rules.cooldown.ticks().0);
        app.insert_resource(Dash { rules, way: 1.0, left: Ticks::ZERO, rested })
            .add_rules(Phase::Act, dash)
            .add_rules(Phase::Show, show);
    }
}

#[derive(Resource)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
struct Dash {
    rules: DashRules,
    /// The way that the player last steered, as -1 or 1.
    way: f32,
    left: Ticks,
    rested: Gauge,
}

fn dash(
    mut dash: ResMut<Dash>,
    mut report: ResMut<Report>,
    player: Single<(&mut Player, &mut Position, &mut Velocity, &mut Colliders, &Appearance)>,
    controls: Res<Controls>,
    rules: Res<PlayerRules>,
    field: Res<Field>,
) {
    let (mut player, mut position, mut velocity, mut colliders, appearance) = player.into_inner();
    let hand = controls.of(player.seat);
    if dash.left == Ticks::ZERO {
        let leaning = hand.steer().target().map_or(hand.steer().tilt().x, |it| it.x - position.x);
        if leaning != 0.0 {
            dash.way = leaning.signum();
        }
        if !dash.rested.is_full() {
            dash.rested.add(1);
            if dash.rested.is_full() {
                report.tell(Cue::DashReady, position.0);
            }
        } else if hand.pressed(Button::Second) || hand.pressed(Button::Fire) {
            (dash.left, dash.rested.value) = (dash.rules.takes.ticks(), 0);
            report.tell(Cue::Dashed, position.0);
        }
    }
    player.in_control = dash.left == Ticks::ZERO;
    colliders.of_mut(Group::Core).into_iter().for_each(|core| core.off = !player.in_control);
    if !player.in_control {
        dash.left.count_down();
        let area = reachable_area(&rules, &field, appearance.size.x);
        velocity.0 = Vec2::X * dash.way * dash.rules.distance / dash.rules.takes.0.max(TICK);
        position.x = (position.x + velocity.x * TICK).max(area.min.x).min(area.max.x);
    }
}

fn show(mut scene: ResMut<Scene>, dash: Res<Dash>) {
    scene.figures.meter = Some(dash.rested);
}
