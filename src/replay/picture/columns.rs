//! A reel as it is stored. Numbers of one kind stand together, each as its difference from what
//! was to be expected, because that is what compresses well.

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

use super::curve::Knot;
use crate::{
    content::Cue,
    scene::{Figures, Layer, Mark, Tag},
};

pub const LONGEST_REEL: u32 = 1024;
/// A reel with this many appearances, knots and happenings ends early, so none has twice as many.
pub const FULL: usize = 250_000;

/// Each curve of a thing, in the order of storing. A costume comes first, since the rest start
/// near where they did for the last thing that wore it.
#[derive(Clone, Copy)]
pub enum Channel {
    Costume,
    X,
    Y,
    Angle,
    Width,
    Height,
    Health,
}

pub const CHANNELS: usize = 7;
/// The stored steps in one px, radian or point.
pub const STEPS: [f64; CHANNELS] = [1.0, 2.0, 2.0, 32.0, 2.0, 2.0, 1.0];

/// What does not change smoothly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Costume {
    pub tag: Tag,
    pub look: u16,
    pub layer: Layer,
    pub pose: u8,
    pub mark: Mark,
    pub most_health: Option<u32>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Columns {
    pub field: Vec2,
    pub costumes: Vec<Costume>,
    /// For each unbroken appearance of a thing, in order of id.
    pub id_steps: Vec<u32>,
    pub entrance_steps: Vec<i32>,
    pub lengths: Vec<u32>,
    pub first_ages: Vec<u32>,
    pub curves: [Curves; CHANNELS],
    pub figures: FigureChanges,
    pub happenings: Happenings,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Curves {
    pub starts: Vec<i32>,
    pub counts: Vec<u32>,
    /// The ticks of each line, or 0 for all that are left.
    pub spans: Vec<u32>,
    /// How far it ends from where the line before it was heading.
    pub bends: Vec<i32>,
}

/// Where the line from `before` to `from` would be at `tick`.
pub fn straight_on(before: Knot, from: Knot, tick: u32) -> i32 {
    let rise = (i64::from(from.value) - i64::from(before.value)) * i64::from(tick - from.tick);
    from.value.wrapping_add((rise / i64::from(from.tick - before.tick).max(1)) as i32)
}

/// Each of the last three is a difference from the last happening of the same kind.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Happenings {
    /// A cue, and the look of its subject.
    pub known_kinds: Vec<(Cue, Option<u16>)>,
    pub tick_steps: Vec<u32>,
    pub kinds: Vec<u32>,
    pub points: Vec<u64>,
    /// The whole px of x and y, and the subject's id.
    pub details: [Vec<i32>; 3],
}

/// For each tick, the bytes of its encoded Figures that have changed: pairs of a step forward and
/// a difference, and then 0.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FigureChanges(pub Vec<u16>);

/// Zeros follow the encoding, so that a field which is added later is read as nothing.
pub type FigureBytes = [u8; 1024];

impl FigureChanges {
    pub fn push(&mut self, figures: &Figures, last: &mut FigureBytes) {
        let mut now: FigureBytes = [0; _];
        postcard::to_slice(figures, &mut now).expect("Figures have a fixed size");
        let mut passed = 0;
        if now != *last {
            for place in (0..now.len()).filter(|&place| now[place] != last[place]) {
                self.0.extend([
                    (place + 1 - passed) as u16,
                    now[place].wrapping_sub(last[place]).into(),
                ]);
                passed = place + 1;
            }
        }
        self.0.push(0);
        *last = now;
    }

    pub fn read(&self) -> Option<Vec<Figures>> {
        let (mut bytes, mut passed, mut all): (FigureBytes, _, _) = ([0; _], 0, Vec::new());
        let mut numbers = self.0.iter().copied();
        while let Some(step) = numbers.next().filter(|_| all.len() < LONGEST_REEL as usize) {
            if step == 0 {
                all.push(postcard::from_bytes(&bytes).ok()?);
                passed = 0;
            } else {
                passed += usize::from(step);
                let byte = bytes.get_mut(passed - 1)?;
                *byte = byte.wrapping_add(numbers.next()? as u8);
            }
        }
        Some(all)
    }
}
