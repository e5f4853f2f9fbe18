//! Loads what the player keeps, and saves it when it changes.

use std::time::Duration;

use bevy::{prelude::*, window::ExitSystems};

use super::settings::Settings;
use crate::storage::{Clerk, Editable, Progress, Scores, Store};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let settings = world.resource::<Settings>().clone();
    let mut store = world.resource_mut::<Saves>();
    // So that a player who wants to edit the file finds one, with every setting in it.
    if !store.has(Settings::FILE) {
        store.save_editable(&settings, &settings);
    }
    let (scores, progress) = (store.load::<Scores>(), store.load::<Progress>());
    let saved = Saved { settings, progress: progress.clone() };
    app.insert_resource(scores)
        .insert_resource(progress)
        .insert_resource(saved)
        .add_systems(Last, save_changes.in_set(FinalSaves).after(ExitSystems));
}

/// A slider that is held is saved once, when it comes to rest.
const SETTLE: Duration = Duration::from_millis(400);

/// The systems of `Last` that save when the game is closing.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FinalSaves;

#[derive(Resource, Deref, DerefMut)]
pub struct Saves(pub Store);

#[derive(Resource)]
struct Saved {
    settings: Settings,
    progress: Progress,
}

fn save_changes(
    mut store: ResMut<Saves>,
    mut saved: ResMut<Saved>,
    mut changed_at: Local<Duration>,
    mut exits: MessageReader<AppExit>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    clerk: Res<Clerk>,
    time: Res<Time<Real>>,
) {
    if settings.is_changed() || progress.is_changed() {
        *changed_at = time.elapsed();
    }
    let is_closing = exits.read().count() > 0;
    if !is_closing && time.elapsed() < *changed_at + SETTLE {
        return;
    }
    if *settings != saved.settings {
        store.save_editable(&saved.settings, &settings);
        saved.settings = settings.clone();
    }
    if *progress != saved.progress {
        saved.progress = progress.clone();
        // An update takes in what is on disk, so nothing is lost that another copy of the game has saved.
        let mut known = progress.clone();
        clerk.ask(move |store| store.update(&mut known, |_| ()));
    }
    if is_closing {
        clerk.wait();
    }
}
