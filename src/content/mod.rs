//! The game's data: the types of rules and formations, and the reading of `assets/`.

mod colour;
mod course;
mod cue;
mod effect;
pub mod files;
mod formation;
pub mod levels;
mod look;
pub mod pattern;
pub mod rules;
mod setup;
mod shape;

pub use colour::Colour;
pub use course::{Course, LESSONS, MIDBOSS_PHASES, Outside, OutsideError, PHASES_PER_STAGE};
pub use cue::Cue;
pub use effect::{Effect, Status};
pub use files::ContentError;
pub use formation::{Cell, Formation, FormationFile};
pub use look::Look;
pub use rules::Rules;
pub use setup::{
    Craft, Difficulty, LEVELS_PER_WORLD, Mode, RuleSet, Seat, Seed, Setup, SetupError, Stage,
    WORLDS,
};
pub use shape::{Collider, Group, Groups, Shape};

/// Text from a player or a file as one line of at most `longest` characters, without those that
/// would steer a terminal or turn the direction of writing.
pub fn plain_line(text: &str, longest: usize) -> String {
    let is_steering =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.trim_start().chars().filter(|&c| !is_steering(c)).take(longest).collect()
}

/// A file's name without its folder, as a plain line.
pub fn name_of(path: &std::path::Path) -> String {
    const LONGEST: usize = 60;
    plain_line(&path.file_name().unwrap_or_default().to_string_lossy(), LONGEST)
}
