//! Runs a pattern for one gun or one bullet, a frame of 1/60 s at a time.
//!
//! Directions are BulletML's: degrees clockwise from straight up.

use bevy::{math::ops, prelude::*};
use smallvec::{SmallVec, smallvec};

use crate::{
    content::pattern::{Amount, Basis, Calibre, Call, Expression, Fire, Pattern, Step, Variables},
    sim::dice::Dice,
};

/// A speed of 1, in px/s.
pub const UNIT_SPEED: f32 = 120.0;
const TOP_SPEED: f32 = 50.0;
pub const DOWN: f32 = 180.0;
/// A script that goes deeper, or works longer without waiting, has run away and is stopped.
const DEEPEST: usize = 128;
const MOST_WORK: usize = 50_000;

type Parameters = SmallVec<[f64; 3]>;

/// What a pattern knows of the game.
pub struct Surroundings<'a> {
    pub rank: f32,
    /// The direction of the player.
    pub aim: f32,
    pub dice: &'a mut Dice,
    /// The steps and operations that have been done, in this frame and by all actors.
    pub work: usize,
    pub fired: &'a mut Vec<(Calibre, Actor)>,
}

impl Variables for Surroundings<'_> {
    fn rank(&self) -> f64 {
        // Or 0.7 would be 0.69999999, and ten times it six repeats.
        (f64::from(self.rank) * 1e4).round() / 1e4
    }

    fn random(&mut self) -> f64 {
        self.dice.between(0.0, 1.0).into()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Running,
    Finished,
    Vanished,
    RanAway,
}

pub struct Actor {
    direction: Dial,
    speed: Dial,
    /// What `accel` adds, to the right and downwards.
    push: [Dial; 2],
    scripts: SmallVec<[Script; 1]>,
}

/// A value that may be on its way to another.
#[derive(Clone, Copy, Default)]
struct Dial {
    value: f32,
    goal: f32,
    frames_left: u32,
}

#[derive(Default)]
struct Script {
    stack: SmallVec<[Level; 3]>,
    wait: u32,
    /// What a `sequence` shot is counted from. As in libbulletml, that is the last shot, or the
    /// goal of a later change that was not itself a `sequence`.
    last_direction: Option<f32>,
    last_speed: Option<f32>,
}

struct Level {
    block: usize,
    next: usize,
    repeats_left: u32,
    parameters: Parameters,
}

impl Dial {
    fn at(value: f32) -> Self {
        Self { value, ..default() }
    }

    fn turn_to(&mut self, goal: f32, frames: u32) {
        (self.goal, self.frames_left) = (goal, frames.max(1));
    }

    fn change(&mut self, basis: Basis, amount: f32, frames: u32) {
        let goal = match basis {
            Basis::Sequence => self.value + amount * frames as f32,
            Basis::Relative => self.value + amount,
            Basis::Aim | Basis::Absolute => amount,
        };
        self.turn_to(goal, frames);
    }

    fn advance(&mut self) {
        if self.frames_left > 0 {
            self.value += (self.goal - self.value) / self.frames_left as f32;
            self.frames_left -= 1;
        }
    }
}

impl Script {
    fn new(block: usize, parameters: Parameters) -> Self {
        Self {
            stack: smallvec![Level { block, next: 0, repeats_left: 0, parameters }],
            ..default()
        }
    }
}

impl Surroundings<'_> {
    fn value(&mut self, expression: &Expression, parameters: &[f64]) -> f64 {
        self.work += expression.cost();
        expression.value(parameters, self)
    }

    fn passed(&mut self, call: &Call, parameters: &Parameters) -> Parameters {
        match &call.parameters {
            Some(own) => own.iter().map(|it| self.value(it, parameters)).collect(),
            None => parameters.clone(),
        }
    }
}

impl Actor {
    /// It faces down at a speed of 1, which is all that `relative` sees of it.
    pub fn gun(pattern: &Pattern) -> Self {
        let scripts = pattern.tops.iter().map(|&top| Script::new(top, default())).collect();
        Self { direction: Dial::at(DOWN), speed: Dial::at(1.0), push: default(), scripts }
    }

    /// In px/s, with y up.
    pub fn velocity(&self) -> Vec2 {
        let (sin, cos) = ops::sin_cos((self.direction.value % 360.0).to_radians());
        let push = Vec2::new(self.push[0].value, -self.push[1].value);
        (Vec2::new(sin, cos) * self.speed.value + push).clamp_length_max(TOP_SPEED) * UNIT_SPEED
    }

    /// Whether it will fly straight from now on.
    pub fn is_finished(&self) -> bool {
        let dials = [self.direction, self.speed, self.push[0], self.push[1]];
        self.scripts.is_empty() && dials.iter().all(|dial| dial.frames_left == 0)
    }

    pub fn advance(&mut self, pattern: &Pattern, around: &mut Surroundings) -> Fate {
        let dials = [&mut self.direction, &mut self.speed].into_iter().chain(&mut self.push);
        dials.for_each(Dial::advance);
        let (mut scripts, mut fate) = (std::mem::take(&mut self.scripts), Fate::Running);
        let most_work = around.work + MOST_WORK;
        for script in &mut scripts {
            script.wait = script.wait.saturating_sub(1);
            while script.wait == 0 && !script.stack.is_empty() {
                if around.work > most_work || script.stack.len() > DEEPEST {
                    return Fate::RanAway;
                }
                around.work += 1;
                if let Some(Step::Vanish) = self.step(script, pattern, around) {
                    fate = Fate::Vanished;
                }
            }
        }
        scripts.retain(|script| !script.stack.is_empty());
        self.scripts = scripts;
        if fate == Fate::Running && self.is_finished() { Fate::Finished } else { fate }
    }

