//! Ordinary play beside a Bevy window of 1,000 small sprites, each in a process of its own.

use std::{env, fs, process::Command, time::Duration};

use anyhow::Context;
use bevy::{log::LogPlugin, prelude::*, window::PresentMode};
use prismfall::{
    bot::Skill,
    content::{Mode, Seed, Setup},
    desktop::{self, Order, run::Run},
    sim::dice::Dice,
    storage::Store,
};

const WINDOWS: [&str; 3] = ["sprites", "low", "full"];
const TIMED: std::ops::Range<Duration> = Duration::from_secs(4)..Duration::from_secs(20);

fn main() -> anyhow::Result<()> {
    if let Some(window) = env::args().find(|argument| WINDOWS.contains(&argument.as_str())) {
        return measure(&window);
    }
    println!("{:>8} {:>18} {:>18}", "window", "median frame, ms", "peak memory, MiB");
    let mut baseline = None;
    for window in WINDOWS {
        let output = Command::new(env::current_exe()?).arg(window).output()?;
        let (frame, memory): (f64, f64) = serde_json::from_slice(&output.stdout)
            .with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
        let (base_frame, base_memory) = *baseline.get_or_insert((frame, memory));
        let beside = |value: f64, base: f64| format!("{value:.1} ({:.2}x)", value / base);
        println!(
            "{window:>8} {:>18} {:>18}",
            beside(frame, base_frame),
            beside(memory, base_memory)
        );
    }
    Ok(())
}

fn measure(window: &str) -> anyhow::Result<()> {
    let data = tempfile::tempdir()?;
    let app = if window == "sprites" {
        sprites()
    } else {
        fs::write(
            data.path().join("settings.toml"),
            format!("[picture]\nvsync = false\neffects = \"{window}\"\n"),
        )?;
        let order =
            Order { bot: Some(Skill::Average), ..Order::new(Setup::new(Mode::Fusion, Seed(1))) };
        desktop::open(Store::open(Some(data.path().to_owned())), Run::ordered(order)?)?
    };
    let frame = desktop::median_frame(app, TIMED)?;
    println!("[{}, {}]", frame.as_secs_f64() * 1e3, peak_memory().unwrap_or(0.0));
    Ok(())
}

/// In MiB. Only Linux tells it.
fn peak_memory() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? / 1024.0)
}

fn sprites() -> App {
    let window = Window {
        resolution: (1280, 720).into(),
        present_mode: PresentMode::AutoNoVsync,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .disable::<LogPlugin>(),
    );
    app.world_mut().spawn((Camera2d, Msaa::Off));
    let mut dice = Dice::new(Seed(1));
    for _ in 0..1000 {
        let place = Transform::from_xyz(dice.spread(630.0), dice.spread(350.0), 0.0);
        app.world_mut().spawn((Sprite::from_color(Color::WHITE, Vec2::splat(6.0)), place));
    }
    app
}
