//! The data folder. Each file has a spare copy, and a lock keeps two games from crossing.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use super::disk;

/// Trouble that the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Damaged { file: &'static str, kept_as: String },
    Newer { file: &'static str },
    CannotRead { file: &'static str, cause: String },
    CannotSave { file: &'static str, cause: String },
    BadSetting { name: String, cause: String },
    UnknownSetting { name: String },
    BadLine { number: usize, text: String },
    Crashed { log: PathBuf },
}

pub(super) enum Fault {
    Damaged,
    Newer,
}

pub(super) enum Found<T> {
    Sound(T),
    Nothing,
    /// The file must stay as it is. Its spare may still have been read.
    Untouchable(Option<T>),
}

impl<T> Found<T> {
    pub fn value(self) -> Option<T> {
        match self {
            Self::Sound(value) => Some(value),
            Self::Nothing => None,
            Self::Untouchable(spare) => spare,
        }
    }
}

#[derive(Clone)]
pub struct Store {
    folder: Option<PathBuf>,
    notices: Vec<Notice>,
    /// The files that could not be read as they were, since the game started.
    troubled: Vec<&'static str>,
}

impl Store {
    /// The folders of the player's level sets and formations, of sets written for LBreakout, and
    /// of the editor's unsaved work.
    pub const LEVELS: &str = "levels";
    pub const FORMATIONS: &str = "formations";
    pub const EXPORTS: &str = "exports";
    pub const DRAFTS: &str = "drafts";

    /// Uses `folder`, or else the platform's own place for an application's data.
    pub fn open(folder: Option<PathBuf>) -> Self {
        let usual =
            || Some(directories::ProjectDirs::from("", "", "Prismfall")?.data_dir().to_owned());
        Self { folder: folder.or_else(usual), notices: Vec::new(), troubled: Vec::new() }
    }

    pub fn has(&self, file: &str) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.join(file).exists())
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name))
    }

    /// It could not be read, or a damaged copy lies beside it that may yet be mended.
    pub(super) fn is_in_doubt(&self, file: &str) -> bool {
        self.troubled.contains(&file) || self.has(&format!("{file}.damaged-1"))
    }

    /// For a file that has no spare.
    pub(crate) fn set_aside_damaged(&mut self, file: &'static str, path: &Path) {
        let kept_as = set_aside(path, "damaged").unwrap_or_default();
        self.notify(Notice::Damaged { file, kept_as });
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        if let Notice::Newer { file } | Notice::CannotRead { file, .. } = notice
            && !self.troubled.contains(&file)
        {
            self.troubled.push(file);
        }
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    /// Held from reading a file to writing it back. Without it, as in a read-only folder, reading
    /// still works and writing reports its own failure.
    pub(super) fn lock(&self) -> Option<File> {
        let folder = self.folder.as_ref()?;
        fs::create_dir_all(folder).ok()?;
        let file = File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(folder.join(".lock"))
            .ok()?;
        file.lock().ok().map(|()| file)
    }

    /// Reads a file or, if it is damaged, sets it aside and reads its spare.
    pub(super) fn read<T>(
        &mut self,
        file: &'static str,
        limit: u64,
        parse: impl Fn(&str) -> Result<T, Fault>,
    ) -> Found<T> {
        let Some(path) = self.folder.as_ref().map(|folder| folder.join(file)) else {
            return Found::Nothing;
        };
        let spare = disk::read_text(&spare_of(&path), limit).ok();
        // A file that is cut between two lines may still parse, but it is the start of its spare.
        let is_cut = |text: &str| {
            let rest = spare.as_deref().and_then(|spare| spare.strip_prefix(text));
            rest.is_some_and(|rest| !rest.trim().is_empty())
        };
        let fault = match disk::read_text(&path, limit) {
            Ok(text) if is_cut(&text) => Fault::Damaged,
            Ok(text) => match parse(&text) {
                Ok(value) => {
                    // A file that a person has edited is now the last good copy.
                    if spare.as_ref() != Some(&text) {
                        _ = disk::write_atomically(&spare_of(&path), text.as_bytes());
                    }
                    return Found::Sound(value);
                }
                Err(fault) => fault,
            },
            Err(error) => match error.kind() {
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
                    return start_afresh(&path);
                }
                io::ErrorKind::FileTooLarge => Fault::Damaged,
                _ => {
                    self.notify(Notice::CannotRead { file, cause: error.to_string() });
                    return Found::Untouchable(None);
                }
            },
        };
        if let Fault::Newer = fault {
            self.notify(Notice::Newer { file });
            return Found::Untouchable(None);
        }

        let recovered = spare.and_then(|text| Some((parse(&text).ok()?, text)));
        match set_aside(&path, "damaged") {
            Ok(kept_as) => self.notify(Notice::Damaged { file, kept_as }),
            Err(error) => {
                self.notify(Notice::CannotSave { file, cause: error.to_string() });
                return Found::Untouchable(recovered.map(|(value, _)| value));
            }
        }
        let Some((value, text)) = recovered else {
            _ = fs::remove_file(&path);
            return start_afresh(&path);
        };
        self.write(file, &text);
        Found::Sound(value)
    }

    pub(super) fn write(&mut self, file: &'static str, text: &str) {
        let write = |folder: &Path| {
            fs::create_dir_all(folder)?;
            let path = folder.join(file);
            if disk::read_at_most(&path, text.len() as u64).is_ok_and(|it| it == text.as_bytes()) {
                return Ok(());
            }
            disk::write_atomically(&path, text.as_bytes())?;
            disk::write_atomically(&spare_of(&path), text.as_bytes())
        };
        let folder = self.folder.as_deref().ok_or(io::Error::from(io::ErrorKind::NotFound));
        if let Err(error) = folder.and_then(write) {
            self.notify(Notice::CannotSave { file, cause: error.to_string() });
        }
    }
}

fn spare_of(path: &Path) -> PathBuf {
    path.with_added_extension("spare")
}

/// A spare that is not being used may be the only copy left, so the next save must not replace it.
fn start_afresh<T>(path: &Path) -> Found<T> {
    let spare = spare_of(path);
    if spare.exists() && set_aside(&spare, "unused").and_then(|_| fs::remove_file(&spare)).is_err()
    {
        return Found::Untouchable(None);
    }
    Found::Nothing
}

/// Copies rather than renames, so that the next start finds the same trouble if the spare cannot
/// be put in its place. It returns the copy's name.
fn set_aside(path: &Path, reason: &str) -> io::Result<String> {
    let mut copies = (1..).map(|number| path.with_added_extension(format!("{reason}-{number}")));
    let copy = copies.find(|copy| !copy.exists()).unwrap_or_default();
    fs::copy(path, &copy)?;
    Ok(copy.file_name().unwrap_or_default().to_string_lossy().into_owned())
}
