//! The editor's panels: the set on the left, the tools on the right, and the brushes below the grid.

use bevy::prelude::*;

use super::{Editor, Tool, adjust, canvas::swatch, commands, edit};
use crate::{
    content::{
        FormationFile,
        levels::{DROPS, EMPTY, Title},
        name_of,
    },
    desktop::{
        layout::Layout,
        panels::Live,
        run::Run,
        screens::{Screen, ask_for_text, open},
        theme::*,
        words::Words,
    },
    editor::{Brush, Edit, Kind, Layer},
};

/// In characters. A file may hold a longer one, which is not cut.
const LONGEST_TYPED_TITLE: usize = 200;

/// In the order of the palette.
const BRICKS: &str = "defghijkabcvxyz*!#@EQLOP";

pub fn page(world: &World, has_cursor: bool) -> Element {
    let layout = world.resource::<Layout>();
    let ([left, right], field) = (layout.panels(), layout.in_units(layout.field_at_rest));
    let below = Rect { min: field.min.with_y(field.max.y - field.height() * 0.335), ..field };
    let page = Element::default()
        .at(layout.in_units(layout.whole()))
        .child(tools(world, has_cursor).at(right))
        .child(brushes(world).at(below.inflate(-8.0)))
        .child(set(world).at(left));
    if has_cursor { page.inert() } else { page }
}

fn set(world: &World) -> Element {
    let (words, editor) = (world.resource::<Words>(), world.resource::<Editor>());
    let (project, document) = (&editor.project, &editor.project.document);
    let file = name_of(project.path());
    let state = match project.is_saved() {
        true => text(words.get("editor-no-changes"), 13.0).ink(palette::MUTED),
        false => text(words.get("editor-unsaved"), 13.0).ink(palette::STAR),
    };
    let heading = column(3.0)
        .child(heading(&words.get("editor"), 20.0))
        .child(spectrum())
        .child(clipped(text(file, 14.0)))
        .child(state);

    let action = |id: &str, change: Edit| {
        small_button(words.get(id), move |world| edit(world, change.clone()))
    };
    let name = |id: &'static str, title: &Title, change: fn(Title) -> Edit| {
        let (was, shown) = (title.line(), clipped(text(title.shown(), 15.0)).grow());
        let longest = was.chars().count().max(LONGEST_TYPED_TITLE);
        let rename = Choice::new(move |world| {
            let unchanged = was.clone();
            ask_for_text(world, id, &was, longest, move |world, text| {
                if text != unchanged {
                    edit(world, change(text.into()))
                }
            })
        });
        column(2.0)
            .child(label(&words.get(id)))
            .child(option(32.0, palette::ACCENT, rename).child(shown))
    };
    let count = words.one_of(document.shown() + 1, document.work().sheets().len());
    let count = row(0.0).width(62.0).centred().child(figure(count, 13.0).ink(palette::ACCENT));
    let levels = (editor.kind() == Kind::Levels).then(|| {
        column(5.0)
            .child(name("editor-set-title", &document.work().title, Edit::NameSet))
            .child(
                stepper(words.get("level-label"), count, commands::leaf)
                    .style(|node| node.column_gap = px(0)),
            )
            .child(name("editor-level-title", &document.sheet().title, Edit::NameLevel))
            .child(name("editor-author", &document.sheet().author, Edit::NameAuthor))
            .child(row(3.0).children([
                action("editor-add", Edit::AddLevel),
                action("editor-copy", Edit::CopyLevel),
                action("editor-remove", Edit::RemoveLevel),
            ]))
            .child(row(3.0).children([
                action("editor-earlier", Edit::MoveLevel(-1)),
                action("editor-later", Edit::MoveLevel(1)),
            ]))
    });
    let export = (editor.kind() == Kind::Levels)
        .then(|| command(words, "editor-export", None, commands::export));
    let files = column(3.0)
        .child(command(words, "editor-save", Some("Ctrl S"), commands::save))
        .children(export)
        .child(command(words, "editor-close", None, commands::close));
    column(12.0).spread().child(column(14.0).child(heading).children(levels)).child(files)
}

fn command(
    words: &Words,
    id: &str,
    key: Option<&str>,
    deed: impl Fn(&mut World) + Send + Sync + 'static,
) -> Element {
    lit_command(words, (id, key), false, deed)
}

fn lit_command(
    words: &Words,
    (id, key): (&str, Option<&str>),
    is_on: bool,
    deed: impl Fn(&mut World) + Send + Sync + 'static,
) -> Element {
    let name = text(words.get(id), 15.0).ink(if is_on { palette::STAR } else { palette::INK });
    option(34.0, palette::ACCENT, Choice::new(deed))
        .spread()
        .children(is_on.then(marker))
        .child(name.with(TextLayout::no_wrap()))
        .children(key.map(|key| key_cap(key.into())))
}

