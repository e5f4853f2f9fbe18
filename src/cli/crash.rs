//! What a panic leaves behind.

use std::{backtrace::Backtrace, env::consts, panic, process, thread};

use super::output::complain;
use crate::storage::{Store, disk};

/// As without a hook.
const PANICKED: i32 = 101;

/// From now on, a panic is written to the data folder, and the player is told where. On
/// any thread it ends the game, which must not play on without, say, the thread that saves.
pub fn log_panics(store: Store) {
    panic::set_hook(Box::new(move |panic| {
        let cause = panic.payload_as_str().unwrap_or_default();
        if let Some(advice) = super::window::advice_for(cause) {
            complain(advice);
            process::exit(1);
        }
        let report = format!(
            "Prismfall {} on {} {}, thread {}, {panic}\n{}",
            env!("CARGO_PKG_VERSION"),
            consts::OS,
            consts::ARCH,
            thread::current().name().unwrap_or("unnamed"),
            Backtrace::force_capture(),
        );
        match store.log_crash(&report) {
            Ok(log) => complain(format!("stopped after a fault. The log is {}", disk::shown(&log))),
            Err(error) => complain(format!(
                "stopped after a fault, and cannot write its log ({error}): {report}"
            )),
        }
        process::exit(PANICKED);
    }));
}
