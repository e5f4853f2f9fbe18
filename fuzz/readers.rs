//! Gives any bytes to the reader that `READER` names, and uses what it accepts as the game would.

#![no_main]

use std::{env, fs, path::PathBuf, sync::LazyLock};

use libfuzzer_sys::fuzz_target;
use prismfall::{
    content::{Mode, Outside, Rules, Seed, Setup},
    editor::{Edit, Project},
    replay::{self, Projector},
    scene::Scene,
    sim::{Button, Match, TickInput, barrage::Trial},
    storage::{Bookmarks, Editable, Progress, Record, Scores, Store},
    units::Ticks,
};

static SCRATCH: LazyLock<PathBuf> = LazyLock::new(|| env::var_os("SCRATCH").unwrap().into());

fuzz_target!(|bytes: &[u8]| {
    match env::var("READER").unwrap().as_str() {
        "levels" => outside(if bytes.contains(&b'(') { "set.ron" } else { "Set" }, bytes),
        "patterns" => outside("pattern.xml", bytes),
        "replays" => replay(bytes),
        "saves" => saves(bytes),
        other => panic!("there is no reader named {other}"),
    }
});

fn outside(name: &str, bytes: &[u8]) {
    let path = SCRATCH.join(name);
    fs::write(&path, bytes).unwrap();
    let Ok(outside) = Outside::load(&path) else { return };
    if let Outside::Pattern(file) = &outside {
        Trial::of(&file.pattern);
        return;
    }
    let mut store = Store::open(Some(SCRATCH.clone()));
    if let Ok(mut project) = Project::open(&mut store, &path) {
        _ = project.to_play();
        project.document.edit(Edit::Flip, false);
        if name.ends_with(".ron") {
            assert!(!matches!(project.save(&mut store), Ok(Some(_))), "its text was not kept");
        }
    }
    let setup = outside.setup(Setup::new).unwrap();
    let mut game = Match::new(setup, &Rules::with_outside(&setup, &outside).unwrap());
    (0..30).for_each(|_| game.tick(TickInput::from(Button::Fire)));
    game.hash();
}

/// The length and the checksum are put right, or no change would get past them.
fn replay(bytes: &[u8]) {
    const LENGTH: std::ops::Range<usize> = 18..26;
    let mut bytes = bytes.to_vec();
    if let Some(length) = bytes.len().checked_sub(LENGTH.end + 8) {
        bytes.truncate(LENGTH.end + length);
        bytes[LENGTH].copy_from_slice(&(length as u64).to_le_bytes());
        bytes.extend(xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes());
    }
    let Ok(replay) = replay::decode(&bytes) else { return };
    let is_soon = |progress: prismfall::scene::Gauge| progress.value < 30;
    if let Ok(picture) = replay.picture_to_watch(&is_soon) {
        let mut projector = Projector::new(picture);
        for tick in [0, replay.ticks().0 / 2, replay.ticks().0] {
            _ = projector.show(Ticks(tick), &mut Scene::default());
        }
    }
    if replay.ticks() < Ticks(300) {
        _ = replay.verify();
    }
    if let Ok(rules) = replay.check().and_then(|()| replay.proof.load_rules()) {
        _ = replay
            .resume(&rules, &is_soon)
            .map(|mut resumed| resumed.game.tick(TickInput::from(Button::Fire)));
    }
}

/// The game's own settings belong to the desktop, but the same code reads these.
#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Settings {
    sound: Sound,
}

#[derive(Default, serde::Serialize, serde::Deserialize)]
struct Sound {
    music: u8,
    keys: Vec<String>,
}

impl Editable for Settings {
    const FILE: &'static str = "settings.toml";
    const VERSION: i64 = 1;
}

fn saves(bytes: &[u8]) {
    let folder = tempfile::tempdir_in(&*SCRATCH).unwrap();
    fs::create_dir(folder.path().join("drafts")).unwrap();
    for name in [Scores::FILE, Progress::FILE, Bookmarks::FILE, Settings::FILE, "drafts/0.json"] {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let mut store = Store::open(Some(folder.path().to_owned()));
    store.tidy();
    let (mut scores, mut progress) = (Scores::default(), Progress::default());
    store.update(&mut scores, |_| {});
    store.update(&mut progress, |_| {});
    store.update(&mut Bookmarks::default(), |_| {});
    for mode in Mode::ALL {
        let setup = progress.setup(mode, Seed(1));
        setup.check().unwrap();
        scores.table(&setup);
    }
    let settings = store.load_editable::<Settings>();
    store.save_editable(&Settings::default(), &settings);
    Project::drafted(&store);
}
