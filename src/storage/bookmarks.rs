//! The runs that can be continued. A new run never takes the place of one unless it names it.

use serde::{Deserialize, Serialize};

use super::{EntryId, Record, Store};
use crate::{content::Mode, replay::Label};

/// With more than this, the shortest is given up. Only the command line starts runs without asking.
pub const MOST_UNFINISHED: usize = 100;

/// What a replay does not say of a run that can be continued.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub run: EntryId,
    pub mode: Mode,
    pub is_scored: bool,
    pub earns_medals: bool,
    pub speed_percent: u8,
}

/// The latest is last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmarks {
    pub runs: Vec<Bookmark>,
}

impl Record for Bookmarks {
    const FILE: &'static str = "continue.json";
    const VERSION: u32 = 2;

    fn absorb(&mut self, stored: Self) {
        *self = stored;
    }
}

impl Store {
    /// The latest is first.
    pub fn unfinished(&mut self) -> Vec<(Bookmark, Label)> {
        let runs = self.load::<Bookmarks>().runs.into_iter().rev();
        let runs = runs.filter_map(|it| Some((it, self.label_of(it.mode, it.run)?)));
        runs.filter(|(_, label)| label.ending.outcome.is_none()).collect()
    }

    /// The run can no longer be continued. Its score and its replay stay.
    pub fn give_up(&mut self, run: EntryId) {
        self.change_bookmarks([run], None);
    }

    pub(super) fn change_bookmarks(
        &mut self,
        removed: impl IntoIterator<Item = EntryId>,
        added: Option<Bookmark>,
    ) -> Bookmarks {
        let (removed, reader) = (Vec::from_iter(removed), self.clone());
        let length = |it: &Bookmark| Some(reader.label_of(it.mode, it.run)?.ending.ticks);
        let mut bookmarks = Bookmarks::default();
        self.update(&mut bookmarks, |Bookmarks { runs }| {
            runs.retain(|old| !removed.contains(&old.run));
            if added.is_some() && runs.len() >= MOST_UNFINISHED {
                let shortest = runs.iter().min_by_key(|it| length(it)).copied();
                runs.retain(|old| Some(*old) != shortest);
            }
            runs.extend(added);
        });
        bookmarks
    }
}
