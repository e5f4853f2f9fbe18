use std::{fs, path::Path};

use bevy::prelude::*;
use prismfall::{
    content::{
        FormationFile, Mode, Outside, Rules, Seed, Setup,
        levels::{BRICKS, DROPS, EMPTY, LevelSet, lbreakout::Misfit},
    },
    editor::{Brush, Document, Edit, Kind, Layer, Project, time_to_clear},
    sim::dice::Dice,
    storage::Store,
};
use tempfile::TempDir;

use crate::levels::lbreakout;

fn store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(Some(folder.path().into()));
    (folder, store)
}

fn brick(symbol: u8) -> Brush {
    Brush { layer: Layer::Bricks, symbol }
}

fn paint(document: &mut Document, cell: (u32, u32), brush: Brush) {
    assert!(document.edit(Edit::Paint { cell: cell.into(), brush, mirrored: false }, false));
}

fn rows(document: &Document) -> Vec<String> {
    document.sheet().to_level().unwrap().bricks.rows().map(String::from).collect()
}

fn world(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/{name}.ron"))
}

fn any_edit(dice: &mut Dice) -> Edit {
    let (cell, mirrored) = (UVec2::new(dice.roll(16), dice.roll(20)), dice.roll(2) == 0);
    let (layer, symbols) = [(Layer::Bricks, BRICKS), (Layer::Drops, DROPS)][dice.roll(2) as usize];
    let symbol = if dice.roll(4) == 0 { EMPTY } else { *dice.pick(symbols.as_bytes()).unwrap() };
    let (brush, title) = (Brush { layer, symbol }, dice.roll(3).to_string().into());
    match dice.roll(14) {
        0 => Edit::Flip,
        1 => Edit::AddLevel,
        2 => Edit::CopyLevel,
        3 | 4 => Edit::RemoveLevel,
        5 => Edit::MoveLevel(dice.roll(7) as isize - 3),
        6 => Edit::NameSet(title),
        7 => Edit::NameLevel(title),
        8 => Edit::NameAuthor(title),
        9 => Edit::Fill { cell, brush, mirrored },
        _ => Edit::Paint { cell, brush, mirrored },
    }
}

#[test]
fn any_sequence_of_edits_undone_gives_the_start_and_redone_the_end() {
    let (_folder, mut store) = store();
    let worlds = prismfall::content::files::names("worlds", ".ron");
    for seed in 0..60 {
        let mut dice = Dice::new(Seed(seed));
        let mut document = match worlds.get(seed as usize % 8) {
            Some(name) => {
                Project::open(&mut store, &world(&format!("worlds/{name}"))).unwrap().document
            }
            None => Project::fresh(&store, Kind::Levels, "new").document,
        };
        let start = document.work().clone();
        for _ in 0..dice.roll(80) {
            match dice.roll(8) {
                0 => _ = document.undo(),
                1 => _ = document.redo(),
                2 => document.leaf(dice.roll(5) as isize - 2),
                _ => _ = document.edit(any_edit(&mut dice), dice.roll(3) == 0),
            }
        }
        while document.redo() {}
        let end = document.work().clone();
        while document.undo() {}
        assert_eq!(*document.work(), start, "seed {seed}");
        while document.redo() {}
        assert_eq!(*document.work(), end, "seed {seed}");
    }
}

#[test]
fn fill_stops_at_other_bricks_mirror_paints_both_sides_and_flip_turns_the_level_round() {
    let mut document = Project::fresh(&store().1, Kind::Levels, "new").document;
    for cell in [(2, 0), (1, 1), (0, 1)] {
        document.edit(Edit::Paint { cell: cell.into(), brush: brick(b'E'), mirrored: true }, true);
    }
    document.edit(Edit::Fill { cell: UVec2::ZERO, brush: brick(b'd'), mirrored: false }, false);
    assert_eq!(rows(&document), ["ddE........E..", "EE..........EE"]);
    document.edit(Edit::Flip, false);
    assert_eq!(rows(&document)[0], "..E........Edd");
    assert!(document.undo() && document.undo() && document.undo() && !document.undo());
}

