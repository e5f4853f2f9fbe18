//! The Match that is on screen, and who plays it.

mod ending;
mod milestones;
mod ticking;

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;
pub use ending::{Placing, replace_run};
pub use ticking::Happened;

use crate::{
    bot::{Bot, Skill},
    content::{ContentError, Course, Mode, Outside, Rules, Seed, Setup, Stage, rules::Upgrades},
    replay::Recorder,
    scene::{Scene, Totals},
    sim::{Button, Match},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((ticking::plugin, ending::plugin, milestones::plugin));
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
    pub record: Option<PathBuf>,
}

impl Order {
    pub fn new(setup: Setup) -> Self {
        Self { setup, outside: Outside::Nothing, bot: None, keeps_seed: false, record: None }
    }

    /// The next run of the same kind. It is not recorded, so that it leaves the first one's file be.
    pub fn again(&self) -> Self {
        let keeps_seed = self.keeps_seed || self.setup.course == Course::Daily;
        let seed = if keeps_seed { self.setup.seed } else { Seed(rand::random()) };
        Self { setup: Setup { seed, ..self.setup }, record: None, ..self.clone() }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Play,
    /// It plays behind the menus.
    Backdrop,
    Measure,
}

#[derive(Resource)]
pub struct Run {
    order: Order,
    purpose: Purpose,
    /// A measured scene has none that the view needs.
    rules: Option<Rules>,
    game: Match,
    bot: Option<Bot>,
    recorder: Option<Recorder>,
    scenes: [Scene; 2],
    /// The totals at the start, at each second and at the end.
    history: Vec<Totals>,
    /// The choice of upgrade that the next tick takes.
    pick: Option<Button>,
    /// Whether its score goes into a table.
    pub is_scored: bool,
    earns_medals: bool,
    is_concluded: bool,
    slowest_speed: u8,
    /// Tells the view and the panels that this is another run.
    pub serial: u32,
    pub placing: Option<Placing>,
    pub tick_time: Duration,
}

impl Run {
    pub fn ordered(order: Order) -> Result<Self, ContentError> {
        Ok(Self::under(Rules::with_outside(&order.setup, &order.outside)?, order))
    }

    /// The next run of the same kind. It loads nothing.
    pub fn again(&self) -> Option<Self> {
        Some(Self::under(self.rules.clone()?, self.order.again()))
    }

    fn under(rules: Rules, order: Order) -> Self {
        let Order { setup, bot, .. } = order;
        let game = Match::new(setup, &rules);
        Self {
            bot: bot.map(|skill| Bot::new(skill, setup.seed, &rules)),
            recorder: order
                .record
                .is_some()
                .then(|| Recorder::new(setup, order.outside.clone(), &rules)),
            is_scored: bot.is_none() && setup.keeps_score(),
            earns_medals: bot.is_none() && !setup.practice && setup.world().is_some(),
            rules: Some(rules),
            ..Self::of(order, Purpose::Play, game)
        }
    }

    pub fn backdrop(mode: Mode) -> Result<Self, ContentError> {
        let mut setup = Setup::new(mode, Seed(rand::random()));
        if setup.has_levels() {
            setup.stage = Stage(rand::random_range(1..=setup.last_starting_stage().0));
        }
        let order = Order { bot: Some(Skill::Expert), ..Order::new(setup) };
        Ok(Self { purpose: Purpose::Backdrop, ..Self::ordered(order)? })
    }

    pub fn measured(game: Match) -> Self {
        Self::of(Order::new(*game.world().resource()), Purpose::Measure, game)
    }

    fn of(order: Order, purpose: Purpose, mut game: Match) -> Self {
        let scene = game.scene().clone();
        Self {
            order,
            purpose,
            rules: None,
            game,
            bot: None,
            recorder: None,
            history: vec![scene.figures.totals],
            pick: None,
            scenes: [scene.clone(), scene],
            is_scored: false,
            earns_medals: false,
            is_concluded: false,
            slowest_speed: 100,
            serial: 0,
            placing: None,
            tick_time: Duration::ZERO,
        }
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

    pub fn history(&self) -> &[Totals] {
        &self.history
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

    pub fn is_measured(&self) -> bool {
        self.purpose == Purpose::Measure
    }

    pub fn is_played_by_a_person(&self) -> bool {
        self.purpose == Purpose::Play && self.bot.is_none()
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

    pub fn game(&self) -> &Match {
        &self.game
    }

    /// For the inspector. Whoever changes the Match through this must call [`Self::disqualify`].
    pub fn game_mut(&mut self) -> &mut Match {
        &mut self.game
    }

    /// Ends recording and scoring, because the run is no longer what its inputs make it.
    pub fn disqualify(&mut self) {
        (self.is_scored, self.earns_medals) = (false, false);
        self.recorder = None;
    }
}
