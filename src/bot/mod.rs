//! Bots play through the same input as a person, and see only Scenes.

mod evasion;
mod intent;
mod sight;

use std::collections::VecDeque;

use bevy::prelude::*;
use clap::ValueEnum;

use self::sight::{Knowledge, View};
use crate::{
    content::{Rules, Seat, Seed},
    scene::{Figures, Scene, Thing},
    sim::{Button, Buttons, Inputs, Match, Steer, TickInput, dice::Dice, upgrades::draft::PICKS},
    units::{Seconds, Ticks},
};

/// A bot looks and decides once in this time.
const GLANCE: Ticks = Ticks(6);
/// The fewest glances for which the trigger stays pressed or released. A tap fires at once, so a
/// bot that could flutter it would outshoot any hand.
const TRIGGER_GLANCES: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Skill {
    /// Gives no input
    Idle,
    Novice,
    Average,
    Expert,
}

/// A tool that a bot does without, to show what the tool is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Neglect {
    /// It never shoots
    Gun,
    /// It never goes for the ball
    Ball,
    /// It fires all the time, and takes no notice of shards
    Colours,
}

#[derive(Clone, Copy)]
struct Traits {
    reaction: Seconds,
    /// How many moving things it attends to.
    attention: usize,
    /// The most, in px, by which it misjudges where to be.
    aim_error: f32,
    /// The share by which it misjudges how things move.
    blur: f32,
}

impl Skill {
    fn traits(self) -> Option<Traits> {
        let (reaction, attention, aim_error, blur) = match self {
            Self::Idle => return None,
            Self::Novice => (0.35, 4, 70.0, 0.24),
            Self::Average => (0.25, 8, 45.0, 0.14),
            Self::Expert => (0.15, 16, 18.0, 0.05),
        };
        Some(Traits { reaction: Seconds(reaction), attention, aim_error, blur })
    }
}

/// It plays every seat that the Match has, each with a mind of its own.
pub struct Bot {
    mind: Option<(Traits, Knowledge)>,
    pilots: [Pilot; 2],
}

struct Pilot {
    seat: Seat,
    seed: Seed,
    dice: Dice,
    /// What it has seen but not yet reacted to, oldest first.
    glances: VecDeque<Vec<Thing>>,
    /// How far off it is at present, from -1 to 1.
    error: f32,
    trigger_rest: u32,
    input: TickInput,
}

impl Bot {
    pub fn new(skill: Skill, seed: Seed, rules: &Rules) -> Self {
        let pilot = |seat: Seat| {
            let seed = Seed(seed.0 ^ ((seat as u64) << 48));
            Pilot {
                seat,
                seed,
                dice: Dice::new(Seed(!seed.0)),
                glances: VecDeque::new(),
                error: 0.0,
                trigger_rest: 0,
                input: TickInput::default(),
            }
        };
        Self { mind: skill.traits().zip(Knowledge::of(rules)), pilots: Seat::BOTH.map(pilot) }
    }

    pub fn neglecting(mut self, neglect: Option<Neglect>) -> Self {
        self.mind.iter_mut().for_each(|(_, knowledge)| knowledge.neglect = neglect);
        self
    }

    /// The input for the Match's next tick.
    pub fn input(&mut self, game: &mut Match) -> Inputs {
        if let Some((traits, knowledge)) = &self.mind
            && game.ticks().0.is_multiple_of(GLANCE.0)
        {
            let scene = game.scene();
            self.pilots.iter_mut().for_each(|pilot| pilot.decide(scene, traits, knowledge));
        }
        Inputs(self.pilots.each_ref().map(|pilot| pilot.input))
    }
}

impl Pilot {
    fn decide(&mut self, scene: &Scene, traits: &Traits, knowledge: &Knowledge) {
        let figures = &scene.figures;
        let is_firing = self.input.buttons.has(Button::Fire);
        self.input.buttons = Buttons::NONE.with(Button::Fire, is_firing);
        if figures.offer.is_some() && self.seat == Seat::First {
            self.input.buttons = Buttons::NONE.with(PICKS[self.dice.roll(3) as usize], true);
            return;
        }
        let Some(player) = scene.player_in(self.seat) else { return };
        let mut seen = sight::glance(scene, player, traits.attention, knowledge);
        seen.iter_mut().for_each(|thing| sight::misjudge(thing, traits.blur, self.seed));
        self.glances.push_back(seen);
        if self.glances.len() as u32 <= traits.reaction.ticks().0 / GLANCE.0 {
            return;
        }
        let Some(seen) = self.glances.pop_front() else { return };
        let view = View::new(knowledge, player, figures, self.seat, seen, traits.reaction);
        if scene.tick.is_whole_second() {
            self.error = (self.dice.spread(1.0) + self.dice.spread(1.0)) / 2.0;
        }
        let goal = intent::goal(&view, self.error * traits.aim_error);
        let (destination, is_cornered) = evasion::safest_way(&view, goal);
        let tilt = (destination - player.position) / (view.speed * GLANCE.seconds());
        self.input.steer = Steer::stick(tilt.clamp_length_max(1.0));

        self.trigger_rest = self.trigger_rest.saturating_sub(1);
        let switches =
            self.trigger_rest == 0 && intent::wants_to_fire(&view, is_firing) != is_firing;
        if switches {
            self.trigger_rest = TRIGGER_GLANCES;
        }
        self.input.buttons = Buttons::NONE
            .with(Button::Fire, is_firing != switches)
            .with(Button::Second, self.wants_second(figures, scene.tick, is_cornered));
    }

    /// It spends a bomb when it sees no way out, and the Prism as soon as it is full.
    fn wants_second(&self, figures: &Figures, now: Ticks, is_cornered: bool) -> bool {
        let pilot = figures.pilot(self.seat);
        let is_safe = pilot.statuses[crate::content::Status::Shield as usize].value > 0;
        let bombs = is_cornered && !is_safe && pilot.bombs > Some(0);
        bombs || (figures.prism.is_some_and(|it| it.is_full()) && now.is_whole_second())
    }
}
