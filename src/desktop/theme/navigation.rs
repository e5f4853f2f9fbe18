//! One focus, which keys, a pad or the pointer can move. Menu keys are fixed, so that no rebinding
//! can lock a player out.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::palette;
use crate::desktop::{
    Step,
    audio::sound::Trigger,
    input::{Binding, Presses},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .init_resource::<MenuInput>()
        .add_message::<MenuSound>()
        .add_systems(
            Update,
            (read_input, point, steer).chain().in_set(Navigate).in_set(Step::Decide),
        );
}

const FIRST_REPEAT: Duration = Duration::from_millis(380);
const NEXT_REPEAT: Duration = Duration::from_millis(90);

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Navigate;

#[derive(Message, Clone, Copy)]
pub struct MenuSound(pub Trigger);

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub row: i32,
    pub column: i32,
}

impl Place {
    pub fn below(self) -> Self {
        Self { row: self.row + 1, column: 0 }
    }
}

#[derive(Resource, Default)]
pub struct Focus(pub Place);

type Act = Arc<dyn Fn(&mut World) + Send + Sync>;
type Adjust = Arc<dyn Fn(&mut World, i32) + Send + Sync>;

#[derive(Component, Clone)]
pub struct Choice {
    pub(super) colour: Srgba,
    pub(super) act: Option<Act>,
    pub(super) adjust: Option<Adjust>,
    pub(super) preview: Option<Act>,
}

impl Choice {
    pub fn new(act: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { colour: palette::ACCENT, act: Some(Arc::new(act)), adjust: None, preview: None }
    }

    pub(super) fn adjusting(adjust: Adjust) -> Self {
        Self { colour: palette::ACCENT, act: None, adjust: Some(adjust), preview: None }
    }

    /// Runs when the focus arrives.
    pub fn previewing(self, preview: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { preview: Some(Arc::new(preview)), ..self }
    }
}

/// A node that answers the pointer alone. It is told how far along it the pointer is.
#[derive(Component)]
pub struct Clickable {
    pub(super) drags: bool,
    pub(super) act: Arc<dyn Fn(&mut World, f32) + Send + Sync>,
}

impl Clickable {
    pub fn new(act: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self { drags: false, act: Arc::new(move |world, _| act(world)) }
    }
}

/// What this frame's input means to a menu.
#[derive(Resource, Default)]
pub struct MenuInput {
    /// x is right and y is down.
    pub way: IVec2,
    pub confirm: bool,
    pub back: bool,
    /// While it is set, letters, Space and Backspace are text.
    pub typing: bool,
    held_way: IVec2,
    repeat_at: Duration,
}

fn read_input(mut input: ResMut<MenuInput>, presses: Res<Presses>, time: Res<Time<Real>>) {
    use {GamepadButton as Pad, KeyCode::*};
    let typing = input.typing || presses.is_commanding();
    let any = |pressed: &[Binding], keys: &[KeyCode], text_keys: &[KeyCode], buttons: &[Pad]| {
        pressed.iter().any(|binding| match binding {
            Binding::Key(key) => keys.contains(key) || (!typing && text_keys.contains(key)),
            Binding::Pad(button) => buttons.contains(button),
            Binding::Mouse(_) => false,
        })
    };
    let way = |pressed: &[Binding]| {
        let ways = [
            (IVec2::NEG_X, ArrowLeft, KeyA, Pad::DPadLeft),
            (IVec2::X, ArrowRight, KeyD, Pad::DPadRight),
            (IVec2::NEG_Y, ArrowUp, KeyW, Pad::DPadUp),
            (IVec2::Y, ArrowDown, KeyS, Pad::DPadDown),
        ];
        ways.into_iter()
            .find(|&(_, key, letter, button)| any(pressed, &[key], &[letter], &[button]))
            .map(|way| way.0)
    };
    let tilted = presses.tilt.map(|tilt| match tilt.x.abs() > tilt.y.abs() {
        true => IVec2::X * tilt.x.signum() as i32,
        false => IVec2::NEG_Y * tilt.y.signum() as i32,
    });

    let held = way(&presses.held).or(tilted).unwrap_or_default();
    let was_held = std::mem::replace(&mut input.held_way, held);
    let fresh = way(&presses.fresh).or(tilted.filter(|&way| way != was_held));
    input.way = IVec2::ZERO;
    if let Some(way) = fresh {
        (input.way, input.repeat_at) = (way, time.elapsed() + FIRST_REPEAT);
    } else if held != was_held {
        input.repeat_at = Duration::MAX;
    } else if time.elapsed() >= input.repeat_at {
        (input.way, input.repeat_at) = (held, time.elapsed() + NEXT_REPEAT);
    }
    input.confirm =
        any(&presses.fresh, &[Enter, NumpadEnter], &[Space, KeyZ], &[Pad::South, Pad::Start]);
    input.back = any(&presses.fresh, &[Escape], &[Backspace, KeyX], &[Pad::East])
        || presses.fresh.contains(&Binding::Mouse(MouseButton::Right));
}

