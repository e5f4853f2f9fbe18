use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use tempfile::NamedTempFile;

/// Starts the name of a file that is still being written. Six random characters follow.
const TEMPORARY: &str = ".prismfall-tmp";
/// The same in earlier versions. Other programs use it too.
const COMMON_TEMPORARY: &str = ".tmp";
/// A write holds no lock in its first and last moments, so another write spares a younger file.
const LONGEST_WRITE: Duration = Duration::from_secs(60);

/// One name for a file, however it was reached, and whether or not it is there yet.
pub fn resolve(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    fs::canonicalize(&path).unwrap_or_else(|_| match path.parent().zip(path.file_name()) {
        Some((folder, name)) => resolve(folder).join(name),
        None => path.clone(),
    })
}

/// For the player to read: on Windows, a resolved path starts with `\\?\`.
pub fn shown(path: &Path) -> String {
    dunce::simplified(path).display().to_string()
}

/// The files that are not hidden, by name.
pub fn files_of(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let is_shown = |entry: &fs::DirEntry| {
        !entry.file_name().to_string_lossy().starts_with('.') && entry.path().is_file()
    };
    let mut paths: Vec<_> = entries.filter(is_shown).map(|entry| entry.path()).collect();
    paths.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
    paths
}

/// The path to replace, and a new file beside it.
fn prepare(path: &Path) -> io::Result<(PathBuf, NamedTempFile)> {
    // The rename must replace the file that a link leads to, and never a device.
    let path = resolve(path);
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    let folder = path.parent().unwrap_or(&path);
    remove_abandoned(folder, &[TEMPORARY], LONGEST_WRITE);
    let file = tempfile::Builder::new()
        .prefix(TEMPORARY)
        .make_in(folder, |name| File::create_new(name))?;
    // The lock tells another copy of the game that the write is still going on.
    _ = file.as_file().lock();
    Ok((path, file))
}

/// Removes what interrupted writes have left in a folder that is the game's own.
pub fn remove_temporary_files(folder: &Path) {
    remove_abandoned(folder, &[TEMPORARY, COMMON_TEMPORARY], Duration::ZERO);
}

fn remove_abandoned(folder: &Path, prefixes: &[&str], least_age: Duration) {
    let is_temporary = |name: &str| {
        let mut endings = prefixes.iter().filter_map(|prefix| name.strip_prefix(prefix));
        endings.any(|it| it.len() == 6 && it.bytes().all(|byte| byte.is_ascii_alphanumeric()))
    };
    let is_old_file = |file: fs::Metadata| {
        let age = file.modified().ok().and_then(|time| time.elapsed().ok());
        file.is_file() && age.unwrap_or_default() >= least_age
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_temporary)
            && entry.metadata().is_ok_and(is_old_file)
            && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
        {
            _ = fs::remove_file(entry.path());
        }
    }
}

pub fn check_writable(path: &Path) -> io::Result<()> {
    prepare(path).map(drop)
}

/// Whatever stops the write, the path holds either all of the old bytes or all of the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (path, mut file) = prepare(path)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    // On Windows a lock also keeps readers out.
    _ = file.as_file().unlock();
    // Unlike `persist`, this can replace a file that a virus scanner has open on Windows.
    fs::rename(&file, &path)?;
    // Makes the rename itself last. Windows cannot open a folder, and does not need to.
    _ = path.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(())
}

/// The same, making its folder if that is missing.
pub fn write_in_new_folder(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_atomically(path, bytes)
}

pub fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let too_large = || {
        io::Error::new(
            io::ErrorKind::FileTooLarge,
            format!("larger than the limit of {} MiB", limit >> 20),
        )
    };
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(too_large());
    }
    // A pipe or a device has no length to go by.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// UTF-8, UTF-16 with a byte-order mark, or an older encoding, which is most likely Windows-1252.
pub fn read_text(path: &Path, limit: u64) -> io::Result<String> {
    const WESTERN: Option<&[u8]> = Some(b"fr");
    let bytes = read_at_most(path, limit)?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // Plain lines tell the detector nothing, and a level set has thousands.
    for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
        detector.feed(line, false);
    }
    Ok(detector.guess(WESTERN, Utf8Detection::Allow).decode(&bytes).0.into_owned())
}
