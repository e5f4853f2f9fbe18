use std::{
    sync::{Arc, mpsc},
    time::Duration,
};

use bevy::prelude::*;
use ebur128::EbuR128;
use kira::Frame;
use prismfall::{
    content::Mode,
    desktop::audio::{
        SAMPLE_RATE,
        mixer::{Mixer, Request, VOICES},
        output::{Mix, Output},
        performance::{FULL_INTENSITY, Performance},
        score::{Occasion, Score},
        service::serve,
        sound::{Sound, Trigger},
    },
    scene::Cue,
};
use rayon::prelude::*;

use super::desk::*;

const SECOND: usize = SAMPLE_RATE as usize;

fn peak(frames: &[Frame]) -> f32 {
    assert!(frames.iter().all(|frame| frame.left.is_finite() && frame.right.is_finite()));
    frames.iter().map(|frame| frame.left.abs().max(frame.right.abs())).fold(0.0, f32::max)
}

fn loudness(frames: &[Frame]) -> f64 {
    let mut meter = EbuR128::new(2, SAMPLE_RATE, ebur128::Mode::I).unwrap();
    meter
        .add_frames_f32(
            &frames.iter().flat_map(|frame| [frame.left, frame.right]).collect::<Vec<_>>(),
        )
        .unwrap();
    meter.loudness_global().unwrap()
}

fn largest_jump(frames: &[Frame]) -> f32 {
    frames.windows(2).map(|pair| (pair[1].left - pair[0].left).abs()).fold(0.0, f32::max)
}

#[test]
fn every_piece_is_long_unclipped_never_silent_seamless_and_as_loud_as_the_others() {
    let names = Score::names();
    assert!(names.len() >= 8);
    let measure = |name: &String| {
        let score = Arc::new(Score::load(name).unwrap());
        let length = score.samples();
        let frames = Performance::render(score, FULL_INTENSITY, length + SECOND);
        assert!(length >= 60 * SECOND && peak(&frames) < 1.0, "{name}");
        assert!(
            frames.chunks_exact(SECOND / 2).all(|half| peak(half) > 0.01),
            "{name} falls silent"
        );
        // A click would be a step unlike any in the music around it.
        let around = largest_jump(&frames[length - SECOND..length - 2])
            .max(largest_jump(&frames[length + 2..]));
        assert!(largest_jump(&frames[length - 2..length + 2]) < around, "{name} clicks");
        loudness(&frames)
    };
    let loudnesses: Vec<_> = names.par_iter().map(measure).collect();
    let range = loudnesses.iter().copied().fold(f64::MIN, f64::max)
        - loudnesses.iter().copied().fold(f64::MAX, f64::min);
    assert!(range < 3.0, "{loudnesses:?}");
}

#[test]
fn every_occasion_has_a_piece_and_the_modes_pieces_have_layers() {
    let scores: Vec<_> = Score::names().iter().map(|name| Score::load(name).unwrap()).collect();
    for occasion in Mode::ALL.map(Occasion::Playing).into_iter().chain([
        Occasion::Showdown,
        Occasion::Title,
        Occasion::Results,
    ]) {
        let score = scores
            .iter()
            .find(|score| score.on == occasion)
            .unwrap_or_else(|| panic!("{occasion:?}"));
        let is_layered = (0..=FULL_INTENSITY)
            .all(|layer| score.parts.iter().any(|part| part.mix.layer == layer));
        assert!(
            is_layered || matches!(occasion, Occasion::Title | Occasion::Results),
            "{occasion:?}"
        );
    }
}

#[test]
fn every_effect_is_heard_unclipped_and_ends_in_silence() {
    let sounds = Sound::load_all().unwrap();
    assert!(sounds.len() >= 30);
    for (name, sound) in sounds {
        let frames = sound.render();
        assert!((0.02..1.0).contains(&peak(&frames)), "{name}");
        assert!(
            peak(&frames[..1]) < 0.01 && peak(&frames[frames.len() - 16..]) < 0.002,
            "{name} clicks"
        );
    }
}

/// The peak of the next samples.
fn record(mix: &Mix, samples: usize) -> f32 {
    let mut tape = vec![0.0; 2 * samples];
    tape.chunks_mut(1024).for_each(|block| mix.fill(block, 2));
    tape.into_iter().map(f32::abs).fold(0.0, f32::max)
}

