//! A sound effect: a file of `assets/sounds/`.

use kira::{Decibels, Frame};
use serde::Deserialize;

use super::patch::{Layer, Note, Room, SAMPLE_RATE, Voice};
use crate::{
    content::{ContentError, Look, files},
    scene::Cue,
};

const LONGEST: usize = 6 * SAMPLE_RATE as usize;
const BLOCK: usize = 512;
const ROOM_SECONDS: f32 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Trigger {
    Game(Cue),
    MenuMove,
    MenuAdjust,
    MenuConfirm,
    MenuBack,
    MenuRefuse,
    Pause,
    NewBest,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sound {
    pub on: Trigger,
    /// With a subject, it replaces the trigger's general sound for things of that look.
    pub subject: Option<Look>,
    /// In dB.
    gain: f32,
    layers: Vec<Layer>,
    /// The start, the MIDI pitch and the length of each note.
    notes: Vec<(f32, f32, f32)>,
    #[serde(default)]
    reverb: f32,
    /// The most semitones by which one playing differs from another.
    #[serde(default)]
    pub vary: f32,
    #[serde(default)]
    pub tuning: Tuning,
    /// The fewest seconds between two playings.
    #[serde(default)]
    pub gap: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Tuning {
    #[default]
    AsWritten,
    /// Written in C, and moved to the key of the music.
    InKey,
    /// In key, and a step up the scale for each link of the chain.
    Climbing,
}

impl Sound {
    pub fn load_all() -> Result<Vec<(String, Self)>, ContentError> {
        files::ron_folder("sounds")
    }

    pub fn render(&self) -> Vec<Frame> {
        let gain = Decibels(self.gain).as_amplitude();
        let mut voices = Vec::new();
        for &(start, pitch, seconds) in &self.notes {
            for layer in &self.layers {
                let wait = (start * SAMPLE_RATE as f32) as usize;
                voices.push(Voice::new(
                    layer,
                    Note { pitch, seconds, gain },
                    wait,
                    voices.len() as u64,
                ));
            }
        }
        let mut frames = Vec::new();
        while !voices.is_empty() && frames.len() < LONGEST {
            let mut block = [Frame::ZERO; BLOCK];
            voices.iter_mut().for_each(|voice| voice.add_to(&mut block));
            voices.retain(|voice| !voice.is_over());
            frames.extend(block);
        }
        if self.reverb > 0.0 {
            frames.resize(frames.len() + (ROOM_SECONDS * SAMPLE_RATE as f32) as usize, Frame::ZERO);
            let mut room = Room::new(ROOM_SECONDS);
            frames.iter_mut().for_each(|frame| *frame += room.ring(*frame) * self.reverb);
        }
        frames
    }
}
