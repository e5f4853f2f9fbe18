//! How a look is drawn beyond its own sprite: `assets/looks.ron`.

use std::collections::HashMap;

use bevy::prelude::*;
use serde::{Deserialize, Deserializer, de::Error};

use crate::{
    content::{ContentError, Look, files},
    scene::Mark,
};

#[derive(Resource)]
pub struct Looks(HashMap<Look, Style>);

impl Looks {
    pub fn load() -> Result<Self, ContentError> {
        let groups: Vec<(Vec<Look>, Style)> = files::ron("looks.ron")?;
        let styles = groups
            .iter()
            .flat_map(|(looks, style)| looks.iter().map(|&look| (look, style.clone())));
        Ok(Self(styles.collect()))
    }

    pub fn style(&self, look: Look) -> Option<&Style> {
        self.0.get(&look)
    }

    /// Every sprite that the file names.
    pub fn sprites(&self) -> impl Iterator<Item = Look> {
        self.0
            .iter()
            .flat_map(|(&look, style)| style.parts.iter().map(|part| part.sprite).chain([look]))
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    pub parts: Vec<Part>,
    /// The px at each end that keep their shape when it is widened.
    pub caps: Option<f32>,
    /// The seconds over which it grows into place.
    pub appears: f32,
    /// How far, in radians, it leans at 1,000 px/s sideways.
    pub lean: f32,
    /// How much of its size it breathes in and out.
    pub pulse: f32,
    /// In radians a second.
    pub spin: f32,
    /// It rocks rather than turning over, so that its shape can be read.
    pub rocks: bool,
    /// It looks the same at any angle, so it is drawn upright, which is quicker.
    pub round: bool,
    pub cracks: bool,
    pub health_bar: bool,
    pub trail: Option<Trail>,
}

/// One more image, which goes where the thing goes.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub sprite: Look,
    #[serde(default)]
    pub offset: Vec2,
    /// In px. Left out, it is the sprite's own size or, with `scale`, that many times the thing's.
    pub size: Option<Vec2>,
    pub scale: Option<f32>,
    #[serde(default)]
    pub colour: Ink,
    pub alpha: Option<f32>,
    #[serde(default)]
    pub glows: bool,
    #[serde(default)]
    pub behind: bool,
    /// In radians a second.
    #[serde(default)]
    pub spin: f32,
    /// The frames a second at which its clip loops.
    #[serde(default)]
    pub fps: f32,
    #[serde(default)]
    pub when: When,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub enum When {
    #[default]
    Always,
    Marked(Mark),
    /// With effects on Full.
    Detailed,
    /// With focus held, or the option for it on.
    CoreShown,
    HighContrast,
    Bending,
    PrismFull,
    DashReady,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trail {
    pub width: f32,
    pub lasts: f32,
    pub colour: Ink,
    pub alpha: f32,
}

/// Written as `"#rrggbb"`, or as `"own"` for the main colour of the thing's sprite.
#[derive(Clone, Copy)]
pub enum Ink {
    Own,
    Fixed(Srgba),
}

impl Ink {
    pub fn on(self, own: Srgba) -> Srgba {
        match self {
            Self::Own => own,
            Self::Fixed(colour) => colour,
        }
    }
}

impl Default for Ink {
    fn default() -> Self {
        Self::Fixed(Srgba::WHITE)
    }
}

impl<'de> Deserialize<'de> for Ink {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match String::deserialize(deserializer)?.as_str() {
            "own" => Ok(Self::Own),
            hex => Srgba::hex(hex).map(Self::Fixed).map_err(D::Error::custom),
        }
    }
}
