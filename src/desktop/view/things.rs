//! Draws the Scene's things, each between where it was and where it is.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Detail, Jolts, Looks, Paint,
    looks::{Part, Style, When},
    painter::{Fill, Painter, Stamp},
};
use crate::{
    content::{Look, Seat, Status},
    desktop::{input::Hands, run::Run, settings::Settings, theme::palette},
    scene::{Gauge, Layer, Mark, Scene, Tag, Thing},
    units::TICK,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>().init_resource::<Lanterns>().add_systems(
        Update,
        (
            interpolate.in_set(Paint::Prepare),
            paint(|layer| layer < Layer::Pickups).in_set(Paint::Things),
            paint(|layer| layer >= Layer::Pickups).in_set(Paint::Hazards),
        ),
    );
}

/// Blinks a second. More would count as flashing.
const BLINK_RATE: f32 = 3.0;

/// In darkness, how far a ball lights the bricks.
const LANTERN: f32 = 120.0;
const MOST_LANTERNS: usize = 128;

/// Where the balls are.
#[derive(Resource, Default)]
struct Lanterns(Vec<Vec2>);

/// This frame's things, from the back to the front.
#[derive(Resource, Default, Deref)]
pub(super) struct Shown(Vec<Thing>);

/// The things of `now`, `share` of the way from where they were in `before`.
pub fn between_ticks<'a>(
    before: &'a Scene,
    now: &'a Scene,
    share: f32,
) -> impl Iterator<Item = Thing> + 'a {
    let mut earlier = before.things.iter().peekable();
    now.things.iter().map(move |thing| {
        while earlier.next_if(|old| old.id < thing.id).is_some() {}
        match earlier.next_if(|old| old.id == thing.id) {
            Some(old) => Thing {
                position: old.position.lerp(thing.position, share),
                angle: old.angle.lerp(thing.angle, share),
                ..*thing
            },
            None => *thing,
        }
    })
}

fn interpolate(
    mut shown: ResMut<Shown>,
    mut lanterns: ResMut<Lanterns>,
    run: Res<Run>,
    clock: Res<Time<Fixed>>,
) {
    shown.0.clear();
    shown.0.extend(between_ticks(run.scene_before(), run.scene(), clock.overstep_fraction()));
    shown.0.sort_by_key(|thing| thing.layer);
    lanterns.0.clear();
    lanterns.0.extend(run.scene().tagged(Tag::Ball).map(|ball| ball.position).take(MOST_LANTERNS));
}

#[derive(SystemParam)]
struct Artist<'w> {
    painter: Painter<'w>,
    jolts: Res<'w, Jolts>,
    lanterns: Res<'w, Lanterns>,
    settings: Res<'w, Settings>,
    detail: Res<'w, Detail>,
    hands: Res<'w, Hands>,
    time: Res<'w, Time<Virtual>>,
    run: Res<'w, Run>,
}

fn paint(is_wanted: fn(Layer) -> bool) -> impl Fn(Artist, Res<Shown>, Res<Looks>) {
    move |mut artist, shown, looks| {
        let plain = Style::default();
        for alike in shown.chunk_by(|a, b| a.look == b.look && a.layer == b.layer) {
            if is_wanted(alike[0].layer) {
                let style = looks.style(alike[0].look).unwrap_or(&plain);
                alike.iter().for_each(|thing| artist.draw(thing, style));
            }
        }
    }
}

