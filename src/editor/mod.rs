//! What the editor edits: a level set or a formation, with its history and its files.

mod document;
mod files;
mod rewrite;
mod sheet;
mod text;
mod trial;

pub use document::{Document, Edit, Kind, Work};
pub use files::{Export, Project, SaveError};
pub use sheet::{Brush, Layer, Sheet};
pub use trial::time_to_clear;
