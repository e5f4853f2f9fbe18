//! What lies on and around the field without being in the Match: its border, its flash, the line
//! that bricks must not reach, the ball that is on its way, and the pointer's target.

use bevy::prelude::*;

use super::{
    Jolts, Paint,
    painter::{Fill, Painter, Stamp},
    things::Shown,
};
use crate::{
    content::Look,
    desktop::{
        input::Hands,
        run::Run,
        screens::{Screen, Screens},
        theme::palette,
    },
    scene::Tag,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            danger_line.after(Paint::Backdrop).before(Paint::Things),
            (flash, coming_ball).chain().after(Paint::Particles).before(Paint::Hazards),
            (reticle, border).chain().in_set(Paint::Frame),
        ),
    );
}

/// The line turns red as bricks come within this many px of it.
const DANGER_NEAR: f32 = 110.0;
const FLASH_DEPTH: f32 = 110.0;
const BRACKET: f32 = 26.0;

fn danger_line(mut painter: Painter, run: Res<Run>) {
    let scene = run.scene();
    let Some(height) = scene.figures.danger_line else { return };
    let lowest = scene.tagged(Tag::Brick).map(|brick| brick.position.y).fold(f32::MAX, f32::min);
    let alarm = (1.0 - (lowest - height) / DANGER_NEAR).clamp(0.0, 1.0);
    let colour = palette::LINE.with_alpha(0.55).mix(&palette::HEART, alarm);
    const DASHES: u32 = 42;
    let pitch = scene.field.x / DASHES as f32;
    for dash in 0..DASHES {
        let start = Vec2::new((dash as f32 + 0.3) * pitch - scene.field.x / 2.0, height);
        painter.line(
            Stamp::new(start, Vec2::ZERO).tinted(colour),
            start + Vec2::X * pitch * 0.4,
            1.0 + alarm,
        );
    }
}

/// Along the edges only, so that the field can still be read in the moment after a hit.
fn flash(mut painter: Painter, jolts: Res<Jolts>, run: Res<Run>) {
    let (Some(light), field) = (jolts.light(), run.scene().field) else { return };
    for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        let size = side.abs() * FLASH_DEPTH * 2.0 + side.abs().yx() * field * 2.0;
        let stamp = Stamp { fixed: true, ..Stamp::new(side * field / 2.0, size) };
        painter.sprite(Look::named("puff"), 0, stamp.light(light));
    }
}

/// While there is no ball, the next one fills up on the bow.
fn coming_ball(mut painter: Painter, shown: Res<Shown>, run: Res<Run>) {
    let player = shown.iter().find(|thing| thing.tag == Tag::Player).filter(|_| !run.is_over());
    let (Some(player), Some(readiness)) = (player, run.scene().figures.next_ball) else { return };
    let stamp =
        Stamp::new(player.position + Vec2::Y * (player.size.y / 2.0 + 12.0), Vec2::splat(20.0));
    let ball = Look::named("ball");
    painter.sprite(ball, 0, stamp.tinted(Srgba::WHITE.with_alpha(0.22)));
    painter.sprite(ball, 0, Stamp { fill: Fill::FromBottom(readiness.ratio()), ..stamp });
}

fn reticle(mut painter: Painter, hands: Res<Hands>, run: Res<Run>, screens: Res<Screens>) {
    let is_steering = screens.current() == Screen::Playing && run.is_played_by_a_person();
    let lags = run
        .rules()
        .and_then(|rules| rules.player.as_ref())
        .is_some_and(|player| !player.tracks_pointer);
    let recorded =
        run.viewer().and_then(|it| it.inputs().0.into_iter().find_map(|it| it.steer.target()));
    if let Some(pointer) = hands.pointer().filter(|_| is_steering && lags).or(recorded) {
        let stamp = Stamp::new(pointer, Vec2::splat(24.0)).tinted(palette::INK.with_alpha(0.7));
        painter.sprite(Look::named("reticle"), 0, Stamp { fixed: true, ..stamp });
    }
}

fn border(mut painter: Painter, run: Res<Run>) {
    let half = run.scene().field / 2.0;
    let corners = [half, half.with_x(-half.x), -half, half.with_y(-half.y)];
    let stamp = |position, colour| Stamp::new(position, Vec2::ZERO).tinted(colour).on_frame();
    painter.outline(stamp(Vec2::ZERO, palette::LINE), &corners, 1.5);
    for corner in corners {
        for axis in [Vec2::X, Vec2::Y] {
            let end = corner - corner.signum() * axis * BRACKET;
            painter.line(stamp(corner, palette::of_mode(run.setup().mode)), end, 3.0);
        }
    }
}
