//! Puts the data folder in order before the game reads it.

use super::{Scores, Store, disk, replays};
use crate::content::{Mode, Setup};

impl Store {
    pub fn tidy(&mut self) {
        let folders = [
            "",
            replays::FOLDER,
            replays::PINNED,
            Self::LEVELS,
            Self::FORMATIONS,
            Self::EXPORTS,
            Self::DRAFTS,
        ];
        let lock = self.lock();
        for folder in folders.into_iter().filter_map(|folder| self.path(folder)) {
            disk::remove_temporary_files(&folder);
        }
        drop(lock);
        self.remove_empty_replays();
        self.date_daily_scores();
    }

    /// Earlier versions had one table for all days. A run's replay tells its day.
    fn date_daily_scores(&mut self) {
        if !self.load::<Scores>().table(&Setup::daily_of(Scores::UNKNOWN_DAY)).is_empty() {
            let reader = self.clone();
            let day_of = |run| Some(reader.label_of(Mode::Fusion, run)?.setup.seed);
            self.update(&mut Scores::default(), |scores| scores.sort_into_days(day_of));
        }
    }
}