#[test]
fn a_saved_set_is_read_back_the_same_and_one_that_makes_no_sense_is_not_saved() {
    let (folder, mut store) = store();
    for name in prismfall::content::files::names("worlds", ".ron") {
        let (source, copy) = (world(&format!("worlds/{name}")), folder.path().join("copy.ron"));
        fs::copy(&source, &copy).unwrap();
        let mut project = Project::open(&mut store, &copy).unwrap();
        project.save(&mut store).unwrap();
        assert_eq!(LevelSet::load(&copy).unwrap(), LevelSet::load(&source).unwrap());

        project.document.edit(Edit::AddLevel, false);
        paint(&mut project.document, (0, 0), brick(b'O'));
        assert_eq!(
            project.save(&mut store).unwrap_err().to_string(),
            "level 2: portals `O` come in a pair"
        );
        assert_eq!(LevelSet::load(&copy).unwrap().levels.len(), 12);
    }
}

const COMMENTED: &str = r#"// A set for the café. Version 3.
(
  title: "A title that goes on for far more than forty characters", // the set
  levels: [ // two of them
    // The first is easy.
    (title: "One", par: 60, bricks: [
        "dddd", // roof
        /* walls */ "d..d"
    ]), // end of one
    Level(
      // The second sways.
      title: r"Two",
      bricks: ["ab..", "..cc",],
      sways: [(rows: (0, 0), reach: 1, /* seconds */ period: 4)] // slowly
    ) // end of two
  ],
) // The end
"#;

/// The file's text once these edits have been made to it and saved.
fn saved_after(bytes: &[u8], edit: impl FnOnce(&mut Document)) -> String {
    let (folder, mut store) = store();
    let path = folder.path().join("mine.ron");
    fs::write(&path, bytes).unwrap();
    let mut project = Project::open(&mut store, &path).unwrap();
    edit(&mut project.document);
    // Through a draft, as after a crash.
    project.drafting()(&mut store);
    let mut project = Project::open(&mut store, &path).unwrap();
    assert_eq!(project.save(&mut store).unwrap(), None, "the text could not be kept");
    fs::read_to_string(path).unwrap()
}

#[test]
fn saving_changes_only_what_was_edited() {
    for text in [COMMENTED.to_owned(), COMMENTED.replace('\n', "\r\n")] {
        assert_eq!(saved_after(text.as_bytes(), |_| {}), text);
        let painted = saved_after(text.as_bytes(), |it| paint(it, (1, 1), brick(b'E')));
        assert_eq!(painted, text.replace("d..d", "dE.d"));
    }
    assert_eq!(saved_after(&encoding_rs::WINDOWS_1252.encode(COMMENTED).0, |_| {}), COMMENTED);

    let moved = saved_after(COMMENTED.as_bytes(), |it| _ = it.edit(Edit::MoveLevel(1), false));
    let order = ["second sways", "end of two", "first is easy", "roof", "end of one", "The end"];
    assert!(order.map(|comment| moved.find(comment).unwrap()).is_sorted(), "{moved}");

    let formation = "(rows: [\n  \"yy\", // top\n  // the guard\n  \"T.\", // last\n])";
    let erased = saved_after(formation.as_bytes(), |it| paint(it, (0, 1), brick(EMPTY)));
    assert_eq!(erased, formation.replace("\"T.\", ", ""));
}

#[test]
fn no_sequence_of_edits_that_keeps_the_levels_loses_a_comment() {
    let comments = COMMENTED.lines().filter_map(|line| Some(line.split_once("//")?.1));
    let comments: Vec<_> = comments.chain(["/* walls */", "/* seconds */"]).collect();
    for seed in 0..100 {
        let mut dice = Dice::new(Seed(seed));
        let text = saved_after(COMMENTED.as_bytes(), |document| {
            for _ in 0..dice.roll(30) {
                document.leaf(dice.roll(2) as isize);
                match any_edit(&mut dice) {
                    Edit::RemoveLevel => {}
                    Edit::Paint { brush, .. } | Edit::Fill { brush, .. }
                        if b"OP".contains(&brush.symbol) => {}
                    edit => _ = document.edit(edit, false),
                }
            }
        });
        assert!(comments.iter().all(|comment| text.contains(comment)), "seed {seed}: {text}");
    }
}

