//! The controls under a replay that is being watched.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{Screen, Screens, Toasts, catching_up, flow, go_back, open};
use crate::{
    content::Seat,
    desktop::{
        Step,
        input::{Binding, KeyLabels, Presses},
        layout::Layout,
        panels::{Live, badge},
        run::{Run, Viewer},
        theme::*,
        words::Words,
    },
    replay,
    sim::{Button, TickInput},
    units::{Seconds, Ticks},
};

pub(super) fn plugin(app: &mut App) {
    let is_watching = |screens: Res<Screens>| screens.current() == Screen::Watching;
    app.add_systems(Update, (hot_keys, tell_of_a_fault).run_if(is_watching).in_set(Step::Decide));
}

const STRIDE: Seconds = Seconds(5.0);
/// Marks that are nearer than this share of the timeline are shown as one.
const CLOSEST_MARKS: f32 = 0.004;

/// The run that was behind the screen from which a replay was opened.
#[derive(Resource)]
struct Beneath(Run);

pub fn open_file(world: &mut World, path: PathBuf) {
    catching_up::begin(world, crate::content::name_of(&path), move |watcher| {
        Ok((Run::watching(replay::load(&path)?, watcher)?, false))
    });
}

fn swap(world: &mut World, mut run: Run) -> Run {
    let mut shown = world.resource_mut::<Run>();
    run.serial = shown.serial + 1;
    std::mem::replace(&mut *shown, run)
}

pub fn begin(world: &mut World, run: Run) {
    let beneath = swap(world, run);
    world.insert_resource(Beneath(beneath));
    open(world, Screen::Watching);
}

/// Lets go of the run that leaving would have gone back to.
pub fn forget(world: &mut World) {
    world.remove_resource::<Beneath>();
}

pub fn leave(world: &mut World) {
    match world.remove_resource() {
        Some(Beneath(run)) => {
            swap(world, run);
            go_back(world);
        }
        None => flow::quit_to_title(world),
    }
}

fn steer(world: &mut World, change: impl FnOnce(&mut Viewer)) {
    if let Some(viewer) = world.resource_mut::<Run>().viewer_mut() {
        change(viewer);
    }
}

/// `to` gives the tick from the viewer as it is.
fn seek(world: &mut World, to: impl FnOnce(&Viewer) -> Ticks) {
    let mut run = world.resource_mut::<Run>();
    if let Some(tick) = run.viewer().map(to) {
        run.seek(tick);
    }
}

fn skip(world: &mut World, ticks: i32) {
    seek(world, |viewer| Ticks(viewer.tick().0.saturating_add_signed(ticks)));
}

fn step(world: &mut World, ticks: i32) {
    steer(world, |viewer| viewer.is_paused = true);
    skip(world, ticks);
}

/// To the next or the last start of a stage or loss.
fn skip_to_mark(world: &mut World, forwards: bool) {
    seek(world, |viewer| {
        let (now, chronicle) = (viewer.tick(), viewer.chronicle());
        let marks = chronicle.stage_starts().chain(chronicle.losses());
        match forwards {
            true => marks.filter(|&mark| mark > now).min().unwrap_or(viewer.length()),
            // Not the one that has only just been passed, or a second press would get no further.
            false => {
                marks.filter(|&mark| now.since(mark).seconds() > 1.0).max().unwrap_or_default()
            }
        }
    });
}

fn play_or_pause(world: &mut World) {
    if world.resource::<Run>().viewer().is_some_and(|it| it.is_paused && it.tick() == it.length()) {
        seek(world, |_| Ticks::ZERO);
    }
    steer(world, |viewer| (viewer.is_paused, viewer.is_rewinding) = (!viewer.is_paused, false));
}

fn rewind(world: &mut World) {
    steer(world, |viewer| {
        (viewer.is_paused, viewer.is_rewinding) = (false, viewer.is_paused || !viewer.is_rewinding)
    });
}

fn take_over(world: &mut World) {
    if let Some(work) = world.resource::<Run>().taking_over() {
        catching_up::begin(world, world.resource::<Words>().get("this-replay"), work);
    }
}

/// Each button's words, key and deed.
const CONTROLS: [(&str, KeyCode, fn(&mut World)); 8] = [
    ("viewer-rewind", KeyCode::KeyR, rewind),
    ("viewer-last-mark", KeyCode::PageUp, |world| skip_to_mark(world, false)),
    ("viewer-step-back", KeyCode::Comma, |world| step(world, -1)),
    ("viewer-step", KeyCode::Period, |world| step(world, 1)),
    ("viewer-next-mark", KeyCode::PageDown, |world| skip_to_mark(world, true)),
    ("viewer-slower", KeyCode::Minus, |world| steer(world, |viewer| viewer.change_speed(-1))),
    ("viewer-faster", KeyCode::Equal, |world| steer(world, |viewer| viewer.change_speed(1))),
    ("viewer-take-over", KeyCode::KeyT, take_over),
];

fn hot_keys(mut commands: Commands, presses: Res<Presses>) {
    CONTROLS.into_iter().filter(|it| presses.has_key(it.1)).for_each(|it| commands.queue(it.2));
}

