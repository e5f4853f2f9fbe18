//! The log of a panic, and the notice of it at the next start.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    time::SystemTime,
};

use super::{Notice, Store, disk};

const LOG: &str = "crash.log";
/// It is there from a panic until the player has been told of it in the window.
const UNTOLD: &str = ".crashed";

impl Store {
    /// Adds to the log, because one panic may set off others and the first is the one that matters.
    pub fn log_crash(&self, report: &str) -> io::Result<PathBuf> {
        let folder = disk::resolve(&self.path("").ok_or(io::ErrorKind::NotFound)?);
        fs::create_dir_all(&folder)?;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let mut log = File::options().create(true).append(true).open(folder.join(LOG))?;
        log.write_all(format!("== Unix time {now}\n{report}\n").as_bytes())?;
        _ = File::create(folder.join(UNTOLD));
        Ok(folder.join(LOG))
    }

    pub fn notice_crash(&mut self) {
        if let Some((untold, log)) = self.path(UNTOLD).zip(self.path(LOG))
            && fs::remove_file(untold).is_ok()
        {
            self.notify(Notice::Crashed { log: disk::resolve(&log) });
        }
    }
}
