//! The sky, its stars and its drifting prisms, each layer at its own depth.

use bevy::prelude::*;

use super::{
    Detail, Jolts, Paint,
    painter::{Painter, Stamp},
};
use crate::{
    content::{Look, Mode, Seed, Status},
    desktop::{layout::Layout, run::Run, settings::Settings},
    sim::dice::Dice,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Backdrop::new()).add_systems(Update, paint.in_set(Paint::Backdrop));
}

const STARS: usize = 150;
const PRISMS: usize = 5;
/// How much faster the sky passes while the camera slides to the next stage.
const SLIDE_SPEED: f32 = 1500.0;
/// How far the nearest layer shifts against the player's movement, as a share of it.
const PARALLAX: f32 = 0.05;

/// How bright the sky is around the field.
const SURROUND: f32 = 0.13;

struct Mote {
    /// As a share of the field.
    place: Vec2,
    /// From 0, far, to 1.
    nearness: f32,
    phase: f32,
}

#[derive(Resource)]
struct Backdrop {
    stars: Vec<Mote>,
    prisms: Vec<Mote>,
    travelled: f64,
    /// How far the wind has carried the nearest layer.
    blown: f32,
    sway: f32,
}

impl Backdrop {
    fn new() -> Self {
        let mut dice = Dice::new(Seed(7));
        let mut motes = |count: usize| -> Vec<_> {
            let mote = |index| Mote {
                place: Vec2::new(
                    dice.between(0.0, 1.0),
                    (index as f32 + dice.between(0.0, 1.0)) / count as f32,
                ),
                nearness: dice.between(0.0, 1.0).powi(2),
                phase: dice.between(0.0, 100.0),
            };
            (0..count).map(mote).collect()
        };
        Self { stars: motes(STARS), prisms: motes(PRISMS), travelled: 0.0, blown: 0.0, sway: 0.0 }
    }

    /// Where a mote is in a field that it wraps around, `margin` beyond its edges.
    fn place(&self, mote: &Mote, speed: f32, field: Vec2, margin: f32) -> Vec2 {
        let span = field + 2.0 * margin;
        let fallen = (self.travelled * f64::from(speed / span.y)).fract() as f32;
        let share =
            (mote.place + Vec2::new(self.blown * speed / span.x, -fallen)).rem_euclid(Vec2::ONE);
        (share - 0.5) * span - Vec2::X * self.sway * PARALLAX * speed
    }
}

fn paint(
    mut painter: Painter,
    mut backdrop: ResMut<Backdrop>,
    run: Res<Run>,
    jolts: Res<Jolts>,
    settings: Res<Settings>,
    detail: Res<Detail>,
    layout: Res<Layout>,
    time: Res<Time<Virtual>>,
) {
    let (mode, field) = (run.setup().mode, run.scene().field);
    let cruise = if mode == Mode::Shooter { 110.0 } else { 26.0 };
    let speed = cruise + SLIDE_SPEED * jolts.slide();
    backdrop.travelled += f64::from(speed * time.delta_secs());
    backdrop.blown += run.scene().figures.wind * time.delta_secs();
    let player_x = run.scene().player().map_or(0.0, |player| player.position.x);
    backdrop.sway.smooth_nudge(&player_x, 4.0, time.delta_secs());

    let brightness =
        settings.comfort.backdrop.share() * if settings.comfort.high_contrast { 0.3 } else { 1.0 };
    let figures = &run.scene().figures;
    let sky = figures.sky.unwrap_or_else(|| Look::named(&format!("sky-{mode}")));
    let brightness = if figures.has(Status::Dark) { brightness * 0.25 } else { brightness };
    if *detail == Detail::Full && !settings.comfort.high_contrast {
        // A faint echo of the sky, wide enough to lie behind the panels on any window.
        let (centre, size) =
            (layout.to_field(layout.whole().center()), layout.window / layout.scale);
        let echo = Srgba::WHITE.with_alpha(SURROUND * brightness);
        painter.sprite(sky, 0, Stamp::new(centre, size).light(echo).on_frame());
    }
    let grey = Srgba::rgb(brightness, brightness, brightness);
    painter.sprite(sky, 0, Stamp { fixed: true, ..Stamp::new(Vec2::ZERO, field).tinted(grey) });
    if settings.comfort.high_contrast {
        return;
    }

    let seconds = time.elapsed_secs_wrapped();
    let hue =
        painter.atlas.frame(sky, 0).map_or(Srgba::WHITE, |sky| sky.tint.mix(&Srgba::WHITE, 0.25));
    let shown = |all: usize| if *detail == Detail::Full { all } else { all / 2 };
    for (pose, prism) in backdrop.prisms.iter().enumerate().step_by(PRISMS / shown(PRISMS)) {
        let size = 150.0 + 130.0 * prism.nearness;
        let position = backdrop.place(prism, 0.25 + 0.25 * prism.nearness, field, size * 0.6);
        let stamp =
            Stamp::new(position, Vec2::splat(size)).light(hue.with_alpha(0.16 * brightness));
        painter.sprite(
            Look::named("drift"),
            pose % 4,
            Stamp { angle: prism.phase + seconds * 0.035, ..stamp },
        );
    }
    let dot = Look::named("dot");
    for star in backdrop.stars.iter().step_by(STARS / shown(STARS)) {
        let depth = 0.2 + 0.8 * star.nearness;
        let twinkle = 0.8 + 0.2 * (star.phase + seconds * 1.7).sin();
        let side = 2.0 + 2.0 * star.nearness;
        let size = Vec2::new(side, side + speed * depth * 0.03);
        let light = hue.with_alpha((0.22 + 0.3 * star.nearness) * twinkle * brightness);
        painter.sprite(
            dot,
            0,
            Stamp::new(backdrop.place(star, depth, field, 30.0), size).light(light),
        );
    }
}
