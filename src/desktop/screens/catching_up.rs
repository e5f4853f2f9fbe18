//! The wait while a long run is played again to the tick at which it is wanted.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    thread::{self, JoinHandle},
};

use bevy::prelude::*;

use super::{Screen, Screens, Toasts, back_button, go_back, jump, open, viewer};
use crate::{
    desktop::{
        Step,
        panels::Live,
        run::{Run, replace_run},
        theme::{self, *},
        words::Words,
    },
    replay::{ReplayError, Watcher},
    scene::Gauge,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        finish.run_if(resource_exists::<Wait>).before(Navigate).in_set(Step::Decide),
    );
}

/// A run, and whether it has been set back to the start of its stage.
type Outcome = Result<(Run, bool), ReplayError>;

#[derive(Resource)]
struct Wait {
    /// The bits of the share that is done. The work stops when nothing else holds it.
    share: Arc<AtomicU32>,
    work: JoinHandle<Outcome>,
    file: String,
}

pub fn begin(
    world: &mut World,
    file: String,
    work: impl FnOnce(Watcher) -> Outcome + Send + 'static,
) {
    let share = Arc::<AtomicU32>::default();
    let told = Arc::downgrade(&share);
    let tell = move |done: Gauge| {
        told.upgrade().map(|share| share.store(done.ratio().to_bits(), Ordering::Relaxed)).is_some()
    };
    world.insert_resource(Wait { share, work: thread::spawn(move || work(&tell)), file });
    open(world, Screen::CatchingUp);
}

fn finish(world: &mut World) {
    let is_left = world.resource::<Screens>().current() != Screen::CatchingUp;
    if !is_left && !world.resource::<Wait>().work.is_finished() {
        return;
    }
    let Some(Wait { work, file, .. }) = world.remove_resource().filter(|_| !is_left) else {
        return;
    };
    go_back(world);
    match work.join().unwrap_or(Err(ReplayError::Damaged)) {
        Ok((run, _)) if run.viewer().is_some() => viewer::begin(world, run),
        Ok((run, is_set_back)) => {
            replace_run(world, Ok(run));
            jump(world, Screen::Paused);
            world.resource_mut::<Screens>().beneath.push((Screen::Playing, Place::default()));
            if is_set_back {
                let notice = world.resource::<Words>().get("notice-set-back");
                world.resource_mut::<Toasts>().push(notice);
            }
        }
        Err(error) => Toasts::complain(world, "notice-bad-replay", &file, error),
    }
}

pub fn card(world: &World) -> Element {
    let words = world.resource::<Words>();
    let share =
        world.get_resource::<Wait>().map(|wait| Arc::downgrade(&wait.share)).unwrap_or_default();
    let done = level(palette::ACCENT, 0.0).sized_by(move |_| {
        share.upgrade().map_or(1.0, |share| f32::from_bits(share.load(Ordering::Relaxed)))
    });
    theme::card(&words.get("catching-up"), 360.0).child(bar(8.0, done)).child(back_button(words))
}
