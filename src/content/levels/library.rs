//! The level sets that are on this machine.

use std::{collections::HashSet, path::PathBuf, sync::Arc};

use rayon::prelude::*;

use super::{LevelError, LevelSet};
use crate::storage::disk;

const INSTALLED: [&str; 4] = [
    "/usr/share/games/lbreakout2/levels",
    "/usr/share/games/lbreakouthd/levels",
    "/usr/share/lbreakout2/levels",
    "/usr/share/lbreakouthd/levels",
];
const IN_HOME: [&str; 2] = [".lgames/lbreakout2-levels", ".lbreakouthd/levels"];

pub struct Found {
    pub path: PathBuf,
    pub set: Result<Arc<LevelSet>, LevelError>,
}

/// The folders of an installed LBreakout2 or LBreakoutHD.
pub fn lbreakout_folders() -> impl Iterator<Item = PathBuf> {
    let in_home =
        std::env::home_dir().into_iter().flat_map(|home| IN_HOME.map(|folder| home.join(folder)));
    in_home.chain(INSTALLED.map(PathBuf::from))
}

/// Every file of these folders, folder by folder and then by name. A set that two of them hold is
/// listed once.
pub fn search(folders: impl IntoIterator<Item = PathBuf>) -> Vec<Found> {
    let paths: Vec<_> = folders.into_iter().flat_map(|folder| disk::files_of(&folder)).collect();
    let read = |path: PathBuf| {
        let set = LevelSet::load(&path).map(Arc::new);
        (set.as_ref().ok().map(|set| set.fingerprint()), Found { path, set })
    };
    let (all, mut seen): (Vec<_>, _) = (paths.into_par_iter().map(read).collect(), HashSet::new());
    all.into_iter()
        .filter(|(print, _)| print.is_none_or(|print| seen.insert(print)))
        .map(|(_, found)| found)
        .collect()
}
