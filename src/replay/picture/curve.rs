//! A number over time, as straight lines between as few knots as keep it near enough.

use smallvec::{SmallVec, smallvec};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Knot {
    /// From the curve's start.
    pub tick: u32,
    pub value: i32,
}

/// Draws a curve a tick at a time.
#[derive(Clone)]
pub struct Pen {
    knots: SmallVec<[Knot; 2]>,
    /// Where the present line ends so far.
    tip: Knot,
    /// The least and the greatest slope with which it passes near all that it has been given.
    slopes: (f64, f64),
}

const ANY_SLOPE: (f64, f64) = (f64::NEG_INFINITY, f64::INFINITY);

impl Pen {
    pub fn new(value: f64) -> Self {
        let start = Knot { tick: 0, value: value.round() as i32 };
        Self { knots: smallvec![start], tip: start, slopes: ANY_SLOPE }
    }

    /// The curve will pass within `slack` of `value`, which must leave room for a whole number.
    /// Returns whether that took a knot.
    pub fn extend(&mut self, value: f64, slack: f64) -> bool {
        let bends = !self.reach(value, slack);
        if bends {
            self.knots.push(self.tip);
            self.slopes = ANY_SLOPE;
            self.reach(value, slack);
        }
        bends
    }

    fn reach(&mut self, value: f64, slack: f64) -> bool {
        let (from, tick) = (self.knots[self.knots.len() - 1], self.tip.tick + 1);
        let (span, rise) = (f64::from(tick - from.tick), value - f64::from(from.value));
        let low = (self.slopes.0 * span).max(rise - slack);
        let high = (self.slopes.1 * span).min(rise + slack);
        let (least, most) = (low.ceil(), high.floor());
        if least <= most {
            self.slopes = (low / span, high / span);
            let value = f64::from(from.value) + rise.round().clamp(least, most);
            self.tip = Knot { tick, value: value as i32 };
        }
        least <= most
    }

    /// A level stretch at the end needs no knot.
    pub fn finish(mut self) -> SmallVec<[Knot; 2]> {
        if self.knots.last().is_some_and(|last| last.value != self.tip.value) {
            self.knots.push(self.tip);
        }
        self.knots
    }
}

/// A curve's value at a tick, and its change in one tick. Its knots are in order, from tick 0.
pub fn read(knots: &[Knot], tick: u32) -> (f64, f64) {
    let next = knots.partition_point(|knot| knot.tick < tick).max(1);
    let from = knots.get(next - 1).copied().unwrap_or_default();
    let slope = knots.get(next).map_or(0.0, |to| {
        (f64::from(to.value) - f64::from(from.value)) / f64::from(to.tick - from.tick)
    });
    (f64::from(from.value) + slope * f64::from(tick - from.tick), slope)
}
