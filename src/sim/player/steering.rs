//! Movement by stick or pointer, and the banking that shows it.

use super::Statuses;
use crate::sim::{Button, input::Controls, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Move, (settle, steer, bank))
        .add_rules(Phase::Give, change_speed)
        .add_rules(Phase::Show, show);
}

/// How fast the ship rolls, in full banks a second.
const ROLL_RATE: f32 = 6.0;

/// From -1, hard left, to 1.
#[derive(Component)]
pub(super) struct Bank(pub f32);

/// Where the centre of a player of this width can go.
pub fn reachable_area(rules: &PlayerRules, field: &Field, width: f32) -> Rect {
    let side = (field.size.x / 2.0 - rules.wall_gap.unwrap_or(width / 2.0)).max(0.0);
    Rect::new(-side, field.floor() + rules.heights.0, side, field.floor() + rules.heights.1)
}

fn settle(rules: Res<PlayerRules>, mut players: Query<&mut Player>) {
    let Some(rate) = rules.speed.settles else { return };
    for mut player in &mut players {
        player.speed += (rules.speed.start - player.speed).max(-rate * TICK).min(rate * TICK);
    }
}

fn steer(
    controls: Res<Controls>,
    rules: Res<PlayerRules>,
    field: Res<Field>,
    mut players: Query<(&Player, &Statuses, &Appearance, &mut Position, &mut Velocity)>,
) {
    for (player, statuses, appearance, mut position, mut velocity) in &mut players {
        if !player.in_control {
            continue;
        }
        let (area, hand) =
            (reachable_area(&rules, &field, appearance.size.x), controls.of(player.seat));
        let inside = |point: Vec2| point.max(area.min).min(area.max);
        let focused = rules.speed.focused.filter(|_| hand.held(Button::Focus));
        let stride = focused.unwrap_or(player.speed) * statuses.pace(&rules.speed) * TICK;

        let destination = match hand.steer().target() {
            Some(target) if rules.tracks_pointer => target,
            Some(target) => position.move_towards(inside(target), stride),
            None => {
                // Up or down must not slow a player who can only go sideways.
                let free_axes = if area.height() > 0.0 { Vec2::ONE } else { Vec2::X };
                position.0 + (hand.steer().tilt() * free_axes).clamp_length_max(1.0) * stride
            }
        };
        velocity.0 = (inside(destination) - position.0) / TICK;
        position.0 = inside(destination);
    }
}

fn bank(
    rules: Res<PlayerRules>,
    mut players: Query<(&Player, &Velocity, &mut Bank, &mut Appearance)>,
) {
    let Some(poses) = rules.poses else { return };
    for (player, velocity, mut bank, mut appearance) in &mut players {
        let wanted = (velocity.x / player.speed.max(1.0)).clamp(-1.0, 1.0);
        bank.0 += (wanted - bank.0).clamp(-ROLL_RATE * TICK, ROLL_RATE * TICK);
        appearance.pose = ((bank.0 + 1.0) / 2.0 * f32::from(poses.saturating_sub(1))).round() as u8;
    }
}

fn change_speed(
    mut grants: MessageReader<Grant>,
    rules: Res<PlayerRules>,
    mut players: Query<&mut Player>,
) {
    for grant in grants.read() {
        if let (Effect::Speed(change), Ok(mut player)) =
            (grant.effect, players.get_mut(grant.player))
        {
            let Span(slowest, fastest) = rules.speed.limits.unwrap_or(Span(0.0, f32::MAX));
            player.speed = (player.speed + change).max(slowest).min(fastest);
        }
    }
}

fn show(
    mut scene: ResMut<Scene>,
    rules: Res<PlayerRules>,
    players: Query<(&Player, &Statuses), Allow<Disabled>>,
) {
    for (player, statuses) in &players {
        let pilot = scene.figures.pilot_mut(player.seat);
        pilot.speed = player.speed * statuses.pace(&rules.speed);
        pilot.shown_speed = rules.speed.shown_in.map(|unit| (player.speed / unit).round() as u32);
    }
}
