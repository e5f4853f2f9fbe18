//! Reads `assets/` again when a file in it changes.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::{
    content::{ContentError, files::SOURCE_FOLDER},
    desktop::{
        Step,
        audio::Speaker,
        run::{Run, replace_run},
        screens::{Screens, Toasts},
        theme::Pictures,
        view::{Atlas, Effects, Looks},
        words::Words,
    },
};

pub(super) fn plugin(app: &mut App) {
    match Changes::watch() {
        Ok(changes) => {
            _ = app.insert_resource(changes).add_systems(Update, reload.before(Step::Decide))
        }
        Err(error) => warn!("assets will not be reloaded: {error}"),
    }
}

#[derive(Resource)]
struct Changes {
    paths: Arc<Mutex<Vec<PathBuf>>>,
    _watcher: RecommendedWatcher,
}

impl Changes {
    fn watch() -> notify::Result<Self> {
        let paths = Arc::<Mutex<Vec<_>>>::default();
        let found = paths.clone();
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                let changed = event
                    .into_iter()
                    .filter(|event| !event.kind.is_access())
                    .flat_map(|event| event.paths);
                found.lock().unwrap_or_else(PoisonError::into_inner).extend(changed);
            })?;
        watcher.watch(Path::new(SOURCE_FOLDER), RecursiveMode::Recursive)?;
        Ok(Self { paths, _watcher: watcher })
    }
}

fn reload(world: &mut World) {
    let paths = std::mem::take(
        &mut *world.resource::<Changes>().paths.lock().unwrap_or_else(PoisonError::into_inner),
    );
    if paths.is_empty() {
        return;
    }
    let has_changed = |parts: &[&str]| {
        paths.iter().any(|path| {
            parts.iter().any(|part| path.starts_with(Path::new(SOURCE_FOLDER).join(part)))
        })
    };
    if has_changed(&[
        "rules",
        "formations",
        "worlds",
        "bosses",
        "patterns",
        "stages",
        "waves",
        "upgrades.ron",
    ]) && world.resource::<Run>().game().is_some()
    {
        let run = world.resource::<Run>();
        let again = if run.is_backdrop() {
            Run::backdrop(run.setup().mode)
        } else {
            Run::ordered(run.order().again())
        };
        replace_run(world, again);
    }
    if has_changed(&["art"]) {
        world.insert_resource(Atlas::default());
        world.insert_resource(Pictures::default());
    }
    if has_changed(&["sounds", "music", "instruments"]) {
        world.insert_resource(Speaker::on_default_device());
    }
    replace(world, Looks::load());
    replace(world, Effects::load());
    replace(world, Words::load());
    world.resource_mut::<Screens>().set_changed();
    world.resource_mut::<Run>().disqualify();
}

fn replace(world: &mut World, loaded: Result<impl Resource, ContentError>) {
    match loaded {
        Ok(resource) => world.insert_resource(resource),
        Err(error) => world.resource_mut::<Toasts>().push(error.to_string()),
    }
}
