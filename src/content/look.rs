use std::fmt;

use bevy::{
    ecs::intern::{Interned, Interner},
    prelude::*,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The name of a thing's picture. It is interned, so a Scene copies no text.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(opaque, Clone, Debug))]
pub struct Look(Interned<str>);

impl Look {
    pub fn named(name: &str) -> Self {
        static NAMES: Interner<str> = Interner::new();
        Self(NAMES.intern(name))
    }

    /// The name of its drawing in `assets/art/sprites/`, for a pose that may have none of its own.
    pub fn sprite(self, pose: u8) -> String {
        let posed = (0..=pose).rev().map(|pose| format!("{}.{pose}", self.name()));
        let mut drawn =
            posed.filter(|name| super::files::text(&format!("art/sprites/{name}.svg")).is_ok());
        drawn.next().unwrap_or_else(|| self.name().to_owned())
    }

    pub fn name(self) -> &'static str {
        self.0.0
    }
}

impl fmt::Debug for Look {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Look {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Look {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::named(&String::deserialize(deserializer)?))
    }
}
