//! Loads what the player keeps, and saves it when it changes.

use std::time::Duration;

use bevy::{prelude::*, window::ExitSystems};

use super::settings::Settings;
use crate::storage::{Clerk, Editable, Placement, Progress, Scores, Store};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let (settings, placement) = (world.resource::<Settings>().clone(), *world.resource());
    let clerk = world.resource::<Clerk>().clone();
    let mut store = world.resource_mut::<Saves>();
    // So that a player who wants to edit the file finds one, with every setting in it.
    if !store.has(Settings::FILE) {
        store.save_editable(&settings, &settings);
    }
    let (scores, progress) = (store.load::<Scores>(), store.load::<Progress>());
    let saved = Profile { settings, progress: progress.clone(), placement };
    app.insert_resource(scores)
        .insert_resource(progress)
        .insert_resource(Autosave { clerk, saved, unsaved: None })
        .add_systems(Last, save_changes.in_set(FinalSaves).after(ExitSystems));
}

/// A slider that is held is saved once, when it comes to rest.
const SETTLE: Duration = Duration::from_millis(400);

/// The systems of `Last` that save when the game is closing.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct FinalSaves;

#[derive(Resource, Deref, DerefMut)]
pub struct Saves(pub Store);

struct Profile {
    settings: Settings,
    progress: Progress,
    placement: Placement,
}

#[derive(Resource)]
struct Autosave {
    clerk: Clerk,
    saved: Profile,
    /// With the time of its last change.
    unsaved: Option<(Profile, Duration)>,
}

impl Autosave {
    fn save(&mut self) {
        let Some((now, _)) = self.unsaved.take() else { return };
        let before = std::mem::replace(&mut self.saved, now);
        let Profile { settings, progress, placement } = &self.saved;
        if *settings != before.settings {
            let settings = settings.clone();
            self.clerk.ask(move |store| store.save_editable(&before.settings, &settings));
        }
        // An update takes in what is on disk, so nothing is lost that another copy of the game has saved.
        if *progress != before.progress {
            let mut known = progress.clone();
            self.clerk.ask(move |store| store.update(&mut known, |_| ()));
        }
        if *placement != before.placement {
            let mut known = *placement;
            self.clerk.ask(move |store| store.update(&mut known, |_| ()));
        }
    }
}

/// Quitting from macOS's menu drops the world without running another frame.
impl Drop for Autosave {
    fn drop(&mut self) {
        self.save();
    }
}

fn save_changes(
    mut autosave: ResMut<Autosave>,
    mut exits: MessageReader<AppExit>,
    (settings, progress, placement): (Res<Settings>, Res<Progress>, Res<Placement>),
    time: Res<Time<Real>>,
) {
    let now = time.elapsed();
    if settings.is_changed() || progress.is_changed() || placement.is_changed() {
        let (settings, progress) = (settings.clone(), progress.clone());
        autosave.unsaved = Some((Profile { settings, progress, placement: *placement }, now));
    }
    let is_closing = exits.read().count() > 0;
    if is_closing || autosave.unsaved.as_ref().is_some_and(|(_, since)| now >= *since + SETTLE) {
        autosave.save();
    }
    if is_closing {
        autosave.clerk.wait();
    }
}
