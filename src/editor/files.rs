//! Opening, saving and exporting, and the draft that holds whatever has not been saved.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Document, Edit, Kind, Work};
use crate::{
    content::{
        Outside,
        levels::{LARGEST_FILE, LevelError, LevelSet, is_named_ron, lbreakout},
    },
    storage::{Store, disk},
};

const DRAFT_VERSION: u32 = 2;

/// A document, and the file that it came from or will be saved as.
pub struct Project {
    pub document: Document,
    path: PathBuf,
    /// What the file holds, or what a new one started as.
    saved: Work,
    /// Of the file as it was when this work was begun from it.
    seen: Option<FileHash>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct FileHash(u64);

impl FileHash {
    fn of(path: &Path) -> Option<Self> {
        Some(Self(xxh3_64(&disk::read_at_most(path, LARGEST_FILE).ok()?)))
    }
}

#[derive(Serialize, Deserialize)]
struct Draft {
    version: u32,
    path: String,
    seen: Option<FileHash>,
    work: Work,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("level {number}: {cause}")]
    Level { number: usize, cause: String },
    #[error("{0}")]
    Formation(String),
    #[error("it would be larger than the limit of {} MiB", LARGEST_FILE >> 20)]
    TooLarge,
    #[error(transparent)]
    Disk(#[from] io::Error),
}

pub struct Export {
    /// `None` if no level fits the format.
    pub path: Option<PathBuf>,
    /// The levels that were left out, by number, and why.
    pub misfits: Vec<(usize, lbreakout::Misfit)>,
}

fn draft_path(store: &Store, path: &Path) -> Option<PathBuf> {
    let name = format!("{:016x}.json", xxh3_64(path.as_os_str().as_encoded_bytes()));
    Some(store.path(Store::DRAFTS)?.join(name))
}

fn read_draft(path: &Path) -> Option<Draft> {
    let draft: Draft =
        serde_json::from_slice(&disk::read_at_most(path, 4 * LARGEST_FILE).ok()?).ok()?;
    let sheets = &draft.work.sheets;
    let is_sound = !sheets.is_empty() && sheets.iter().all(|sheet| sheet.is_sound());
    // Format 1 has no comments and only the start of each title. With its file not seen, saving
    // keeps a copy of that.
    let seen = draft.seen.filter(|_| draft.version > 1);
    (draft.version <= DRAFT_VERSION && is_sound).then_some(Draft { seen, ..draft })
}

/// The stem with its ending, or else `STEM 2` with it, and so on.
fn first_unused(stem: &Path, ending: &str, is_used: impl Fn(&Path) -> bool) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = stem.as_os_str().to_owned();
        name.push(if number == 1 { ending.into() } else { format!(" {number}{ending}") });
        disk::resolve(name.as_ref())
    };
    (1..).map(numbered).find(|path| !is_used(path)).unwrap_or_default()
}

/// For a new `.ron` file in a folder of the store.
fn unused_path(store: &Store, folder: &str, name: &str) -> PathBuf {
    let is_used =
        |path: &Path| path.exists() || draft_path(store, path).is_some_and(|it| it.exists());
    first_unused(&store.path(folder).unwrap_or_default().join(name), ".ron", is_used)
}

impl Project {
    pub fn fresh(store: &Store, kind: Kind, name: &str) -> Self {
        let folder = if kind == Kind::Levels { Store::LEVELS } else { Store::FORMATIONS };
        Self::blank(unused_path(store, folder, name), kind)
    }

    fn blank(path: PathBuf, kind: Kind) -> Self {
        let title = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let saved = Work::new(kind, title.into(), []);
        Self { document: Document::new(saved.clone()), path, saved, seen: None }
    }

    /// A `.ron` file that is not there yet is a new set. Unsaved work comes back as one edit.
    pub fn open(store: &mut Store, path: &Path) -> Result<Self, LevelError> {
        let path = disk::resolve(path);
        let draft = draft_path(store, &path).filter(|it| it.exists()).and_then(|file| {
            read_draft(&file).or_else(|| {
                store.set_aside_damaged(Store::DRAFTS, &file);
                None
            })
        });
        let mut project = match (Work::read(&path), &draft) {
            (Ok(saved), _) => {
                Self { document: Document::new(saved.clone()), path, saved, seen: None }
            }
            (Err(_), Some(draft)) => Self::blank(path, draft.work.kind),
            (Err(_), None) if is_named_ron(&path) && !path.exists() => {
                Self::blank(path, Kind::Levels)
            }
            (Err(error), None) => return Err(error),
        };
        project.seen =
            draft.as_ref().map_or_else(|| FileHash::of(&project.path), |draft| draft.seen);
        if let Some(draft) = draft {
            project.document.edit(Edit::Replace(draft.work), false);
        }
        Ok(project)
    }

