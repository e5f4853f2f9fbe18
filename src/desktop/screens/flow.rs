//! The changes of screen that no button makes: going back, pausing, and the end of a run.

use std::time::Duration;

use bevy::{
    input::gamepad::GamepadConnectionEvent,
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};

use super::{
    Screen, Screens, Toasts, go_back, jump, open, swallow_input, title, unfinished, viewer,
};
use crate::{
    content::{Outside, Setup},
    desktop::{
        Step,
        audio::sound::Trigger,
        editor,
        input::{Action, Binding, Device, Presses},
        run::{Order, Run, replace_run},
        settings::Settings,
        theme::{MenuInput, MenuSound, Navigate},
        words::Words,
    },
    storage::Progress,
    units::Ticks,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pause_after_a_stall).add_systems(
        Update,
        (
            (show_results, show_draft, pause_unattended, hot_keys, renew_backdrop)
                .chain()
                .before(Navigate),
            back.after(Navigate),
        )
            .in_set(Step::Decide),
    );
}

/// The last explosion plays for this long before the results come.
const LAST_LOOK: Duration = Duration::from_millis(1500);
/// Results and upgrades take no press for this long, so that a player who is still firing sees them.
const PRESS_GUARD: Duration = Duration::from_millis(350);
/// A frame that takes this long means that the machine slept or froze.
const STALL: Duration = Duration::from_secs(1);
/// The first frames are slow on any machine, while shaders are compiled.
const SETTLED: Ticks = Ticks(60);

/// Starts a run with a new seed, unless its seed is the day's.
pub(super) fn start_afresh(world: &mut World, setup: Setup, outside: Outside) {
    let order = Order { outside, ..Order::new(setup) }.again();
    if replace_run(world, Run::ordered(order)) {
        jump(world, Screen::Playing);
    }
}

pub(super) fn restart(world: &mut World) {
    if let Some(run) = world.resource::<Run>().again() {
        replace_run(world, Ok(run));
        jump(world, Screen::Playing);
    }
}

pub fn quit_to_title(world: &mut World) {
    viewer::forget(world);
    if replace_run(world, Run::backdrop(world.resource::<Progress>().mode)) {
        jump(world, Screen::Title);
        unfinished::find(world);
        title::focus_first(world);
    }
}

/// A run that ends in the same frame shows its results instead.
pub fn pause(world: &mut World) {
    let run = world.resource::<Run>();
    if matches!(world.resource::<Screens>().current(), Screen::Playing | Screen::Draft)
        && !run.is_over()
        && !run.is_measured()
    {
        open(world, Screen::Paused);
        world.write_message(MenuSound(Trigger::Pause));
    }
}

/// Before the frame's ticks, so that none of them runs.
fn pause_after_a_stall(mut commands: Commands, real: Res<Time<Real>>, run: Res<Run>) {
    if real.delta() >= STALL && run.scene().tick >= SETTLED && run.is_played_by_a_person() {
        commands.queue(pause);
    }
}

fn pause_unattended(
    mut commands: Commands,
    mut focus: MessageReader<WindowFocused>,
    mut cover: MessageReader<WindowOccluded>,
    mut pads: MessageReader<GamepadConnectionEvent>,
    mut toasts: ResMut<Toasts>,
    keys: Res<ButtonInput<KeyCode>>,
    device: Res<Device>,
    run: Res<Run>,
    words: Res<Words>,
) {
    let lost_pad = pads.read().filter(|pad| pad.disconnected()).count() > 0
        && (*device == Device::Pad || run.setup().two_players);
    if lost_pad {
        toasts.push(words.get("notice-pad-lost"));
    }
    let lost_focus = focus.read().last().is_some_and(|window| !window.focused);
    let is_covered = cover.read().last().is_some_and(|window| window.occluded);
    // Command-Q ends a program on macOS without its last saves, and a pause saves the run.
    let may_quit = cfg!(target_os = "macos")
        && keys.any_just_pressed([KeyCode::SuperLeft, KeyCode::SuperRight]);
    if lost_pad || lost_focus || is_covered || may_quit {
        commands.queue(pause);
    }
}

