//! What becomes of a run when it ends or is left: its score is kept and its replay written.

use bevy::{ecs::system::RunSystemOnce, prelude::*, window::ExitSystems};

use super::Run;
use crate::{
    content::ContentError,
    desktop::{
        Step,
        saves::{FinalSaves, Saves},
        screens::Toasts,
        words::Words,
    },
    replay,
    storage::{Clerk, EntryId, Progress, Scores},
};

pub(super) fn plugin(app: &mut App) {
    let is_over = |run: Res<Run>| run.is_over();
    app.add_systems(Update, conclude.run_if(is_over).before(Step::Decide)).add_systems(
        Last,
        (conclude, |clerk: Res<Clerk>| clerk.wait())
            .chain()
            .run_if(on_message::<AppExit>)
            .in_set(FinalSaves)
            .after(ExitSystems),
    );
}

/// A run's place in its table, from 0.
#[derive(Clone, Copy, Debug)]
pub struct Placing {
    pub entry: EntryId,
    pub rank: usize,
}

/// Concludes the present run, and puts another in its place. Returns whether there was another.
pub fn replace_run(world: &mut World, next: Result<Run, ContentError>) -> bool {
    match next {
        Ok(mut next) => {
            conclude_run(world);
            let mut run = world.resource_mut::<Run>();
            next.serial = run.serial + 1;
            *run = next;
            true
        }
        Err(error) => {
            world.resource_mut::<Toasts>().push(error.to_string());
            false
        }
    }
}

pub fn conclude_run(world: &mut World) {
    _ = world.run_system_once(conclude);
}

/// Does its work once for a run, however often it is called.
fn conclude(
    mut run: ResMut<Run>,
    mut store: ResMut<Saves>,
    mut scores: ResMut<Scores>,
    mut toasts: ResMut<Toasts>,
    progress: Res<Progress>,
    words: Res<Words>,
    clerk: Res<Clerk>,
) {
    if std::mem::replace(&mut run.is_concluded, true) {
        return;
    }
    if let Some(entry) = run.entry(&progress.name) {
        let rank = store.update(&mut *scores, |scores| scores.add(&run.setup(), entry));
        run.placing = rank.map(|rank| Placing { entry: run.id, rank });
    }
    let Some(kept) = run.snapshot(None) else { return };
    run.recorder = None;
    if let Some(path) = &run.order.record
        && let Err(error) = replay::save(path, &kept.replay)
    {
        toasts.push(words.about_file("notice-cannot-save", &path.display().to_string(), error));
    }
    clerk.ask(|store| store.keep(kept));
}

/// Quitting from macOS's menu, or losing the display, drops the world without running another frame.
impl Drop for Run {
    fn drop(&mut self) {
        let Some((clerk, name)) = self.last_resort.take() else { return };
        let Some(kept) = self.snapshot(self.entry(&name)) else { return };
        if let Some(path) = &self.order.record
            && let Err(error) = replay::save(path, &kept.replay)
        {
            warn!("{}: {error}", path.display());
        }
        clerk.ask(|store| store.keep(kept));
    }
}