#[test]
fn five_hundred_hits_in_one_tick_never_clip_and_no_volume_is_silence() {
    let mix = Mix::default();
    let mut mixer = Mixer::open(mix.clone()).unwrap();
    let sounds = Sound::load_all().unwrap();
    let mut barrage = |effects: f32, at: Duration| {
        mixer.obey(Request::Volumes { music: 1.0, effects });
        record(&mix, 5 * SECOND);
        for (_, sound) in sounds.iter().cycle().take(500) {
            mixer.obey(Request::Sound {
                trigger: sound.on,
                subject: sound.subject,
                pan: 0.0,
                links: 0,
                at,
            });
        }
        assert_eq!(mixer.sounding(), VOICES);
        record(&mix, SECOND)
    };
    // Kira would cut a clipped sample off at exactly 1.
    assert!((0.5..0.99).contains(&barrage(1.0, Duration::ZERO)));
    assert_eq!(barrage(0.0, Duration::from_secs(60)), 0.0);
}

/// It plays until the test lets go of the other half of its `Arc`.
struct Headphones(Arc<()>);

impl Output for Headphones {
    fn is_playing(&mut self) -> bool {
        Arc::strong_count(&self.0) > 1
    }
}

#[test]
fn music_plays_when_a_device_comes_late_and_again_after_it_was_unplugged_and_busy() {
    let ((requests, queue), (opened, devices)) = (mpsc::channel(), mpsc::channel());
    let mut attempts = 0;
    let open = move |mix: &Mix| {
        attempts += 1;
        anyhow::ensure!(attempts % 3 == 0, "missing, or busy");
        let plug = Arc::new(());
        opened.send((mix.clone(), plug.clone()))?;
        Ok(Headphones(plug))
    };
    requests
        .send(Request::Music { occasion: Occasion::Title, turn: 0, intensity: FULL_INTENSITY })
        .unwrap();
    std::thread::spawn(move || serve(&queue, Duration::from_millis(5), open));
    for _ in 0..2 {
        let (mix, _plug) = devices.recv_timeout(Duration::from_secs(60)).unwrap();
        let is_heard = |_| {
            std::thread::sleep(Duration::from_millis(10));
            record(&mix, SECOND / 10) > 0.01
        };
        assert!((0..6000).any(is_heard));
    }
}

#[test]
fn play_asks_for_its_music_and_its_sounds() {
    let mut desk = Desk::playing(Mode::Breaker);
    desk.tap(KeyCode::Space);
    desk.lose(1);
    let requests: Vec<_> = desk.requests.try_iter().collect();
    let music = requests.iter().filter_map(|it| {
        if let Request::Music { occasion, .. } = it { Some(*occasion) } else { None }
    });
    assert_eq!(music.collect::<Vec<_>>(), [Occasion::Playing(Mode::Breaker), Occasion::Results]);
    assert!(
        requests.iter().any(|it| matches!(
            it,
            Request::Sound { trigger: Trigger::Game(Cue::BallLaunched), .. }
        ))
    );
}

#[test]
fn with_nothing_listening_play_goes_on_and_nothing_piles_up() {
    let mut desk = Desk::ordered(prismfall::desktop::Order {
        bot: Some(prismfall::bot::Skill::Expert),
        ..prismfall::desktop::Order::new(prismfall::content::Setup::new(
            Mode::Fusion,
            prismfall::content::Seed(1),
        ))
    });
    desk.wait(5.0);
    let entities = desk.app.world().entity_count();
    desk.wait(35.0);
    assert_eq!(
        (desk.app.world().entity_count(), desk.requests.try_iter().count()),
        (entities, 256)
    );

    // As when the thread has ended.
    desk.requests = prismfall::desktop::audio::Speaker::channel().1;
    let tick = desk.scene().tick;
    desk.wait(2.0);
    assert!(desk.scene().tick > tick);
}

#[test]
fn every_brick_and_drop_of_the_campaign_has_a_sound_of_its_own() {
    use prismfall::content::{Rules, Seed, Setup, rules::Nature};
    let (rules, sounds) =
        (Rules::of(&Setup::new(Mode::Breaker, Seed(1))).unwrap(), Sound::load_all().unwrap());
    let bricks = rules
        .bricks
        .unwrap()
        .legend
        .into_values()
        .filter(|brick| !matches!(brick.nature, Nature::Portal(_)));
    for look in bricks
        .map(|brick| brick.look)
        .chain(rules.items.unwrap().drops.iter().map(|drop| drop.look))
    {
        assert!(sounds.iter().any(|(_, sound)| sound.subject == Some(look)), "{look:?}");
    }
}
