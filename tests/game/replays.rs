use std::path::Path;

use prismfall::{
    content::{Mode, Outside, Rules, Seed, Setup, Stage},
    replay::{self, Proof, Recorder, ReplayError},
    sim::{Match, Steer},
    units::Ticks,
};

use crate::determinism::bot_run;

fn proof() -> Proof {
    let setup = Setup::new(Mode::Breaker, Seed(3));
    let rules = Rules::of(&setup).unwrap();
    let (mut game, mut recorder) =
        (Match::new(setup, &rules), Recorder::new(setup, Outside::Nothing, &rules));
    bot_run(setup, 6).0.into_iter().for_each(|input| recorder.tick(&mut game, input));
    recorder.finish(&mut game)
}

#[test]
fn a_replay_survives_its_file_and_verifies() {
    let proof = proof();
    assert_eq!(replay::decode(&replay::encode(&proof)).unwrap(), proof);
    assert_eq!(proof.verify().unwrap().hash, bot_run(proof.setup, 6).1);
}

fn stored(name: &str) -> Proof {
    replay::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/{name}.replay")))
        .unwrap()
}

#[test]
fn a_replay_of_the_first_format_opens_whole_and_verifies_where_its_rules_still_hold() {
    for name in ["breaker", "breaker-classic", "dodge"] {
        let proof = stored(&format!("saves/{name}-1"));
        assert_eq!(proof.verify().map_err(|error| format!("{name}: {error}")), Ok(proof.ending));
    }
    let fusion = stored("saves/fusion-1");
    assert!(fusion.ending.score > 0 && matches!(fusion.verify(), Err(ReplayError::OtherRules)));
}

/// These were recorded by `scripts/record-golden-replays`, and hold every platform to the same hashes.
#[test]
fn the_golden_replay_of_each_mode_verifies() {
    let others =
        ["breaker-classic", "dodge-classic", "shooter-classic", "fusion-two", "shooter-two"];
    for mode in Mode::ALL.map(Mode::name).into_iter().chain(others) {
        let proof = stored(&format!("replays/{mode}"));
        assert_eq!(proof.verify().map_err(|error| format!("{mode}: {error}")), Ok(proof.ending));
    }
}

#[test]
fn a_file_cut_or_changed_at_any_byte_is_refused() {
    let bytes = replay::encode(&proof());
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
fn a_doctored_proof_is_refused_with_the_cause() {
    let doctorings: [(fn(&mut Proof), &str); 7] = [
        (
            |proof| {
                proof.inputs.iter_mut().for_each(|it| it.input.0[0].steer = Steer::Stick(127, 0))
            },
            "in second 1",
        ),
        (|proof| proof.hashes[3].0 ^= 1, "in second 4"),
        (|proof| proof.ending.score += 1, "stated score"),
        (|proof| (proof.rules.0, proof.hashes[3].0) = (1, 1), "other rules"),
        (|proof| proof.hashes.clear(), "damaged"),
        (|proof| proof.inputs[0].lasts = Ticks(u32::MAX), "24 hours"),
        (|proof| proof.setup.stage = Stage(0), "no stage 0"),
    ];
    let sound = proof();
    for (doctor, cause) in doctorings {
        let mut proof = sound.clone();
        doctor(&mut proof);
        let refusal = proof.verify().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
