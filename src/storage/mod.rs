//! The files that a player keeps. Nothing here fails: trouble becomes a [`Notice`], and play goes on.

mod bookmarks;
mod clerk;
mod crashes;
pub mod disk;
mod editable;
mod journey;
mod placement;
mod progress;
mod record;
mod replays;
mod scores;
mod start_up;
mod store;

pub use bookmarks::{Bookmark, Bookmarks, MOST_UNFINISHED};
pub use clerk::Clerk;
pub use editable::Editable;
pub use journey::{Checkpoint, Feat, Journey};
pub use placement::Placement;
pub use progress::Progress;
pub use record::Record;
pub use replays::{KeptRun, SHORTEST_KEPT, Shelved};
pub use scores::{Entry, EntryId, PlayerName, Scores, TABLE_LENGTH};
pub use store::{Notice, Store};
