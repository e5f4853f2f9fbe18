//! A run's score over its time, with a mark wherever the player was hurt.

use bevy::prelude::*;

use crate::{desktop::theme::*, replay::Moment};

const MOST_BARS: usize = 60;
const MARK: f32 = 4.0;

pub fn score_over_time(history: &[Moment], size: Vec2) -> Element {
    let seconds = history.len().saturating_sub(1);
    let (bars, top) = (seconds.min(MOST_BARS), history.last().map_or(1, |it| it.score.max(1)));
    let bar = |index: usize| {
        let span = &history[index * seconds / bars + 1..=(index + 1) * seconds / bars];
        let last = span[span.len() - 1];
        let height = (size.y - 2.0 * MARK) * last.score as f32 / top as f32;
        let colour = [palette::ACCENT, palette::BOOST][last.stage.map_or(0, |it| it.index() % 2)];
        let hurt = if span.iter().any(|it| it.has_loss) { palette::HEART } else { Srgba::NONE };
        column(2.0)
            .grow()
            .child(Element::default().height(height.max(1.0)).fill(colour, 1.0))
            .child(Element::default().height(MARK).fill(hurt, 1.0))
    };
    row(1.0)
        .width(size.x)
        .height(size.y)
        .style(|node| node.align_items = AlignItems::End)
        .children((0..bars).map(bar))
}
