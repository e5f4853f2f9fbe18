//! Wall-clock measurements, for `stress`, the debug view and the benchmarks.

use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Samples(Vec<Duration>);

impl Samples {
    /// Times `work` over and over, until it has run `most` times or `budget` is spent.
    pub fn take(most: usize, budget: Duration, mut work: impl FnMut()) -> Self {
        let (mut samples, start) = (Self::default(), Instant::now());
        while samples.0.is_empty() || (samples.0.len() < most && start.elapsed() < budget) {
            let before = Instant::now();
            work();
            samples.0.push(before.elapsed());
        }
        samples
    }

    pub fn median(mut self) -> Duration {
        self.quantile(0.5)
    }

    /// The time that this share of the samples are within.
    pub fn quantile(&mut self, share: f64) -> Duration {
        self.0.sort_unstable();
        let place = (self.0.len() as f64 * share) as usize;
        self.0.get(place).or(self.0.last()).copied().unwrap_or_default()
    }
}

impl FromIterator<Duration> for Samples {
    fn from_iter<I: IntoIterator<Item = Duration>>(samples: I) -> Self {
        Self(samples.into_iter().collect())
    }
}