fn tell_of_a_fault(mut commands: Commands, mut run: ResMut<Run>, words: Res<Words>) {
    if let Some(fault) = run.viewer_mut().and_then(|viewer| viewer.fault.take()) {
        let name = words.get("this-replay");
        commands.queue(move |world: &mut World| {
            Toasts::complain(world, "notice-bad-replay", &name, fault)
        });
    }
}

pub fn page(world: &World) -> Element {
    let (words, layout, run) =
        (world.resource::<Words>(), world.resource::<Layout>(), world.resource::<Run>());
    let state = text("", 14.0).telling(|run, words| {
        words.get(if run.viewer().is_some_and(|it| it.is_paused) { "play" } else { "action-pause" })
    });
    let play = option(30.0, palette::ACCENT, Choice::new(play_or_pause))
        .width(70.0)
        .centred()
        .child(state);
    let buttons = CONTROLS.map(|(id, _, deed)| small_button(words.get(id), deed));
    let buttons =
        row(3.0).child(play).children(buttons).child(small_button(words.get("back"), leave));
    let clock = figure("", 14.0).telling(|run, words| {
        let Some(viewer) = run.viewer() else { return String::new() };
        let [now, all] = [viewer.tick(), viewer.length()]
            .map(|it| words.minutes_and_seconds(it.seconds() as u32));
        let speed = if viewer.is_rewinding { -viewer.speed() } else { viewer.speed() };
        words.with(
            "viewer-clock",
            [("now", now.into()), ("all", all.into()), ("speed", speed.to_string().into())],
        )
    });
    let hands = run.setup().seats().iter().map(|&seat| hand(words, seat, run.setup().two_players));
    let controls = column(3.0)
        .at(layout.in_units(layout.controls))
        .child(buttons)
        .children(run.viewer().map(timeline))
        .child(row(16.0).spread().child(clock).children(hands));
    let keys = CONTROLS.map(|(id, key, _)| {
        let name = world.resource::<KeyLabels>().name(Binding::Key(key), words);
        row(6.0).child(key_cap(name)).child(text(words.get(id), 13.0).ink(palette::MUTED))
    });
    let keys = column(7.0)
        .at(layout.panels()[1])
        .style(|node| node.justify_content = JustifyContent::End)
        .children(keys);
    Element::default()
        .at(layout.in_units(layout.whole()))
        .child(controls)
        .children(layout.is_wide.then_some(keys))
}

fn timeline(viewer: &Viewer) -> Element {
    let length = viewer.length().0.max(1) as f32;
    let marks = |ticks: &mut dyn Iterator<Item = Ticks>, colour, (top, height): (f32, f32)| {
        let mut shares: Vec<_> = ticks.map(|tick| (tick.0 as f32 / length).min(1.0)).collect();
        shares.dedup_by(|next, last| *next - *last < CLOSEST_MARKS);
        Vec::from_iter(shares.into_iter().map(|share| {
            Element::default().width(2.0).height(height).fill(colour, 1.0).style(|node| {
                (node.position_type, node.left, node.top) =
                    (PositionType::Absolute, percent(100.0 * share), px(top));
            })
        }))
    };
    let passed =
        level(palette::ACCENT, 0.0).following(move |run| run.scene().tick.0 as f32 / length);
    let track = bar(6.0, passed)
        .children(marks(&mut viewer.chronicle().stage_starts(), palette::INK, (-7.0, 20.0)))
        .children(marks(&mut viewer.chronicle().losses(), palette::HEART, (-3.0, 12.0)));
    scrubber(
        track,
        |world, way| skip(world, way * STRIDE.ticks().0 as i32),
        move |world, share| seek(world, |_| Ticks((share * length).round() as u32)),
    )
}

/// A cap for each of a player's inputs, which is lit while it is held.
fn hand(words: &Words, seat: Seat, has_badge: bool) -> Element {
    let inputs: [(&str, fn(TickInput) -> bool); 7] = [
        ("key-ArrowLeft", |it| it.steer.tilt().x < 0.0),
        ("key-ArrowRight", |it| it.steer.tilt().x > 0.0),
        ("key-ArrowUp", |it| it.steer.tilt().y > 0.0),
        ("key-ArrowDown", |it| it.steer.tilt().y < 0.0),
        ("action-fire", |it| it.buttons.has(Button::Fire)),
        ("action-second", |it| it.buttons.has(Button::Second)),
        ("action-focus", |it| it.buttons.has(Button::Focus)),
    ];
    let caps = inputs.into_iter().flat_map(|(id, is_held)| {
        let is_held =
            move |run: &Run| run.viewer().is_some_and(|it| is_held(it.inputs().0[seat as usize]));
        let cap = |fill, ink| {
            let name = text(words.get(id), 11.0).ink(ink).with(TextLayout::no_wrap());
            row(0.0)
                .fill(fill, 4.0)
                .style(|node| node.padding = UiRect::axes(px(5), px(2)))
                .child(name)
        };
        [
            cap(palette::ACCENT, palette::NIGHT).shown_if(is_held),
            cap(palette::WELL, palette::MUTED).shown_if(move |run| !is_held(run)),
        ]
    });
    row(3.0).children(has_badge.then(|| badge(seat, 14.0))).children(caps)
}
