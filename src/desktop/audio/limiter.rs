//! fundsp's look-ahead limiter, as the last effect of Kira's mix.

use fundsp::prelude32::{AudioUnit, limiter_stereo};
use kira::{Frame, effect::Effect, info::Info};

const LOOK_AHEAD: f32 = 0.004;
const RELEASE: f32 = 0.2;
/// Leaves room for the little that the limiter lets through on a sudden peak.
const CEILING: f32 = 0.85;

pub struct Limiter(Box<dyn AudioUnit>);

impl Default for Limiter {
    fn default() -> Self {
        Self(Box::new(limiter_stereo(LOOK_AHEAD, RELEASE)))
    }
}

impl Effect for Limiter {
    fn init(&mut self, sample_rate: u32, _: usize) {
        self.on_change_sample_rate(sample_rate);
    }

    fn on_change_sample_rate(&mut self, sample_rate: u32) {
        self.0.set_sample_rate(sample_rate.into());
        self.0.allocate();
    }

    fn process(&mut self, frames: &mut [Frame], _: f64, _: &Info) {
        for frame in frames {
            let mut limited = [0.0; 2];
            self.0.tick(&[frame.left / CEILING, frame.right / CEILING], &mut limited);
            *frame = Frame::new(limited[0], limited[1]) * CEILING;
        }
    }
}
