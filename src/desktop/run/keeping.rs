//! Saves a run as it goes, so that a crash loses little of it, and finds the run that it races.

use bevy::prelude::*;

use super::{Run, Source};
use crate::{
    content::{Course, Outside},
    desktop::{
        Step,
        screens::{Screen, Screens},
    },
    replay,
    scene::Outcome,
    storage::{Bookmark, Clerk, Entry, KeptRun, PlayerName, Progress, SHORTEST_KEPT, Scores},
    units::Seconds,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (keep_as_it_goes, find_rival).after(Step::Decide));
}

const KEPT_EVERY: Seconds = Seconds(30.0);

impl Run {
    pub(super) fn entry(&self, name: &PlayerName) -> Option<Entry> {
        let (figures, seconds) = (self.scene().figures, self.scene().tick.seconds() as u32);
        (self.is_scored && figures.totals.score > 0).then(|| Entry {
            id: self.id,
            name: name.clone(),
            score: figures.totals.score,
            stages_cleared: figures.totals.stages_cleared,
            seconds,
            won: figures.outcome == Some(Outcome::Won),
            speed_percent: self.slowest_speed,
        })
    }

    /// Whether leaving it now would put it among the unfinished runs.
    pub fn can_be_continued(&self) -> bool {
        self.recorder.is_some()
            && self.is_played_by_a_person()
            && !self.is_over()
            && self.setup().course != Course::Lessons
            && self.scene().tick >= SHORTEST_KEPT
    }

    /// The run as it stands, if it is being recorded.
    pub(super) fn snapshot(&mut self, entry: Option<Entry>) -> Option<KeptRun> {
        self.kept_at = Some((self.scene().tick, self.scene().figures.stage));
        let bookmark = self.can_be_continued().then_some(Bookmark {
            run: self.id,
            mode: self.setup().mode,
            is_scored: self.is_scored,
            earns_medals: self.earns_medals,
            speed_percent: self.slowest_speed,
        });
        let Source::Played(game) = &mut self.source else { return None };
        let replay = self.recorder.as_mut()?.replay(game);
        Some(KeptRun { id: self.id, replay, entry, bookmark, replaces: self.replaces })
    }
}

fn keep_as_it_goes(
    mut run: ResMut<Run>,
    clerk: Res<Clerk>,
    progress: Res<Progress>,
    screens: Res<Screens>,
) {
    let (now, stage) = (run.scene().tick, run.scene().figures.stage);
    let is_due = run.kept_at.is_none_or(|(then, stage_then)| {
        let is_paused = screens.current() == Screen::Paused;
        stage != stage_then || now.since(then) >= KEPT_EVERY.ticks() || (is_paused && now > then)
    });
    if is_due && run.recorder.is_some() {
        run.last_resort = Some((clerk.clone(), progress.name.clone()));
        let entry = run.entry(&progress.name);
        run.snapshot(entry).into_iter().for_each(|kept| clerk.ask(|store| store.keep(kept)));
    }
}

fn find_rival(
    run: Res<Run>,
    clerk: Res<Clerk>,
    mut scores: ResMut<Scores>,
    mut serial: Local<Option<u32>>,
) {
    if serial.replace(run.serial) == Some(run.serial) || !run.is_scored {
        return;
    }
    if let Outside::Levels(set) = &run.order.outside {
        scores.take_over_former_tables(set);
    }
    let (setup, rival) = (run.setup(), run.rival.clone());
    let Some(best) = scores.table(&setup).iter().map(|it| it.id).find(|&id| id != run.id) else {
        return;
    };
    clerk.ask(move |store| {
        let replay = store.replay_of(setup.mode, best).and_then(|path| replay::load(&path).ok());
        replay.and_then(|it| it.picture).into_iter().for_each(|it| _ = rival.set(it.chronicle));
    });
}
