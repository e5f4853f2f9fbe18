//! BulletML: what is read, what is refused, and how it flies.

use std::{fs, path::Path};

use bevy::prelude::*;
use prismfall::{
    content::{
        Difficulty, Mode, RuleSet, Seed, Setup, files,
        pattern::{Pattern, PatternFile, SharedPattern},
        rules::Pool,
    },
    scene::Tag,
    sim::barrage::{Barrage, Host, Trial},
};

use crate::{arena::*, command_line::json};

fn document(top: &str, rest: &str) -> String {
    format!("<bulletml>\n<action label=\"top\">\n{top}\n</action>\n{rest}\n</bulletml>")
}

fn fire(direction: (&str, &str), speed: (&str, &str), then: &str) -> String {
    let [direction, speed] = [("direction", direction), ("speed", speed)]
        .map(|(name, (kind, value))| format!("<{name} type=\"{kind}\">{value}</{name}>"));
    format!("<fire>{direction}{speed}<bullet><action>{then}</action></bullet></fire>")
}

/// The gun is 200 px above the player and 200 to its left, so `aim` is 135 degrees.
fn firing_under(setup: Setup, text: &str) -> Arena {
    let mut arena = Arena::calm(setup, |rules| {
        rules.contacts.clear();
        rules.difficulties.values_mut().for_each(|pressure| pressure.bullet_speed = 1.0);
    });
    let (pattern, gun) = (Pattern::read(text).unwrap(), arena.player() + Vec2::new(-200.0, 200.0));
    let mut barrage = arena.game.world_mut().resource_mut::<Barrage>();
    barrage.start(&SharedPattern::from(pattern), Host::Place(gun), 1.0);
    arena.tick(NOTHING);
    arena
}

fn firing(text: &str) -> Arena {
    firing_under(Setup::new(Mode::Shooter, Seed(1)), text)
}

/// Each bullet's direction and speed, in BulletML's own units.
fn flights(arena: &mut Arena) -> Vec<(i32, f32)> {
    let flight = |velocity: Vec2| {
        let degrees = velocity.x.atan2(velocity.y).to_degrees().round() as i32;
        (degrees.rem_euclid(360), (velocity.length() / 1.2).round() / 100.0)
    };
    arena.all(Tag::Bullet).into_iter().map(|bullet| flight(bullet.velocity)).collect()
}

#[test]
fn a_bullet_is_fired_by_each_type_of_direction_and_speed() {
    let shots = [
        (("aim", "10"), ("absolute", "2"), (145, 2.0)),
        (("absolute", "90"), ("sequence", "0.5"), (90, 2.5)),
        (("sequence", "-100"), ("relative", "0.5"), (350, 1.5)),
        (("relative", "20"), ("absolute", "(7 - 1) / 4 * 2 + -1 % 3"), (200, 2.0)),
    ];
    let top: String =
        shots.iter().map(|&(direction, speed, _)| fire(direction, speed, "")).collect();
    let mut arena = firing(&document(&format!("{top}<fire><bullet/></fire>"), ""));
    let expected: Vec<_> = shots.iter().map(|shot| shot.2).chain([(135, 1.0)]).collect();
    assert_eq!(flights(&mut arena), expected);
}

#[test]
fn a_bullet_changes_by_each_type_of_direction_speed_and_acceleration_over_its_term() {
    let change = |outer: &str, inner: &str, kind: &str, value: &str| {
        format!("<{outer}><{inner} type=\"{kind}\">{value}</{inner}><term>20</term></{outer}>")
    };
    // Each starts to the right at 0.5. The flights are those after 10 frames, and after 30.
    let cases = [
        (change("changeDirection", "direction", "absolute", "350"), (40, 0.5), (350, 0.5)),
        (change("changeDirection", "direction", "relative", "40"), (110, 0.5), (130, 0.5)),
        (change("changeDirection", "direction", "sequence", "3"), (120, 0.5), (150, 0.5)),
        (change("changeDirection", "direction", "aim", "15"), (120, 0.5), (150, 0.5)),
        (change("changeSpeed", "speed", "absolute", "1.5"), (90, 1.0), (90, 1.5)),
        (change("changeSpeed", "speed", "relative", "2"), (90, 1.5), (90, 2.5)),
        (change("changeSpeed", "speed", "sequence", "0.01"), (90, 0.6), (90, 0.7)),
        (change("accel", "horizontal", "absolute", "1"), (90, 1.0), (90, 1.5)),
        (change("accel", "horizontal", "sequence", "-0.1"), (270, 0.5), (270, 1.5)),
        (change("accel", "vertical", "relative", "1"), (135, 0.71), (153, 1.12)),
    ];
    for (then, halfway, after) in cases {
        let mut arena =
            firing(&document(&fire(("absolute", "90"), ("absolute", "0.5"), &then), ""));
        for (frames, expected) in [(10.0, halfway), (20.0, after)] {
            arena.run(frames / 60.0, NOTHING);
            assert_eq!(flights(&mut arena), [expected], "{then}");
        }
    }
}

