//! Text, bars, cards and the things that can be chosen.

use std::sync::Arc;

use bevy::{
    prelude::*,
    text::{FontFeatureTag, FontFeatures, LetterSpacing},
};

use super::{
    Choice, Element, column, icon,
    navigation::Clickable,
    palette::{self, ACCENT, CARD, INK, LINE, MUTED, WELL},
    row,
};

fn lettering(words: impl Into<String>, size: f32, weight: u16, features: FontFeatures) -> Element {
    let font = TextFont {
        font_size: size.into(),
        weight: FontWeight(weight),
        font_features: features,
        ..default()
    };
    Element::default().with((Text::new(words), font)).ink(INK)
}

pub fn text(words: impl Into<String>, size: f32) -> Element {
    lettering(words, size, 380, default())
}

pub fn note(words: impl Into<String>) -> Element {
    text(words, 14.0).ink(MUTED)
}

/// Small capitals that name a figure.
pub fn label(words: &str) -> Element {
    lettering(words.to_uppercase(), 12.0, 520, default()).ink(MUTED).with(LetterSpacing::Px(1.8))
}

pub fn heading(words: &str, size: f32) -> Element {
    lettering(words.to_uppercase(), size, 620, default()).with(LetterSpacing::Px(size * 0.14))
}

/// Its digits are all of one width, so that it does not wobble as it counts.
pub fn figure(words: impl Into<String>, size: f32) -> Element {
    lettering(
        words,
        size,
        560,
        FontFeatures::builder().enable(FontFeatureTag::TABULAR_FIGURES).build(),
    )
    .with(TextLayout::no_wrap())
}

pub fn centred_text(element: Element) -> Element {
    element.with(TextLayout::justify(Justify::Center))
}

/// One line, cut off where its room ends: for text from a player or a file.
pub fn clipped(line: Element) -> Element {
    row(0.0)
        .style(|node| node.overflow = Overflow::clip_x())
        .child(line.with(TextLayout::no_wrap()))
}

pub fn spectrum() -> Element {
    Element::default().height(2.0).with(spectrum_gradient())
}

pub fn spectrum_gradient() -> BackgroundGradient {
    LinearGradient::to_right(palette::SPECTRUM.map(ColorStop::auto).into()).into()
}

/// `level` is the part that fills it; its width is the reading.
pub fn bar(height: f32, level: Element) -> Element {
    Element::default().height(height).fill(WELL, height / 2.0).child(level)
}

pub fn level(colour: Srgba, ratio: f32) -> Element {
    Element::default().fill(colour, 8.0).style(|node| node.width = percent(100.0 * ratio))
}

pub fn key_cap(name: String) -> Element {
    let cap = row(0.0).fill(WELL, 4.0).style(|node| node.padding = UiRect::axes(px(7), px(2)));
    cap.child(text(name, 12.0).with(TextLayout::no_wrap()))
}

pub fn card(title: &str, width: f32) -> Element {
    column(10.0)
        .width(width)
        .fill(CARD, 12.0)
        .with(Outline::new(px(1), Val::ZERO, LINE.into()))
        .style(|node| node.padding = UiRect::axes(px(20), px(22)))
        .child(centred_text(heading(title, 24.0)))
        .child(spectrum().style(|node| node.margin = UiRect::bottom(px(6))))
}

/// The frame of anything that can be chosen. It lights up in `colour` while it has the focus.
pub fn option(height: f32, colour: Srgba, choice: Choice) -> Element {
    row(12.0).height(height).choice(Choice { colour, ..choice }).style(|node| {
        node.padding = UiRect::horizontal(px(14));
        node.border = UiRect::all(px(1));
        node.border_radius = BorderRadius::all(px(8));
        node.flex_shrink = 0.0;
    })
}

pub fn button(words: String, act: impl Fn(&mut World) + Send + Sync + 'static) -> Element {
    option(40.0, ACCENT, Choice::new(act))
        .centred()
        .child(text(words, 18.0).with(TextLayout::no_wrap()))
}

/// It takes its share of the spare room in its row.
pub fn small_button(words: String, act: impl Fn(&mut World) + Send + Sync + 'static) -> Element {
    option(30.0, ACCENT, Choice::new(act))
        .centred()
        .style(|node| (node.padding, node.flex_grow) = (UiRect::horizontal(px(4)), 1.0))
        .child(text(words, 14.0).with(TextLayout::no_wrap()))
}

/// A track that left and right move along, and that can be dragged along.
pub fn scrubber(
    track: Element,
    adjust: impl Fn(&mut World, i32) + Send + Sync + 'static,
    slide: impl Fn(&mut World, f32) + Send + Sync + 'static,
) -> Element {
    let grip = row(0.0).height(26.0).grow().with(Clickable { drags: true, act: Arc::new(slide) });
    option(28.0, ACCENT, Choice::adjusting(Arc::new(adjust))).child(grip.child(track.grow()))
}

pub fn side_by_side(buttons: Vec<Element>) -> Element {
    row(4.0).children(buttons.into_iter().map(Element::grow))
}

/// A setting that left and right change. `reading` sits between its two arrows.
pub fn stepper(
    name: String,
    reading: Element,
    adjust: impl Fn(&mut World, i32) + Send + Sync + 'static,
) -> Element {
    let adjust = Arc::new(adjust);
    let arrow = |sprite: &str, step: i32| {
        let adjust = adjust.clone();
        let click = Clickable::new(move |world| adjust(world, step));
        row(0.0)
            .width(30.0)
            .height(36.0)
            .centred()
            .with(click)
            .child(icon(sprite, Vec2::splat(12.0)))
    };
    let control =
        row(0.0).child(arrow("arrow-left", -1)).child(reading).child(arrow("arrow-right", 1));
    option(40.0, ACCENT, Choice::adjusting(adjust.clone()))
        .spread()
        .child(text(name, 17.0))
        .child(control)
}

pub const READING_WIDTH: f32 = 170.0;

pub fn reading(value: String) -> Element {
    row(0.0).width(READING_WIDTH).centred().child(text(value, 17.0).ink(ACCENT))
}

/// A reading with a bar that can be dragged. `slide` gets the place along it, from 0 to 1.
pub fn slider(
    value: String,
    ratio: f32,
    slide: impl Fn(&mut World, f32) + Send + Sync + 'static,
) -> Element {
    let track = row(0.0).height(36.0).grow().with(Clickable { drags: true, act: Arc::new(slide) });
    let number = row(0.0).width(48.0).style(|node| node.justify_content = JustifyContent::End);
    row(4.0)
        .width(READING_WIDTH)
        .child(track.child(bar(6.0, level(ACCENT, ratio)).grow()))
        .child(number.child(figure(value, 15.0).ink(ACCENT)))
}
