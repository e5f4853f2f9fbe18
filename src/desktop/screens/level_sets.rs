//! The browser of level sets.

use bevy::prelude::*;

use super::{Screen, Screens, back_button, dropped, mode, open, pager};
use crate::{
    content::{
        Course, Mode, Outside, Setup, Stage,
        levels::{
            Level, LevelSet,
            library::{self, Found},
        },
        name_of, plain_line,
    },
    desktop::{
        run::Run,
        saves::Saves,
        theme::{self, *},
        view::Atlas,
        words::Words,
    },
    storage::{Scores, Store},
};

const SETS_A_PAGE: usize = 10;
const LIST_WIDTH: f32 = 290.0;
const PREVIEW: Vec2 = Vec2::new(336.0, 216.0);
const MOST_AUTHORS: usize = 2;

#[derive(Resource)]
pub struct Shelf {
    found: Vec<Found>,
    /// The one that is shown beside the list.
    picked: usize,
}

pub fn browse(world: &mut World) {
    let own = world.resource::<Saves>().path(Store::LEVELS);
    // So that a player who is told of the folder finds it there.
    _ = own.as_ref().map(std::fs::create_dir_all);
    let found = library::search(own.into_iter().chain(library::lbreakout_folders()));
    let mut scores = world.resource_mut::<Scores>();
    found.iter().flat_map(|found| &found.set).for_each(|set| scores.take_over_former_tables(set));
    world.insert_resource(Shelf { found, picked: 0 });
    open(world, Screen::LevelSets);
}

fn setup_of(world: &World, set: &LevelSet) -> Setup {
    Setup {
        course: Course::through(set),
        stage: Stage::FIRST,
        ..mode::chosen(world, Mode::Breaker)
    }
}

fn pick(world: &mut World, index: usize) {
    world.resource_mut::<Shelf>().picked = index;
    world.resource_mut::<Screens>().set_changed();
}

pub fn card(world: &World) -> Element {
    let (words, shelf) = (world.resource::<Words>(), world.resource::<Shelf>());
    let folder = world.resource::<Saves>().path(Store::LEVELS).unwrap_or_default();
    let hint = words.with("level-sets-hint", [("folder", folder.display().to_string().into())]);
    let hint = text(hint, 13.0)
        .ink(palette::MUTED)
        .width(650.0)
        .with(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter));
    let card = theme::card(&words.get("level-sets"), 690.0);
    let Some(picked) = shelf.found.get(shelf.picked) else {
        return card
            .child(centred_text(text(words.get("no-level-sets"), 17.0)))
            .child(hint)
            .child(back_button(words));
    };

    let (page, pages) = (shelf.picked / SETS_A_PAGE, shelf.found.len().div_ceil(SETS_A_PAGE));
    let listed = shelf.found.iter().enumerate().skip(page * SETS_A_PAGE).take(SETS_A_PAGE);
    let list = column(3.0)
        .width(LIST_WIDTH)
        .height(370.0)
        .children(listed.map(|(index, found)| list_entry(index, found)));
    let leaf = pager(words, page, pages, |world, page| pick(world, page * SETS_A_PAGE));
    let body = row(20.0)
        .style(|node| node.align_items = AlignItems::Start)
        .child(list)
        .child(details(world, picked));
    card.children(leaf).child(body).child(hint).child(back_button(words))
}

fn title_of(found: &Found) -> String {
    let file = || name_of(&found.path);
    found.set.as_ref().map_or_else(|_| file(), |set| set.title.shown())
}

fn list_entry(index: usize, found: &Found) -> Element {
    let set = found.set.as_ref().ok().cloned();
    let colour = if set.is_some() { palette::INK } else { palette::HEART };
    let count = set
        .as_ref()
        .map(|set| figure(set.playable().count().to_string(), 13.0).ink(palette::MUTED));
    let choice = Choice::new(move |world| {
        set.iter().for_each(|set| dropped::play(world, Outside::Levels(set.clone())))
    });
    option(34.0, palette::STAR, choice.previewing(move |world| pick(world, index)))
        .child(clipped(text(title_of(found), 15.0).ink(colour)).grow())
        .children(count)
}

fn details(world: &World, found: &Found) -> Element {
    let words = world.resource::<Words>();
    let about = column(6.0).width(PREVIEW.x);
    let set = match &found.set {
        Ok(set) => set,
        Err(error) => {
            return about.child(
                text(plain_line(&error.to_string(), 200), 15.0)
                    .ink(palette::HEART)
                    .width(PREVIEW.x),
            );
        }
    };
    let mut authors: Vec<_> = set
        .levels
        .iter()
        .map(|level| level.author.shown())
        .filter(|name| !name.is_empty())
        .collect();
    authors.sort();
    authors.dedup();
    let names: Vec<_> = authors.iter().map(String::as_str).take(MOST_AUTHORS).collect();
    let others = authors.len() - names.len();
    let by = (!names.is_empty()).then(|| {
        words.with("set-authors", [("names", names.join(", ").into()), ("others", others.into())])
    });
    let best = words.number(world.resource::<Scores>().best(&setup_of(world, set)));
    about
        .children(set.playable().next().map(|level| preview(world, level)))
        .child(clipped(text(title_of(found), 20.0)))
        .children(by.map(|by| note(by).width(PREVIEW.x)))
        .child(note(words.counted("set-levels", set.playable().count() as u32)))
        .child(label(&words.with("best", [("score", best.into())])).ink(palette::STAR))
}

fn preview(world: &World, level: &Level) -> Element {
    /// A larger grid is shown by its corner, to keep the number of nodes in bounds.
    const MOST_CELLS: UVec2 = UVec2::splat(32);
    let legend = world
        .resource::<Run>()
        .rules()
        .and_then(|rules| rules.bricks.as_ref())
        .map(|bricks| &bricks.legend);
    let size = level.bricks.size().clamp(UVec2::ONE, MOST_CELLS).as_vec2();
    let pitch = Vec2::new(PREVIEW.x / size.x, (PREVIEW.x / size.x / 2.0).min(PREVIEW.y / size.y));
    let cells = level.bricks.cells().filter(|(cell, _)| cell.cmplt(MOST_CELLS).all()).filter_map(
        |(cell, symbol)| {
            let kind = legend?.get(&symbol.into())?;
            let tint = world.resource::<Atlas>().frame(kind.look, 0)?.tint;
            let colour = if kind.hits.is_some() { tint } else { palette::LINE };
            let area = Rect::from_corners(cell.as_vec2() * pitch, (cell + 1).as_vec2() * pitch)
                .inflate(-1.0);
            Some(Element::default().at(area).fill(colour, 2.0))
        },
    );
    Element::default().width(PREVIEW.x).height(PREVIEW.y).fill(palette::NIGHT, 6.0).children(cells)
}
