//! The editor in the window. The field is its canvas, and `crate::editor` what it edits.

mod canvas;
mod commands;
mod drawing;
mod page;
pub mod workshop;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use bevy::prelude::*;
pub use canvas::Canvas;
pub use commands::close;
pub use page::page;

use super::{
    run::{Run, replace_run},
    screens::{Screen, Screens, jump},
};
use crate::{
    content::Mode,
    editor::{Brush, Document, Edit, Kind, Layer, Project},
    storage::{Clerk, Store},
    units::Ticks,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((canvas::plugin, drawing::plugin, commands::plugin));
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Paint,
    Fill,
}

#[derive(Resource)]
pub struct Editor {
    pub project: Project,
    brush: Brush,
    tool: Tool,
    is_mirrored: bool,
    /// The cell that the pointer or the keys are on.
    cursor: Option<UVec2>,
    /// The bot's time for the sheet as it is, once that is known.
    trial: Option<Arc<OnceLock<Option<Ticks>>>>,
    /// The latest draft that the clerk has not begun, so that it skips those which are out of date.
    unwritten: Arc<Mutex<Option<Box<dyn FnOnce(&mut Store) + Send>>>>,
}

impl Editor {
    pub fn awaits_the_bot(&self) -> bool {
        self.trial.as_ref().is_some_and(|trial| trial.get().is_none())
    }

    fn kind(&self) -> Kind {
        self.project.document.work().kind
    }

    fn mode(&self) -> Mode {
        if self.kind() == Kind::Levels { Mode::Breaker } else { Mode::Fusion }
    }
}

pub fn begin(world: &mut World, project: Project) {
    let is_levels = project.document.work().kind == Kind::Levels;
    if !project.is_saved() {
        commands::tell(world, "notice-draft-restored", []);
    }
    world.insert_resource(Editor {
        project,
        brush: Brush { layer: Layer::Bricks, symbol: if is_levels { b'd' } else { b'y' } },
        tool: Tool::Paint,
        is_mirrored: false,
        cursor: None,
        trial: None,
        unwritten: default(),
    });
    show(world);
}

pub fn show(world: &mut World) {
    if replace_run(world, Run::canvas(world.resource::<Editor>().mode())) {
        jump(world, Screen::Editor);
    }
}

/// Changes the editor, and shows it anew.
fn adjust<T>(world: &mut World, change: impl FnOnce(&mut Editor) -> T) -> T {
    world.resource_mut::<Screens>().set_changed();
    change(&mut world.resource_mut())
}

/// `change` returns whether it has changed the work.
fn revise(world: &mut World, change: impl FnOnce(&mut Document) -> bool) -> bool {
    let has_changed = change(&mut world.resource_mut::<Editor>().project.document);
    if has_changed {
        let unwritten = adjust(world, |editor| {
            editor.trial = None;
            *editor.unwritten.lock().unwrap_or_else(PoisonError::into_inner) =
                Some(Box::new(editor.project.drafting()));
            editor.unwritten.clone()
        });
        world.resource::<Clerk>().ask(move |store| {
            let latest = unwritten.lock().unwrap_or_else(PoisonError::into_inner).take();
            latest.into_iter().for_each(|write| write(store));
        });
    }
    has_changed
}

fn edit(world: &mut World, edit: Edit) {
    revise(world, |document| document.edit(edit, false));
}
