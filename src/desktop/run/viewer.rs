//! A replay that is being watched: where it is, and how it moves.

use std::sync::Arc;

use super::{Order, Purpose, Run, Source};
use crate::{
    content::Setup,
    replay::{Chronicle, Projector, Replay, ReplayError, Watcher},
    scene::Scene,
    sim::Inputs,
    units::Ticks,
};

const SPEEDS: [f32; 7] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub struct Viewer {
    replay: Arc<Replay>,
    projector: Projector,
    /// The last tick of each stretch of input.
    stretch_ends: Vec<Ticks>,
    tick: Ticks,
    speed: f32,
    pub is_paused: bool,
    pub is_rewinding: bool,
    /// Why the picture has stopped.
    pub fault: Option<ReplayError>,
}

impl Viewer {
    pub(super) fn new(replay: Replay, watcher: Watcher) -> Result<Self, ReplayError> {
        let ends = replay.proof.inputs.iter().scan(0, |end, stretch| {
            *end += stretch.lasts.0;
            Some(Ticks(*end))
        });
        Ok(Self {
            projector: Projector::new(replay.picture_to_watch(watcher)?),
            stretch_ends: ends.collect(),
            replay: replay.into(),
            tick: Ticks::ZERO,
            speed: 1.0,
            is_paused: false,
            is_rewinding: false,
            fault: None,
        })
    }

    pub(super) fn show(&mut self, scene: &mut Scene) -> Result<(), ReplayError> {
        self.projector.show(self.tick, scene)
    }

    pub fn tick(&self) -> Ticks {
        self.tick
    }

    pub fn length(&self) -> Ticks {
        self.replay.ticks()
    }

    pub fn chronicle(&self) -> &Chronicle {
        self.projector.chronicle()
    }

    pub fn speed(&self) -> f32 {
        self.speed
    }

    pub fn change_speed(&mut self, steps: isize) {
        let place = SPEEDS.partition_point(|&speed| speed < self.speed);
        self.speed = SPEEDS[place.saturating_add_signed(steps).min(SPEEDS.len() - 1)];
    }

    /// What made the tick that is shown.
    pub fn inputs(&self) -> Inputs {
        let stretch = self.stretch_ends.partition_point(|&end| end < self.tick);
        self.replay.proof.inputs.get(stretch).map(|it| it.input).unwrap_or_default()
    }

    /// Moves a tick in its direction, and pauses at either end.
    pub(super) fn advance(&mut self, scene: &mut Scene) {
        let next =
            if self.is_rewinding { self.tick.0.checked_sub(1) } else { Some(self.tick.0 + 1) };
        match next.map(Ticks).filter(|&next| next <= self.length()) {
            Some(next) if !self.is_paused => self.go_to(next, scene),
            _ => {
                self.is_paused = true;
                self.go_to(self.tick, scene);
                scene.happenings.clear();
            }
        }
    }

    fn go_to(&mut self, tick: Ticks, scene: &mut Scene) {
        self.tick = tick.min(self.length());
        if let Err(fault) = self.show(scene) {
            (self.fault, self.is_paused) = (Some(fault), true);
        }
    }
}

impl Run {
    pub fn viewer(&self) -> Option<&Viewer> {
        if let Source::Watched(viewer) = &self.source { Some(viewer) } else { None }
    }

    pub fn viewer_mut(&mut self) -> Option<&mut Viewer> {
        if let Source::Watched(viewer) = &mut self.source { Some(viewer) } else { None }
    }

    pub fn seek(&mut self, tick: Ticks) {
        let (Source::Watched(viewer), [before, now]) = (&mut self.source, &mut self.scenes) else {
            return;
        };
        viewer.go_to(tick, now);
        before.copy_from(now);
        self.serial += 1;
    }

    /// The slow work of making a practice run from the tick that is being watched. Its inputs alone
    /// would not make it again, so it is not recorded.
    pub fn taking_over(
        &self,
    ) -> Option<impl FnOnce(Watcher) -> Result<(Run, bool), ReplayError> + Send + use<>> {
        let (viewer, figures) = (self.viewer()?, self.scene().figures);
        let (replay, tick, mut chronicle) =
            (viewer.replay.clone(), viewer.tick, viewer.chronicle().clone());
        Some(move |watcher: Watcher| {
            let rules = replay.proof.load_rules()?;
            let (game, is_set_back) = replay.take_over((tick, &figures), &rules, watcher)?;
            chronicle.cut_after(game.ticks());
            let stage = game.stage().min(replay.proof.setup.last_starting_stage());
            let setup = Setup { stage, ..*game.world().resource() };
            // The daily run starts nowhere but at its start.
            let setup = if setup.check().is_ok() {
                setup
            } else {
                Setup { practice: true, ..replay.proof.setup }
            };
            let order = Order { setup, ..Order::of(&replay) };
            let mut run = Run::of(order, Purpose::Play, Some(rules), game);
            run.chronicle = chronicle;
            Ok((run, is_set_back))
        })
    }
}