#[test]
fn unsaved_work_comes_back_from_its_draft_until_it_is_saved_or_undone() {
    let (_folder, mut store) = store();
    let mut project = Project::fresh(&store, Kind::Levels, "new");
    paint(&mut project.document, (3, 4), brick(b'P'));
    project.drafting()(&mut store);
    assert_ne!(Project::fresh(&store, Kind::Levels, "new").path(), project.path());

    let drafted = Project::drafted(&store).remove(0);
    let mut again = Project::open(&mut store, &drafted).unwrap();
    assert!(again.document.work() == project.document.work() && !again.is_saved());
    paint(&mut again.document, (5, 4), brick(b'P'));
    again.save(&mut store).unwrap();
    assert!(
        Project::drafted(&store).is_empty()
            && Project::open(&mut store, &drafted).unwrap().is_saved()
    );
}

#[test]
fn neither_saving_nor_exporting_destroys_what_something_else_has_written() {
    let (_folder, mut store) = store();
    let mut project = Project::fresh(&store, Kind::Levels, "new");
    paint(&mut project.document, (0, 0), brick(b'd'));
    assert_eq!(
        [project.save(&mut store).unwrap(), project.save(&mut store).unwrap()],
        [None, None]
    );
    let first_export = project.export(&store).unwrap().path;
    paint(&mut project.document, (1, 0), brick(b'd'));
    assert_ne!(project.export(&store).unwrap().path, first_export);

    project.drafting()(&mut store);
    fs::write(project.path(), "a text edit with a typo").unwrap();
    let mut project = Project::open(&mut store, project.path()).unwrap();
    let copy = project.save(&mut store).unwrap().unwrap();
    assert_eq!(fs::read_to_string(copy).unwrap(), "a text edit with a typo");
    assert_eq!(LevelSet::load(project.path()).unwrap().levels[0].breakable_bricks(), 2);
}

#[test]
fn an_lbreakout_set_is_saved_as_ours_and_exported_equal_without_touching_its_file() {
    let (folder, mut store) = store();
    // No name on Windows ends in a dot.
    let name = if cfg!(windows) { "T.C.S" } else { "T.C.S." };
    let (source, text) =
        (folder.path().join(name), lbreakout(&["ddE..*#@xyz!v.", ".............."]));
    fs::write(&source, &text).unwrap();
    let mut project = Project::open(&mut store, &source).unwrap();
    project.save(&mut store).unwrap();
    let export = project.export(&store).unwrap();
    for path in [project.path(), &export.path.unwrap()] {
        assert_eq!(LevelSet::load(path).unwrap(), LevelSet::load(&source).unwrap());
    }
    assert!(
        project.path().ends_with(format!("levels/{name}.ron"))
            && fs::read_to_string(&source).unwrap() == text
    );
}

#[test]
fn an_export_leaves_out_what_does_not_fit_and_says_why() {
    let (folder, mut store) = store();
    let levels = [
        r#"(title: "Café", par: 9, bricks: ["dddddddddddddd"])"#,
        r#"(title: "", bricks: ["ddd"])"#,
        r#"(title: "", bricks: ["Q............L"])"#,
        r#"(title: "", bricks: ["dddddddddddddd"], sways: [(rows: (0, 0), reach: 1, period: 2)])"#,
        r#"(title: "", bricks: [".............."], boss: "geode")"#,
        r#"(title: "Стена", bricks: ["dddddddddddddd"])"#,
    ];
    let path = folder.path().join("mixed.ron");
    fs::write(&path, format!("(title: \"\", levels: [{}])", levels.join(","))).unwrap();
    let export = Project::open(&mut store, &path).unwrap().export(&store).unwrap();
    use Misfit::*;
    assert_eq!(export.misfits, [(2, Size), (3, OwnBricks), (4, Sways), (5, Boss)]);
    let path = export.path.unwrap();
    let written = LevelSet::load(&path).unwrap().levels;
    assert_eq!((written.len(), written[0].breakable_bricks()), (2, 14));
    // LBreakoutHD shows UTF-8, and takes no byte-order mark.
    let text = fs::read_to_string(path).unwrap();
    assert!(text.starts_with("Version") && text.contains("\nCafé\n") && text.contains("\nСтена\n"));
}

