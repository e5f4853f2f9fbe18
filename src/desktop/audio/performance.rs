//! Plays a score round and round, a step at a time. Notes ring on over the end, so there is no seam.

use std::{
    convert::Infallible,
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering},
    },
};

use kira::{Decibels, Frame, sound::streaming::Decoder};

use super::{
    patch::{Note, Room, SAMPLE_RATE, Voice},
    score::Score,
};

pub const FULL_INTENSITY: u8 = 2;

const STEPS_PER_BEAT: usize = 4;
const ECHO_STEPS: usize = 3;
const ECHO_FEEDBACK: f32 = 0.4;
/// The share of the way to its level that a layer fades in one sample.
const FADE: f32 = 2.0 / SAMPLE_RATE as f32;

pub struct Performance {
    score: Arc<Score>,
    intensity: Arc<AtomicU8>,
    players: Vec<Player>,
    step: usize,
    room: Room,
    echo: Vec<Frame>,
}

struct Player {
    voices: Vec<Voice>,
    level: f32,
}

impl Performance {
    pub fn new(score: Arc<Score>, intensity: Arc<AtomicU8>) -> Self {
        let now = intensity.load(Ordering::Relaxed);
        let players = score
            .parts
            .iter()
            .map(|part| Player { voices: Vec::new(), level: (part.mix.layer <= now).into() });
        Self {
            players: players.collect(),
            step: 0,
            room: Room::new(score.room),
            echo: vec![Frame::ZERO; ECHO_STEPS * score.samples_per_step],
            intensity,
            score,
        }
    }

    /// The first `samples` of a score, at a fixed intensity.
    pub fn render(score: Arc<Score>, intensity: u8, samples: usize) -> Vec<Frame> {
        let mut performance = Self::new(score, Arc::new(intensity.into()));
        std::iter::repeat_with(|| performance.next_step()).flatten().take(samples).collect()
    }

    fn strike_notes(&mut self, intensity: u8) {
        let (score, step) = (&self.score, self.step % self.score.steps);
        let first = score.events.partition_point(|event| event.step < step);
        for event in score.events[first..].iter().take_while(|event| event.step == step) {
            let part = &score.parts[event.part];
            if part.mix.layer <= intensity {
                let seconds = (event.steps * score.samples_per_step) as f32 / SAMPLE_RATE as f32;
                let note = Note { pitch: event.pitch, seconds, gain: event.gain };
                let voices = part
                    .layers
                    .iter()
                    .zip((256 * step + 8 * event.part) as u64..)
                    .map(|(layer, seed)| Voice::new(layer, note, 0, seed));
                self.players[event.part].voices.extend(voices);
            }
        }
    }

    fn next_step(&mut self) -> Vec<Frame> {
        let intensity = self.intensity.load(Ordering::Relaxed);
        self.strike_notes(intensity);

        let length = self.score.samples_per_step;
        let [mut mix, mut to_room, mut to_echo, mut alone] =
            [(); 4].map(|()| vec![Frame::ZERO; length]);
        for (part, player) in self.score.parts.iter().zip(&mut self.players) {
            alone.fill(Frame::ZERO);
            player.voices.iter_mut().for_each(|voice| voice.add_to(&mut alone));
            player.voices.retain(|voice| !voice.is_over());
            let gain = Decibels(self.score.gain + part.mix.gain).as_amplitude();
            let wanted = f32::from(part.mix.layer <= intensity);
            for (index, &frame) in alone.iter().enumerate() {
                // The small offset keeps a fade to silence out of the slow, denormal numbers.
                player.level += (wanted + 1e-6 - player.level) * FADE;
                let beat = ((self.step % STEPS_PER_BEAT) * length + index) as f32
                    / (STEPS_PER_BEAT * length) as f32;
                let frame = frame * (gain * player.level * (1.0 - part.mix.pump * duck(beat)));
                mix[index] += frame;
                to_room[index] += frame * part.mix.reverb;
                to_echo[index] += frame * part.mix.echo;
            }
        }

        let echo = &mut self.echo[self.step % ECHO_STEPS * length..][..length];
        for index in 0..length {
            let heard = echo[index];
            // Each repeat crosses to the other side.
            let fresh = to_echo[index].as_mono().left + 1e-9;
            echo[index] =
                Frame::new(fresh + heard.right * ECHO_FEEDBACK, heard.left * ECHO_FEEDBACK.sqrt());
            mix[index] += heard + self.room.ring(to_room[index] + heard * 0.3);
        }
        self.step += 1;
        mix
    }
}

/// How far down a pumping part is, this far through a beat.
fn duck(beat: f32) -> f32 {
    const FALL: f32 = 0.02;
    if beat < FALL { beat / FALL } else { (1.0 - (beat - FALL) / 0.6).max(0.0).powi(2) }
}

impl Decoder for Performance {
    type Error = Infallible;

    fn sample_rate(&self) -> u32 {
        SAMPLE_RATE
    }

    fn num_frames(&self) -> usize {
        usize::MAX / 2
    }

    fn decode(&mut self) -> Result<Vec<Frame>, Infallible> {
        Ok(self.next_step())
    }

    /// It is only ever asked to start at the start.
    fn seek(&mut self, _: usize) -> Result<usize, Infallible> {
        Ok(self.step * self.score.samples_per_step)
    }
}
