use bevy::prelude::*;

use super::ThingId;
use crate::content::{Cue, Look};

/// Something that the picture and the sound answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Happening {
    pub cue: Cue,
    pub position: Vec2,
    /// The thing that it happened to.
    pub subject: Option<(ThingId, Look)>,
    pub points: u64,
}
