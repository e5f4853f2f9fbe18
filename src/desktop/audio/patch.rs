//! A patch is a few layers of oscillator, filter and envelope. A voice is one note of one layer.

use std::f32::consts::TAU;

use fundsp::prelude32 as dsp;
use fundsp::prelude32::AudioUnit;
use kira::{Frame, Panning};
use serde::Deserialize;

pub const SAMPLE_RATE: u32 = 44_100;
const SAMPLE: f32 = 1.0 / SAMPLE_RATE as f32;
/// Pitch, cutoff and envelope are worked out once for this many samples.
const CONTROL_BLOCK: usize = 32;
/// The shortest attack and release, so that no note clicks.
const EDGE: f32 = 0.002;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Layer {
    wave: Wave,
    gain: f32,
    /// Semitones from the note.
    pitch: f32,
    /// A pitch that takes no notice of the note.
    hz: Option<f32>,
    /// Starts this many semitones away, and closes in over this many seconds.
    bend: (f32, f32),
    /// Semitones a second.
    glide: f32,
    /// Hz and semitones.
    vibrato: (f32, f32),
    /// The modulator's ratio, its index, and the seconds over which that dies away.
    fm: (f32, f32, f32),
    /// Attack, decay, sustain level and release.
    envelope: (f32, f32, f32, f32),
    filter: Option<Filter>,
    drive: f32,
    pan: f32,
    delay: f32,
}

impl Default for Layer {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            gain: 1.0,
            pitch: 0.0,
            hz: None,
            bend: (0.0, 0.0),
            glide: 0.0,
            vibrato: (0.0, 0.0),
            fm: (0.0, 0.0, 0.0),
            envelope: (EDGE, 0.2, 0.0, 0.05),
            filter: None,
            drive: 0.0,
            pan: 0.0,
            delay: 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    Noise,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Filter {
    pass: Pass,
    hz: f32,
    q: Option<f32>,
    /// Starts this many octaves away, and closes in over this many seconds.
    #[serde(default)]
    sweep: (f32, f32),
}

#[derive(Clone, Copy, Debug, Deserialize)]
enum Pass {
    Low,
    High,
    Band,
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    /// A MIDI number: 69 is 440 Hz.
    pub pitch: f32,
    pub seconds: f32,
    pub gain: f32,
}

pub struct Voice {
    layer: Layer,
    note: Note,
    oscillator: Box<dyn AudioUnit>,
    filter: Option<Box<dyn AudioUnit>>,
    /// In samples. It is negative until the voice starts.
    age: i64,
    level: f32,
    modulator_phase: f32,
}

/// Falls from 1 to 5% in `seconds`.
fn decay(time: f32, seconds: f32) -> f32 {
    (-3.0 * time / seconds.max(SAMPLE)).exp()
}

impl Voice {
    /// A voice that starts `wait` samples from now. `seed` sets its noise.
    pub fn new(layer: &Layer, note: Note, wait: usize, seed: u64) -> Self {
        let oscillator: Box<dyn AudioUnit> = match layer.wave {
            Wave::Sine => Box::new(dsp::sine().phase(0.0)),
            Wave::Triangle => Box::new(dsp::triangle()),
            // Inverted, or its fundamental would cancel that of the other waves.
            Wave::Saw => Box::new(-dsp::poly_saw()),
            Wave::Square => Box::new(dsp::poly_square()),
            Wave::Noise => Box::new(dsp::sink() | dsp::noise().seed(seed)),
        };
        let filter = layer.filter.map(|filter| -> Box<dyn AudioUnit> {
            match filter.pass {
                Pass::Low => Box::new(dsp::lowpass()),
                Pass::High => Box::new(dsp::highpass()),
                Pass::Band => Box::new(dsp::bandpass()),
            }
        });
        let age = -(wait as i64) - (layer.delay / SAMPLE) as i64;
        Self {
            layer: layer.clone(),
            note,
            oscillator,
            filter,
            age,
            level: 0.0,
            modulator_phase: 0.0,
        }
    }

    pub fn is_over(&self) -> bool {
        let (attack, fall, sustain, release) = self.layer.envelope;
        let died_away = if sustain > 0.0 { f32::MAX } else { attack + 3.0 * fall };
        self.age as f32 * SAMPLE > (self.note.seconds + release.max(EDGE)).min(died_away)
    }

    fn envelope(&self, time: f32) -> f32 {
        let (attack, fall, sustain, release) = self.layer.envelope;
        let rising = (time / attack.max(EDGE)).min(1.0);
        let held = sustain + (1.0 - sustain) * decay((time - attack).max(0.0), fall);
        let left = (1.0 - (time - self.note.seconds) / release.max(EDGE)).clamp(0.0, 1.0);
        rising * held * left * left
    }

    fn frequency(&self, time: f32) -> f32 {
        let Layer { pitch, hz, bend, glide, vibrato, .. } = self.layer;
        let wobble = vibrato.1 * (TAU * vibrato.0 * time).sin() * (time * 3.0).min(1.0);
        let semitones = pitch + bend.0 * decay(time, bend.1) + glide * time + wobble;
        let base = hz.unwrap_or_else(|| dsp::midi_hz(self.note.pitch));
        (base * (semitones / 12.0).exp2()).min(0.45 / SAMPLE)
    }

    pub fn add_to(&mut self, out: &mut [Frame]) {
        let waiting = (-self.age).clamp(0, out.len() as i64);
        self.age += waiting;
        let Layer { fm: (ratio, index, index_decay), drive, .. } = self.layer;
        let place =
            Frame::from_mono(self.layer.gain * self.note.gain).panned(Panning(self.layer.pan));
        for block in out[waiting as usize..].chunks_mut(CONTROL_BLOCK) {
            let time = self.age as f32 * SAMPLE;
            self.age += block.len() as i64;
            let level_step =
                (self.envelope(self.age as f32 * SAMPLE) - self.level) / block.len() as f32;
            let hz = self.frequency(time);
            let deviation = hz * ratio * index * decay(time, index_decay);
            let (cutoff, q) =
                self.layer.filter.map_or((0.0, 0.0), |Filter { hz, q, sweep, .. }| {
                    let cutoff = hz * (sweep.0 * decay(time, sweep.1)).exp2();
                    (cutoff.clamp(20.0, 0.45 / SAMPLE), q.unwrap_or(0.7).max(0.1))
                });
            for frame in block {
                let mut input = hz;
                if index != 0.0 {
                    self.modulator_phase = (self.modulator_phase + hz * ratio * SAMPLE).fract();
                    input += deviation * (TAU * self.modulator_phase).cos();
                }
                let mut sample = [0.0];
                self.oscillator.tick(&[input], &mut sample);
                if let Some(filter) = &mut self.filter {
                    filter.tick(&[sample[0], cutoff, q], &mut sample);
                }
                self.level += level_step;
                let mut value = sample[0] * self.level;
                if drive > 0.0 {
                    value = (value * drive).tanh() / drive.tanh();
                }
                *frame += place * value;
            }
        }
    }
}

/// The room that effects and music ring in. It returns the reverberation alone.
pub struct Room(Box<dyn AudioUnit>);

impl Room {
    pub fn new(seconds: f32) -> Self {
        // This reverb takes twice the time that it is given to fall by 60 dB.
        Self(Box::new(dsp::reverb_stereo(14.0, seconds.max(0.2) / 2.0, 0.6)))
    }

    pub fn ring(&mut self, input: Frame) -> Frame {
        let mut output = [0.0; 2];
        self.0.tick(&[input.left, input.right], &mut output);
        Frame::new(output[0], output[1])
    }
}
