use std::{fs, path::Path};

use prismfall::{
    content::{Mode, Seed, Setup},
    storage::{Entry, EntryId, Notice, PlayerName, Progress, Scores, Store},
};

fn open(folder: &Path) -> Store {
    Store::open(Some(folder.to_owned()))
}

pub fn entry(score: u64) -> Entry {
    let name = PlayerName::from("Алёшö".to_owned());
    Entry {
        id: EntryId(score as u32),
        name,
        score,
        stages_cleared: 0,
        seconds: 1,
        won: false,
        speed_percent: 100,
    }
}

fn add(store: &mut Store, scores: &mut Scores, score: u64) -> Option<usize> {
    store.update(scores, |scores| scores.add(&Setup::new(Mode::Dodge, Seed(0)), entry(score)))
}

fn table(scores: &Scores) -> Vec<u64> {
    scores.table(&Setup::new(Mode::Dodge, Seed(0))).iter().map(|entry| entry.score).collect()
}

#[test]
fn the_ten_best_survive_a_restart_in_a_folder_of_any_name() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("테스트 Алёшö/data");
    let (mut store, mut scores) = (open(&folder), Scores::default());
    (10..22).for_each(|score| assert_eq!(add(&mut store, &mut scores, score), Some(0)));
    assert_eq!(add(&mut store, &mut scores, 5), None);
    assert_eq!(store.take_notices(), []);
    assert_eq!(table(&open(&folder).load()), (12..22).rev().collect::<Vec<_>>());
    assert_eq!(open(&folder).load::<Scores>(), scores);
}

#[test]
fn a_save_cut_at_any_byte_is_kept_aside_and_the_last_good_copy_loads() {
    let folder = tempfile::tempdir().unwrap();
    let (path, aside) =
        (folder.path().join("scores.json"), folder.path().join("scores.json.damaged-1"));
    add(&mut open(folder.path()), &mut Scores::default(), 77);
    let whole = fs::read(&path).unwrap();
    for damaged in
        (0..whole.len()).map(|length| &whole[..length]).chain([&[0; 300][..], b"{\"version\": 1}"])
    {
        fs::write(&path, damaged).unwrap();
        let mut store = open(folder.path());
        assert_eq!(table(&store.load()), [77]);
        assert_eq!(
            store.take_notices(),
            [Notice::Damaged { file: "scores.json", kept_as: "scores.json.damaged-1".into() }]
        );
        assert_eq!(
            (fs::read(&aside).unwrap(), fs::read(&path).unwrap()),
            (damaged.to_vec(), whole.clone())
        );
        fs::remove_file(&aside).unwrap();
    }
}

