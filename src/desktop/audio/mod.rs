//! Sound. The game sends requests to a thread that owns the device, and never waits for it.

mod conductor;
mod limiter;
pub mod mixer;
pub mod output;
mod patch;
mod pattern;
pub mod performance;
pub mod score;
pub mod service;
pub mod sound;

use std::{
    sync::mpsc::{self, Receiver, SyncSender},
    time::Duration,
};

use bevy::prelude::*;
pub use patch::SAMPLE_RATE;

use self::{mixer::Request, output::DeviceOutput};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(conductor::plugin);
}

/// Requests beyond this many are dropped rather than kept waiting.
const QUEUE: usize = 256;
/// Long enough for a wireless device to begin playing.
const DEVICE_CHECK: Duration = Duration::from_secs(2);

#[derive(Resource)]
pub struct Speaker(SyncSender<Request>);

impl Speaker {
    pub fn channel() -> (Self, Receiver<Request>) {
        let (sender, receiver) = mpsc::sync_channel(QUEUE);
        (Self(sender), receiver)
    }

    pub fn on_default_device() -> Self {
        let (speaker, requests) = Self::channel();
        std::thread::spawn(move || {
            if let Err(error) = service::serve(&requests, DEVICE_CHECK, DeviceOutput::open) {
                warn!("playing without sound: {error}");
            }
        });
        speaker
    }

    /// Returns whether there was room for it.
    pub fn send(&self, request: Request) -> bool {
        self.0.try_send(request).is_ok()
    }
}
