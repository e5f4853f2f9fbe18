//! Which table a run is in, and what its results say.

use std::fs;

use bevy::prelude::*;
use prismfall::{
    content::{Course, Mode, Seed, Setup, Stage, levels::LevelSet},
    desktop::{Order, run::Run},
    scene::Cause,
    sim::{collision::ContactTable, health::Damage, player::Player},
    storage::{Clerk, Scores, Store},
};

use super::desk::*;
use crate::{arena::classic, levels::lbreakout, storage::entry};

/// 5 January 2027.
const DAY: Seed = Seed(20_823);

fn after_two_daily_runs() -> Desk {
    let mut desk = Desk::at_title();
    for (day, score) in [(Seed(DAY.0 - 1), 900), (DAY, 500)] {
        drop(desk.app);
        desk = Desk::open(desk.folder, Run::ordered(Order::new(Setup::daily_of(day))).unwrap());
        desk.wait(1.5);
        desk.get::<Clerk>().wait();
        assert_eq!(desk.get::<Run>().lead(), None);
        desk.lose(score);
    }
    desk
}

fn table_lengths(desk: &Desk) -> Vec<(Seed, usize)> {
    let scores = desk.get::<Scores>();
    scores.days().into_iter().map(|day| (day, scores.table(&Setup::daily_of(day)).len())).collect()
}

#[test]
fn each_day_has_its_own_table_and_its_own_rival() {
    let mut desk = after_two_daily_runs();
    assert!(desk.shows("New best score"));
    assert_eq!(table_lengths(&desk), [(Seed(DAY.0 - 1), 1), (DAY, 1)]);
    desk.choose_all(&["Top ten"]);
    assert!(desk.shows("Daily run · 2027-01-05"));
    desk.tap(KeyCode::ArrowLeft);
    assert!(desk.shows("Daily run · 2027-01-04"));
    desk.choose_all(&["Back", "Play again"]);
    desk.frame(FRAME);
    desk.get::<Clerk>().wait();
    assert!(desk.get::<Run>().lead().is_some());
}

#[test]
fn the_one_daily_table_of_an_earlier_version_is_sorted_into_days() {
    let desk = after_two_daily_runs().restart();
    let scores = desk.get::<Scores>();
    let days = scores.days().into_iter().flat_map(|day| scores.table(&Setup::daily_of(day)));
    let without_a_replay = entry(7);
    let all: Vec<_> = days.chain([&without_a_replay]).collect();
    let file = serde_json::json!({ "version": 1, "tables": { "fusion-normal-daily": all } });
    fs::write(desk.folder.path().join("scores.json"), file.to_string()).unwrap();
    let sorted = [(Scores::UNKNOWN_DAY, 1), (Seed(DAY.0 - 1), 1), (DAY, 1)];
    assert_eq!(table_lengths(&desk.restart()), sorted);
}

#[test]
fn a_set_keeps_the_scores_that_it_had_while_its_titles_were_misread() {
    let desk = Desk::at_title();
    let by = |author| lbreakout(&["dddddddddddddd"]).replace("A. Uthor", author);
    let misread = LevelSet::from_lbreakout("set".as_ref(), &by("JosÃ©")).unwrap();
    let setup = Setup { course: Course::through(&misread), ..Setup::new(Mode::Breaker, Seed(1)) };
    let mut store = Store::open(Some(desk.folder.path().into()));
    store.update(&mut Scores::default(), |scores| scores.add(&setup, entry(4321)));
    fs::create_dir(desk.folder.path().join("levels")).unwrap();
    fs::write(desk.folder.path().join("levels/0 set"), by("José")).unwrap();

    let mut desk = desk.restart();
    desk.choose_all(&["Breaker", "Level sets"]);
    assert!(desk.shows("by José") && desk.shows("Best 4,321"));
    let mut desk = desk.restart();
    desk.drop_file("dropped", &by("José"));
    assert_eq!(desk.get::<Scores>().best(&desk.get::<Run>().setup()), 4321);
}

fn hurt(desk: &mut Desk, cause: Cause) {
    let mut players = desk.inside().query_filtered::<Entity, With<Player>>();
    let ship = players.single(desk.inside()).unwrap();
    desk.inside().write_message(Damage::to(ship, 999).by(cause));
}

#[test]
fn the_results_name_what_ended_the_run_in_every_mode() {
    let endings: [(_, fn(&mut Desk), _); 3] = [
        (Mode::Fusion, |it| hurt(it, Cause::Breach), "Overrun by bricks · Sector 1, stage 1"),
        (Mode::Dodge, |it| hurt(it, Cause::Shard), "Hit by a bad shard"),
        (Mode::Breaker, |it| it.end_the_stage(false), "Out of balls"),
    ];
    for (mode, end, cause) in endings {
        let mut desk = Desk::playing(mode);
        desk.wait(1.5);
        end(&mut desk);
        desk.wait(2.2);
        assert!(desk.shows(cause), "{mode}: {:?}", desk.texts());
        assert!(desk.get::<Run>().chronicle().moments().len() == 3);
    }
}

#[test]
fn an_enemy_that_reaches_the_floor_is_blamed_and_not_an_earlier_bullet() {
    let mut desk =
        Desk::ordered(Order::new(Setup { stage: Stage(5), ..classic(Mode::Shooter, 1) }));
    desk.inside().resource_mut::<ContactTable>().0.clear();
    desk.wait(5.0);
    hurt(&mut desk, Cause::Bullet);
    desk.wait(0.5);
    assert_eq!(desk.scene().figures.totals.last_hit, Some(Cause::Bullet));
    desk.wait(45.0);
    assert!(desk.shows("An enemy reached the floor · Stage 5"), "{:?}", desk.texts());
}
