//! The commands that open a window, and their refusal in a build that has none.

#[cfg(feature = "desktop")]
pub use with_desktop::*;
#[cfg(not(feature = "desktop"))]
pub use without_desktop::*;

#[cfg(feature = "desktop")]
mod with_desktop {
    use std::{
        path::{Path, PathBuf},
        time::Duration,
    };

    use anyhow::Context;
    pub use desktop::advice_for;

    use crate::{
        cli::arguments::Play,
        content::Seed,
        desktop::{self, Order, run::Run},
        editor::Project,
        replay,
        sim::Match,
        storage::Store,
    };

    pub fn title(data_dir: Option<PathBuf>) -> anyhow::Result<()> {
        desktop::play(Store::open(data_dir), None)
    }

    pub fn play(options: &Play, data_dir: Option<PathBuf>) -> anyhow::Result<()> {
        let (setup, outside) = options.run.setup(Seed(rand::random()))?;
        options.run.check_record()?;
        let order = Order {
            setup,
            outside,
            bot: options.bot,
            keeps_seed: options.run.seed.is_some(),
            record: options.run.record.clone(),
        };
        desktop::play(Store::open(data_dir), Some(Run::ordered(order)?))
    }

    pub fn watch(file: &Path, data_dir: Option<PathBuf>) -> anyhow::Result<()> {
        let run = replay::load(file).and_then(|replay| Run::watching(replay, &|_| true));
        desktop::play(Store::open(data_dir), Some(run.with_context(|| file.display().to_string())?))
    }

    pub fn edit(file: Option<&Path>, data_dir: Option<PathBuf>) -> anyhow::Result<()> {
        let mut store = Store::open(data_dir);
        let open = |file: &Path| {
            Project::open(&mut store, file).with_context(|| file.display().to_string())
        };
        let project = file.map(open).transpose()?;
        desktop::edit(store, project)
    }

    pub fn time_frames(game: Match, data_dir: Option<PathBuf>) -> anyhow::Result<Duration> {
        desktop::time_frames(Store::open(data_dir), Run::measured(game))
    }
}

#[cfg(not(feature = "desktop"))]
mod without_desktop {
    use std::{
        path::{Path, PathBuf},
        time::Duration,
    };

    use crate::{cli::arguments::Play, sim::Match};

    const REFUSAL: &str = "this build has no window; build it with the `desktop` feature";

    pub fn advice_for(_: &str) -> Option<String> {
        None
    }

    pub fn title(_: Option<PathBuf>) -> anyhow::Result<()> {
        anyhow::bail!(REFUSAL)
    }

    pub fn play(_: &Play, _: Option<PathBuf>) -> anyhow::Result<()> {
        anyhow::bail!(REFUSAL)
    }

    pub fn watch(_: &Path, _: Option<PathBuf>) -> anyhow::Result<()> {
        anyhow::bail!(REFUSAL)
    }

    pub fn edit(_: Option<&Path>, _: Option<PathBuf>) -> anyhow::Result<()> {
        anyhow::bail!(REFUSAL)
    }

    pub fn time_frames(_: Match, _: Option<PathBuf>) -> anyhow::Result<Duration> {
        anyhow::bail!(REFUSAL)
    }
}