impl Artist<'_> {
    fn draw(&mut self, thing: &Thing, style: &Style) {
        let Some(&frame) = self.painter.atlas.frame(thing.look, thing.pose.into()) else { return };
        let stamp = self.stamp(thing, style);
        self.parts(thing, style, stamp, frame.tint, true);
        self.painter.frame(&frame, stamp);
        let damage = thing.health.map_or(0.0, |health| 1.0 - health.ratio());
        if style.cracks && damage > 0.0 {
            self.painter.sprite(Look::named("crack"), usize::from(damage > 0.5), stamp);
        }
        let flash = self.jolts.flash_of(thing.id);
        if flash > 0.0 {
            // Far more light than the sprite has of its own, so that it burns to white.
            self.painter.frame(&frame, stamp.light(Srgba::new(2.5, 2.5, 2.5, flash * flash)));
        }
        self.parts(thing, style, stamp, frame.tint, false);
        if style.health_bar && damage > 0.0 {
            self.health_bar(thing, 1.0 - damage);
        }
        if let (Tag::Shard(colour), Mark::Turnable) = (thing.tag, thing.mark) {
            let pip =
                Stamp::new(thing.position + thing.size * Vec2::new(0.52, 0.48), Vec2::splat(15.0));
            self.painter.sprite(
                Look::named("disc"),
                0,
                Stamp { size: pip.size + 4.0, ..pip.tinted(palette::NIGHT) },
            );
            self.painter.sprite(colour.next().look(), 0, pip);
        }
    }

    fn stamp(&self, thing: &Thing, style: &Style) -> Stamp {
        let seconds = self.time.elapsed_secs_wrapped();
        let mut stamp = Stamp::new(thing.position, thing.size * self.jolts.squash_of(thing.id));
        stamp.angle = match style {
            Style { round: true, .. } => 0.0,
            Style { rocks: true, .. } => 0.35 * thing.angle.sin(),
            _ => thing.angle,
        };
        stamp.angle += style.spin * seconds;
        stamp.angle -= style.lean * (thing.velocity.x / 1000.0).clamp(-1.0, 1.0);
        if style.pulse > 0.0 {
            stamp.size *= 1.0 + style.pulse * (seconds * 5.0 + thing.id.0 as f32).sin();
        }
        if style.appears > 0.0 {
            stamp.size *=
                EaseFunction::BackOut.sample_clamped((thing.age.seconds() + TICK) / style.appears);
        }
        if let Some(caps) = style.caps {
            stamp.fill = Fill::Stretched(caps);
        }
        if thing.mark == Mark::Blinking {
            let swing = if self.settings.comfort.flashes {
                (seconds * TAU * BLINK_RATE).sin()
            } else {
                0.0
            };
            stamp.colour.alpha = 0.62 + 0.33 * swing;
        }
        if thing.mark == Mark::Vanished {
            stamp.colour.alpha = 0.2;
        }
        if thing.tag == Tag::Brick && self.run.scene().figures.has(Status::Dark) {
            let nearest = self
                .lanterns
                .0
                .iter()
                .map(|ball| ball.distance(thing.position))
                .fold(f32::MAX, f32::min);
            stamp.colour.alpha = (1.4 - nearest / LANTERN).clamp(0.0, 1.0);
        }
        if thing.layer == Layer::Frame { stamp.on_frame() } else { stamp }
    }

    fn parts(&mut self, thing: &Thing, style: &Style, whole: Stamp, own: Srgba, behind: bool) {
        let seconds = self.time.elapsed_secs_wrapped();
        for part in style.parts.iter().filter(|part| part.behind == behind) {
            let frames = self.painter.atlas.frames(part.sprite);
            let frame = frames.get((seconds * part.fps) as usize % frames.len().max(1)).copied();
            let Some(frame) = frame.filter(|_| self.shows(part, thing)) else { continue };
            let stamp = Stamp {
                position: whole.position + Vec2::from_angle(whole.angle).rotate(part.offset),
                size: part
                    .size
                    .or(part.scale.map(|scale| whole.size * scale))
                    .unwrap_or(frame.body),
                angle: whole.angle + part.spin * seconds,
                colour: part
                    .colour
                    .on(own)
                    .with_alpha(part.alpha.unwrap_or(1.0) * whole.colour.alpha),
                glows: part.glows,
                fill: Fill::Whole,
                ..whole
            };
            self.painter.frame(&frame, stamp);
        }
    }

    fn shows(&self, part: &Part, thing: &Thing) -> bool {
        let figures = &self.run.scene().figures;
        match part.when {
            When::Always => true,
            When::Marked(mark) => thing.mark == mark,
            When::Detailed => *self.detail == Detail::Full && thing.layer != Layer::Frame,
            When::CoreShown => {
                let is_focusing = |seat| {
                    figures.pilot(seat).thing == Some(thing.id) && self.hands.is_focusing(seat)
                };
                self.settings.comfort.show_core || Seat::BOTH.into_iter().any(is_focusing)
            }
            When::PrismFull => !figures.prism_burns && figures.prism.is_some_and(Gauge::is_full),
            When::DashReady => figures.meter.is_some_and(Gauge::is_full),
            When::Bending => figures.is_bending,
            When::HighContrast => self.settings.comfort.high_contrast,
        }
    }

    fn health_bar(&mut self, thing: &Thing, ratio: f32) {
        let bar = Stamp::new(
            thing.position + Vec2::Y * (thing.size.y / 2.0 + 5.0),
            Vec2::new(thing.size.x * 0.8, 4.0),
        );
        let sprite = Look::named("bar");
        self.painter.sprite(
            sprite,
            0,
            Stamp { size: bar.size + 2.0, ..bar.tinted(palette::NIGHT) },
        );
        self.painter.sprite(
            sprite,
            0,
            Stamp { fill: Fill::FromLeft(ratio), ..bar.tinted(palette::HEART) },
        );
    }
}
