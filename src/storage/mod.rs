//! The files that a player keeps. Nothing here fails: trouble becomes a [`Notice`], and play goes on.

mod clerk;
mod crashes;
pub mod disk;
mod editable;
mod journey;
mod progress;
mod record;
mod replays;
mod scores;
mod store;

pub use clerk::Clerk;
pub use editable::Editable;
pub use journey::{Checkpoint, Feat, Journey};
pub use progress::Progress;
pub use record::Record;
pub use replays::{Bookmark, Bookmarks, KeptRun, Shelved};
pub use scores::{Entry, EntryId, PlayerName, Scores, TABLE_LENGTH};
pub use store::{Notice, Store};