    /// The files that have unsaved work.
    pub fn drafted(store: &Store) -> Vec<PathBuf> {
        let files =
            store.path(Store::DRAFTS).into_iter().flat_map(|folder| disk::files_of(&folder));
        files.filter_map(|file| Some(read_draft(&file)?.path.into())).collect()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_saved(&self) -> bool {
        *self.document.work() == self.saved
    }

    /// The slow work of bringing the draft up to date, which another thread can do.
    pub fn drafting(&self) -> impl FnOnce(&mut Store) + Send + use<> {
        let (path, work) =
            (self.path.clone(), (!self.is_saved()).then(|| self.document.work().clone()));
        let seen = self.seen;
        move |store| {
            let Some(file) = draft_path(store, &path) else { return };
            let Some(work) = work else {
                _ = fs::remove_file(file);
                return;
            };
            let draft =
                Draft { version: DRAFT_VERSION, path: path.to_string_lossy().into(), seen, work };
            let bytes = serde_json::to_vec(&draft).expect("a draft is plain data");
            store.report(Store::DRAFTS, disk::write_in_new_folder(&file, &bytes));
        }
    }

    /// An LBreakout set is left as it is, and saved as a new file in the levels folder. A file that
    /// holds anything which saving would lose is copied first, and the copy is returned.
    pub fn save(&mut self, store: &mut Store) -> Result<Option<PathBuf>, SaveError> {
        let work = self.document.work();
        let plain = work.to_plain_text()?;
        let authors = work.to_authors_text(&plain);
        let loses_comments = work.source.is_some() && authors.is_none();
        let text = authors.unwrap_or(plain);
        if text.len() as u64 > LARGEST_FILE {
            return Err(SaveError::TooLarge);
        }
        let target = match is_named_ron(&self.path) {
            true => self.path.clone(),
            false => unused_path(
                store,
                Store::LEVELS,
                &self.path.file_name().unwrap_or_default().to_string_lossy(),
            ),
        };
        let needs_a_copy =
            target.exists() && (loses_comments || FileHash::of(&target) != self.seen);
        let copy = needs_a_copy.then(|| {
            let name = format!("{} (replaced)", target.file_stem().unwrap_or_default().display());
            first_unused(&target.with_file_name(name), ".ron", Path::exists)
        });
        copy.iter().try_for_each(|copy| fs::copy(&target, copy).map(drop))?;
        disk::write_in_new_folder(&target, text.as_bytes())?;
        self.saved = self.document.work().clone();
        self.drafting()(store);
        (self.seen, self.path) = (FileHash::of(&target), target);
        Ok(copy)
    }

    /// Writes the levels that fit LBreakout's format to the exports folder, where it replaces nothing.
    pub fn export(&self, store: &Store) -> Result<Export, SaveError> {
        // Only a lone portal keeps a sheet from being a level.
        let levels = self
            .document
            .work()
            .sheets
            .iter()
            .map(|it| it.to_level().or(Err(lbreakout::Misfit::OwnBricks)));
        let (text, misfits) = lbreakout::write(levels);
        if misfits.len() == self.document.work().sheets.len() {
            return Ok(Export { path: None, misfits });
        }
        let name =
            if is_named_ron(&self.path) { self.path.file_stem() } else { self.path.file_name() };
        let folder = store.path(Store::EXPORTS).ok_or(io::Error::from(io::ErrorKind::NotFound))?;
        let holds_another =
            |path: &Path| path.exists() && fs::read_to_string(path).ok().as_ref() != Some(&text);
        let path = first_unused(&folder.join(name.unwrap_or_default()), "", holds_another);
        disk::write_in_new_folder(&path, text.as_bytes())?;
        Ok(Export { path: Some(path), misfits })
    }

    /// The sheet that is being drawn on, as something to play.
    pub fn to_play(&self) -> Result<Outside, String> {
        let (sheet, work) = (self.document.sheet(), self.document.work());
        if work.kind == Kind::Formation {
            return sheet.to_formation().map(Outside::Formation);
        }
        let set = LevelSet { title: work.title.clone(), levels: vec![sheet.to_level()?] };
        let set = set.if_playable().map_err(|error| format!("it {error}"))?;
        Ok(Outside::Levels(Arc::new(set)))
    }
}
