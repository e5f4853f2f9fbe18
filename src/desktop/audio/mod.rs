//! Sound. The game sends requests to a thread that owns the device, and never waits for it.

mod conductor;
mod limiter;
pub mod mixer;
mod patch;
mod pattern;
pub mod performance;
pub mod score;
pub mod sound;

use std::sync::mpsc::{self, Receiver, SyncSender};

use bevy::prelude::*;
use kira::DefaultBackend;
pub use patch::SAMPLE_RATE;

use self::mixer::{Mixer, Request};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(conductor::plugin);
}

/// Requests beyond this many are dropped rather than kept waiting.
const QUEUE: usize = 256;

#[derive(Resource)]
pub struct Speaker(SyncSender<Request>);

impl Speaker {
    pub fn channel() -> (Self, Receiver<Request>) {
        let (sender, receiver) = mpsc::sync_channel(QUEUE);
        (Self(sender), receiver)
    }

    /// Plays on the default device. Without one the thread ends, and requests go nowhere.
    pub fn on_default_device() -> Self {
        let (speaker, requests) = Self::channel();
        std::thread::spawn(move || match Mixer::<DefaultBackend>::open(default()) {
            Ok(mut mixer) => requests.iter().for_each(|request| mixer.obey(request)),
            Err(error) => {
                warn!("playing without sound, as no audio device could be opened: {error}")
            }
        });
        speaker
    }

    /// Returns whether there was room for it.
    pub fn send(&self, request: Request) -> bool {
        self.0.try_send(request).is_ok()
    }
}
