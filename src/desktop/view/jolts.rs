//! What lingers of a blow for a moment: shake, flash, squash and the slide between stages.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::Paint;
use crate::{desktop::run::Run, scene::ThingId};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Jolts>()
        .add_systems(Update, fade.in_set(Paint::Prepare).before(super::effects::answer));
}

const STRONGEST_SHAKE: f32 = 14.0;
const SHAKE_DECAY: f32 = 9.0;
/// The fewest real seconds between two flashes, of the field or of one thing: under three a second.
const FLASH_GAP: f32 = 0.36;
const FLASH_LASTS: f32 = 0.22;
const BURN_LASTS: f32 = 0.14;
const SQUASH_LASTS: f32 = 0.25;
const SLIDE_LASTS: f32 = 1.5;
/// Each is searched for at every draw.
const MOST_STRUCK: usize = 256;

#[derive(Resource, Default)]
pub struct Jolts {
    pub shake: Vec2,
    shake_reach: f32,
    /// With its age.
    flash: Option<(Srgba, f32)>,
    slide_age: Option<f32>,
    struck: Vec<Struck>,
    run: u32,
}

struct Struck {
    thing: ThingId,
    burn_age: f32,
    squash: f32,
    squash_age: f32,
}

impl Jolts {
    pub fn add_shake(&mut self, reach: f32) {
        self.shake_reach = self.shake_reach.hypot(reach).min(STRONGEST_SHAKE);
    }

    /// Returns false, and does nothing, too soon after the last one.
    pub fn flash(&mut self, colour: Srgba) -> bool {
        let is_due = self.flash.is_none();
        self.flash.get_or_insert((colour, 0.0));
        is_due
    }

    /// The light along the edges of the field.
    pub fn light(&self) -> Option<Srgba> {
        let (colour, age) =
            self.flash.filter(|&(colour, age)| age < FLASH_LASTS && colour.alpha > 0.0)?;
        Some(colour.with_alpha(colour.alpha * (1.0 - age / FLASH_LASTS)))
    }

    pub fn begin_slide(&mut self) {
        self.slide_age = Some(0.0);
    }

    /// The camera's speed between stages, from 0 to 1.
    pub fn slide(&self) -> f32 {
        self.slide_age.map_or(0.0, |age| (PI * age / SLIDE_LASTS).sin().powi(2))
    }

    pub fn strike(&mut self, thing: ThingId, burns: bool, squash: f32) {
        if !burns && squash == 0.0 {
            return;
        }
        let known = self.struck.iter().position(|struck| struck.thing == thing);
        let struck = match known {
            Some(index) => &mut self.struck[index],
            None if self.struck.len() == MOST_STRUCK => return,
            None => {
                self.struck.push_mut(Struck { thing, burn_age: FLASH_GAP, squash, squash_age: 0.0 })
            }
        };
        (struck.squash, struck.squash_age) = (squash, 0.0);
        if burns && struck.burn_age >= FLASH_GAP {
            struck.burn_age = 0.0;
        }
    }

    fn find(&self, thing: ThingId) -> Option<&Struck> {
        self.struck.iter().find(|struck| struck.thing == thing)
    }

    pub fn flash_of(&self, thing: ThingId) -> f32 {
        self.find(thing).map_or(0.0, |struck| (1.0 - struck.burn_age / BURN_LASTS).max(0.0))
    }

    pub fn squash_of(&self, thing: ThingId) -> Vec2 {
        self.find(thing).map_or(Vec2::ONE, |struck| {
            let along = (struck.squash_age / SQUASH_LASTS).min(1.0);
            let spring = struck.squash * (1.0 - along) * (along * 2.5 * PI).cos();
            Vec2::new(1.0 + spring * 0.35, 1.0 - spring)
        })
    }
}

fn fade(mut jolts: ResMut<Jolts>, time: Res<Time<Real>>, run: Res<Run>) {
    if jolts.run != run.serial {
        *jolts = Jolts { run: run.serial, flash: jolts.flash, ..default() };
    }
    let (step, seconds) = (time.delta_secs(), time.elapsed_secs_wrapped());
    jolts.shake_reach *= (-SHAKE_DECAY * step).exp();
    jolts.shake = Vec2::new((seconds * 83.0).sin(), (seconds * 67.0).cos()) * jolts.shake_reach;
    jolts.flash =
        jolts.flash.map(|(colour, age)| (colour, age + step)).filter(|&(_, age)| age < FLASH_GAP);
    jolts.slide_age = jolts.slide_age.map(|age| age + step).filter(|&age| age < SLIDE_LASTS);
    jolts.struck.retain_mut(|struck| {
        struck.burn_age += step;
        struck.squash_age += step;
        struck.squash_age < FLASH_GAP
    });
}
