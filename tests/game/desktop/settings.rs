use std::fs;

use bevy::prelude::*;
use prismfall::{
    content::Mode,
    desktop::{input::Action, run::Run, settings::Settings},
    storage::{Notice, Store},
};
use tempfile::TempDir;

use super::desk::*;

fn folder_with(bytes: impl AsRef<[u8]>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), bytes).unwrap();
    folder
}

fn load(folder: &TempDir) -> (Settings, Vec<Notice>) {
    let mut store = Store::open(Some(folder.path().to_owned()));
    (store.load_editable(), store.take_notices())
}

fn save(folder: &TempDir, before: &Settings, now: &Settings) -> String {
    Store::open(Some(folder.path().to_owned())).save_editable(before, now);
    fs::read_to_string(folder.path().join("settings.toml")).unwrap()
}

fn with_music_at_30() -> Settings {
    let mut settings = Settings::default();
    settings.sound.music.shift(-50);
    settings
}

#[test]
fn one_bad_setting_falls_back_alone_and_is_named() {
    let mistakes = [
        ("master = 250", "sound.master is back at its default: 250 is not from 0 to 100"),
        ("master = \"loud\"", "sound.master is back at its default"),
        ("mastre = 10", "no setting named sound.mastre"),
        (
            "master = 50%",
            "Line 2 of settings.toml is not valid TOML, so it is ignored: master = 50%",
        ),
        ("master = [10, 20", "Line 2 of settings.toml"),
    ];
    for (line, message) in mistakes {
        let mut desk = Desk::open(
            folder_with(format!("[sound]\n{line}\nmusic = 30\n")),
            Run::backdrop(Mode::Dodge).unwrap(),
        );
        assert_eq!(*desk.get::<Settings>(), with_music_at_30(), "{line}");
        assert!(desk.shows(message), "{:?}", desk.texts());
    }
}

#[test]
fn a_file_as_editors_save_it_reads_like_a_clean_one() {
    let text = "# mine\n[sound]\nmusic = 30\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        text.replace('\n', "\r\n").into(),
        format!("\u{feff}{text}").into(),
        utf16,
        [b"# caf\xe9\n", text.as_bytes()].concat(),
    ];
    for bytes in variants {
        assert_eq!(load(&folder_with(bytes)), (with_music_at_30(), vec![]));
    }
}

#[test]
fn saving_keeps_comments_and_what_the_game_did_not_change() {
    let folder = folder_with("# for the night\n[sound]\nmusic = 80 # was 100\nmaster = 20\n");
    let text = save(&folder, &Settings::default(), &with_music_at_30());
    assert!(
        text.contains("# for the night\n") && text.contains("music = 30 # was 100\nmaster = 20\n"),
        "{text}"
    );
    assert_eq!(load(&folder).1, []);
}

#[test]
fn settings_cut_at_any_byte_come_back_whole() {
    let folder = tempfile::tempdir().unwrap();
    let mut settings = with_music_at_30();
    settings.pad.toggle(Action::Pause, 0, GamepadButton::Select);
    let whole = save(&folder, &Settings::default(), &settings);
    for length in 0..whole.trim_end().len() {
        fs::write(folder.path().join("settings.toml"), &whole[..length]).unwrap();
        let (loaded, notices) = load(&folder);
        assert!(
            loaded == settings && matches!(notices[..], [Notice::Damaged { .. }]),
            "cut at {length}"
        );
        fs::remove_file(folder.path().join("settings.toml.damaged-1")).unwrap();
    }
}

#[test]
fn settings_from_a_newer_version_are_left_untouched() {
    let newer = "version = 2\n[sound]\nmusic = \"quiet\"\n";
    let folder = folder_with(newer);
    assert_eq!(load(&folder), (Settings::default(), vec![Notice::Newer { file: "settings.toml" }]));
    assert_eq!(save(&folder, &Settings::default(), &with_music_at_30()), newer);
}

#[test]
fn the_first_format_still_opens() {
    let (settings, notices) = load(&folder_with(include_str!("../../saves/settings-1.toml")));
    assert_eq!(
        (settings.sound.music.get(), settings.picture.frame_cap.get(), notices),
        (30, Some(60), vec![])
    );
    assert_eq!(settings.keys.of(Action::Fire).collect::<Vec<_>>(), [KeyCode::KeyJ]);
}

#[test]
fn an_option_is_saved_without_leaving_the_game() {
    let mut desk = Desk::at_title();
    desk.change_settings(|settings| *settings = with_music_at_30());
    desk.wait(0.6);
    assert!(desk.file("settings.toml").contains("music = 30"));
}

#[test]
fn a_bad_heading_takes_only_its_own_section_with_it() {
    let folder = folder_with(
        "[keys]\nfire = [\"Space\", \"KeyZ\"]\n[mouse\nfire = []\n[sound]\nmusic = 30\n",
    );
    assert_eq!(
        load(&folder),
        (with_music_at_30(), vec![Notice::BadLine { number: 3, text: "[mouse".into() }])
    );
}

#[test]
fn the_first_start_writes_every_setting_and_deleting_the_last_ones_is_no_damage() {
    let desk = Desk::at_title();
    let whole = desk.file("settings.toml");
    let (pad, end) = (whole.find("[pad]").unwrap(), whole.rfind('#').unwrap());
    fs::write(desk.folder.path().join("settings.toml"), [&whole[..pad], &whole[end..]].concat())
        .unwrap();
    assert_eq!(load(&desk.folder), (Settings::default(), vec![]));
}
