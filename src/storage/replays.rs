//! The folder of replays.

use std::{
    cmp::Reverse,
    collections::BTreeSet,
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{Bookmark, Bookmarks, Entry, EntryId, Notice, Record, Scores, Store, disk};
use crate::{
    content::Mode,
    replay::{self, Label, Replay},
    units::{TICKS_PER_SECOND, Ticks},
};

pub(super) const FOLDER: &str = "replays/recent";
/// A file that the player puts there is as good as pinned.
pub(super) const PINNED: &str = "replays";
const LATEST_KEPT: usize = 20;
/// A shorter run has no replay, and cannot be continued.
pub const SHORTEST_KEPT: Ticks = Ticks(TICKS_PER_SECOND);

#[derive(Clone, Debug, PartialEq)]
pub struct Shelved {
    pub path: PathBuf,
    /// `None` for a file that the game did not name, which it never deletes.
    pub run: Option<EntryId>,
    pub saved: SystemTime,
    pub is_pinned: bool,
}

/// A run as it stands, whether or not it is over.
pub struct KeptRun {
    pub id: EntryId,
    pub replay: Replay,
    pub entry: Option<Entry>,
    pub bookmark: Option<Bookmark>,
    /// The unfinished run that the player has given up for this one.
    pub replaces: Option<EntryId>,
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

    pub fn keep(&mut self, KeptRun { id, replay, entry, bookmark, replaces }: KeptRun) {
        let setup = replay.proof.setup;
        if let Some(entry) = entry {
            self.update(&mut Scores::default(), |scores| scores.add(&setup, entry));
        }
        let Some(folder) = self.path(FOLDER).filter(|_| replay.ticks() >= SHORTEST_KEPT) else {
            return;
        };
        let path = self.replay_of(setup.mode, id).unwrap_or(folder.join(file_name(setup.mode, id)));
        let saved = fs::create_dir_all(folder).and_then(|()| replay::save(&path, &replay));
        if self.report(FOLDER, saved) || bookmark.is_none() {
            let bookmarks = self.change_bookmarks(replaces.into_iter().chain([id]), bookmark);
            self.prune(&bookmarks);
        }
    }

    /// Earlier versions saved a run before its first tick, and a crash left that behind.
    pub(super) fn remove_empty_replays(&mut self) {
        let is_empty = |replay: &Shelved| {
            replay::peek(&replay.path).is_ok_and(|label| label.ending.ticks < SHORTEST_KEPT)
        };
        for replay in self.replays() {
            if let Some(run) = replay.run.filter(|_| !replay.is_pinned && is_empty(&replay)) {
                self.give_up(run);
                _ = fs::remove_file(replay.path);
            }
        }
    }

    pub(super) fn label_of(&self, mode: Mode, run: EntryId) -> Option<Label> {
        replay::peek(&self.replay_of(mode, run)?).ok()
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
