use std::{fmt, path::PathBuf, time::Duration};

use serde::Serialize;

use super::{
    arguments::{Stress, UsageError},
    output, window,
};
use crate::{sim::TickInput, timing::Samples};

/// The crowd spreads out for this many ticks, or this long, before it is timed.
const WARM_UP: (usize, Duration) = (4000, Duration::from_secs(3));
const TIMING: (usize, Duration) = (1200, Duration::from_secs(2));

#[derive(Serialize)]
struct Medians {
    scene: &'static str,
    count: u32,
    tick_us: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    frame_ms: Option<f64>,
}

impl fmt::Display for Medians {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}: {:.1} us a tick", self.count, self.scene, self.tick_us)?;
        self.frame_ms.map_or(Ok(()), |frame| write!(f, ", {frame:.1} ms a frame"))
    }
}

pub fn run(
    &Stress { scene, count, headless }: &Stress,
    data_dir: Option<PathBuf>,
    json: bool,
) -> anyhow::Result<()> {
    if !(1..=scene.limit()).contains(&count) {
        Err(UsageError(format!(
            "--count must be from 1 to {} for {}",
            scene.limit(),
            scene.name()
        )))?;
    }
    let mut game = scene.build(count)?;
    let mut time =
        |(most, budget)| Samples::take(most, budget, || game.tick(TickInput::default())).median();
    time(WARM_UP);
    let tick = time(TIMING);
    let frame = if headless { None } else { Some(window::time_frames(game, data_dir)?) };
    let medians = Medians {
        scene: scene.name(),
        count,
        tick_us: tick.as_nanos() as f64 / 1e3,
        frame_ms: frame.map(|frame| frame.as_nanos() as f64 / 1e6),
    };
    output::print(&medians, json)
}
