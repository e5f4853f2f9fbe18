use std::path::Path;

use prismfall::sim::{Steer, dice::Dice};
use xxhash_rust::xxh3::xxh3_64;

use super::*;
use crate::determinism::bot_run;

#[test]
fn a_replay_survives_its_file_and_verifies() {
    let (replay, folder) = (short(), tempfile::tempdir().unwrap());
    let path = folder.path().join("a.replay");
    replay::save(&path, &replay).unwrap();
    assert_eq!(
        (replay::peek(&path).unwrap(), &replay::load(&path).unwrap()),
        (replay.label(), &replay)
    );
    let verified = replay.verify().unwrap();
    assert_eq!(
        (verified.ending.hash, verified.other_rules),
        (bot_run(replay.proof.setup, 6).1, false)
    );
}

fn stored(name: &str) -> Replay {
    replay::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/{name}.replay")))
        .unwrap()
}

#[test]
fn a_replay_of_the_first_format_opens_whole_and_can_be_watched_where_its_rules_still_hold() {
    for name in ["breaker", "breaker-classic", "dodge"] {
        let replay = stored(&format!("saves/{name}-1"));
        let verified = replay.verify().unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(verified.other_rules, "{name}");
        let picture = Some(replay.picture_to_watch(&|_| true).unwrap());
        Replay { picture, ..replay }.verify().unwrap();
    }
    let fusion = stored("saves/fusion-1");
    assert!(
        fusion.proof.ending.score > 0 && matches!(fusion.verify(), Err(ReplayError::OtherRules))
    );
}

/// This file is never recorded again, so that it stands for those which players have.
#[test]
fn a_replay_of_the_second_format_shows_what_it_did_when_it_was_made() {
    let (replay, mut scene) = (stored("saves/fusion-2"), Scene::default());
    let mut projector = replay::Projector::new(replay.picture_to_watch(&|_| true).unwrap());
    let mut seen = 0;
    for tick in 0..=replay.ticks().0 {
        projector.show(Ticks(tick), &mut scene).unwrap();
        seen += scene
            .happenings
            .iter()
            .filter(|it| it.cue == prismfall::scene::Cue::BrickBroken)
            .count();
    }
    assert!(
        seen > 0 && seen == scene.figures.totals.bricks as usize && replay.checkpoint.is_some()
    );
    assert_eq!(
        (scene.player().unwrap().look.name(), scene.figures.stage),
        ("ship", Some(Stage(2)))
    );
}

/// These were recorded by `scripts/record-golden-replays`, and hold every platform to the same hashes.
#[test]
fn the_golden_replay_of_each_mode_verifies() {
    let others =
        ["breaker-classic", "dodge-classic", "shooter-classic", "fusion-two", "shooter-two"];
    for name in Mode::ALL.map(Mode::name).into_iter().chain(others) {
        let verified = stored(&format!("replays/{name}")).verify();
        assert!(!verified.unwrap_or_else(|error| panic!("{name}: {error}")).other_rules, "{name}");
    }
}

#[test]
fn a_file_cut_or_changed_at_any_byte_is_refused() {
    let bytes = replay::encode(&short());
    for index in 1..bytes.len() {
        assert!(
            matches!(replay::decode(&bytes[..index]), Err(ReplayError::CutOff)),
            "cut at {index}"
        );
        let mut changed = bytes.clone();
        changed[index] ^= 0x40;
        assert!(replay::decode(&changed).is_err(), "changed at {index}");
    }
}

#[test]
fn a_doctored_replay_is_refused_with_the_cause() {
    let doctorings: [(fn(&mut Replay), &str); 9] = [
        (
            |it| {
                it.proof.inputs.iter_mut().for_each(|it| it.input.0[0].steer = Steer::Stick(127, 0))
            },
            "in second 1",
        ),
        (|it| it.proof.hashes[3].0 ^= 1, "in second 4"),
        (|it| it.proof.ending.score += 1, "stated score"),
        (|it| (it.proof.ending.score, it.picture) = (1, None), "stated score"),
        (|it| (it.proof.rules.0, it.proof.hashes[3].0) = (1, 1), "other rules"),
        (|it| it.proof.hashes.clear(), "damaged"),
        (|it| it.proof.inputs[0].lasts = Ticks(u32::MAX), "24 hours"),
        (|it| it.proof.setup.stage = Stage(0), "no stage 0"),
        (|it| it.picture = record(it.proof.setup, 5.0).picture, "damaged"),
    ];
    let sound = short();
    for (doctor, cause) in doctorings {
        let mut replay = sound.clone();
        doctor(&mut replay);
        let refusal = replay.verify().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_changed_checkpoint_is_refused() {
    let mut replay = record(Setup::new(Mode::Dodge, Seed(1)), 36.0);
    replay.verify().unwrap();
    replay.checkpoint.as_mut().unwrap().clock.now.0 -= 1;
    assert!(matches!(replay.verify(), Err(ReplayError::WrongResult)));
}

fn sealed(version: u16, body: &[u8]) -> Vec<u8> {
    let length = (body.len() as u64).to_le_bytes();
    let bytes = [b"PRISMFALL REPLAY", &version.to_le_bytes()[..], &length, body].concat();
    [&bytes[..], &xxh3_64(&bytes).to_le_bytes()].concat()
}

#[test]
fn a_changed_body_with_a_true_checksum_is_refused_or_is_the_same_run() {
    let sound = record(Setup::new(Mode::Dodge, Seed(1)), 1.5);
    let (bytes, mut dice) = (replay::encode(&sound), Dice::new(Seed(1)));
    for _ in 0..400 {
        let mut body = bytes[26..bytes.len() - 8].to_vec();
        let place = dice.roll(body.len() as u32) as usize;
        body[place] = [0xff, 0, dice.roll(256) as u8][dice.roll(3) as usize];
        _ = replay::decode(&sealed(2, &body)).and_then(|it| it.verify());
    }
    // A file holds its ending twice, so only a change to the proof itself can give it another.
    let plain = postcard::to_stdvec(&sound.proof).unwrap();
    for place in 0..plain.len() {
        let mut changed = plain.clone();
        changed[place] ^= 1;
        let Ok(proof) = postcard::from_bytes(&changed) else { continue };
        if let Ok(verified) = (Replay { proof, ..sound.clone() }).verify() {
            assert_eq!(verified.ending, sound.proof.ending, "byte {place}");
        }
    }
}

#[test]
fn a_small_file_that_would_unpack_to_a_huge_one_is_refused() {
    let sound = short();
    let padded = |zeros: usize| {
        let proof = [postcard::to_stdvec(&sound.proof).unwrap(), vec![0; zeros]].concat();
        let packed = miniz_oxide::deflate::compress_to_vec(&proof, 1);
        let body = postcard::to_stdvec(&(sound.label(), &packed[..], None::<()>, "null")).unwrap();
        replay::decode(&sealed(2, &body))
    };
    assert!(padded(1 << 20).is_ok() && matches!(padded(80 << 20), Err(ReplayError::Damaged)));
    // The first format's header, no inputs, and a hash for each second of a day, or one more.
    let with_hashes = |count: usize| {
        let rest = postcard::to_stdvec(&(0u8, vec![0u64; count], replay::Ending::default()));
        replay::decode(&sealed(1, &[&[1, 0, 0, 0, 1, 1, 0, 0][..], &rest.unwrap()].concat()))
    };
    assert!(
        with_hashes(86_400).is_ok() && matches!(with_hashes(86_401), Err(ReplayError::Damaged))
    );
}
