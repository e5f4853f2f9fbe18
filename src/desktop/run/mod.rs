//! What is in the field: a Match and who plays it, a replay, or the editor's canvas.

mod ending;
mod keeping;
mod milestones;
mod ticking;
mod viewer;

use std::{
    path::PathBuf,
    sync::{Arc, OnceLock},
    time::Duration,
};

use bevy::prelude::*;
pub use ending::{Placing, conclude_run, replace_run};
pub use ticking::Happened;
pub use viewer::Viewer;

use crate::{
    bot::{Bot, Skill},
    content::{
        ContentError, Course, Mode, Outside, Rules, Seed, Setup, Stage,
        rules::{Lesson, Upgrades},
    },
    replay::{Chronicle, Recorder, Replay, ReplayError, Resumed, Watcher},
    scene::Scene,
    sim::{Button, Match},
    storage::{Bookmark, Clerk, EntryId, PlayerName},
    units::{TICKS_PER_SECOND, Ticks},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((ticking::plugin, ending::plugin, keeping::plugin, milestones::plugin));
}

/// A run as a menu or the command line asks for it.
#[derive(Clone, Debug)]
pub struct Order {
    pub setup: Setup,
    /// The file that the setup names.
    pub outside: Outside,
    pub bot: Option<Skill>,
    /// Whether playing again keeps the seed.
    pub keeps_seed: bool,
    /// Where its replay goes, besides the data folder.
    pub record: Option<PathBuf>,
}

impl Order {
    pub fn new(setup: Setup) -> Self {
        Self { setup, outside: Outside::Nothing, bot: None, keeps_seed: false, record: None }
    }

    fn of(replay: &Replay) -> Self {
        Self { outside: replay.proof.outside.clone(), ..Self::new(replay.proof.setup) }
    }