#[test]
fn a_formation_is_drawn_saved_read_and_timed() {
    let (_folder, mut store) = store();
    let rules = Rules::of(&Setup::new(Mode::Fusion, Seed(1))).unwrap();
    let (legend, sectors) = (rules.bricks.unwrap().legend, rules.siege.unwrap().sectors);
    let mut symbols: Vec<_> = legend.keys().chain(sectors[0].turrets.keys()).copied().collect();
    symbols.retain(|&symbol| !FormationFile::SYMBOLS.contains(symbol));
    assert!(symbols.is_empty(), "{symbols:?}");
    for (_, formation) in sectors.iter().flat_map(|sector| sector.formations.iter()) {
        FormationFile::try_from(formation.clone()).unwrap();
    }

    let mut project = Project::fresh(&store, Kind::Formation, "new");
    assert!(project.to_play().unwrap_err().contains("nothing to break"));
    paint(&mut project.document, (6, 1), brick(b'T'));
    paint(&mut project.document, (7, 1), brick(b'Y'));
    project.save(&mut store).unwrap();
    let outside = Outside::load(project.path()).unwrap();
    assert_eq!(outside, Project::open(&mut store, project.path()).unwrap().to_play().unwrap());
    assert!((3.0..120.0).contains(&time_to_clear(&outside, || true).unwrap().unwrap().seconds()));
}

#[test]
fn the_bot_takes_longer_over_a_harder_level() {
    let [easy, hard] = [b'd', b'c'].map(|symbol| {
        let mut project = Project::fresh(&store().1, Kind::Levels, "new");
        (0..14).for_each(|x| paint(&mut project.document, (x, 12), brick(symbol)));
        time_to_clear(&project.to_play().unwrap(), || true).unwrap().unwrap()
    });
    assert!(easy < hard);
}

#[test]
#[ignore = "needs LBREAKOUT_SETS"]
fn every_set_of_a_folder_is_equal_once_exported_and_read_again() {
    let (_folder, mut store) = store();
    let paths =
        prismfall::storage::disk::files_of(std::env::var("LBREAKOUT_SETS").unwrap().as_ref());
    assert!(!paths.is_empty());
    for path in paths {
        let export = Project::open(&mut store, &path).unwrap().export(&store).unwrap();
        assert_eq!(LevelSet::load(&export.path.unwrap()).unwrap(), LevelSet::load(&path).unwrap());
    }
}

#[test]
fn the_first_formats_of_what_the_editor_writes_still_open() {
    let saved = |name| Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves").join(name);
    let set = LevelSet::load(&saved("levels-1.ron")).unwrap();
    let level = &set.levels[0];
    assert_eq!((set.title.as_str(), level.author.as_str()), ("Gatehouse", "Prismfall"));
    assert_eq!(
        (level.breakable_bricks(), level.drops.cells().count(), level.sways.len()),
        (6, 2, 1)
    );
    let exported = LevelSet::load(&saved("lbreakout-1")).unwrap();
    assert_eq!(
        (exported.levels[0].breakable_bricks(), exported.levels[0].drops.cells().count()),
        (16, 6)
    );
    assert_eq!(
        FormationFile::load(&saved("formation-1.ron")).unwrap().formation().cells().count(),
        8
    );
}
