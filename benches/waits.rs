//! What a player waits for outside play. `cargo bench --bench waits -- DIR` names a folder of level
//! sets to use in place of the game's own.

use std::{env, fs, hint::black_box, path::PathBuf, time::Duration};

use anyhow::Context;
use prismfall::{
    bot::{Bot, Skill},
    content::{Mode, Outside, Rules, Seed, Setup, levels::library},
    editor::Project,
    replay::{self, Recorder, Replay},
    sim::{Inputs, Match},
    storage::{EntryId, KeptRun, Store},
    timing::Samples,
};

const STORED_REPLAYS: usize = 1000;

fn time<T>(what: &str, mut work: impl FnMut() -> T) {
    let median = Samples::take(15, Duration::from_secs(3), || _ = black_box(work())).median();
    println!("{:>9.1} ms  {what}", median.as_secs_f64() * 1e3);
}

fn main() -> anyhow::Result<()> {
    let named = env::args().skip(1).find(|it| !it.starts_with('-'));
    let data = tempfile::tempdir()?;
    let mut store = Store::open(Some(data.path().to_owned()));
    levels(named.unwrap_or("assets/worlds".into()).into(), &mut store)?;
    replays(&mut store)
}

fn levels(folder: PathBuf, store: &mut Store) -> anyhow::Result<()> {
    let found = library::search([folder.clone()]);
    time(&format!("the browser, with {} sets", found.len()), || library::search([folder.clone()]));

    let sets = found.iter().filter_map(|it| Some((it.set.as_ref().ok()?.levels.len(), &it.path)));
    let (levels, largest) = sets.max().context("the folder has no level set")?;
    // A copy, because it is about to be saved.
    let path = &store.path("").unwrap_or_default().join(largest.file_name().unwrap_or_default());
    fs::copy(largest, path)?;
    time(&format!("the editor, opening {levels} levels"), || Project::open(store, path).unwrap());
    let mut project = Project::open(store, path)?;
    time("the editor, starting a test play", || project.to_play().unwrap());
    time("the editor, saving", || project.save(store).unwrap());
    Ok(())
}

/// A whole campaign of Fusion, but for its last second.
fn long_run(setup: Setup, rules: &Rules) -> Replay {
    let (mut game, mut bot) =
        (Match::new(setup, rules), Bot::new(Skill::Average, setup.seed, rules));
    let mut recorder = Recorder::new(setup, Outside::Nothing, rules);
    while !(setup.ends_with(game.stage()) && game.scene().figures.is_cleared) {
        let input = bot.input(&mut game);
        recorder.tick(&mut game, input);
    }
    recorder.replay(&mut game)
}

fn replays(store: &mut Store) -> anyhow::Result<()> {
    let setup = Setup { practice: true, ..Setup::new(Mode::Fusion, Seed(2002)) };
    time("starting a run", || {
        Match::new(setup, &Rules::of(&setup).unwrap()).tick(Inputs::default())
    });
    let rules = Rules::of(&setup)?;
    let run = long_run(setup, &rules);
    time(&format!("verifying {:.0} s of Fusion", run.ticks().seconds()), || run.verify().unwrap());
    time("continuing it, at the end of its last stage", || {
        run.clone().resume(&rules, &|_| true).unwrap()
    });

    let folder = store.path("replays").context("there is no data folder")?;
    fs::create_dir_all(&folder)?;
    let original = folder.join("0.replay");
    replay::save(&original, &run)?;
    for copy in 1..STORED_REPLAYS {
        fs::hard_link(&original, folder.join(format!("{copy}.replay")))?;
    }
    let first_page = || {
        store
            .replays()
            .iter()
            .take(10)
            .map(|it| replay::peek(&it.path).unwrap())
            .collect::<Vec<_>>()
    };
    time(&format!("listing {STORED_REPLAYS} replays"), first_page);
    time("saving a run among them, off the thread that draws", || {
        store.keep(KeptRun {
            id: EntryId(1),
            replay: run.clone(),
            entry: None,
            bookmark: None,
            replaces: None,
        })
    });
    Ok(())
}
