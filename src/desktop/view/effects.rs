//! What each happening looks like: the files of `assets/effects/`.

use bevy::prelude::*;
use serde::Deserialize;

use super::{Atlas, Detail, Jolts, Paint, Particles, looks::Ink};
use crate::{
    content::{ContentError, Look, files, rules::Span},
    desktop::{
        pace::Drama,
        responses::Responses,
        run::{Happened, Run},
        settings::Settings,
    },
    scene::Cue,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer.in_set(Paint::Prepare));
}

#[derive(Resource, Deref)]
pub struct Effects(Responses<Cue, Effect>);

impl Effects {
    pub fn load() -> Result<Self, ContentError> {
        let effects: Vec<(String, Effect)> = files::ron_folder("effects")?;
        Ok(Self(
            effects.into_iter().map(|(_, effect)| (effect.on, effect.subject, effect)).collect(),
        ))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    on: Cue,
    /// With a subject, it replaces the cue's general effect for things of that look.
    subject: Option<Look>,
    #[serde(default)]
    pub bursts: Vec<Burst>,
    /// In px.
    #[serde(default)]
    shake: f32,
    /// In real seconds.
    #[serde(default)]
    hit_stop: f32,
    #[serde(default)]
    slow_motion: f32,
    /// Lights the edges of the field: a colour and its strength.
    flash: Option<(Ink, f32)>,
    /// The subject burns white for a moment.
    #[serde(default)]
    lights_subject: bool,
    /// The subject is flattened by this share, and springs back.
    #[serde(default)]
    squash: f32,
    /// The camera slides on to the next stage.
    #[serde(default)]
    slide: bool,
}

/// Particles that fly apart from one place.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Burst {
    pub sprite: Look,
    pub count: Option<u32>,
    pub lasts: Span,
    /// Times the sprite's own size, at birth and at the end.
    pub scale: (f32, f32),
    pub speed: Option<Span>,
    /// A direction and the most that a particle strays from it, in degrees. Left out, any way.
    pub cone: Option<(f32, f32)>,
    /// How far from the centre particles start.
    #[serde(default)]
    pub scatter: Vec2,
    #[serde(default)]
    pub colour: Ink,
    pub alpha: Option<f32>,
    /// It covers what is behind it, rather than adding light.
    #[serde(default)]
    pub solid: bool,
    #[serde(default)]
    pub gravity: f32,
    /// The rate, a second, at which it loses speed.
    #[serde(default)]
    pub drag: f32,
    /// The most radians a second that it turns. Without any, it points the way that it flies.
    #[serde(default)]
    pub spin: f32,
    /// Its frames are a clip that plays once, rather than poses to pick from.
    #[serde(default)]
    pub clip: bool,
    /// It is left out with effects on Low.
    #[serde(default)]
    pub detail: bool,
    /// It is large and bright enough to count as a flash, and is rationed as one.
    #[serde(default)]
    pub glare: bool,
}

pub(super) fn answer(
    mut happenings: MessageReader<Happened>,
    mut particles: ResMut<Particles>,
    mut jolts: ResMut<Jolts>,
    mut drama: ResMut<Drama>,
    effects: Res<Effects>,
    atlas: Res<Atlas>,
    run: Res<Run>,
    detail: Res<Detail>,
    settings: Res<Settings>,
) {
    for happening in happenings.read() {
        let look = happening.subject.map(|(_, look)| look);
        let subject = happening.subject.map(|(id, _)| id);
        let pose = subject.and_then(|id| run.scene().thing(id)).map_or(0, |thing| thing.pose);
        let own = look
            .and_then(|look| atlas.frame(look, pose.into()))
            .map_or(Srgba::WHITE, |frame| frame.tint);
        if happening.points > 0 {
            particles.float_points(happening.points, happening.position, run.scene().field);
        }

        let Some(effect) = effects.find(happening.cue, look) else { continue };
        let may_glare = effect.bursts.iter().any(|burst| burst.glare) || effect.flash.is_some();
        let edges =
            effect.flash.map_or(Srgba::NONE, |(ink, strength)| ink.on(own).with_alpha(strength));
        let flashes = may_glare && settings.comfort.flashes && jolts.flash(edges);
        for burst in effect.bursts.iter().filter(|burst| flashes || !burst.glare) {
            particles.burst(burst, happening.position, own, *detail);
        }
        jolts.add_shake(effect.shake * settings.comfort.shake.share());
        if let Some(subject) = subject {
            jolts.strike(subject, effect.lights_subject && settings.comfort.flashes, effect.squash);
        }
        if effect.slide {
            jolts.begin_slide();
        }
        drama.hit_stop = drama.hit_stop.max(effect.hit_stop);
        drama.slow_motion = drama.slow_motion.max(effect.slow_motion);
    }
}
