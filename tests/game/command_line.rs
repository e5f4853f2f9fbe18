use std::{fs, path::Path, process::Command};

use prismfall::content::Mode;
use serde_json::Value;

const GAME: &str = env!("CARGO_BIN_EXE_prismfall");

struct Said {
    code: Option<i32>,
    out: String,
    err: String,
}

fn run_as(program: &Path, folder: &Path, arguments: &str) -> Said {
    let mut command = Command::new(program);
    command.args(arguments.split(' ')).current_dir(folder);
    let output = command
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("CARGO_MANIFEST_DIR")
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Said { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(folder: &Path, arguments: &str) -> Said {
    run_as(Path::new(GAME), folder, arguments)
}

pub fn json(folder: &Path, arguments: &str) -> Vec<Value> {
    let said = run(folder, &format!("{arguments} --json"));
    assert_eq!(said.code, Some(0), "{}", said.err);
    said.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_mode_gives_the_same_hash_in_other_processes_and_its_recording_verifies() {
    let folder = tempfile::tempdir().unwrap();
    for mode in Mode::ALL {
        let simulate = format!("simulate {mode} --bot expert --max-seconds 12");
        let batch = json(folder.path(), &format!("{simulate} --seed 4 --runs 2"));
        let alone = &json(folder.path(), &format!("{simulate} --seed 5 --record run.replay"))[0];
        let verified = &json(folder.path(), "verify run.replay")[0];

        assert_eq!((&batch[0]["seed"], &batch[1]["seed"]), (&4.into(), &5.into()));
        assert_ne!(batch[0]["hash"], batch[1]["hash"]);
        assert_eq!((&batch[1]["hash"], &verified["hash"]), (&alone["hash"], &alone["hash"]));
        assert_eq!((&verified["ok"], &verified["score"]), (&true.into(), &alone["score"]));
        assert_eq!((&alone["outcome"], &alone["ticks"]), (&"timeout".into(), &1440.into()));
        assert!(alone["wall_seconds"].is_f64() && alone["stages_cleared"].is_u64());
    }
}

#[test]
fn every_mistake_gets_one_clear_line_and_its_exit_code() {
    let folder = tempfile::tempdir().unwrap();
    json(folder.path(), "simulate dodge --max-seconds 2 --record whole.replay");
    let whole = fs::read(folder.path().join("whole.replay")).unwrap();
    fs::write(folder.path().join("cut.replay"), &whole[..whole.len() - 9]).unwrap();
    fs::write(folder.path().join("notes.txt"), "remember the milk").unwrap();
    fs::File::create(folder.path().join("huge.replay")).unwrap().set_len(200 << 20).unwrap();

    let mistakes = [
        (
            "simulate pinball",
            2,
            "'pinball' for '<MODE>' [possible values: fusion, breaker, dodge, shooter]",
        ),
        ("play pinball", 2, "'pinball'"),
        ("simulate", 2, "<MODE>"),
        ("simulate dodge --seed -1", 2, "'-1' for '--seed <N>'"),
        ("simulate dodge --runs 0", 2, "'0' for '--runs <N>'"),
        ("simulate dodge --max-seconds NaN", 2, "'NaN' for '--max-seconds <S>'"),
        ("simulate dodge --classic --stage 2", 2, "dodge has no stage 2"),
        ("simulate dodge --players 2", 2, "only Fusion and Shooter"),
        ("simulate shooter --weapon bow", 2, "it has spread, lance, seekers"),
        ("simulate shooter --phase 6", 2, "phases are 1 to 5"),
        ("simulate fusion --upgrade luck", 2, "no upgrade is named `luck`"),
        ("simulate fusion --daily --difficulty easy", 2, "the same for all"),
        ("simulate shooter --pattern notes.txt", 1, "notes.txt: line 1: not BulletML"),
        ("simulate fusion --classic", 2, "no Classic rules"),
        ("simulate dodge --runs 2 --record a.replay", 2, "--record saves one run"),
        ("stress balls --count 99999999 --headless", 2, "from 1 to 1000000"),
        ("simulate dodge --record nowhere/a.replay", 1, "nowhere/a.replay: cannot be written"),
        ("simulate fusion --endless", 2, "only Breaker"),
        ("simulate breaker --stage 61", 2, "the last to start at is 60"),
        ("simulate breaker --levels notes.txt", 1, "notes.txt: line 1: expected"),
        ("check notes.txt", 1, "notes.txt: line 1: expected"),
        ("verify missing.replay", 1, "missing.replay: cannot be read"),
        ("verify notes.txt", 1, "notes.txt: not a Prismfall replay"),
        ("verify cut.replay", 1, "cut.replay: cut off"),
        ("verify huge.replay", 1, "limit of 128 MiB"),
        ("verify two\nlines\x1b[31m", 1, r"two\nlines\u{1b}[31m"),
    ];
    for (arguments, code, cause) in mistakes {
        let said = run(folder.path(), arguments);
        assert_eq!(
            (said.code, said.err.lines().count(), said.out.as_str()),
            (Some(code), 1, ""),
            "{arguments}: {}",
            said.err
        );
        assert!(said.err.contains(cause), "{arguments}: {}", said.err);
    }
}

#[test]
fn stress_reports_the_count_and_the_time_of_a_tick() {
    let medians = &json(&std::env::temp_dir(), "stress bullets --count 50 --headless")[0];
    assert_eq!(medians["count"], 50);
    assert!(medians["tick_us"].as_f64().unwrap() > 0.0);
}

#[cfg(unix)]
#[test]
fn it_runs_from_another_folder_through_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let link = folder.path().join("play me");
    std::os::unix::fs::symlink(GAME, &link).unwrap();
    let said = run_as(&link, folder.path(), "simulate fusion --max-seconds 3");
    assert!(said.out.starts_with("seed 1: timeout after 3.0 s"), "{}", said.err);
}

#[cfg(all(target_os = "linux", feature = "desktop"))]
#[test]
fn without_a_display_it_says_what_to_do() {
    let folder = tempfile::tempdir().unwrap();
    let said = run(folder.path(), "play fusion --data-dir saves");
    assert_eq!((said.code, said.err.lines().count()), (Some(1), 1), "{}", said.err);
    assert!(said.err.contains("no display was found"));
}

#[test]
fn check_counts_levels_and_bricks_and_prints_a_title_as_plain_text() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("theirs"),
        crate::levels::lbreakout(&["ddE...........", "###..........."]),
    )
    .unwrap();
    fs::write(
        folder.path().join("ours.ron"),
        r#"(title: "\u{1b}[2J<b>", levels: [(title: "", bricks: ["abc"])])"#,
    )
    .unwrap();
    let counts = json(folder.path(), "check theirs ours.ron")
        .into_iter()
        .map(|set| (set["levels"].clone(), set["bricks"].clone()));
    assert_eq!(counts.collect::<Vec<_>>(), [(2.into(), 2.into()), (1.into(), 3.into())]);
    assert!(run(folder.path(), "check ours.ron").out.starts_with("ours.ron: ok, \"[2J<b>\""));
}

#[test]
fn the_completions_and_the_man_page_name_every_command_and_the_options_of_a_run() {
    let folder = tempfile::tempdir().unwrap();
    for asked in
        ["completions bash", "completions zsh", "completions fish", "completions PowerShell", "man"]
    {
        let said = run(folder.path(), asked);
        let text = said.out.replace(r"\-", "-");
        for word in
            ["play", "simulate", "replay", "edit", "verify", "check", "stress", "max-seconds"]
        {
            let text = if word == "play" { text.replace("replay", "") } else { text.clone() };
            assert!(said.code == Some(0) && text.contains(word), "{asked} lacks {word}");
        }
    }
}
