//! The folder of replays, and the runs in it that can be continued.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use super::{Entry, EntryId, Notice, Record, Scores, Store, disk};
use crate::{
    content::Mode,
    replay::{self, Replay},
};

const FOLDER: &str = "replays/recent";
/// A file that the player puts there is as good as pinned.
const PINNED: &str = "replays";
const LATEST_KEPT: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Shelved {
    pub path: PathBuf,
    /// `None` for a file that the game did not name, which it never deletes.
    pub run: Option<EntryId>,
    pub saved: SystemTime,
    pub is_pinned: bool,
}

/// What a replay does not say of a run that can be continued.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub run: EntryId,
    pub mode: Mode,
    /// It is the mode's campaign, played for score. Each mode keeps one such, and one other.
    pub is_main: bool,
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
    const VERSION: u32 = 1;

    fn absorb(&mut self, stored: Self) {
        *self = stored;
    }
}

/// A run as it stands, whether or not it is over.
pub struct KeptRun {
    pub id: EntryId,
    pub replay: Replay,
    pub entry: Option<Entry>,
    pub bookmark: Option<Bookmark>,
}

fn file_name(mode: Mode, EntryId(id): EntryId) -> String {
    format!("{mode}-{id:08x}.replay")
}

fn run_of(path: &Path) -> Option<EntryId> {
    let name = path.file_name()?.to_str()?;
    let id =
        EntryId(u32::from_str_radix(name.strip_suffix(".replay")?.split_once('-')?.1, 16).ok()?);
    Mode::ALL.iter().any(|&mode| file_name(mode, id) == name).then_some(id)
}

impl Store {
    /// The latest first.
    pub fn replays(&self) -> Vec<Shelved> {
        let in_folder = |(folder, is_pinned)| {
            let paths = self.path(folder).into_iter().flat_map(|folder| disk::files_of(&folder));
            paths.filter(|path| path.extension().is_some_and(|it| it == "replay")).map(
                move |path| {
                    let saved = path.metadata().and_then(|it| it.modified());
                    Shelved {
                        run: run_of(&path),
                        saved: saved.unwrap_or(SystemTime::UNIX_EPOCH),
                        path,
                        is_pinned,
                    }
                },
            )
        };
        let mut all: Vec<_> =
            [(FOLDER, false), (PINNED, true)].into_iter().flat_map(in_folder).collect();
        all.sort_by_key(|it| Reverse(it.saved));
        all
    }

    pub fn replay_of(&self, mode: Mode, run: EntryId) -> Option<PathBuf> {
        let places = [PINNED, FOLDER].into_iter().filter_map(|folder| self.path(folder));
        places.map(|folder| folder.join(file_name(mode, run))).find(|path| path.is_file())
    }

    pub fn toggle_pin(&mut self, replay: &Shelved) {
        let Some(folder) = self.path(if replay.is_pinned { FOLDER } else { PINNED }) else {
            return;
        };
        let target = folder.join(replay.path.file_name().unwrap_or_default());
        let moved = match target.exists() {
            true => Err(io::ErrorKind::AlreadyExists.into()),
            false => fs::create_dir_all(&folder).and_then(|()| fs::rename(&replay.path, target)),
        };
        self.report(PINNED, moved);
    }

    pub fn keep(&mut self, KeptRun { id, replay, entry, bookmark }: KeptRun) {
        let setup = replay.proof.setup;
        if let Some(entry) = entry {
            self.update(&mut Scores::default(), |scores| scores.add(&setup, entry));
        }
        let Some(folder) = self.path(FOLDER) else { return };
        let path = self.replay_of(setup.mode, id).unwrap_or(folder.join(file_name(setup.mode, id)));
        let saved = fs::create_dir_all(folder).and_then(|()| replay::save(&path, &replay));
        if !self.report(FOLDER, saved) && bookmark.is_some() {
            return;
        }
        let mut bookmarks = Bookmarks::default();
        self.update(&mut bookmarks, |Bookmarks { runs }| {
            let is_replaced = |old: &Bookmark| {
                bookmark.is_some_and(|new| (new.mode, new.is_main) == (old.mode, old.is_main))
            };
            runs.retain(|old| old.run != id && !is_replaced(old));
            runs.extend(bookmark);
        });
        self.prune(&bookmarks);
    }

    fn prune(&mut self, bookmarks: &Bookmarks) {
        let scores = self.load::<Scores>();
        // Without these two it is not known which replays are wanted.
        if self.is_in_doubt(Scores::FILE) || self.is_in_doubt(Bookmarks::FILE) {
            return;
        }
        let wanted: BTreeSet<_> =
            scores.runs().chain(bookmarks.runs.iter().map(|it| it.run)).collect();
        let own = self.replays().into_iter().filter_map(|it| Some((it.run?, it)));
        for (run, replay) in own.skip(LATEST_KEPT) {
            if !replay.is_pinned && !wanted.contains(&run) {
                _ = fs::remove_file(replay.path);
            }
        }
    }

    /// Returns whether it went well.
    pub(crate) fn report(&mut self, file: &'static str, result: io::Result<()>) -> bool {
        result
            .map_err(|error| self.notify(Notice::CannotSave { file, cause: error.to_string() }))
            .is_ok()
    }
}
