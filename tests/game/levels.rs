//! Reading level sets, in both formats.

use std::{fs, path::Path};

use bevy::math::UVec2;
use prismfall::content::{
    Mode, Rules, Seed, Setup,
    levels::{BRICKS, DROPS, LevelSet, library},
};

/// A set in LBreakout's format, of levels that have one row each.
pub fn lbreakout(rows: &[&str]) -> String {
    let level = |(index, row): (usize, &&str)| {
        let (empty, bonus) = ("..............\n".repeat(17), "b.............\n");
        format!("Level:\nA. Uthor\n# {index}\nBricks:\n{row}\n{empty}Bonus:\n{bonus}{empty}")
    };
    format!("Version: 1.00\n{}", rows.iter().enumerate().map(level).collect::<String>())
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Result<LevelSet, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    LevelSet::load(&folder.path().join(name)).map_err(|error| error.to_string())
}

const ROWS: [&str; 3] = ["#defghijk*!abc", "EEE###@@@.....", "vxyzFK........"];

#[test]
fn both_formats_give_the_same_levels() {
    let theirs = read("P.I.T.A.", lbreakout(&ROWS[..1])).unwrap();
    let rows = |first| format!("[\"{first}\", {}]", "\"..............\",".repeat(17));
    let ours = format!(
        "(title: \"P.I.T.A.\", levels: [(title: \"# 0\", author: \"A. Uthor\", bricks: {}, drops: {})])",
        rows(ROWS[0]),
        rows("b.............")
    );
    assert_eq!(read("set.RON", ours).unwrap(), theirs);
    assert_eq!(theirs.levels[0].drops.cells().collect::<Vec<_>>(), [(UVec2::ZERO, b'b')]);
}

#[test]
fn a_level_with_nothing_to_break_is_counted_and_passed_over() {
    let set = read("set", lbreakout(&ROWS)).unwrap();
    assert_eq!(set.levels.len(), 3);
    assert_eq!(set.playable().map(|level| level.breakable_bricks()).collect::<Vec<_>>(), [13, 6]);
    assert!(
        read("set", lbreakout(&ROWS[1..2]))
            .unwrap_err()
            .contains("no level with anything to break")
    );
}

#[test]
fn a_set_as_people_save_it_reads_like_a_clean_one() {
    let clean = lbreakout(&ROWS);
    let variants = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        format!("\n{}\n \n", clean.replace("Level:", "\n\nLevel:")),
        clean.replace('\n', " \t\n"),
        clean.replace("....\n", "....x#\n"),
        clean
            .replace("Level:", "LEVEL:")
            .replace("Bricks:", "bricks:")
            .replace("Bonus:", "bONUS:")
            .replace("Version", "version"),
        clean.replace("Version: 1.00\n", "").trim_end().to_owned(),
    ];
    for variant in variants {
        assert_eq!(read("set", &variant), read("set", &clean), "{:?}", &variant[..60]);
    }
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    let clean = lbreakout(&ROWS);
    let ours = |level: &str| format!("(\ntitle: \"\",\nlevels: [(title: \"T\",\n{level}\n)],\n)");
    let mistakes = [
        (
            "set",
            clean.replace("EEE###@@@.....", "EEE"),
            "line 47: this row has 3 cells, and needs 14",
        ),
        ("set", clean.replace("EEE###", "EEu###"), "line 47: 'u' in column 3 is no known brick"),
        ("set", clean.replace("EEE###", "QEE###"), "line 47: 'Q' in column 1 is no known brick"),
        ("set", clean.replacen("\nb...", "\nZ...", 1), "line 25: 'Z' in column 1 is no known drop"),
        (
            "set",
            clean.lines().take(100).collect::<Vec<_>>().join("\n"),
            "line 100: the file ends here",
        ),
        ("set", clean.replacen("Bonus:", "Extras:", 1), "line 24: expected \"Bonus:\""),
        (
            "set",
            clean.replace("EEE###", &"E".repeat(300)),
            "line 47: this row is longer than the limit",
        ),
        (
            "set.ron",
            ours("bricks: [\n\"dd\",\n\"d\",\n\"dd\"]"),
            "line 6: this row has 1 cells, and needs 2",
        ),
        ("set.ron", ours("bricks: [\"du\"]"), "line 4: 'u' in column 2"),
        (
            "set.ron",
            ours("bricks: [\"dO\"]"),
            "line 5: the level \"T\" that ends here: portals `O` come in a pair",
        ),
        ("set.ron", ours("bricks: [\"dd\"], drops: [\"b\"]"), "its drops are 1 x 1"),
        ("set.ron", ours("bricks: [\"d\"], boss: \"nobody\""), "no boss is named"),
        (
            "set.ron",
            ours("bricks: [\"d\"], sways: [(rows: (0, 0), reach: NaN, period: 2)]"),
            "a sway needs",
        ),
        ("set.ron", ours(&format!("bricks: [{}]", "\"d\",".repeat(257))), "limit of 256 x 256"),
        ("set.ron", ours(&format!("bricks: [\"{}\"]", "d".repeat(257))), "limit of 256 x 256"),
        ("set", "x".repeat(17 << 20), "limit of 16 MiB"),
    ];
    for (name, text, cause) in mistakes {
        let error = read(name, text).unwrap_err();
        assert!(error.contains(cause), "{error}, not {cause}");
    }
}

