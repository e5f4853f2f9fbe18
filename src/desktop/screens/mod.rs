//! The screens, each a function from the world to a page, and the way between them.

mod bindings;
mod catching_up;
mod collection;
mod confirm;
mod countdown;
mod credits;
mod draft;
mod dropped;
mod drops;
mod flow;
mod graph;
mod how_to;
mod level_sets;
mod mode;
mod options;
mod pause;
mod practice;
mod replays;
mod results;
mod title;
mod toasts;
mod top_ten;
mod typing;
mod unfinished;
mod viewer;
mod world_map;

use bevy::prelude::*;
pub use flow::{pause, quit_to_title};
pub use toasts::Toasts;
pub use typing::ask_for_text;

use super::{
    Step, editor,
    input::{Device, Hands, PressGuard, Presses},
    layout::Layout,
    run::Run,
    settings::Settings,
    theme::{Element, Entering, Focus, MenuInput, Place, button, column, reading, stepper},
    words::Words,
};
use crate::storage::Progress;

pub(super) fn plugin(app: &mut App) {
    let is_at_title = |screens: Res<Screens>| screens.current() == Screen::Title;
    let has_changed = resource_changed::<Screens>
        .or_else(resource_changed::<Settings>)
        .or_else(resource_changed::<Progress>)
        .or_else(resource_changed::<Device>)
        .or_else(super::layout::was_rearranged);
    app.add_plugins((
        flow::plugin,
        toasts::plugin,
        bindings::plugin,
        typing::plugin,
        catching_up::plugin,
        countdown::plugin,
        viewer::plugin,
        dropped::plugin,
    ))
    .init_resource::<unfinished::Unfinished>()
    .add_systems(Startup, (unfinished::find, title::focus_first.run_if(is_at_title)).chain())
    .add_systems(Update, show_page.run_if(has_changed).in_set(Step::Arrange));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Title,
    Mode,
    WorldMap,
    LevelSets,
    Practice,
    Collection,
    HowTo,
    Drops,
    TopTen,
    Options,
    Sound,
    Picture,
    Comfort,
    Controls,
    Bindings,
    Credits,
    Unfinished,
    Confirm,
    Playing,
    /// Between a pause and play.
    Countdown,
    Draft,
    Paused,
    Results,
    Name,
    Replays,
    CatchingUp,
    Watching,
    Workshop,
    Editor,
    /// The editor, with a cursor that keys or a pad move.
    Drawing,
}

impl Screen {
    pub fn field_brightness(self, beside_menu: bool) -> f32 {
        match self {
            Self::Playing | Self::Countdown | Self::Watching | Self::Editor | Self::Drawing => 1.0,
            Self::Title | Self::Mode if beside_menu => 1.0,
            // These have no card behind their words.
            Self::Title | Self::Mode => 0.2,
            Self::Draft | Self::Paused | Self::Results => 0.55,
            _ => 0.35,
        }
    }

    pub fn is_in_play(self) -> bool {
        matches!(self, Self::Playing | Self::Countdown)
    }

    pub fn has_panels(self) -> bool {
        self.is_in_play()
            || matches!(self, Self::Draft | Self::Paused | Self::Results | Self::Watching)
    }

    fn page(self, world: &World) -> Element {
        let card = match self {
            Self::Playing => return Element::default(),
            Self::Countdown => return countdown::page(world),
            Self::Title => return title::page(world),
            Self::Mode => return mode::page(world),
            Self::Watching => return viewer::page(world),
            Self::Editor | Self::Drawing => return editor::page(world, self == Self::Drawing),
            Self::Replays => replays::card(world),
            Self::CatchingUp => catching_up::card(world),
            Self::Workshop => editor::workshop::card(world),
            Self::HowTo => how_to::card(world),
            Self::WorldMap => world_map::card(world),
            Self::LevelSets => level_sets::card(world),
            Self::Practice => practice::card(world),
            Self::Collection => collection::card(world),
            Self::Draft => draft::card(world),
            Self::Drops => drops::card(world),
            Self::TopTen => top_ten::card(world),
            Self::Options => options::card(world),
            Self::Sound => options::sound(world),
            Self::Picture => options::picture(world),
            Self::Comfort => options::comfort(world),
            Self::Controls => options::controls(world),
            Self::Bindings => bindings::card(world),
            Self::Credits => credits::card(world),
            Self::Unfinished => unfinished::card(world),
            Self::Confirm => confirm::card(world),
            Self::Paused => pause::card(world),
            Self::Results => results::card(world),
            Self::Name => typing::card(world),
        };
        let layout = world.resource::<Layout>();
        let room = if self.has_panels() { layout.beneath_strip() } else { layout.whole() };
        column(0.0).at(layout.in_units(room)).centred().child(card)
    }
}

