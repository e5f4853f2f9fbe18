use std::fs;

use prismfall::storage::{
    Bookmark, Bookmarks, Entry, EntryId, KeptRun, MOST_UNFINISHED, Scores, Store,
};

use super::*;

fn kept(id: u32, replay: &Replay) -> KeptRun {
    KeptRun { id: EntryId(id), replay: replay.clone(), entry: None, bookmark: None, replaces: None }
}

fn entry(id: u32, score: u64) -> Option<Entry> {
    Some(Entry { id: EntryId(id), ..crate::storage::entry(score) })
}

fn bookmark(id: u32) -> Option<Bookmark> {
    Some(Bookmark {
        run: EntryId(id),
        mode: Mode::Breaker,
        is_scored: true,
        earns_medals: false,
        speed_percent: 100,
    })
}

#[test]
fn the_latest_twenty_are_kept_with_those_in_a_table_pinned_unfinished_or_put_there_by_the_player() {
    let (folder, replay) = (tempfile::tempdir().unwrap(), short());
    let mut store = Store::open(Some(folder.path().into()));
    store.keep(KeptRun { entry: entry(0, 5), ..kept(0, &replay) });
    store.keep(KeptRun { bookmark: bookmark(1), ..kept(1, &replay) });
    store.keep(kept(2, &replay));
    let latest = store.replays().into_iter().find(|it| it.run == Some(EntryId(2))).unwrap();
    store.toggle_pin(&latest);
    replay::save(&folder.path().join("replays/fusion-1a2b3c4d.replay"), &replay).unwrap();
    (3..30).for_each(|id| store.keep(kept(id, &replay)));

    let runs: Vec<_> = store.replays().iter().map(|it| it.run.map(|id| id.0)).collect();
    assert!(
        runs.len() == 24
            && [Some(0x1a2b3c4d), Some(0), Some(1), Some(2), Some(29)]
                .iter()
                .all(|it| runs.contains(it))
    );
    assert_eq!(store.take_notices(), []);
}

#[test]
fn nothing_is_deleted_while_the_scores_cannot_be_read() {
    let replay = short();
    for text in [r#"{"version": 99}"#, "torn"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("scores.json"), text).unwrap();
        Store::open(Some(folder.path().into())).load::<Scores>();
        let mut store = Store::open(Some(folder.path().into()));
        (0..22).for_each(|id| store.keep(kept(id, &replay)));
        assert_eq!(store.replays().len(), 22);
    }
}

#[test]
fn a_run_has_one_entry_and_one_bookmark_and_replaces_only_the_run_that_it_names() {
    let (folder, replay) = (tempfile::tempdir().unwrap(), short());
    let mut store = Store::open(Some(folder.path().into()));
    let steps = [
        (1, entry(1, 5), bookmark(1), None, vec![1]),
        (1, entry(1, 9), bookmark(1), None, vec![1]),
        (2, None, bookmark(2), None, vec![1, 2]),
        (3, None, bookmark(3), Some(EntryId(1)), vec![2, 3]),
        (3, None, None, None, vec![2]),
    ];
    for (id, entry, bookmark, replaces, expected) in steps {
        store.keep(KeptRun { entry, bookmark, replaces, ..kept(id, &replay) });
        assert_eq!(bookmarked(&mut store), expected);
    }
    assert_eq!(store.load::<Scores>().table(&replay.proof.setup), Vec::from_iter(entry(1, 9)));
}

fn bookmarked(store: &mut Store) -> Vec<u32> {
    store.load::<Bookmarks>().runs.iter().map(|it| it.run.0).collect()
}

#[test]
fn past_the_limit_of_unfinished_runs_the_shortest_is_given_up() {
    let folder = tempfile::tempdir().unwrap();
    let (long, brief) = (short(), record(short().proof.setup, 2.0));
    let mut store = Store::open(Some(folder.path().into()));
    for id in 0..=MOST_UNFINISHED as u32 {
        let replay = if id == 7 { &brief } else { &long };
        store.keep(KeptRun { bookmark: bookmark(id), ..kept(id, replay) });
    }
    let runs = bookmarked(&mut store);
    assert!(runs.len() == MOST_UNFINISHED && !runs.contains(&7));
}

#[test]
fn the_empty_replay_that_an_earlier_version_left_is_cleared_away() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open(Some(folder.path().into()));
    (1..=2).for_each(|id| store.keep(KeptRun { bookmark: bookmark(id), ..kept(id, &short()) }));
    let path = store.replay_of(Mode::Breaker, EntryId(1)).unwrap();
    replay::save(&path, &record(short().proof.setup, 0.0)).unwrap();
    store.tidy();
    assert_eq!((store.replays().len(), bookmarked(&mut store)), (1, vec![2]));
}