    /// Takes the script's next step, and returns it.
    fn step<'a>(
        &mut self,
        script: &mut Script,
        pattern: &'a Pattern,
        around: &mut Surroundings,
    ) -> Option<&'a Step> {
        let level = script.stack.last_mut()?;
        let steps = &pattern.blocks[level.block];
        let Some(step) = steps.get(level.next) else {
            match level.repeats_left.checked_sub(1) {
                Some(left) => (level.next, level.repeats_left) = (0, left),
                None => _ = script.stack.pop(),
            }
            return None;
        };
        level.next += 1;
        let is_last = level.next == steps.len() && level.repeats_left == 0;
        let parameters = level.parameters.clone();
        let mut enter = |block, repeats_left, parameters| {
            // An action that ends by calling itself is BulletML's endless loop.
            if is_last {
                script.stack.pop();
            }
            script.stack.push(Level { block, next: 0, repeats_left, parameters });
        };
        let mut value = |expression| around.value(expression, &parameters);
        match step {
            Step::Run(call) => enter(call.target, 0, around.passed(call, &parameters)),
            // It runs at least once, as in the library that most patterns were written for.
            Step::Repeat { times, block } => {
                enter(*block, (value(times) as u32).saturating_sub(1), parameters.clone())
            }
            Step::Fire(call) => {
                let parameters = around.passed(call, &parameters);
                self.fire(script, &pattern.fires[call.target], &parameters, pattern, around);
            }
            Step::Wait(frames) => script.wait = value(frames) as u32,
            Step::ChangeSpeed { to, term } => {
                self.speed.change(to.basis, value(&to.value) as f32, value(term) as u32);
                if to.basis != Basis::Sequence {
                    script.last_speed = Some(self.speed.goal);
                }
            }
            Step::ChangeDirection { to, term } => {
                let (amount, frames) = (value(&to.value) as f32, value(term) as u32);
                if to.basis == Basis::Sequence {
                    self.direction.change(to.basis, amount, frames);
                } else {
                    let goal = self.bearing(to.basis, pattern, around) + amount;
                    let nearer_way =
                        (goal - self.direction.value + 180.0).rem_euclid(360.0) - 180.0;
                    self.direction.change(Basis::Relative, nearer_way, frames);
                    script.last_direction = Some(goal);
                }
            }
            Step::Accelerate { horizontal, vertical, term } => {
                let frames = value(term) as u32;
                let axes = match pattern.is_horizontal {
                    true => [(vertical, 1.0), (horizontal, -1.0)],
                    false => [(horizontal, 1.0), (vertical, 1.0)],
                };
                for (dial, (amount, sign)) in self.push.iter_mut().zip(axes) {
                    if let Some(Amount { basis, value: amount }) = amount {
                        dial.change(*basis, sign * value(amount) as f32, frames);
                    }
                }
            }
            Step::Vanish => {}
        }
        Some(step)
    }

    /// The direction that an amount of 0 stands for.
    fn bearing(&self, basis: Basis, pattern: &Pattern, around: &Surroundings) -> f32 {
        match basis {
            Basis::Absolute if pattern.is_horizontal => -90.0,
            Basis::Absolute => 0.0,
            Basis::Relative => self.direction.value,
            Basis::Aim | Basis::Sequence => around.aim,
        }
    }

    fn fire(
        &self,
        script: &mut Script,
        fire: &Fire,
        parameters: &Parameters,
        pattern: &Pattern,
        around: &mut Surroundings,
    ) {
        let (bullet, own) =
            (&pattern.bullets[fire.bullet.target], around.passed(&fire.bullet, parameters));
        let (mut direction, mut speed) = (around.aim, 1.0);
        // What the bullet states comes after what the fire states, and so overrides it.
        for (launch, parameters) in [(&fire.launch, parameters), (&bullet.launch, &own)] {
            if let Some(Amount { basis, value }) = &launch.direction {
                let amount = around.value(value, parameters) as f32;
                direction = match basis {
                    Basis::Sequence => script.last_direction.map_or(around.aim, |it| it + amount),
                    _ => self.bearing(*basis, pattern, around) + amount,
                } % 360.0;
                script.last_direction = Some(direction);
            }
            if let Some(Amount { basis, value }) = &launch.speed {
                let amount = around.value(value, parameters) as f32;
                speed = match basis {
                    Basis::Sequence => script.last_speed.map_or(1.0, |last| last + amount),
                    Basis::Relative => self.speed.value + amount,
                    Basis::Aim | Basis::Absolute => amount,
                }
                .clamp(-TOP_SPEED, TOP_SPEED);
                script.last_speed = Some(speed);
            }
        }
        (script.last_direction, script.last_speed) = (Some(direction), Some(speed));
        let has_steps = !pattern.blocks[bullet.block].is_empty();
        let scripts = has_steps.then(|| Script::new(bullet.block, own)).into_iter().collect();
        let (direction, speed) = (Dial::at(direction), Dial::at(speed));
        around.fired.push((bullet.calibre, Self { direction, speed, push: default(), scripts }));
    }
}