/// The present screen, and those that it was opened from, each with the focus that it had.
#[derive(Resource)]
pub struct Screens {
    current: Screen,
    beneath: Vec<(Screen, Place)>,
}

impl Screens {
    pub fn at(current: Screen) -> Self {
        Self { current, beneath: Vec::new() }
    }

    pub fn current(&self) -> Screen {
        self.current
    }

    pub fn has(&self, screen: Screen) -> bool {
        self.current == screen || self.beneath.iter().any(|&(beneath, _)| beneath == screen)
    }
}

pub(super) fn open(world: &mut World, screen: Screen) {
    let focus = world.resource::<Focus>().0;
    let mut screens = world.resource_mut::<Screens>();
    let left = screens.current;
    screens.beneath.push((left, focus));
    arrive(world, screen, Place::default());
}

fn go_back(world: &mut World) {
    let Some((screen, focus)) = world.resource_mut::<Screens>().beneath.pop() else { return };
    let is_steered_by_pointer = world.resource::<Run>().is_played_by_a_person()
        && world.resource::<Hands>().pointer().is_some();
    match screen {
        Screen::Countdown => countdown::begin(world),
        Screen::Playing if is_steered_by_pointer => countdown::begin(world),
        _ => arrive(world, screen, focus),
    }
}

/// Goes to a screen from which there is no way back.
pub(super) fn jump(world: &mut World, screen: Screen) {
    world.resource_mut::<Screens>().beneath.clear();
    arrive(world, screen, Place::default());
}

fn arrive(world: &mut World, screen: Screen, focus: Place) {
    let left = std::mem::replace(&mut world.resource_mut::<Screens>().current, screen);
    world.resource_scope(|world, mut guard: Mut<PressGuard>| {
        match (left.is_in_play(), screen) {
            (_, Screen::Playing | Screen::Countdown) => guard.enter_play(),
            (true, _) => guard.leave_play(),
            (false, _) => {}
        }
        if left.is_in_play() && matches!(screen, Screen::Draft | Screen::Results) {
            guard.ignore_everything_briefly();
        }
        guard.expect_a_double_click(world.resource());
    });
    world.resource_mut::<Focus>().0 = focus;
    world.resource_mut::<MenuInput>().typing = screen == Screen::Name;
    if !world.resource::<Screens>().has(Screen::TopTen) {
        world.remove_resource::<top_ten::Leafed>();
    } else {
        // It offers the replays that have been written.
        world.resource::<crate::storage::Clerk>().wait();
    }
    if !world.resource::<Screens>().has(Screen::LevelSets) {
        world.remove_resource::<level_sets::Shelf>();
    }
    swallow_input(world);
}

/// A press that has acted once must not act on the next screen too.
fn swallow_input(world: &mut World) {
    world.resource_mut::<Presses>().fresh.clear();
    world.resource_mut::<MenuInput>().swallow();
}

fn link(words: &Words, id: &str, screen: Screen) -> Element {
    button(words.get(id), move |world| open(world, screen))
}

pub(super) fn back_button(words: &Words) -> Element {
    button(words.get("back"), go_back)
}

/// Leafs through a list that has more than one page.
pub(super) fn pager(
    words: &Words,
    page: usize,
    pages: usize,
    turn_to: fn(&mut World, usize),
) -> Option<Element> {
    let numbers = reading(words.one_of(page + 1, pages));
    let turn = move |world: &mut World, step: i32| {
        turn_to(world, (page as i32 + step).rem_euclid(pages as i32) as usize)
    };
    (pages > 1).then(|| stepper(words.get("page"), numbers, turn))
}

/// The choice `step` places on from `current`, round and round.
fn cycled<T: Copy + PartialEq>(choices: &[T], current: T, step: i32) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0) as i32;
    choices[(index + step).rem_euclid(choices.len() as i32) as usize]
}

fn show_page(world: &mut World, mut shown: Local<Option<(Screen, Entity)>>) {
    let screen = world.resource::<Screens>().current;
    let mut page = screen.page(world);
    let before = shown.take();
    let is_editing = |screen| matches!(screen, Screen::Editor | Screen::Drawing);
    if before
        .is_none_or(|(before, _)| before != screen && !(is_editing(before) && is_editing(screen)))
    {
        page = page.with(Entering::default());
    }
    if let Some((_, old)) = before {
        world.despawn(old);
    }
    *shown = Some((screen, page.with((Name::new("page"), GlobalZIndex(2))).spawn(world)));

    // The choice that had the focus may be gone, and keys could not move a focus that is nowhere.
    let focus = world.resource::<Focus>().0;
    let mut places = world.query::<&Place>();
    let nearest = places
        .iter(world)
        .min_by_key(|it| (it.row.abs_diff(focus.row), it.column.abs_diff(focus.column)));
    let nearest = nearest.copied().unwrap_or(focus);
    world.resource_mut::<Focus>().0 = nearest;
}
