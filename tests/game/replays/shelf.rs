use std::fs;

use prismfall::storage::{Bookmark, Bookmarks, Entry, EntryId, KeptRun, Scores, Store};

use super::*;

fn kept(id: u32, replay: &Replay) -> KeptRun {
    KeptRun { id: EntryId(id), replay: replay.clone(), entry: None, bookmark: None }
}

fn entry(id: u32, score: u64) -> Option<Entry> {
    Some(Entry { id: EntryId(id), ..crate::storage::entry(score) })
}

fn bookmark(id: u32, is_scored: bool) -> Option<Bookmark> {
    Some(Bookmark {
        run: EntryId(id),
        mode: Mode::Breaker,
        is_main: is_scored,
        is_scored,
        earns_medals: false,
        speed_percent: 100,
    })
}

#[test]
fn the_latest_twenty_are_kept_with_those_in_a_table_pinned_unfinished_or_put_there_by_the_player() {
    let (folder, replay) = (tempfile::tempdir().unwrap(), short());
    let mut store = Store::open(Some(folder.path().into()));
    store.keep(KeptRun { entry: entry(0, 5), ..kept(0, &replay) });
    store.keep(KeptRun { bookmark: bookmark(1, true), ..kept(1, &replay) });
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
fn a_run_has_one_entry_and_one_bookmark_and_practice_does_not_push_it_aside() {
    let (folder, replay) = (tempfile::tempdir().unwrap(), short());
    let mut store = Store::open(Some(folder.path().into()));
    let steps = [
        (1, entry(1, 5), bookmark(1, true), vec![1]),
        (1, entry(1, 9), bookmark(1, true), vec![1]),
        (2, None, bookmark(2, false), vec![1, 2]),
        (3, None, bookmark(3, true), vec![2, 3]),
        (3, None, None, vec![2]),
    ];
    for (id, entry, bookmark, expected) in steps {
        store.keep(KeptRun { entry, bookmark, ..kept(id, &replay) });
        assert_eq!(
            Vec::from_iter(store.load::<Bookmarks>().runs.iter().map(|it| it.run.0)),
            expected
        );
    }
    assert_eq!(store.load::<Scores>().table(&replay.proof.setup), Vec::from_iter(entry(1, 9)));
}
