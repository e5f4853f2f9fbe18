//! The game's data: the types of rules and formations, and the reading of `assets/`.

mod colour;
mod effect;
pub mod files;
mod formation;
mod look;
pub mod rules;
mod setup;
mod shape;

pub use colour::Colour;
pub use effect::{Effect, Status};
pub use files::ContentError;
pub use formation::{Cell, Formation};
pub use look::Look;
pub use rules::Rules;
pub use setup::{Difficulty, Mode, RuleSet, Seed, Setup, SetupError, Stage};
pub use shape::{Collider, Group, Groups, Shape};
