//! The endings that the player did not choose. Each saves the run, as closing the window does.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
};

use crate::desktop::{run::conclude_run, saves::Saves, words::Words};
use crate::storage::disk;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(stop_after_a_graphics_fault));
}

/// The exit code that [`explain`] knows.
const GRAPHICS_FAULT: u8 = 3;
/// A game that has not closed this long after a signal has hung, and is ended.
const GRACE: Duration = Duration::from_secs(10);

/// Bevy calls it after `Last`, so no system will see the exit.
fn stop_after_a_graphics_fault(
    error: &RenderError,
    world: &mut World,
    _: &mut World,
) -> RenderErrorPolicy {
    if world.resource::<Messages<AppExit>>().is_empty() {
        conclude_run(world);
        let report = format!("The graphics driver failed: {:?}: {}", error.ty, error.description);
        match world.resource::<Saves>().log_crash(&report) {
            Ok(log) => error!("{report}. The log is {}", disk::shown(&log)),
            Err(_) => error!("{report}"),
        }
        world.write_message(AppExit::from_code(GRAPHICS_FAULT));
    }
    RenderErrorPolicy::StopRendering
}

pub fn explain(exit: AppExit) -> anyhow::Result<()> {
    match exit {
        AppExit::Success => Ok(()),
        AppExit::Error(code) if code.get() == GRAPHICS_FAULT => {
            anyhow::bail!(Words::load()?.get("graphics-fault"))
        }
        AppExit::Error(_) => anyhow::bail!("the game stopped after an error"),
    }
}

/// Ctrl C, SIGTERM and SIGHUP. Bevy's own handler ends the process unsaved at a second signal,
/// and logging out sends two at once.
pub fn close_at_a_signal(app: &mut App) {
    static IS_ASKED: AtomicBool = AtomicBool::new(false);
    _ = ctrlc::set_handler(|| {
        IS_ASKED.store(true, Ordering::Relaxed);
        std::thread::sleep(GRACE);
        std::process::exit(1);
    });
    let close = |mut exits: MessageWriter<AppExit>| _ = exits.write(AppExit::Success);
    app.add_systems(Update, close.run_if(|| IS_ASKED.load(Ordering::Relaxed)));
}
