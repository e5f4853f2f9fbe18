//! Bots play through the same input as a person, and see only Scenes.

mod evasion;
mod intent;
mod sight;

use std::collections::VecDeque;

use bevy::prelude::*;
use clap::ValueEnum;

use self::sight::{Knowledge, View};
use crate::{
    content::{Rules, Seed},
    scene::{Scene, Thing},
    sim::{Button, Buttons, Match, Steer, TickInput, dice::Dice},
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

pub struct Bot {
    mind: Option<(Traits, Knowledge)>,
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
        Self {
            mind: skill.traits().zip(Knowledge::of(rules)),
            seed,
            dice: Dice::new(Seed(!seed.0)),
            glances: VecDeque::new(),
            error: 0.0,
            trigger_rest: 0,
            input: TickInput::default(),
        }
    }

    /// The input for the Match's next tick.
    pub fn input(&mut self, game: &mut Match) -> TickInput {
        if self.mind.is_some() && game.ticks().0.is_multiple_of(GLANCE.0) {
            self.decide(game.scene());
        }
        self.input
    }

    fn decide(&mut self, scene: &Scene) {
        let (Some((traits, knowledge)), Some(player)) = (&self.mind, scene.player()) else {
            return;
        };
        let mut seen = sight::glance(scene, player, traits.attention);
        seen.iter_mut().for_each(|thing| sight::misjudge(thing, traits.blur, self.seed));
        self.glances.push_back(seen);
        if self.glances.len() as u32 <= traits.reaction.ticks().0 / GLANCE.0 {
            return;
        }
        let Some(seen) = self.glances.pop_front() else { return };
        let view = View::new(knowledge, player, scene.figures.speed, seen, traits.reaction);

        if scene.tick.is_whole_second() {
            self.error = (self.dice.spread(1.0) + self.dice.spread(1.0)) / 2.0;
        }
        let goal = intent::goal(&view, self.error * traits.aim_error);
        let destination = evasion::safest_way(&view, goal);
        let tilt = (destination - player.position) / (view.speed * GLANCE.seconds());
        self.input.steer = Steer::stick(tilt.clamp_length_max(1.0));

        let is_pressed = self.input.buttons.has(Button::Fire);
        self.trigger_rest = self.trigger_rest.saturating_sub(1);
        if self.trigger_rest == 0 && intent::wants_to_fire(&view, is_pressed) != is_pressed {
            self.input.buttons = Buttons::NONE.with(Button::Fire, !is_pressed);
            self.trigger_rest = TRIGGER_GLANCES;
        }
    }
}