impl MenuInput {
    pub fn is_idle(&self) -> bool {
        self.way == IVec2::ZERO && !self.confirm
    }

    /// Forgets this frame's input, and does not repeat what is held until it is pressed anew.
    pub fn swallow(&mut self) {
        (self.way, self.confirm, self.back, self.repeat_at) =
            (IVec2::ZERO, false, false, Duration::MAX);
    }
}

fn run(commands: &mut Commands, sound: Trigger, act: impl FnOnce(&mut World) + Send + 'static) {
    commands.write_message(MenuSound(sound));
    commands.queue(act);
}

fn move_focus(commands: &mut Commands, focus: &mut Focus, place: Place, choice: &Choice) {
    if std::mem::replace(&mut focus.0, place) != place {
        let preview = choice.preview.clone();
        run(commands, Trigger::MenuMove, move |world| {
            preview.into_iter().for_each(|preview| preview(world))
        });
    }
}

fn point(
    mut commands: Commands,
    mut focus: ResMut<Focus>,
    mut input: ResMut<MenuInput>,
    mut is_dragging: Local<bool>,
    choices: Query<(&Choice, &Place, &ComputedNode, &UiGlobalTransform)>,
    parts: Query<(&Clickable, &ComputedNode, &UiGlobalTransform)>,
    presses: Res<Presses>,
    window: Single<&Window>,
) {
    let Some(pointer) = presses.pointer.map(|at| at * window.scale_factor()) else { return };
    let button = Binding::Mouse(MouseButton::Left);
    let clicked = presses.fresh.contains(&button);
    *is_dragging &= presses.held.contains(&button);
    if !clicked && !presses.pointer_moved {
        return;
    }
    let under =
        choices.iter().find(|(.., node, transform)| node.contains_point(**transform, pointer));
    match under {
        Some((_, &place, ..)) if *is_dragging && place != focus.0 => return,
        Some((choice, &place, ..)) => move_focus(&mut commands, &mut focus, place, choice),
        None => {}
    }

    let part = parts.iter().find(|(_, node, transform)| node.contains_point(**transform, pointer));
    match part.filter(|(part, ..)| clicked || (part.drags && *is_dragging)) {
        Some((part, node, transform)) => {
            let (act, along) = (
                part.act.clone(),
                node.normalize_point(*transform, pointer).map_or(0.0, |at| at.x + 0.5),
            );
            *is_dragging = part.drags;
            run(&mut commands, Trigger::MenuAdjust, move |world| act(world, along));
        }
        None => input.confirm |= clicked && under.is_some(),
    }
}

fn steer(
    mut commands: Commands,
    mut focus: ResMut<Focus>,
    input: Res<MenuInput>,
    choices: Query<(&Choice, &Place)>,
) {
    let here = focus.0;
    let Some((choice, _)) = choices.iter().find(|&(_, &place)| place == here) else { return };
    let step = if input.confirm { 1 } else { input.way.x };
    match (choice.act.clone(), choice.adjust.clone()) {
        (Some(act), _) if input.confirm => {
            run(&mut commands, Trigger::MenuConfirm, move |world| act(world))
        }
        (_, Some(adjust)) if step != 0 => {
            run(&mut commands, Trigger::MenuAdjust, move |world| adjust(world, step))
        }
        _ if input.way != IVec2::ZERO => {
            let rows = choices.iter().map(|(_, place)| place.row + 1).max().unwrap_or(1);
            let row = (here.row + input.way.y).rem_euclid(rows);
            let columns =
                choices.iter().filter(|(_, place)| place.row == row).count().max(1) as i32;
            let there = Place {
                row,
                column: (here.column.min(columns - 1) + input.way.x).rem_euclid(columns),
            };
            if let Some((choice, _)) = choices.iter().find(|&(_, &place)| place == there) {
                move_focus(&mut commands, &mut focus, there, choice);
            }
        }
        _ => {}
    }
}
