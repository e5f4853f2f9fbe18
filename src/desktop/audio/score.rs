//! A piece of music: a file of `assets/music/`, and the instruments that it names.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    patch::{Layer, SAMPLE_RATE},
    pattern::{self, Pitch, STEPS_PER_BAR},
};
use crate::content::{ContentError, Mode, files};

/// When a piece plays. Pieces for the same occasion take turns, stage by stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Occasion {
    Title,
    Playing(Mode),
    /// A boss or, in a mode that has none, every fifth stage.
    Showdown,
    Results,
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Scale {
    Major,
    Minor,
    Dorian,
    Phrygian,
    Lydian,
    Mixolydian,
    HarmonicMinor,
}

impl Scale {
    /// The semitones from the key note to a degree, counted from 0 and through any octave.
    pub fn semitones(self, degree: i32) -> i32 {
        let octave = match self {
            Self::Major => [0, 2, 4, 5, 7, 9, 11],
            Self::Minor => [0, 2, 3, 5, 7, 8, 10],
            Self::Dorian => [0, 2, 3, 5, 7, 9, 10],
            Self::Phrygian => [0, 1, 3, 5, 7, 8, 10],
            Self::Lydian => [0, 2, 4, 6, 7, 9, 11],
            Self::Mixolydian => [0, 2, 4, 5, 7, 9, 10],
            Self::HarmonicMinor => [0, 2, 3, 5, 7, 8, 11],
        };
        12 * degree.div_euclid(7) + octave[degree.rem_euclid(7) as usize]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    on: Occasion,
    bpm: f32,
    key: i32,
    scale: Scale,
    gain: f32,
    room: f32,
    parts: BTreeMap<String, Mix>,
    sections: BTreeMap<String, Section>,
    order: Vec<String>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mix {
    instrument: String,
    pub gain: f32,
    #[serde(default)]
    octave: i32,
    /// The intensity of play, from 0 to 2, at which the part comes in.
    #[serde(default)]
    pub layer: u8,
    #[serde(default)]
    pub reverb: f32,
    #[serde(default)]
    pub echo: f32,
    /// How far the part ducks on each beat.
    #[serde(default)]
    pub pump: f32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Section {
    /// The degree of each bar's chord, from 1.
    chords: Vec<i32>,
    patterns: BTreeMap<String, String>,
}

pub struct Part {
    pub mix: Mix,
    pub layers: Vec<Layer>,
}

pub struct Event {
    pub step: usize,
    pub steps: usize,
    pub part: usize,
    pub pitch: f32,
    pub gain: f32,
}

pub struct Score {
    pub on: Occasion,
    /// The MIDI number of the key note.
    pub key: i32,
    pub scale: Scale,
    /// In dB.
    pub gain: f32,
    /// The seconds that its reverberation lasts.
    pub room: f32,
    pub samples_per_step: usize,
    pub steps: usize,
    pub parts: Vec<Part>,
    /// In order of step.
    pub events: Vec<Event>,
}

impl Score {
    pub fn names() -> Vec<String> {
        files::names("music", ".ron")
    }

    pub fn load(name: &str) -> Result<Self, ContentError> {
        let path = format!("music/{name}.ron");
        let written: Written = files::ron(&path)?;
        let load_part = |mix: &Mix| {
            let layers = files::ron(&format!("instruments/{}.ron", mix.instrument))?;
            Ok(Part { mix: mix.clone(), layers })
        };
        let parts = written.parts.values().map(load_part).collect::<Result<_, ContentError>>()?;
        let (events, steps) = written.events().map_err(|cause| ContentError::new(&path, cause))?;
        let Written { on, key, scale, gain, room, bpm, .. } = written;
        let samples_per_step = (15.0 * SAMPLE_RATE as f32 / bpm) as usize;
        Ok(Self { on, key, scale, gain, room, samples_per_step, steps, parts, events })
    }

    /// The length of one time through.
    pub fn samples(&self) -> usize {
        self.steps * self.samples_per_step
    }
}

impl Written {
    fn events(&self) -> Result<(Vec<Event>, usize), String> {
        if !(30.0..=300.0).contains(&self.bpm) {
            return Err("`bpm` must be from 30 to 300".into());
        }
        let (mut events, mut start) = (Vec::new(), 0);
        for name in &self.order {
            let section = self.sections.get(name).ok_or(format!("no section is named `{name}`"))?;
            let steps = section.chords.len() * STEPS_PER_BAR;
            for (part_name, text) in &section.patterns {
                let blame = |problem| format!("section `{name}`, part `{part_name}`: {problem}");
                let found = self.parts.iter().enumerate().find(|(_, (name, _))| *name == part_name);
                let (part, (_, mix)) = found.ok_or_else(|| blame("no such part".into()))?;
                for stroke in pattern::read(text, steps).map_err(blame)? {
                    let root = section.chords[stroke.step / STEPS_PER_BAR] - 1;
                    events.extend(self.degrees(stroke.pitch, root).into_iter().map(|degree| {
                        Event {
                            step: start + stroke.step,
                            steps: stroke.steps,
                            part,
                            pitch: (self.key
                                + 12 * mix.octave
                                + self.scale.semitones(degree)
                                + stroke.shift) as f32,
                            gain: stroke.gain,
                        }
                    }));
                }
            }
            start += steps;
        }
        events.sort_by_key(|event| event.step);
        if events.is_empty() { Err("it has no notes".into()) } else { Ok((events, start)) }
    }

    fn degrees(&self, pitch: Pitch, root: i32) -> Vec<i32> {
        match pitch {
            Pitch::Degree(degree) => vec![degree],
            // The fifth chord and above are played from below the key note, to keep lines close.
            Pitch::ChordTone(tone) => vec![(root + 3).rem_euclid(7) - 3 + 2 * tone],
            Pitch::Chord { tones } => {
                (0..tones).map(|tone| (root + 2 * tone + 1).rem_euclid(7) - 1).collect()
            }
        }
    }
}
