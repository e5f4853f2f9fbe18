//! Builds the app and opens its window.

use std::{ops::Range, sync::mpsc, time::Duration};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderApp, pipelined_rendering::PipelinedRenderingPlugin},
};

use super::{
    audio::Speaker,
    editor,
    run::Run,
    saves::Saves,
    screens::{Screen, Screens},
    settings::Settings,
    view::{Effects, Looks},
    window,
    words::Words,
};
use crate::{
    content::ContentError,
    editor::Project,
    storage::{Clerk, Placement, Progress, Store},
    timing::Samples,
};

/// Opens the game on a run to play or watch or, without one, on the title screen.
pub fn play(store: Store, run: Option<Run>) -> anyhow::Result<()> {
    window::exit::explain(open_on(store, run)?.run())
}

/// Without a project, it opens on the page that lists them.
pub fn edit(store: Store, project: Option<Project>) -> anyhow::Result<()> {
    let mut app = open_on(store, None)?;
    match project {
        Some(project) => editor::begin(app.world_mut(), project),
        None => editor::workshop::browse(app.world_mut()),
    }
    window::exit::explain(app.run())
}

fn open_on(mut store: Store, run: Option<Run>) -> Result<App, ContentError> {
    let run = run.map_or_else(|| Run::backdrop(store.load::<Progress>().mode), Ok)?;
    open(store, run)
}

/// Shows a run for a few seconds, and returns the median frame time.
pub fn time_frames(store: Store, run: Run) -> anyhow::Result<Duration> {
    median_frame(open(store, run)?, Duration::from_secs(2)..Duration::from_secs(7))
}

/// Runs any app until the end of `span`, and times the frames within it.
pub fn median_frame(mut app: App, span: Range<Duration>) -> anyhow::Result<Duration> {
    let (sender, frames) = mpsc::channel();
    app.add_systems(Update, move |time: Res<Time<Real>>, mut exit: MessageWriter<AppExit>| {
        if span.contains(&time.elapsed()) {
            _ = sender.send(time.delta());
        } else if time.elapsed() >= span.end {
            exit.write(AppExit::Success);
        }
    });
    window::exit::explain(app.run())?;
    Ok(frames.try_iter().collect::<Samples>().median())
}

pub fn open(store: Store, run: Run) -> Result<App, ContentError> {
    let mut app = assemble(store, run, |plugins| {
        let filter =
            "wgpu=error,naga=error,winit=error,sctk_adwaita=off,bevy_render::renderer=error".into();
        plugins.set(LogPlugin { level: Level::WARN, filter, ..default() })
    })?;
    app.insert_resource(Speaker::on_default_device())
        .add_plugins((window::awake::tell_the_system, window::exit::close_at_a_signal));
    #[cfg(feature = "dev")]
    app.add_plugins(super::dev::plugin);
    Ok(app)
}

/// The whole game but its [`Speaker`] and what it asks of the system. Tests adjust Bevy's plugins so that it needs no display.
pub fn assemble(
    mut store: Store,
    run: Run,
    adjust: impl FnOnce(bevy::app::PluginGroupBuilder) -> bevy::app::PluginGroupBuilder,
) -> Result<App, ContentError> {
    let (settings, words) = (store.load_editable::<Settings>(), Words::load()?);
    let placement = store.load::<Placement>();
    let window = window::first_window(&settings, &placement, &words);
    store.tidy();
    store.notice_crash();
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .disable::<TerminalCtrlCHandlerPlugin>()
        // Drawing a frame while the next is made would answer each key a frame later.
        .disable::<PipelinedRenderingPlugin>();
    let mut app = App::new();
    app.add_plugins(adjust(plugins))
        .insert_resource(Screens::at(match &run {
            run if run.is_backdrop() => Screen::Title,
            run if run.viewer().is_some() => Screen::Watching,
            _ => Screen::Playing,
        }))
        .insert_resource(Clerk::beside(&store))
        .insert_resource(Saves(store))
        .insert_resource(Looks::load()?)
        .insert_resource(Effects::load()?)
        .insert_resource(settings)
        .insert_resource(placement)
        .insert_resource(words)
        .insert_resource(run)
        .add_plugins(super::plugin);
    // No system here is long enough to repay the waking of another thread.
    let run_in_line = |world: &mut World| {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    };
    run_in_line(app.world_mut());
    app.get_sub_app_mut(RenderApp).into_iter().for_each(|render| run_in_line(render.world_mut()));
    Ok(app)
}

/// Bevy and winit panic when there is no display, no adapter or no keyboard library. Those are
/// not faults of the game, so they get advice in place of a log.
pub fn advice_for(panic: &str) -> Option<String> {
    const CAUSES: [(&str, &str); 5] = [
        ("Failed to build event loop", "no-display"),
        ("libxkbcommon", "no-display-library"),
        ("Unable to find a GPU", "no-adapter"),
        ("Failed to create wgpu surface", "no-adapter"),
        ("No supported formats for surface", "no-adapter"),
    ];
    let (_, advice) = CAUSES.iter().find(|(cause, _)| panic.contains(cause))?;
    Some(Words::load().ok()?.get(advice))
}
