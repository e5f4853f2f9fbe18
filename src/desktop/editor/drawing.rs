//! Strokes, with the mouse or, on their own screen, with keys or a pad.

use bevy::prelude::*;

use super::{Canvas, Editor, Tool, revise};
use crate::{
    content::levels::EMPTY,
    desktop::{
        Step,
        input::{Action, Binding, Presses},
        layout::Layout,
        run::Run,
        screens::{Screen, Screens},
        settings::Settings,
        theme::{MenuInput, Navigate},
    },
    editor::{Brush, Edit},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.after(Navigate).in_set(Step::Decide));
}

/// What is drawn between pressing a button and letting it go. It is undone as one.
#[derive(Clone, Copy)]
struct Stroke {
    erases: bool,
    last_cell: Option<UVec2>,
    has_changed: bool,
}

/// Of a button that paints and one that erases: whether each has just gone down, and is down.
type Buttons = [(bool, bool); 2];

fn with_the_mouse(world: &World, canvas: &Canvas) -> (Option<UVec2>, Buttons) {
    let presses = world.resource::<Presses>();
    let cell =
        presses.pointer.and_then(|at| canvas.cell_at(world.resource::<Layout>().to_field(at)));
    let buttons = [MouseButton::Left, MouseButton::Right].map(Binding::Mouse);
    (cell, buttons.map(|it| (presses.fresh.contains(&it), presses.held.contains(&it))))
}

fn with_keys(world: &World, canvas: &Canvas) -> (Option<UVec2>, Buttons) {
    let (input, presses) = (world.resource::<MenuInput>(), world.resource::<Presses>());
    let from = world.resource::<Editor>().cursor.unwrap_or(canvas.cells / 2);
    let cell = from.saturating_add_signed(input.way).min(canvas.cells - 1);
    let is_held =
        world.resource::<Settings>().bindings(Action::Fire).any(|it| presses.held.contains(&it));
    (Some(cell), [(input.confirm, is_held), (false, false)])
}

fn draw(world: &mut World, mut stroke: Local<Option<Stroke>>) {
    let read = match world.resource::<Screens>().current() {
        Screen::Editor => with_the_mouse,
        Screen::Drawing => with_keys,
        _ => return *stroke = None,
    };
    let Some(canvas) =
        world.resource::<Run>().rules().and_then(|it| Canvas::of(world.resource(), it))
    else {
        return;
    };
    let (cell, buttons) = read(world, &canvas);
    world.resource_mut::<Editor>().cursor = cell;
    if let Some(button) =
        buttons.iter().position(|&(is_fresh, _)| is_fresh).filter(|_| cell.is_some())
    {
        *stroke = Some(Stroke { erases: button == 1, last_cell: None, has_changed: false });
    }
    let Some(it) = &mut *stroke else { return };
    let last = std::mem::replace(&mut it.last_cell, cell);
    if let Some(cell) = cell.filter(|&cell| Some(cell) != last) {
        let &Editor { brush, tool, is_mirrored: mirrored, .. } = world.resource();
        let brush = if it.erases { Brush { symbol: EMPTY, ..brush } } else { brush };
        // A quick hand passes several cells in a frame.
        let (from, to) = (last.unwrap_or(cell).as_vec2(), cell.as_vec2());
        let steps = (to - from).abs().max_element().max(1.0);
        for cell in
            (1..=steps as u32).map(|step| from.lerp(to, step as f32 / steps).round().as_uvec2())
        {
            let edit = match tool {
                Tool::Paint => Edit::Paint { cell, brush, mirrored },
                Tool::Fill if last.is_none() => Edit::Fill { cell, brush, mirrored },
                Tool::Fill => break,
            };
            it.has_changed |= revise(world, |document| document.edit(edit, it.has_changed));
        }
    }
    stroke.take_if(|it| !buttons[usize::from(it.erases)].1);
}
