//! The audio device. Kira's own back end panics when a device cannot be opened a second time, and
//! never looks for one that was missing, so the stream is opened here.

use std::{
    convert::Infallible,
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use anyhow::Context;
use cpal::{
    ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use kira::backend::{Backend, Renderer};

use super::SAMPLE_RATE;

const OPEN_TIMEOUT: Duration = Duration::from_secs(2);

/// The finished mix. It outlives each stream, so that music goes on where it stopped.
#[derive(Clone, Default)]
pub struct Mix(Arc<Mutex<Option<Renderer>>>);

impl Backend for Mix {
    type Settings = Self;
    type Error = Infallible;

    fn setup(mix: Self, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((mix, SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(renderer);
        Ok(())
    }
}

impl Mix {
    fn with(&self, work: impl FnOnce(&mut Renderer)) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).as_mut().map(work);
    }

    pub fn fill(&self, samples: &mut [f32], channels: u16) {
        self.with(|renderer| {
            renderer.on_start_processing();
            renderer.process(samples, channels);
        });
    }
}

/// Something that plays a [`Mix`] until it is dropped.
pub trait Output {
    /// Whether it has played without a fault since this was last asked.
    fn is_playing(&mut self) -> bool;
}

pub struct DeviceOutput {
    _stream: cpal::Stream,
    health: Arc<Health>,
}

#[derive(Default)]
struct Health {
    /// Some back ends stop asking for samples without reporting an error.
    has_played: AtomicBool,
    has_failed: AtomicBool,
}

impl Output for DeviceOutput {
    fn is_playing(&mut self) -> bool {
        let Health { has_played, has_failed } = &*self.health;
        has_played.swap(false, Ordering::Relaxed) && !has_failed.load(Ordering::Relaxed)
    }
}

impl DeviceOutput {
    /// On the system's default device, in that device's own format.
    pub fn open(mix: &Mix) -> anyhow::Result<Self> {
        // Or ALSA would print a page to the terminal at each attempt.
        #[cfg(target_os = "linux")]
        let _messages = alsa::Output::local_error_handler();
        let device = cpal::default_host().default_output_device().context("there is none")?;
        let format = device.default_output_config()?;
        let build = match format.sample_format() {
            SampleFormat::I16 => build_stream::<i16>,
            SampleFormat::I24 => build_stream::<cpal::I24>,
            SampleFormat::I32 => build_stream::<i32>,
            _ => build_stream::<f32>,
        };
        mix.with(|renderer| renderer.on_change_sample_rate(format.sample_rate()));
        let health = Arc::<Health>::default();
        let stream = build(&device, format.config(), mix.clone(), health.clone())?;
        stream.play()?;
        Ok(Self { _stream: stream, health })
    }
}

fn build_stream<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    mix: Mix,
    health: Arc<Health>,
) -> Result<cpal::Stream, cpal::Error> {
    let (mut mixed, errors) = (Vec::new(), health.clone());
    let fill = move |samples: &mut [T], _: &_| {
        mixed.resize(samples.len(), 0.0);
        mix.fill(&mut mixed, config.channels);
        samples.iter_mut().zip(&mixed).for_each(|(sample, &it)| *sample = T::from_sample(it));
        health.has_played.store(true, Ordering::Relaxed);
    };
    let fail = move |error: cpal::Error| {
        let goes_on = [ErrorKind::Xrun, ErrorKind::DeviceChanged, ErrorKind::RealtimeDenied];
        errors.has_failed.fetch_or(!goes_on.contains(&error.kind()), Ordering::Relaxed);
    };
    device.build_output_stream(config, fill, fail, Some(OPEN_TIMEOUT))
}
