//! The game's window beside windows of Bevy's sprites, each in a process of its own.

use std::{env, fs, process::Command, time::Duration};

use anyhow::Context;
use bevy::{camera::ScalingMode, log::LogPlugin, prelude::*, window::PresentMode};
use prismfall::{
    bot::Skill,
    content::{Course, Difficulty, Mode, RuleSet, Seed, Setup, Stage},
    desktop::{self, Order, run::Run, view::svg},
    scene::Tag,
    sim::{TickInput, dice::Dice, modes::stress::Crowd},
    storage::Store,
};

/// The first of each group is its baseline.
const GROUPS: [&[&str]; 2] =
    [&["sprites", "fusion", "busiest", "busiest-full"], &["bullet-sprites", "bullets"]];
const TIMED: std::ops::Range<Duration> = Duration::from_secs(8)..Duration::from_secs(22);
const BULLETS: u32 = 50_000;

fn main() -> anyhow::Result<()> {
    if let Some(window) = env::args().find(|argument| GROUPS.concat().contains(&argument.as_str()))
    {
        return measure(&window);
    }
    println!("{:>14} {:>18} {:>18}", "window", "median frame, ms", "peak memory, MiB");
    GROUPS.into_iter().try_for_each(compare)
}

fn compare(windows: &[&str]) -> anyhow::Result<()> {
    let mut baseline = None;
    for window in windows {
        let output = Command::new(env::current_exe()?).arg(window).output()?;
        let (frame, memory): (f64, f64) = serde_json::from_slice(&output.stdout)
            .with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
        let (base_frame, base_memory) = *baseline.get_or_insert((frame, memory));
        let beside = |value: f64, base: f64| format!("{value:.1} ({:.2}x)", value / base);
        println!(
            "{window:>14} {:>18} {:>18}",
            beside(frame, base_frame),
            beside(memory, base_memory)
        );
    }
    Ok(())
}

fn measure(window: &str) -> anyhow::Result<()> {
    let data = tempfile::tempdir()?;
    let effects = if window == "busiest-full" { "full" } else { "low" };
    let settings = format!("[picture]\nvsync = false\neffects = \"{effects}\"\n");
    fs::write(data.path().join("settings.toml"), settings)?;
    let open = |run| desktop::open(Store::open(Some(data.path().to_owned())), run);
    let played = |setup| Run::ordered(Order { bot: Some(Skill::Average), ..Order::new(setup) });
    let app = match window {
        "sprites" => small_sprites(),
        "bullet-sprites" => bullet_sprites()?,
        "bullets" => open(Run::measured(Crowd::Bullets.build(BULLETS)?))?,
        "fusion" => open(played(Setup::new(Mode::Fusion, Seed(1)))?)?,
        _ => open(played(busiest())?)?,
    };
    let frame = desktop::median_frame(app, TIMED)?;
    println!("[{}, {}]", frame.as_secs_f64() * 1e3, peak_memory().unwrap_or(0.0));
    Ok(())
}

/// The boss phase that has the most bullets in flight.
fn busiest() -> Setup {
    Setup {
        rule_set: RuleSet::Standard(Difficulty::Expert),
        course: Course::Phase(4),
        stage: Stage(6),
        practice: true,
        ..Setup::new(Mode::Shooter, Seed(1))
    }
}

/// In MiB. Only Linux tells it.
fn peak_memory() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? / 1024.0)
}

fn bare_window() -> App {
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
    app
}

fn small_sprites() -> App {
    let mut app = bare_window();
    app.world_mut().spawn((Camera2d, Msaa::Off));
    let mut dice = Dice::new(Seed(1));
    for _ in 0..1000 {
        let place = Transform::from_xyz(dice.spread(630.0), dice.spread(350.0), 0.0);
        app.world_mut().spawn((Sprite::from_color(Color::WHITE, Vec2::splat(6.0)), place));
    }
    app
}

#[derive(Component)]
struct Velocity(Vec2);

/// The same bullets with the same picture at the same size, as one moving `Sprite` each.
fn bullet_sprites() -> anyhow::Result<App> {
    let (mut app, mut game) = (bare_window(), Crowd::Bullets.build(BULLETS)?);
    game.tick(TickInput::default());
    let (scene, drawing) = (game.scene(), svg::read("art/sprites/bullet-round.svg")?);
    let (field, whole) = (scene.field, svg::size(&drawing));
    let pixels = whole.as_uvec2() / 2;
    let world = app.world_mut();
    let image = world.add_asset(svg::image(pixels, svg::straight_pixels(&drawing, pixels)));
    let scaling_mode = ScalingMode::AutoMin { min_width: field.x, min_height: field.y };
    let projection =
        OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() };
    world.spawn((Camera2d, Msaa::Off, Projection::Orthographic(projection)));
    for bullet in scene.tagged(Tag::Bullet) {
        let size = bullet.size * whole / (whole - 2.0 * desktop::view::GLOW_MARGIN);
        world.spawn((
            Sprite { custom_size: Some(size), ..Sprite::from_image(image.clone()) },
            Transform::from_translation(bullet.position.extend(0.0)),
            Velocity(bullet.velocity),
        ));
    }
    app.add_systems(Update, move |mut all: Query<(&mut Transform, &Velocity)>, time: Res<Time>| {
        for (mut place, velocity) in &mut all {
            let moved = place.translation.xy() + velocity.0 * time.delta_secs();
            place.translation = ((moved + field / 2.0).rem_euclid(field) - field / 2.0).extend(0.0);
        }
    });
    Ok(app)
}
