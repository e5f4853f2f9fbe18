//! The editor's grid and cursor.

use bevy::prelude::*;

use super::{
    Paint,
    painter::{Painter, Stamp},
};
use crate::desktop::{
    editor::{Canvas, Editor},
    run::Run,
    screens::{Screen, Screens},
    theme::palette,
};

pub(super) fn plugin(app: &mut App) {
    let is_editing = |screens: Res<Screens>| screens.has(Screen::Editor);
    let grid = lines.after(Paint::Backdrop).before(Paint::Things);
    app.add_systems(Update, (grid, cursor.in_set(Paint::Frame)).run_if(is_editing));
}

fn lines(mut painter: Painter, editor: Res<Editor>, run: Res<Run>) {
    let Some(canvas) = run.rules().and_then(|rules| Canvas::of(&editor, rules)) else { return };
    let (Rect { min, max }, pitch) = (canvas.area, canvas.pitch());
    let mut line = |from: Vec2, to: Vec2, is_middle: bool| {
        let colour =
            if is_middle { palette::MUTED.with_alpha(0.5) } else { palette::LINE.with_alpha(0.5) };
        painter.line(Stamp::new(from, Vec2::ZERO).tinted(colour), to, 1.2);
    };
    for column in 0..=canvas.cells.x {
        let x = min.x + pitch.x * column as f32;
        line(min.with_x(x), max.with_x(x), 2 * column == canvas.cells.x);
    }
    for y in (0..=canvas.cells.y).map(|row| min.y + pitch.y * row as f32) {
        line(min.with_y(y), max.with_y(y), false);
    }
}

fn cursor(mut painter: Painter, editor: Res<Editor>, run: Res<Run>) {
    let Some(canvas) = run.rules().and_then(|rules| Canvas::of(&editor, rules)) else { return };
    let half = canvas.pitch() / 2.0;
    let corners = [half, half.with_x(-half.x), -half, half.with_y(-half.y)];
    for (cell, alpha) in canvas.cursors.into_iter().flatten().zip([1.0, 0.5]) {
        let stamp =
            Stamp::new(canvas.centre(cell), Vec2::ZERO).tinted(palette::STAR.with_alpha(alpha));
        painter.outline(stamp, &corners, 2.5);
    }
}
