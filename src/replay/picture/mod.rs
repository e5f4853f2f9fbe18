//! The Scenes of a run, in reels of a few seconds that can each be read alone.

mod camera;
mod columns;
mod curve;
mod reel;

use std::sync::Arc;

pub(super) use camera::Camera;
use serde::{Deserialize, Serialize};

use self::reel::Reel;
use super::{Chronicle, ReplayError};
use crate::{
    content::{Look, files::at_most},
    scene::{Happening, Scene, Thing},
    units::Ticks,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    /// Reels name a look by its place here.
    #[serde(deserialize_with = "at_most::<_, _, 4096>")]
    looks: Vec<Look>,
    #[serde(deserialize_with = "at_most::<_, _, 200_000>")]
    reels: Vec<Can>,
    pub chronicle: Chronicle,
}

/// A compressed reel. It starts where the one before it ends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Can {
    /// The first tick that it does not show.
    end: Ticks,
    bytes: Arc<[u8]>,
}

impl Picture {
    fn end(&self) -> Ticks {
        self.reels.last().map_or(Ticks::ZERO, |can| can.end)
    }

    pub(super) fn check(&self, last: Ticks) -> Result<(), ReplayError> {
        let is_whole = self.reels.is_sorted_by(|a, b| a.end < b.end)
            && self.end().0.checked_sub(1) == Some(last.0);
        if is_whole { Ok(()) } else { Err(ReplayError::Damaged) }
    }

    pub(super) fn cut_after(&mut self, last: Ticks) {
        self.reels.truncate(self.reels.partition_point(|can| can.end <= last) + 1);
        self.reels.last_mut().into_iter().for_each(|can| can.end = can.end.min(Ticks(last.0 + 1)));
        self.chronicle.cut_after(last);
    }
}

/// Shows any tick of a picture.
pub struct Projector {
    picture: Picture,
    /// With its place in the picture.
    threaded: Option<(usize, Reel)>,
}

impl Projector {
    pub fn new(picture: Picture) -> Self {
        Self { picture, threaded: None }
    }

    pub fn chronicle(&self) -> &Chronicle {
        &self.picture.chronicle
    }

    pub fn show(&mut self, tick: Ticks, scene: &mut Scene) -> Result<(), ReplayError> {
        let Picture { reels, looks, .. } = &self.picture;
        let place = reels.partition_point(|can| can.end <= tick);
        let reel = match self.threaded.take().filter(|&(threaded, _)| threaded == place) {
            Some((_, reel)) => reel,
            None => reels
                .get(place)
                .and_then(|can| Reel::unpack(&can.bytes, looks))
                .ok_or(ReplayError::Damaged)?,
        };
        let start = place.checked_sub(1).map_or(Ticks::ZERO, |before| reels[before].end);
        scene.tick = tick;
        let (_, reel) = self.threaded.insert((place, reel));
        reel.show(tick.since(start).0, scene).ok_or(ReplayError::Damaged)
    }
}

/// Whether `shown` is `scene`, with every position and size within a pixel.
pub fn is_likeness(shown: &Scene, scene: &Scene) -> bool {
    let is_same_thing = |(shown, thing): (&Thing, &Thing)| {
        let Thing { position, size, angle, velocity, .. } = *thing;
        Thing { position, size, angle, velocity, ..*shown } == *thing
            && shown.position.distance(position) <= 1.0
            && shown.size.distance(size) <= 1.0
            && (shown.angle - angle).abs() <= 0.1
    };
    let is_same_happening = |(shown, happening): (&Happening, &Happening)| {
        Happening { position: happening.position, ..*shown } == *happening
            && shown.position.distance(happening.position) <= 1.0
    };
    (shown.field, &shown.figures) == (scene.field, &scene.figures)
        && (shown.things.len(), shown.happenings.len())
            == (scene.things.len(), scene.happenings.len())
        && shown.things.iter().zip(&scene.things).all(is_same_thing)
        && shown.happenings.iter().zip(&scene.happenings).all(is_same_happening)
}
