//! Renders a piece of music or a sound effect to a WAV file, for a composer to hear and measure.
//!
//!     cargo run --features dev --example listen -- music title title.wav

use std::{path::PathBuf, sync::Arc};

use clap::Parser;
use fundsp::wave::Wave;
use prismfall::{
    content::files,
    desktop::audio::{
        SAMPLE_RATE,
        performance::{FULL_INTENSITY, Performance},
        score::Score,
        sound::Sound,
    },
};

#[derive(Parser)]
enum Listen {
    /// Once through a piece of assets/music, and four seconds into its repeat
    Music {
        name: String,
        out: PathBuf,
        #[arg(default_value_t = FULL_INTENSITY)]
        intensity: u8,
    },
    /// An effect of assets/sounds
    Sound { name: String, out: PathBuf },
}

fn main() -> anyhow::Result<()> {
    let (frames, out) = match Listen::parse() {
        Listen::Music { name, out, intensity } => {
            let score = Arc::new(Score::load(&name)?);
            let samples = score.samples() + 4 * SAMPLE_RATE as usize;
            (Performance::render(score, intensity, samples), out)
        }
        Listen::Sound { name, out } => {
            (files::ron::<Sound>(&format!("sounds/{name}.ron"))?.render(), out)
        }
    };
    let mut wave = Wave::new(2, SAMPLE_RATE.into());
    frames.iter().for_each(|frame| wave.push((frame.left, frame.right)));
    Ok(wave.save_wav32(out)?)
}
