//! A panic hook belongs to its whole process, so the test starts itself again to have one.

use std::{env, path::PathBuf, process::Command};

use bevy::prelude::*;
use prismfall::{
    cli,
    content::{Mode, Seed, Setup},
    desktop::{Order, run::Run, screens::Screen},
    storage::{Clerk, Store},
};

use super::desk::*;

const FOLDER: &str = "PRISMFALL_FOLDER_TO_PANIC_IN";

fn play_and_panic(parent: PathBuf) {
    let mut folder =
        tempfile::Builder::new().prefix("data").rand_bytes(0).tempdir_in(parent).unwrap();
    folder.disable_cleanup(true);
    cli::log_panics(Store::open(Some(folder.path().to_owned())));
    let run =
        Run::ordered(Order::new(Setup { practice: true, ..Setup::new(Mode::Shooter, Seed(1)) }));
    let mut desk = Desk::open(folder, run.unwrap());
    while desk.scene().tick.seconds() < 31.0 {
        desk.wait(1.0);
    }
    desk.get::<Clerk>().wait();
    desk.app.add_systems(Update, || -> () { panic!("a planted fault") });
    desk.wait(0.1);
}

#[test]
fn a_panic_leaves_a_log_says_where_it_is_and_keeps_the_run() {
    if let Some(folder) = env::var_os(FOLDER) {
        return play_and_panic(folder.into());
    }
    let parent = tempfile::tempdir().unwrap();
    let output = Command::new(env::current_exe().unwrap())
        .args(["a_panic_leaves_a_log", "--nocapture"])
        .env(FOLDER, parent.path())
        .output()
        .unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("crash.log"));

    let folder = tempfile::tempdir().unwrap();
    std::fs::remove_dir(folder.path()).unwrap();
    std::fs::rename(parent.path().join("data"), folder.path()).unwrap();
    let mut desk = Desk::open(folder, Run::backdrop(Mode::Fusion).unwrap());
    assert!(desk.file("crash.log").contains("a planted fault") && desk.shows("crash.log"));
    desk.choose(Hand::Keyboard, "Continue");
    assert!(desk.screen() == Screen::Paused && desk.scene().tick.seconds() >= 30.0);
    assert!(!desk.restart().shows("crash.log"));
}