    /// The next run of the same kind. It leaves the first one's file be.
    pub fn again(&self) -> Self {
        let keeps_seed = self.keeps_seed || self.setup.course == Course::Daily;
        let seed = if keeps_seed { self.setup.seed } else { Seed(rand::random()) };
        Self { setup: Setup { seed, ..self.setup }, record: None, ..self.clone() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Play,
    /// The editor's test of a level, which leaves nothing behind.
    Test,
    /// It plays behind the menus.
    Backdrop,
    /// Nobody plays: it is measured, watched or drawn on.
    Show,
}

enum Source {
    Played(Box<Match>),
    Watched(Box<Viewer>),
    Drawn,
}

#[derive(Resource)]
pub struct Run {
    id: EntryId,
    order: Order,
    purpose: Purpose,
    /// A measured scene has none that the view needs.
    rules: Option<Rules>,
    source: Source,
    bot: Option<Bot>,
    recorder: Option<Recorder>,
    scenes: [Scene; 2],
    chronicle: Chronicle,
    /// That of the best run in its table, once it has been read.
    rival: Arc<OnceLock<Chronicle>>,
    /// The choice of upgrade that the next tick takes.
    pick: Option<Button>,
    /// Whether its score goes into a table.
    pub is_scored: bool,
    earns_medals: bool,
    is_concluded: bool,
    slowest_speed: u8,
    /// When it was last saved, and in which stage.
    kept_at: Option<(Ticks, Option<Stage>)>,
    /// The unfinished run that is given up once this one has been saved.
    pub replaces: Option<EntryId>,
    /// Where it saves itself if it is dropped unconcluded, and under which name.
    last_resort: Option<(Clerk, PlayerName)>,
    /// Tells the view that this Scene does not follow from the last.
    pub serial: u32,
    pub placing: Option<Placing>,
    pub tick_time: Duration,
}

impl Run {
    pub fn ordered(order: Order) -> Result<Self, ContentError> {
        Self::loading(order, Purpose::Play)
    }

    pub fn test(order: Order) -> Result<Self, ContentError> {
        Self::loading(order, Purpose::Test)
    }

    pub fn backdrop(mode: Mode) -> Result<Self, ContentError> {
        let mut setup = Setup::new(mode, Seed(rand::random()));
        if setup.has_levels() {
            setup.stage = Stage(rand::random_range(1..=setup.last_starting_stage().0));
        }
        Self::loading(Order { bot: Some(Skill::Expert), ..Order::new(setup) }, Purpose::Backdrop)
    }

    /// The next run of the same kind, in this one's place. It loads nothing.
    pub fn again(&self) -> Option<Self> {
        let mut next = Self::under(self.rules.clone()?, self.order.again(), self.purpose);
        next.replaces = if self.can_be_continued() { Some(self.id) } else { self.replaces };
        Some(next)
    }

    pub fn measured(game: Match) -> Self {
        Self::of(Order::new(*game.world().resource()), Purpose::Show, None, game)
    }

    pub fn watching(replay: Replay, watcher: Watcher) -> Result<Self, ReplayError> {
        let (order, rules) = (Order::of(&replay), replay.proof.load_rules().ok());
        let (mut viewer, mut scene) = (Viewer::new(replay, watcher)?, Scene::default());
        viewer.show(&mut scene)?;
        Ok(Self::showing(order, Purpose::Show, rules, Source::Watched(viewer.into()), scene))
    }

    /// The field of a mode, with whatever [`Self::draw`] puts in it.
    pub fn canvas(mode: Mode) -> Result<Self, ContentError> {
        let order = Order::new(Setup::new(mode, Seed(0)));
        let rules = Rules::of(&order.setup)?;
        let scene = Scene { field: rules.field.size, ..default() };
        Ok(Self::showing(order, Purpose::Show, Some(rules), Source::Drawn, scene))
    }

    /// The second value tells that it has been set back to the start of its stage.
    pub fn continued(
        replay: Replay,
        bookmark: Bookmark,
        watcher: Watcher,
    ) -> Result<(Self, bool), ReplayError> {
        let (order, rules) = (Order::of(&replay), replay.proof.load_rules()?);
        let mut chronicle =
            replay.picture.as_ref().map(|it| it.chronicle.clone()).unwrap_or_default();
        let Resumed { game, recorder, is_set_back } = replay.resume(&rules, watcher)?;
        chronicle.cut_after(game.ticks());
        let mut run = Self::of(order, Purpose::Play, Some(rules), game);
        match is_set_back {
            // The score that it had reached keeps its own entry and replay.
            true => run.replaces = Some(bookmark.run),
            false => run.id = bookmark.run,
        }
        (run.recorder, run.chronicle) = (Some(recorder), chronicle);
        (run.is_scored, run.earns_medals) = (bookmark.is_scored, bookmark.earns_medals);
        run.slowest_speed = bookmark.speed_percent;
        Ok((run, is_set_back))
    }

    fn loading(order: Order, purpose: Purpose) -> Result<Self, ContentError> {
        Ok(Self::under(Rules::with_outside(&order.setup, &order.outside)?, order, purpose))
    }

    fn under(rules: Rules, order: Order, purpose: Purpose) -> Self {
        let (setup, is_real) = (order.setup, purpose == Purpose::Play);
        let bot = order.bot.map(|skill| Bot::new(skill, setup.seed, &rules));
        let recorder = is_real.then(|| Recorder::new(setup, order.outside.clone(), &rules));
        let (game, counts) = (Match::new(setup, &rules), is_real && bot.is_none());
        let mut run = Self::of(order, purpose, Some(rules), game);
        (run.bot, run.recorder) = (bot, recorder);
        run.is_scored = counts && setup.keeps_score();
        run.earns_medals = counts && !setup.practice && setup.world().is_some();
        run
    }

    fn of(order: Order, purpose: Purpose, rules: Option<Rules>, mut game: Match) -> Self {
        let scene = game.scene().clone();
        Self::showing(order, purpose, rules, Source::Played(game.into()), scene)
    }

    fn showing(
        order: Order,
        purpose: Purpose,
        rules: Option<Rules>,
        source: Source,
        scene: Scene,
    ) -> Self {
        let mut chronicle = Chronicle::default();
        chronicle.note(&scene);
        Self {
            id: EntryId(rand::random()),
            order,
            purpose,
            rules,
            source,
            bot: None,
            recorder: None,
            scenes: [scene.clone(), scene],
            chronicle,
            rival: default(),
            pick: None,
            is_scored: false,
            earns_medals: false,
            is_concluded: false,
            slowest_speed: 100,
            kept_at: None,
            replaces: None,
            last_resort: None,
            serial: 0,
            placing: None,
            tick_time: Duration::ZERO,
        }
    }

    pub fn id(&self) -> EntryId {
        self.id
    }

    pub fn order(&self) -> &Order {
        &self.order
    }

    pub fn setup(&self) -> Setup {
        self.order.setup
    }

    pub fn rules(&self) -> Option<&Rules> {
        self.rules.as_ref()
    }

    pub fn upgrades(&self) -> Option<&Upgrades> {
        self.rules()?.upgrades.as_ref()
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        let stage =
            self.scene().figures.stage.filter(|_| self.setup().course == Course::Lessons)?;
        self.rules()?.siege.as_ref()?.lessons.get(stage.index())
    }

    pub fn chronicle(&self) -> &Chronicle {
        &self.chronicle
    }

    /// How far it was ahead of the best run at the last whole second.
    pub fn lead(&self) -> Option<i128> {
        let second = (self.scene().tick.0 / TICKS_PER_SECOND) as usize;
        Some(
            i128::from(self.chronicle.score_at(second))
                - i128::from(self.rival.get()?.score_at(second)),
        )
    }

    pub fn awaits_a_pick(&self) -> bool {
        self.is_played_by_a_person() && self.scene().figures.offer.is_some() && self.pick.is_none()
    }

    pub fn pick(&mut self, button: Button) {
        self.pick = Some(button);
    }

    pub fn is_backdrop(&self) -> bool {
        self.purpose == Purpose::Backdrop
    }

    pub fn is_test(&self) -> bool {
        self.purpose == Purpose::Test
    }

    pub fn is_measured(&self) -> bool {
        self.purpose == Purpose::Show && self.game().is_some()
    }

    pub fn is_played_by_a_person(&self) -> bool {
        matches!(self.purpose, Purpose::Play | Purpose::Test) && self.bot.is_none()
    }

    pub fn is_over(&self) -> bool {
        self.scene().figures.outcome.is_some()
    }

    pub fn scene(&self) -> &Scene {
        &self.scenes[1]
    }

    pub fn scene_before(&self) -> &Scene {
        &self.scenes[0]
    }

    /// Changes the Scene of a canvas.
    pub fn draw(&mut self, change: impl FnOnce(&mut Scene)) {
        let [before, now] = &mut self.scenes;
        change(now);
        before.copy_from(now);
    }

    pub fn game(&self) -> Option<&Match> {
        if let Source::Played(game) = &self.source { Some(game) } else { None }
    }

    /// For the inspector. Whoever changes the Match through this must call [`Self::disqualify`].
    pub fn game_mut(&mut self) -> Option<&mut Match> {
        if let Source::Played(game) = &mut self.source { Some(game) } else { None }
    }

    /// Ends recording and scoring, because the run is no longer what its inputs make it.
    pub fn disqualify(&mut self) {
        (self.is_scored, self.earns_medals) = (false, false);
        self.recorder = None;
    }
}
