//! The channels for music and effects, and what plays on them.

use std::{
    convert::Infallible,
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering},
    },
    time::Duration,
};

use kira::{
    AudioManager, AudioManagerSettings, Decibels, Panning, Semitones, Tween,
    sound::{
        static_sound::StaticSoundData,
        streaming::{StreamingSoundData, StreamingSoundHandle},
    },
    track::{MainTrackBuilder, TrackBuilder, TrackHandle},
};

use super::{
    SAMPLE_RATE,
    limiter::Limiter,
    output::Mix,
    performance::Performance,
    score::{Occasion, Scale, Score},
    sound::{Sound, Trigger, Tuning},
};
use crate::{
    content::{Look, Seed},
    desktop::responses::Responses,
    sim::dice::Dice,
};

/// The most effects that sound at once.
pub const VOICES: usize = 32;
/// No sound starts twice within this time, whatever its own gap.
const LEAST_GAP: f32 = 0.025;
const CROSSFADE: Duration = Duration::from_millis(900);
const VOLUME_GLIDE: Duration = Duration::from_millis(120);
/// The scale degrees that a chain climbs before it starts again.
const CLIMB: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Sound {
        trigger: Trigger,
        subject: Option<Look>,
        pan: f32,
        links: u32,
        at: Duration,
    },
    Music {
        occasion: Occasion,
        turn: u32,
        intensity: u8,
    },
    /// As shares of the full amplitude.
    Volumes {
        music: f32,
        effects: f32,
    },
}

struct Ready {
    sound: Sound,
    /// Rendered when it is first played: a mode uses few of the effects.
    data: Option<StaticSoundData>,
    last_played: Option<Duration>,
}

pub struct Mixer {
    _manager: AudioManager<Mix>,
    music: TrackHandle,
    effects: TrackHandle,
    sounds: Responses<Trigger, Ready>,
    scores: Vec<Arc<Score>>,
    playing: Option<(Arc<Score>, StreamingSoundHandle<Infallible>)>,
    intensity: Arc<AtomicU8>,
    dice: Dice,
}

impl Mixer {
    pub fn open(mix: Mix) -> anyhow::Result<Self> {
        let settings = AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder: MainTrackBuilder::new()
                .with_built_effect(Box::new(Limiter::default())),
            internal_buffer_size: 128,
            backend_settings: mix,
        };
        let mut manager = AudioManager::new(settings)?;
        let prepare = |(_, sound): (String, Sound)| {
            (sound.on, sound.subject, Ready { sound, data: None, last_played: None })
        };
        Ok(Self {
            music: manager.add_sub_track(TrackBuilder::new())?,
            effects: manager.add_sub_track(TrackBuilder::new().sound_capacity(VOICES))?,
            sounds: Sound::load_all()?.into_iter().map(prepare).collect(),
            scores: Score::names()
                .iter()
                .map(|name| Score::load(name).map(Arc::new))
                .collect::<Result<_, _>>()?,
            playing: None,
            intensity: Arc::default(),
            dice: Dice::new(Seed(0)),
            _manager: manager,
        })
    }

    pub fn obey(&mut self, request: Request) {
        match request {
            Request::Sound { trigger, subject, pan, links, at } => {
                self.play(trigger, subject, pan, links, at)
            }
            Request::Music { occasion, turn, intensity } => {
                self.intensity.store(intensity, Ordering::Relaxed);
                self.change_music(occasion, turn);
            }
            Request::Volumes { music, effects } => {
                let glide = Tween { duration: VOLUME_GLIDE, ..Default::default() };
                let decibels =
                    |share: f32| Decibels((20.0 * share.log10()).max(Decibels::SILENCE.0));
                self.music.set_volume(decibels(music), glide);
                self.effects.set_volume(decibels(effects), glide);
            }
        }
    }

    pub fn sounding(&self) -> usize {
        self.effects.num_sounds()
    }

    fn play(
        &mut self,
        trigger: Trigger,
        subject: Option<Look>,
        pan: f32,
        links: u32,
        at: Duration,
    ) {
        let Some(Ready { sound, data, last_played }) = self.sounds.find_mut(trigger, subject)
        else {
            return;
        };
        if last_played
            .is_some_and(|last| at.saturating_sub(last).as_secs_f32() < sound.gap.max(LEAST_GAP))
        {
            return;
        }
        *last_played = Some(at);
        let data = data.get_or_insert_with(|| StaticSoundData {
            sample_rate: SAMPLE_RATE,
            frames: sound.render().into(),
            settings: Default::default(),
            slice: None,
        });
        let (key, scale) =
            self.playing.as_ref().map_or((0, Scale::Major), |(score, _)| (score.key, score.scale));
        let from_c = (key + 6).rem_euclid(12) - 6;
        let semitones = match sound.tuning {
            Tuning::AsWritten => 0,
            Tuning::InKey => from_c,
            Tuning::Climbing => from_c + scale.semitones((links % CLIMB) as i32),
        };
        let pitch = Semitones((semitones as f32 + self.dice.spread(sound.vary)).into());
        let played =
            data.playback_rate(pitch).panning(Panning(pan)).volume(self.dice.between(-1.5, 0.0));
        // With every voice busy, the new sound is left out.
        _ = self.effects.play(played);
    }

    fn change_music(&mut self, occasion: Occasion, turn: u32) {
        let fitting: Vec<_> = self.scores.iter().filter(|score| score.on == occasion).collect();
        let Some(&score) = fitting.get(turn as usize % fitting.len().max(1)) else { return };
        if self.playing.as_ref().is_some_and(|(playing, _)| Arc::ptr_eq(playing, score)) {
            return;
        }
        let fade = Tween { duration: CROSSFADE, ..Default::default() };
        if let Some((_, mut handle)) = self.playing.take() {
            handle.stop(fade);
        }
        let stream = StreamingSoundData::from_decoder(Performance::new(
            score.clone(),
            self.intensity.clone(),
        ));
        self.playing =
            self.music.play(stream.fade_in_tween(fade)).ok().map(|handle| (score.clone(), handle));
    }
}
