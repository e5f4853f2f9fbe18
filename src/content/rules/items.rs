use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::BodyRules;
use crate::content::{Effect, Look};

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct ItemRules {
    pub size: f32,
    pub speed: f32,
    /// With a body it bounces about the field; without one it falls.
    pub body: Option<BodyRules>,
    pub points: u32,
    /// Each broken brick or killed enemy rolls a die with this many sides.
    #[serde(default)]
    pub out_of: u32,
    pub drops: Vec<DropKind>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct DropKind {
    pub look: Look,
    /// The sides of the die that give this drop.
    #[serde(default)]
    pub odds: u32,
    /// What stands for it in a level.
    pub symbol: Option<char>,
    #[serde(default)]
    pub bad: bool,
    pub effects: Vec<Effect>,
}
