//! The page from which something is begun or opened for editing.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::begin;
use crate::{
    content::{levels::library, name_of},
    desktop::{
        saves::Saves,
        screens::{Screen, Screens, Toasts, back_button, open, pager},
        theme::{self, *},
        words::Words,
    },
    editor::{Kind, Project},
    storage::{Clerk, Store, disk},
};

const TO_A_PAGE: usize = 9;

#[derive(Resource)]
struct Files {
    /// With whether each has unsaved work.
    paths: Vec<(PathBuf, bool)>,
    page: usize,
}

pub fn browse(world: &mut World) {
    world.resource::<Clerk>().wait();
    let store = world.resource::<Saves>();
    let drafted = Project::drafted(store);
    let own =
        [Store::LEVELS, Store::FORMATIONS].into_iter().filter_map(|folder| store.path(folder));
    let others = own.chain(library::lbreakout_folders()).flat_map(|folder| disk::files_of(&folder));
    let others: Vec<_> = others.filter(|path| !drafted.contains(&disk::resolve(path))).collect();
    let paths =
        drafted.into_iter().map(|it| (it, true)).chain(others.into_iter().map(|it| (it, false)));
    world.insert_resource(Files { paths: paths.collect(), page: 0 });
    open(world, Screen::Workshop);
}

fn start_afresh(words: &Words, kind: Kind) -> Element {
    let name = words.get(&format!("untitled-{kind:?}"));
    button(words.get(&format!("new-{kind:?}")), move |world| {
        begin(world, Project::fresh(world.resource::<Saves>(), kind, &name))
    })
}

pub fn open_file(world: &mut World, path: &Path) {
    world.resource::<Clerk>().wait();
    match Project::open(&mut world.resource_mut::<Saves>(), path) {
        Ok(project) => begin(world, project),
        Err(error) => Toasts::complain(world, "notice-cannot-open", &name_of(path), error),
    }
}

fn line(words: &Words, (path, has_draft): &(PathBuf, bool)) -> Element {
    let (shown, path) = (clipped(text(name_of(path), 15.0)).grow(), path.clone());
    option(34.0, palette::STAR, Choice::new(move |world| open_file(world, &path)))
        .child(shown)
        .children(has_draft.then(|| text(words.get("editor-unsaved"), 13.0).ink(palette::STAR)))
}

pub fn card(world: &World) -> Element {
    let (words, files) = (world.resource::<Words>(), world.resource::<Files>());
    let shown = files.paths.iter().skip(files.page * TO_A_PAGE).take(TO_A_PAGE);
    let turn_to = |world: &mut World, page| {
        world.resource_mut::<Files>().page = page;
        world.resource_mut::<Screens>().set_changed();
    };
    theme::card(&words.get("editor"), 560.0)
        .child(side_by_side(
            [Kind::Levels, Kind::Formation].map(|kind| start_afresh(words, kind)).into(),
        ))
        .children(pager(words, files.page, files.paths.len().div_ceil(TO_A_PAGE), turn_to))
        .child(column(3.0).children(shown.map(|file| line(words, file))))
        .child(centred_text(text(words.get("workshop-hint"), 13.0).ink(palette::MUTED)))
        .child(back_button(words))
}
