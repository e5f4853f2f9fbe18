//! A run's score over its time, with a mark wherever the player was hurt.

use bevy::prelude::*;

use crate::{desktop::theme::*, scene::Totals};

const MOST_BARS: usize = 60;
const MARK: f32 = 4.0;

/// `history` has the totals at each second, from the start to the end.
pub fn score_over_time(history: &[Totals], size: Vec2) -> Element {
    let seconds = history.len().saturating_sub(1);
    let (bars, top) = (seconds.min(MOST_BARS), history.last().map_or(1, |it| it.score.max(1)));
    let bar = |index: usize| {
        let [before, after] = [index, index + 1].map(|edge| history[edge * seconds / bars]);
        let height = (size.y - 2.0 * MARK) * after.score as f32 / top as f32;
        let colour = [palette::ACCENT, palette::BOOST][before.stages_cleared as usize % 2];
        let hurt = if after.hits > before.hits { palette::HEART } else { Srgba::NONE };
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
