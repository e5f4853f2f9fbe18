//! The sound thread: it carries out requests, and opens the device again whenever that is lost.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use bevy::log::warn;

use super::{
    mixer::{Mixer, Request},
    output::{Mix, Output},
};

/// Runs until nothing can send requests. The output is checked, or looked for, once an `interval`.
pub fn serve<O: Output>(
    requests: &Receiver<Request>,
    interval: Duration,
    mut open: impl FnMut(&Mix) -> anyhow::Result<O>,
) -> anyhow::Result<()> {
    let mix = Mix::default();
    let (mut mixer, mut output) = (Mixer::open(mix.clone())?, None::<O>);
    let (mut next_check, mut has_warned) = (Instant::now(), false);
    // Without an output these wait, and effects are dropped: they would all sound at its return.
    let (mut music, mut volumes) = (None, None);
    loop {
        if Instant::now() >= next_check {
            output.take_if(|output| !output.is_playing());
            if output.is_none() {
                match open(&mix) {
                    Ok(opened) => (output, has_warned) = (Some(opened), false),
                    Err(error) if !std::mem::replace(&mut has_warned, true) => {
                        warn!("playing without sound until an audio device can be opened: {error}")
                    }
                    Err(_) => {}
                }
            }
            next_check = Instant::now() + interval;
        }
        if output.is_some() {
            [volumes.take(), music.take()].into_iter().flatten().for_each(|it| mixer.obey(it));
        }
        match requests.recv_timeout(next_check.saturating_duration_since(Instant::now())) {
            Ok(request @ Request::Music { .. }) => music = Some(request),
            Ok(request @ Request::Volumes { .. }) => volumes = Some(request),
            Ok(request) if output.is_some() => mixer.obey(request),
            Ok(_) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
    }
}