#[test]
fn a_title_is_plain_text_in_its_single_byte_encoding() {
    let (before, after) =
        lbreakout(&ROWS).split_once("# 0").map(|(a, b)| (a.to_owned(), b.to_owned())).unwrap();
    let set = read(
        "set",
        [before.as_bytes(), b"F\xe9e \x1b[31m<b>{ $x }\x07", after.as_bytes()].concat(),
    )
    .unwrap();
    assert_eq!(set.levels[0].title.shown(), "Fée [31m<b>{ $x }");
}

#[test]
fn a_name_reads_the_same_in_utf_8_and_in_windows_1252() {
    let names = "José|Müller|Åke|Søren|Ñandú|François|Œuvre|Þór|ß|É|à|ÄÖÜ|Côte d’Azur|© 2003|½ way|\
        Große Straße|Äöü|São João|naïve café|¡Olé!|£5|°|Ärger¨|ÇA|èéê|Jyväskylä|Curaçao|Ægir|µ|«Mur»";
    for name in names.split('|') {
        let text = lbreakout(&ROWS).replace("A. Uthor", name);
        let sets = [text.as_bytes(), &encoding_rs::WINDOWS_1252.encode(&text).0]
            .map(|it| read("set", it).unwrap());
        assert_eq!(sets.each_ref().map(|set| set.levels[0].author.as_str()), [name; 2]);
        assert_eq!(sets[0].fingerprint(), sets[1].fingerprint());
    }
}

#[test]
fn a_set_in_another_encoding_knows_the_fingerprint_that_it_had_when_read_as_windows_1252() {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    for (name, encoding) in
        [("Алексей Иванов", WINDOWS_1251), ("さくらのかべ", SHIFT_JIS), ("°°°", WINDOWS_1252)]
    {
        let bytes = encoding.encode(&lbreakout(&ROWS).replace("A. Uthor", name)).0.into_owned();
        let before =
            LevelSet::from_lbreakout("set".as_ref(), &WINDOWS_1252.decode(&bytes).0).unwrap();
        let now = read("set", bytes).unwrap();
        let mut known = now.former_fingerprints().chain([now.fingerprint()]);
        assert!(known.any(|it| it == before.fingerprint()), "{name}");
    }
}

#[test]
fn a_long_title_is_read_whole_shown_short_and_keeps_the_fingerprint_of_its_start() {
    let titled = |title: &str| read("set", lbreakout(&ROWS).replace("# 0", title)).unwrap();
    let (long, start) = (titled(&"x".repeat(90)), titled(&"x".repeat(40)));
    let title = &long.levels[0].title;
    assert_eq!((title.as_str().len(), title.shown()), (90, "x".repeat(40) + "…"));
    assert_eq!(long.fingerprint(), start.fingerprint());
}