fn hot_keys(
    mut commands: Commands,
    presses: Res<Presses>,
    settings: Res<Settings>,
    screens: Res<Screens>,
    run: Res<Run>,
) {
    let screen = screens.current();
    // These two always work, so that no binding can trap a player in a run or out of this menu.
    let is_fixed = presses.has_key(KeyCode::Escape)
        || presses.fresh.contains(&Binding::Pad(GamepadButton::Start));
    let has_restart_key =
        run.game().is_some() && run.rules().is_some_and(|rules| rules.rack.is_some());
    match screen {
        Screen::Playing | Screen::Draft
            if is_fixed || presses.has_action(&settings, Action::Pause) =>
        {
            commands.queue(pause)
        }
        Screen::Paused if is_fixed => commands.queue(go_back),
        _ if screen.has_panels() && has_restart_key && presses.has_key(KeyCode::F3) => {
            commands.queue(restart)
        }
        _ => {}
    }
    if presses.has_key(KeyCode::F11) {
        commands.queue(|world: &mut World| {
            world.resource_mut::<Settings>().picture.full_screen ^= true
        });
    }
}

fn back(
    mut commands: Commands,
    input: Res<MenuInput>,
    screens: Res<Screens>,
    presses: Res<Presses>,
    settings: Res<Settings>,
) {
    match screens.current() {
        // Only if the menu has made nothing else of the press.
        Screen::Paused if presses.has_action(&settings, Action::Pause) && input.is_idle() => {
            commands.queue(go_back)
        }
        _ if !input.back => return,
        Screen::Playing | Screen::Draft | Screen::Title => return,
        Screen::Results => commands.queue(quit_to_title),
        Screen::Watching => commands.queue(viewer::leave),
        // There the right button erases, and a stray letter must not close it.
        Screen::Editor
            if !presses.has_key(KeyCode::Escape)
                && !presses.fresh.contains(&Binding::Pad(GamepadButton::East)) =>
        {
            return;
        }
        Screen::Editor => commands.queue(editor::close),
        _ => commands.queue(go_back),
    }
    commands.write_message(MenuSound(Trigger::MenuBack));
}

fn show_results(
    mut commands: Commands,
    mut ended_at: Local<Option<Duration>>,
    mut shown_at: Local<Duration>,
    run: Res<Run>,
    screens: Res<Screens>,
    presses: Res<Presses>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed();
    if screens.current() == Screen::Results && now < *shown_at + PRESS_GUARD {
        commands.queue(swallow_input);
    }
    if screens.current() != Screen::Playing || !run.is_over() {
        *ended_at = None;
        return;
    }
    let waited = now - *ended_at.get_or_insert(now);
    let is_skipped = presses.has_key(KeyCode::Escape)
        || presses.has_action(&settings, Action::Pause)
        || (!presses.fresh.is_empty() && waited > 2 * PRESS_GUARD);
    if is_skipped || waited >= LAST_LOOK {
        *shown_at = now;
        commands.queue(match run.is_test() {
            true => editor::show,
            false => |world: &mut World| jump(world, Screen::Results),
        });
        if run.placing.is_some_and(|placing| placing.rank == 0) {
            commands.write_message(MenuSound(Trigger::NewBest));
        }
    }
}

fn show_draft(
    mut commands: Commands,
    mut shown_at: Local<Duration>,
    run: Res<Run>,
    screens: Res<Screens>,
    time: Res<Time<Real>>,
) {
    match screens.current() {
        Screen::Playing if run.awaits_a_pick() => {
            *shown_at = time.elapsed();
            commands.queue(|world: &mut World| jump(world, Screen::Draft));
        }
        Screen::Draft if time.elapsed() < *shown_at + PRESS_GUARD => commands.queue(swallow_input),
        _ => {}
    }
}

/// The bot behind the menus plays the mode that is chosen, and starts again when its run ends.
fn renew_backdrop(world: &mut World, mut over_for: Local<Duration>) {
    let (run, mode) = (world.resource::<Run>(), world.resource::<Progress>().mode);
    *over_for = if run.is_over() {
        *over_for + world.resource::<Time<Real>>().delta()
    } else {
        Duration::ZERO
    };
    if run.is_backdrop() && (run.setup().mode != mode || *over_for > LAST_LOOK) {
        replace_run(world, Run::backdrop(mode));
    }
}