#[test]
fn references_pass_parameters_and_a_bullet_fires_from_its_own_heading_and_vanishes() {
    let child = fire(("relative", "$1"), ("relative", "$2"), "");
    let rest = format!(
        r#"<action label="twice"><repeat><times>$1</times><action>
             <fireRef label="shell"><param>$1 * 45</param></fireRef><wait>6</wait>
           </action></repeat></action>
           <fire label="shell"><direction type="absolute">$1</direction>
             <bulletRef label="burst"><param>-30</param><param>0.25</param></bulletRef></fire>
           <bullet label="burst"><action><wait>12</wait>{child}<vanish/></action></bullet>"#
    );
    let mut arena =
        firing(&document(r#"<actionRef label="twice"><param>2</param></actionRef>"#, &rest));
    assert_eq!(flights(&mut arena), [(90, 1.0)]);
    arena.run(0.1, NOTHING);
    assert_eq!(flights(&mut arena), [(90, 1.0); 2]);
    arena.run(0.3, NOTHING);
    assert_eq!(flights(&mut arena), [(60, 1.25); 2]);
}

/// The expected flights are those of libbulletml 0.0.6.
#[test]
fn a_sequence_shot_is_counted_from_the_goal_of_a_change_that_is_not_a_sequence() {
    let cases = [
        ("changeDirection", "direction", "absolute", "30", (40, 2.5)),
        ("changeDirection", "direction", "relative", "30", (220, 2.5)),
        ("changeDirection", "direction", "aim", "30", (175, 2.5)),
        ("changeDirection", "direction", "sequence", "30", (100, 2.5)),
        ("changeSpeed", "speed", "absolute", "3", (100, 3.5)),
        ("changeSpeed", "speed", "relative", "3", (100, 4.5)),
        ("changeSpeed", "speed", "sequence", "3", (100, 2.5)),
    ];
    let first = fire(("absolute", "90"), ("absolute", "2"), "");
    let second = fire(("sequence", "10"), ("sequence", "0.5"), "");
    for (outer, inner, kind, value, expected) in cases {
        let change =
            format!("<{outer}><{inner} type='{kind}'>{value}</{inner}><term>2</term></{outer}>");
        let mut arena = firing(&document(&format!("{first}{change}{second}"), ""));
        assert_eq!(flights(&mut arena)[1], expected, "{change}");
    }
}

/// The expected counts are those of libbulletml 0.0.6 in three frames.
#[test]
fn a_misplaced_element_runs_or_is_ignored_as_in_libbulletml() {
    const SHOT: &str = "<fire><bullet/></fire>";
    let repeat = |inside: String| format!("<repeat><times>3</times>{inside}</repeat>");
    let slow = r#"<fire label="slow"><bullet/><wait>$1</wait></fire>"#;
    let cases = [
        (repeat(format!("<action>{SHOT}</action><vanish/>")), "", 3),
        (repeat(format!("<action>{SHOT}</action><wait>9</wait>")), "", 1),
        (repeat(format!("{SHOT}<action>{SHOT}</action>")), "", 3),
        (format!("<fire><bullet/><wait>9</wait></fire>{SHOT}"), "", 1),
        (format!("<fire><wait>9</wait><bullet/></fire>{SHOT}"), "", 2),
        (
            format!("<fireRef label='slow'><speed>0</speed><param>9</param></fireRef>{SHOT}"),
            slow,
            1,
        ),
        (format!("<fire><bullet><vanish/>{SHOT}</bullet></fire>"), "", 1),
        (
            format!(
                "<changeSpeed><speed>3</speed><term>9</term><wait>9</wait></changeSpeed>{SHOT}"
            ),
            "<wait>9</wait>",
            1,
        ),
    ];
    for (top, rest, expected) in cases {
        let mut arena = firing(&document(&top, rest));
        arena.run(2.0 / 60.0, NOTHING);
        assert_eq!(flights(&mut arena).len(), expected, "{top}");
    }
}

#[test]
fn a_file_of_any_name_is_known_by_its_contents() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("spiral.bml", format!("\u{feff}\n{}", document("<fire><bullet/></fire>", "")), "fired"),
        (
            "set.ron.txt",
            "// Mine\n(title: \"\", levels: [(title: \"\", bricks: [\"d\"])])".into(),
            "levels",
        ),
        ("wall", r#"(rows: ["yy"])"#.into(), "cells"),
    ];
    for (name, text, field) in files {
        fs::write(folder.path().join(name), text).unwrap();
        assert!(json(folder.path(), &format!("check {name}"))[0][field].is_u64(), "{name}");
    }
}

#[test]
fn a_horizontal_pattern_is_turned_to_face_down() {
    let text = document(&fire(("absolute", "270"), ("absolute", "1"), ""), "");
    let text = text.replace("<bulletml>", "<bulletml type=\"horizontal\">");
    assert_eq!(flights(&mut firing(&text)), [(180, 1.0)]);
}

#[test]
fn rank_follows_the_difficulty_and_rand_the_seed() {
    let text = document(&fire(("absolute", "$rand * 360"), ("absolute", "1 + $rank"), ""), "");
    let flight = |difficulty, seed| {
        let rule_set = RuleSet::Standard(difficulty);
        flights(&mut firing_under(
            Setup { rule_set, ..Setup::new(Mode::Shooter, Seed(seed)) },
            &text,
        ))[0]
    };
    assert!(Difficulty::ALL.map(|it| flight(it, 1).1).is_sorted_by(|a, b| a < b));
    let [first, again, other] = [1, 1, 2].map(|seed| flight(Difficulty::Normal, seed).0);
    assert!(first == again && first != other);
}

#[test]
fn a_count_from_rank_is_not_one_short() {
    let text = document(
        "<repeat><times>$rank * 20</times><action><fire><bullet/></fire></action></repeat>",
        "",
    );
    assert_eq!(flights(&mut firing(&text)).len(), 7);
}

#[test]
fn a_faulty_pattern_is_refused_with_its_line_and_cause() {
    let deep = format!("{}{}", "<action>".repeat(70), "</action>".repeat(70));
    let faults = [
        ("<wait>1</fire>", "line 3: broken XML"),
        ("\n<shoot/>", "line 4: <shoot> is no element"),
        ("<speed>1</speed>", "line 3: <speed> cannot be inside <action>"),
        ("\n\n<fireRef label=\"lost\"/>", "line 5: no <fire> has the label \"lost\""),
        ("<wait>2 +* 3</wait>", "line 3: bad expression in <wait>"),
        ("<wait>$speed</wait>", "line 3: bad expression in <wait>"),
        ("<fire><bullet/><bulletRef label=\"lost\"/></fire>", "line 3: no <bullet> has the label"),
        ("<fire><speed>1</speed><speed>1 +</speed><bullet/></fire>", "line 3: bad expression"),
        ("<fire/>", "line 3: <fire> needs a <bullet>"),
        (&fire(("sideways", "0"), ("absolute", "1"), ""), "line 3: <direction> has no type"),
        ("<wait>&outside;</wait>", "line 3: entities are not read"),
        (&deep, "line 3: nested deeper than the limit of 64"),
        (&format!("<wait>{}1</wait>", "(".repeat(100_000)), "line 3: bad expression"),
    ];
    for (top, cause) in faults {
        let refusal = Pattern::read(&document(top, "")).unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
    let folder = tempfile::tempdir().unwrap();
    let huge = folder.path().join("huge.xml");
    fs::write(&huge, document(&" ".repeat(1 << 20), "")).unwrap();
    assert!(PatternFile::load(&huge).unwrap_err().to_string().contains("limit of 1 MiB"));
    assert!(PatternFile::try_from(document(&" ".repeat(4 << 20), "")).is_err(), "as in a replay");
}

#[test]
fn a_pattern_reads_the_same_however_it_was_saved() {
    let clean = document(&fire(("aim", "$rand * 9"), ("absolute", "2"), "<wait>3</wait>"), "");
    let wide = clean.encode_utf16().flat_map(u16::to_le_bytes);
    let saved = [
        clean.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{}", clean.replace("><", ">\n\t<!-- é -->\n<")).into_bytes(),
        format!("<?xml version=\"1.0\"?>\n<!DOCTYPE bulletml SYSTEM \"absent.dtd\">\n{clean}")
            .into_bytes(),
        [0xff, 0xfe].into_iter().chain(wide).collect(),
        [b"<!-- \x92e\x96\x8b -->", clean.as_bytes()].concat(),
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved.xml");
    for bytes in saved {
        fs::write(&path, bytes).unwrap();
        assert_eq!(*PatternFile::load(&path).unwrap().pattern, Pattern::read(&clean).unwrap());
    }
}

#[test]
fn a_runaway_cannot_hang_the_game_make_a_nan_or_outgrow_its_pool() {
    let again = r#"<actionRef label="top"/>"#;
    let billion =
        |body: &str| format!("<repeat><times>1000000000</times><action>{body}</action></repeat>");
    let twins = r#"<fire><direction>$rand * 360</direction><bulletRef label="twins"/></fire>"#;
    let absurd = |value| {
        let turn = format!("<changeSpeed><speed>{value}</speed><term>{value}</term></changeSpeed>");
        fire(("sequence", value), ("sequence", value), &turn).repeat(3)
    };
    let runaways = [
        (document(again, ""), true),
        (document(&format!("{again}<wait>1</wait>"), ""), true),
        (document(&billion(&billion("<fire><bullet/></fire>")), ""), true),
        (
            document(
                twins,
                &format!(r#"<bullet label="twins"><action>{twins}{twins}</action></bullet>"#),
            ),
            true,
        ),
        (document(&absurd("1 / 0"), ""), false),
        (document(&absurd("0 / 0 % 0"), ""), false),
        (document(&absurd(&["99999999999999999999"; 9].join(" * ")), ""), false),
    ];
    for (text, is_limited) in runaways {
        assert_eq!(Trial::of(&Pattern::read(&text).unwrap()).limited, is_limited, "{text}");
        let mut arena = firing(&text);
        for _ in 0..30 {
            arena.tick(NOTHING);
            let bullets = arena.all(Tag::Bullet);
            assert!(bullets.len() <= arena.rules.pools[&Pool::Bullets]);
            assert!(
                bullets.iter().all(|it| it.position.is_finite() && it.velocity.is_finite()),
                "{text}"
            );
        }
    }
}

#[test]
fn each_of_our_own_patterns_fires_and_none_runs_away() {
    let names = ["breaker", "classic", "fusion", "shooter"].into_iter().flat_map(|folder| {
        let names = files::names(&format!("patterns/{folder}"), ".xml");
        names.into_iter().map(move |name| format!("{folder}/{name}"))
    });
    let trials: Vec<_> = names
        .map(|name| (Trial::of(&SharedPattern::try_from(name.clone()).unwrap()), name))
        .collect();
    assert!(trials.len() >= 40);
    trials.iter().for_each(|(trial, name)| assert!(trial.fired > 0 && !trial.limited, "{name}"));
}

#[test]
fn a_fight_against_a_file_verifies_after_the_file_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, shot) = (folder.path(), fire(("aim", "0"), ("absolute", "3"), ""));
    fs::write(folder.join("mine.xml"), document(&shot.repeat(2), "")).unwrap();
    assert_eq!(json(folder, "check mine.xml")[0]["fired"], 2);
    let run = "simulate shooter --pattern mine.xml --bot idle --max-seconds 12 --record a.replay";
    let run = json(folder, run).remove(0);
    fs::remove_file(folder.join("mine.xml")).unwrap();
    assert_eq!(
        (&run["last_hit"], &json(folder, "verify a.replay")[0]["hash"]),
        (&"Bullet".into(), &run["hash"])
    );
}

/// Other people's patterns are not part of the project. Name a folder of them in `BULLETML_PATTERNS`;
/// beside it, `FOLDER-fired.tsv` has a count and a file on each line after the first.
#[test]
#[ignore = "needs BULLETML_PATTERNS"]
fn every_pattern_of_a_folder_runs_and_fires_what_its_table_says() {
    let folder = std::env::var("BULLETML_PATTERNS").unwrap();
    let entries = |path: &Path| fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path());
    let paths: Vec<_> = entries(folder.as_ref()).flat_map(|kind| entries(&kind)).collect();
    for path in &paths {
        let mut arena = firing(&String::from(PatternFile::load(path).unwrap()));
        arena.run(5.0, NOTHING);
        assert!(arena.all(Tag::Bullet).iter().all(|it| it.position.is_finite()), "{path:?}");
    }
    let table = fs::read_to_string(format!("{folder}-fired.tsv")).unwrap();
    assert!(!paths.is_empty() && table.lines().count() > 1);
    for (fired, file) in table.lines().skip(1).map(|line| line.split_once('\t').unwrap()) {
        let pattern = PatternFile::load(&Path::new(&folder).join(file)).unwrap().pattern;
        let (found, fired) = (Trial::of(&pattern).fired, fired.parse::<usize>().unwrap());
        assert!(found.abs_diff(fired) <= (fired / 20).max(1), "{file}: {found}, not {fired}");
    }
}
