//! The changes of screen that no button makes: going back, pausing, and the end of a run.

use std::time::Duration;

use bevy::{
    input::gamepad::GamepadConnectionEvent,
    prelude::*,
    window::{Monitor, WindowFocused, WindowOccluded},
};

use super::{
    Screen, Screens, Toasts,
    confirm::{self, Answer},
    go_back, jump, open, swallow_input, title, unfinished, viewer,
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
            (
                show_results,
                show_draft,
                pause_without_focus,
                pause_unattended,
                hot_keys,
                renew_backdrop,
            )
                .chain()
                .before(Navigate),
            back.after(Navigate),
        )
            .in_set(Step::Decide),
    );
}

/// The last explosion plays for this long before the results come.
const LAST_LOOK: Duration = Duration::from_millis(1500);
/// After this much of that, any press skips the rest.
const UNSKIPPED: Duration = Duration::from_millis(700);
/// A frame that takes this long means that the machine slept or froze.
const STALL: Duration = Duration::from_secs(1);
/// The first frames are slow on any machine, while shaders are compiled.
const SETTLED: Ticks = Ticks(60);

/// Starts a run with a new seed, unless its seed is the day's.
pub(super) fn start_afresh(world: &mut World, setup: Setup, outside: Outside) {
    let order = Order { outside, ..Order::new(setup) }.again();
    unfinished::start_in_place_of(world, order.setup, move |world, replaced| {
        if replace_run(world, Run::ordered(order.clone())) {
            world.resource_mut::<Run>().replaces = replaced;
            jump(world, Screen::Playing);
        }
    });
}

pub(super) fn ask_to_restart(world: &mut World) {
    let run = world.resource::<Run>();
    if !run.can_be_continued() {
        return restart(world);
    }
    let subject = unfinished::describe(&run.setup(), run.scene().tick, world.resource());
    let answers = vec![Answer::back(), Answer::new("restart", restart)];
    confirm::ask(world, "confirm-restart", Some(subject), answers);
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
    let screen = world.resource::<Screens>().current();
    if (screen.is_in_play() || screen == Screen::Draft) && !run.is_over() && !run.is_measured() {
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

#[derive(Default, PartialEq)]
enum FirstFocus {
    #[default]
    Unknown,
    Awaited,
    Settled,
}

/// X11 reports a new window as unfocused just before it gives it the focus, so that first loss
/// counts only if it lasts.
fn pause_without_focus(
    mut commands: Commands,
    mut changes: MessageReader<WindowFocused>,
    mut first: Local<FirstFocus>,
    run: Res<Run>,
) {
    for change in changes.read() {
        match (change.focused, &*first) {
            (true, _) => *first = FirstFocus::Settled,
            (false, FirstFocus::Settled) => commands.queue(pause),
            (false, _) => *first = FirstFocus::Awaited,
        }
    }
    if *first == FirstFocus::Awaited && run.scene().tick >= SETTLED {
        *first = FirstFocus::Settled;
        commands.queue(pause);
    }
}

fn pause_unattended(
    mut commands: Commands,
    mut cover: MessageReader<WindowOccluded>,
    mut pads: MessageReader<GamepadConnectionEvent>,
    mut lost_monitors: RemovedComponents<Monitor>,
    mut toasts: ResMut<Toasts>,
    device: Res<Device>,
    run: Res<Run>,
    words: Res<Words>,
) {
    let lost_pad = pads.read().filter(|pad| pad.disconnected()).count() > 0
        && (*device == Device::Pad || run.setup().two_players);
    if lost_pad {
        toasts.push(words.get("notice-pad-lost"));
    }
    let is_covered = cover.read().last().is_some_and(|window| window.occluded);
    let lost_monitor = lost_monitors.read().count() > 0;
    if lost_pad || is_covered || lost_monitor {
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
        Screen::Playing | Screen::Countdown | Screen::Draft
            if is_fixed || presses.has_action(&settings, Action::Pause) =>
        {
            commands.queue(pause)
        }
        Screen::Paused if is_fixed => commands.queue(go_back),
        _ if screen.has_panels()
            && has_restart_key
            && presses.has_hot_key(&settings, KeyCode::F3) =>
        {
            commands.queue(restart)
        }
        _ => {}
    }
    // macOS takes F11 for itself.
    let is_alt_enter = presses.has_key(KeyCode::Enter)
        && presses.has_any_down(&[KeyCode::AltLeft, KeyCode::AltRight]);
    if is_alt_enter || presses.has_hot_key(&settings, KeyCode::F11) {
        commands.queue(|world: &mut World| {
            world.resource_mut::<Settings>().picture.full_screen ^= true;
            swallow_input(world);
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
        Screen::Playing | Screen::Countdown | Screen::Draft | Screen::Title => return,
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
    run: Res<Run>,
    screens: Res<Screens>,
    presses: Res<Presses>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed();
    if screens.current() != Screen::Playing || !run.is_over() {
        *ended_at = None;
        return;
    }
    let waited = now - *ended_at.get_or_insert(now);
    let is_skipped = presses.has_key(KeyCode::Escape)
        || presses.has_action(&settings, Action::Pause)
        || (!presses.fresh.is_empty() && waited > UNSKIPPED);
    if is_skipped || waited >= LAST_LOOK {
        commands.queue(match run.is_test() {
            true => editor::show,
            false => |world: &mut World| jump(world, Screen::Results),
        });
        if run.placing.is_some_and(|placing| placing.rank == 0) {
            commands.write_message(MenuSound(Trigger::NewBest));
        }
    }
}

fn show_draft(mut commands: Commands, run: Res<Run>, screens: Res<Screens>) {
    if screens.current() == Screen::Playing && run.awaits_a_pick() {
        commands.queue(|world: &mut World| jump(world, Screen::Draft));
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