#[test]
fn a_search_lists_each_set_once_and_keeps_the_broken_ones_to_explain() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("b", lbreakout(&ROWS)),
        ("copy", lbreakout(&ROWS)),
        ("A", "junk".into()),
        (".hidden", "junk".into()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let found = library::search([folder.path().to_owned(), folder.path().join("missing")]);
    let summary: Vec<_> = found
        .iter()
        .map(|it| (it.path.file_name().unwrap().to_str().unwrap(), it.set.is_ok()))
        .collect();
    assert_eq!(summary, [("A", false), ("b", true)]);
}

#[test]
fn the_campaign_has_five_worlds_of_twelve_with_a_boss_last_and_few_bad_drops() {
    let rules = Rules::of(&Setup::new(Mode::Breaker, Seed(1))).unwrap();
    let (stops, drops) = (rules.campaign.unwrap().stops, rules.items.unwrap().drops);
    assert!(
        BRICKS.chars().all(|symbol| rules.bricks.as_ref().unwrap().legend.contains_key(&symbol))
    );
    assert!(DROPS.chars().all(|symbol| drops.iter().any(|drop| drop.symbol == Some(symbol))));
    assert_eq!(stops.len(), 60);
    for (number, stop) in (1..).zip(stops.iter()) {
        assert_eq!(
            (
                stop.level.boss.is_some(),
                Setup::new(Mode::Breaker, Seed(1)).ends_with(prismfall::content::Stage(number)),
                stop.level.bricks.size().x
            ),
            (number % 12 == 0, number % 12 == 0, 14)
        );
    }
    let placed: Vec<_> = stops.iter().flat_map(|stop| stop.level.drops.cells()).collect();
    let is_bad =
        |symbol: u8| drops.iter().any(|drop| drop.bad && drop.symbol == Some(symbol.into()));
    assert!(placed.iter().filter(|&&(_, symbol)| is_bad(symbol)).count() * 10 < placed.len());
    assert!(
        rules
            .bosses
            .unwrap()
            .kinds
            .values()
            .all(|boss| boss.phases.len() >= 3 && !boss.parts.is_empty())
    );
}

/// Other people's sets are not part of the project. Name a folder of them in `LBREAKOUT_SETS`.
#[test]
#[ignore = "needs LBREAKOUT_SETS"]
fn the_expert_wins_every_set_of_a_folder_with_no_level_over_ten_minutes() {
    use rayon::prelude::*;
    let folder = std::env::var("LBREAKOUT_SETS").unwrap();
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort_by_key(|path| std::cmp::Reverse(fs::metadata(path).unwrap().len()));
    assert!(!paths.is_empty());
    paths.par_iter().with_max_len(1).for_each(|path| {
        let stated = fs::read(path)
            .unwrap()
            .split(|&byte| byte == b'\n')
            .filter(|line| line.starts_with(b"Level:"))
            .count();
        let (folder, name) = (path.parent().unwrap(), path.file_name().unwrap().to_str().unwrap());
        let ask =
            |arguments: String| crate::command_line::json(Path::new(folder), &arguments).remove(0);
        let (contents, run) = (
            ask(format!("check {name}")),
            ask(format!("simulate breaker --levels {name} --practice --bot expert")),
        );
        assert_eq!(contents["levels"], stated, "{name}");
        assert_eq!(
            (&run["outcome"], &run["stages_cleared"]),
            (&"won".into(), &contents["playable"]),
            "{name}"
        );
        let longest = run["stage_seconds"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|it| it.as_u64())
            .max()
            .unwrap();
        assert!(longest <= 600, "{name} has a level of {longest} s");
    });
}

#[test]
fn rows_in_place_of_bricks_is_a_mistake_in_a_level_and_not_a_formation() {
    let text = "(title: \"Set\", levels: [\n(title: \"One\", rows: [\"dd\"])])";
    let error = read("set.ron", text).unwrap_err();
    assert!(error.contains("line 2") && error.contains("rows"), "{error}");
}