/// Frames what is switched on, whichever choice has the focus.
fn marker() -> Element {
    Element::default().with(BorderColor::all(palette::STAR)).style(|node| {
        (node.position_type, node.border, node.border_radius) =
            (PositionType::Absolute, UiRect::all(px(2)), BorderRadius::all(px(7)));
        (node.left, node.right, node.top, node.bottom) = (px(-1), px(-1), px(-1), px(-1));
    })
}

fn tools(world: &World, has_cursor: bool) -> Element {
    let (words, editor) = (world.resource::<Words>(), world.resource::<Editor>());
    let tool = |names, tool| {
        lit_command(words, names, editor.tool == tool, move |world| {
            adjust(world, |it| it.tool = tool)
        })
    };
    let mirror = |world: &mut World| adjust(world, |editor| editor.is_mirrored ^= true);
    let drawing = column(3.0).children([
        tool(("editor-paint", Some("B")), Tool::Paint),
        tool(("editor-fill", Some("F")), Tool::Fill),
        lit_command(words, ("editor-mirror", Some("M")), editor.is_mirrored, mirror),
        command(words, "editor-flip", Some("H"), |world| edit(world, Edit::Flip)),
        command(words, "editor-undo", Some("Ctrl Z"), commands::undo),
        command(words, "editor-redo", Some("Ctrl Y"), commands::redo),
        lit_command(words, ("editor-cursor", None), has_cursor, |world| {
            open(world, Screen::Drawing)
        }),
    ]);
    let trial = editor.trial.as_ref().map(std::sync::Arc::downgrade).unwrap_or_default();
    let verdict = text("", 14.0).ink(palette::STAR).telling(move |_, words| {
        match trial.upgrade().map(|it| it.get().copied()) {
            None => String::new(),
            Some(None) => words.get("trial-running"),
            Some(Some(None)) => words.get("trial-failed"),
            Some(Some(Some(time))) => words.with(
                "trial-time",
                [("time", words.minutes_and_seconds(time.seconds() as u32).into())],
            ),
        }
    });
    let trying = column(3.0)
        .child(command(words, "editor-test", Some("F5"), commands::test))
        .child(command(words, "editor-trial", None, commands::try_with_the_bot))
        .child(verdict);
    let advice =
        text(words.get(if has_cursor { "editor-cursor-advice" } else { "editor-advice" }), 13.0);
    column(12.0)
        .spread()
        .child(column(18.0).child(drawing).child(trying))
        .child(advice.ink(palette::MUTED))
}

fn brushes(world: &World) -> Element {
    let (words, editor) = (world.resource::<Words>(), world.resource::<Editor>());
    let rows = |layer, symbols: &str, to_a_row| {
        let brushes: Vec<_> = [EMPTY]
            .into_iter()
            .chain(symbols.bytes())
            .map(|symbol| Brush { layer, symbol })
            .collect();
        let rows = brushes
            .chunks(to_a_row)
            .map(|some| row(2.0).centred().children(some.iter().map(|&it| tile(world, it))));
        rows.collect::<Vec<_>>()
    };
    let rows = match editor.kind() {
        Kind::Levels => rows(Layer::Bricks, BRICKS, 13)
            .into_iter()
            .chain(rows(Layer::Drops, DROPS, 15))
            .collect(),
        Kind::Formation => rows(Layer::Bricks, FormationFile::SYMBOLS, 13),
    };
    column(3.0)
        .centred()
        .children(rows)
        .child(text(brush_name(world, editor.brush, words), 15.0).ink(palette::STAR))
}

fn brush_name(world: &World, brush: Brush, words: &Words) -> String {
    let Some(it) = world.resource::<Run>().rules().and_then(|rules| swatch(rules, brush)) else {
        return words.get(&format!("eraser-{:?}", brush.layer));
    };
    match brush.layer {
        Layer::Drops => words.get(&format!("drop-{}", it.look.name())),
        Layer::Bricks => words.counted(it.armour.unwrap_or(it.look).name(), u32::from(it.pose) + 1),
    }
}

fn tile(world: &World, brush: Brush) -> Element {
    let swatch = world.resource::<Run>().rules().and_then(|rules| swatch(rules, brush));
    let picture = swatch.map_or(icon("eraser", Vec2::splat(20.0)), |it| {
        let name = it.armour.unwrap_or(it.look).sprite(it.pose);
        icon(&name, if it.is_round { Vec2::splat(26.0) } else { Vec2::new(39.0, 19.0) })
    });
    let take = Choice::new(move |world| adjust(world, |editor| editor.brush = brush));
    option(42.0, palette::ACCENT, take)
        .width(if brush.layer == Layer::Bricks { 49.0 } else { 42.0 })
        .style(|node| node.padding = UiRect::ZERO)
        .with(Name::new(format!("{:?} {}", brush.layer, char::from(brush.symbol))))
        .centred()
        .children((world.resource::<Editor>().brush == brush).then(marker))
        .child(picture)
}
