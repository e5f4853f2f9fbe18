use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

/// One name for a file, however it was reached, and whether or not it is there yet.
pub fn resolve(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    fs::canonicalize(&path).unwrap_or_else(|_| match path.parent().zip(path.file_name()) {
        Some((folder, name)) => resolve(folder).join(name),
        None => path.clone(),
    })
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
    let file = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(&path), |name| File::create_new(name))?;
    Ok((path, file))
}

pub fn check_writable(path: &Path) -> io::Result<()> {
    prepare(path).map(drop)
}

/// Whatever stops the write, the path holds either all of the old bytes or all of the new.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (path, mut file) = prepare(path)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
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