#[test]
fn a_second_damaged_file_does_not_replace_the_first() {
    let folder = tempfile::tempdir().unwrap();
    for text in ["first", "second"] {
        fs::write(folder.path().join("scores.json"), text).unwrap();
        add(&mut open(folder.path()), &mut Scores::default(), 1);
    }
    let kept = [1, 2].map(|number| {
        fs::read_to_string(folder.path().join(format!("scores.json.damaged-{number}"))).unwrap()
    });
    assert_eq!(kept, ["first", "second"]);
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let (path, newer) = (folder.path().join("scores.json"), r#"{"version": 99, "ladders": []}"#);
    fs::write(&path, newer).unwrap();
    let mut store = open(folder.path());
    let mut scores = store.load();
    add(&mut store, &mut scores, 5);
    assert_eq!(
        (table(&scores), store.take_notices()),
        (vec![5], vec![Notice::Newer { file: "scores.json" }])
    );
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn copies_of_the_game_that_finish_at_once_keep_every_score() {
    let folder = tempfile::tempdir().unwrap();
    let together = std::sync::Barrier::new(8);
    std::thread::scope(|scope| {
        for score in 1..=8 {
            let (folder, together) = (folder.path(), &together);
            scope.spawn(move || {
                let mut store = open(folder);
                let mut scores = store.load();
                together.wait();
                add(&mut store, &mut scores, score);
            });
        }
    });
    assert_eq!(table(&open(folder.path()).load()), [8, 7, 6, 5, 4, 3, 2, 1]);
}

#[test]
fn where_nothing_can_be_saved_play_goes_on_the_player_is_told_and_the_score_is_saved_later() {
    let home = tempfile::tempdir().unwrap();
    let blocked = home.path().join("in the way");
    fs::write(&blocked, "").unwrap();
    let mut store = open(&blocked.join("data"));
    let mut scores = store.load();
    assert_eq!(add(&mut store, &mut scores, 9), Some(0));
    assert!(matches!(store.take_notices()[..], [Notice::CannotSave { file: "scores.json", .. }]));

    fs::remove_file(&blocked).unwrap();
    add(&mut store, &mut scores, 4);
    assert_eq!(table(&open(&blocked.join("data")).load()), [9, 4]);
}

#[test]
fn a_name_is_one_short_line_of_plain_text() {
    let name = |text: &str| PlayerName::from(text.to_owned());
    assert_eq!(name("  a\nb\x1b[1m{ $x }0123456").as_str(), "ab[1m{ $x }0");
}

/// Files as the first version of each format wrote them. Every later version must open them whole.
#[test]
fn the_first_formats_still_open() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("scores.json"), include_str!("../saves/scores-1.json")).unwrap();
    fs::write(folder.path().join("progress.json"), include_str!("../saves/progress-1.json"))
        .unwrap();
    let mut store = open(folder.path());
    let (scores, progress) = (store.load::<Scores>(), store.load::<Progress>());
    let expected = Entry {
        id: EntryId(7),
        name: "Zoë".to_owned().into(),
        score: 48250,
        stages_cleared: 3,
        seconds: 141,
        won: false,
        speed_percent: 80,
    };
    assert_eq!(scores.table(&progress.setup(Mode::Fusion, Seed(0))), [expected]);
    assert_eq!(progress.furthest_world(), 2);
    assert_eq!(
        (progress.mode, progress.name.as_str(), store.take_notices()),
        (Mode::Dodge, "Zoë", vec![])
    );
}

#[test]
fn a_spare_that_is_the_only_copy_left_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    add(&mut open(folder.path()), &mut Scores::default(), 77);
    fs::remove_file(folder.path().join("scores.json")).unwrap();
    add(&mut open(folder.path()), &mut Scores::default(), 1);
    assert!(
        fs::read_to_string(folder.path().join("scores.json.spare.unused-1"))
            .unwrap()
            .contains("77")
    );
}

#[test]
fn the_second_format_of_progress_and_the_first_of_bookmarks_and_drafts_open_whole() {
    use prismfall::{
        content::{Craft, Stage},
        editor::Project,
        storage::Bookmarks,
    };
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("drafts")).unwrap();
    let files = [
        ("progress.json", include_str!("../saves/progress-2.json")),
        ("continue.json", include_str!("../saves/continue-1.json")),
        ("drafts/0.json", include_str!("../saves/draft-1.json")),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let mut store = open(folder.path());
    let progress = store.load::<Progress>();
    let Setup { stage, craft, two_players, .. } = progress.setup(Mode::Fusion, Seed(0));
    assert_eq!((stage, craft, two_players), (Stage(13), Craft(1), true));
    assert_eq!((progress.journey.phases_met(Stage(2)), progress.journey.found.len()), (3, 2));
    assert_eq!(store.load::<Bookmarks>().runs[0].run, EntryId(7));
    assert_eq!((Project::drafted(&store), store.take_notices()), (vec!["Gate.ron".into()], vec![]));
}

#[test]
fn the_latest_formats_open() {
    use prismfall::{
        editor::Project,
        storage::{Bookmarks, Placement},
    };
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("drafts")).unwrap();
    let files = [
        ("continue.json", include_str!("../saves/continue-2.json")),
        ("window.json", include_str!("../saves/window-1.json")),
        ("drafts/0.json", include_str!("../saves/draft-2.json")),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let mut store = open(folder.path());
    assert_eq!(store.load::<Bookmarks>().runs[1].speed_percent, 80);
    assert_eq!(store.load::<Placement>().position, Some((-1200, 80).into()));
    assert_eq!((Project::drafted(&store), store.take_notices()), (vec!["Gate.ron".into()], vec![]));
}
