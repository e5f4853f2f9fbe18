//! The edits, and their undoing. Each step keeps the whole work, sharing the sheets that it left be.

use std::sync::Arc;

use bevy::math::UVec2;
use serde::{Deserialize, Serialize};

use super::{Brush, Sheet};
use crate::content::levels::Title;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Levels,
    /// It has one sheet, without titles or drops.
    Formation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Work {
    pub kind: Kind,
    pub title: Title,
    /// There is always one.
    pub(super) sheets: Vec<Arc<Sheet>>,
    /// The RON text that it was read from, whose comments and layout are kept when it is saved.
    #[serde(default)]
    pub(super) source: Option<Arc<str>>,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Paint {
        cell: UVec2,
        brush: Brush,
        mirrored: bool,
    },
    Fill {
        cell: UVec2,
        brush: Brush,
        mirrored: bool,
    },
    Flip,
    AddLevel,
    CopyLevel,
    RemoveLevel,
    /// By this many places in the set.
    MoveLevel(isize),
    NameSet(Title),
    NameLevel(Title),
    NameAuthor(Title),
    Replace(Work),
}

#[derive(Clone)]
struct Step {
    work: Work,
    /// The place of the sheet that is being drawn on.
    shown: usize,
}

pub struct Document {
    now: Step,
    past: Vec<Step>,
    future: Vec<Step>,
}

impl Work {
    pub fn new(kind: Kind, title: Title, sheets: impl IntoIterator<Item = Sheet>) -> Self {
        let mut sheets: Vec<_> = sheets.into_iter().map(Arc::new).collect();
        if sheets.is_empty() {
            sheets.push(Sheet::blank().into());
        }
        Self { kind, title, sheets, source: None }
    }

    pub fn sheets(&self) -> &[Arc<Sheet>] {
        &self.sheets
    }
}

impl Step {
    fn sheet(&mut self) -> &mut Sheet {
        Arc::make_mut(&mut self.work.sheets[self.shown])
    }

    fn paint(&mut self, cell: UVec2, brush: Brush, mirrored: bool, fills: bool) {
        let kind = self.work.kind;
        let sheet = self.sheet();
        let canvas = sheet.canvas(kind);
        if cell.cmplt(canvas).all() {
            for cell in if fills { sheet.patch(cell, brush.layer, canvas) } else { vec![cell] } {
                sheet.paint(cell, brush);
                if mirrored {
                    sheet.paint(cell.with_x(canvas.x - 1 - cell.x), brush);
                }
            }
        }
    }

    fn insert(&mut self, sheet: Sheet) {
        self.shown += 1;
        self.work.sheets.insert(self.shown, sheet.into());
    }

    fn apply(&mut self, edit: Edit) {
        let (shown, last) = (self.shown, self.work.sheets.len() - 1);
        let current = Sheet::clone(&self.work.sheets[shown]);
        let mut blank = Sheet::blank();
        blank.author = current.author.clone();
        match edit {
            Edit::Paint { cell, brush, mirrored } => self.paint(cell, brush, mirrored, false),
            Edit::Fill { cell, brush, mirrored } => self.paint(cell, brush, mirrored, true),
            Edit::Flip => self.sheet().flip(),
            Edit::AddLevel => self.insert(blank),
            Edit::CopyLevel => self.insert(current),
            Edit::RemoveLevel if last == 0 => *self.sheet() = blank,
            Edit::RemoveLevel => _ = self.work.sheets.remove(shown),
            Edit::MoveLevel(by) => {
                self.shown = shown.saturating_add_signed(by).min(last);
                let sheet = self.work.sheets.remove(shown);
                self.work.sheets.insert(self.shown, sheet);
            }
            Edit::NameSet(title) => self.work.title = title,
            Edit::NameLevel(title) => self.sheet().title = title,
            Edit::NameAuthor(author) => self.sheet().author = author,
            Edit::Replace(work) => self.work = work,
        }
        self.shown = self.shown.min(self.work.sheets.len() - 1);
    }
}

impl Document {
    pub fn new(work: Work) -> Self {
        Self { now: Step { work, shown: 0 }, past: Vec::new(), future: Vec::new() }
    }

    pub fn work(&self) -> &Work {
        &self.now.work
    }

    pub fn shown(&self) -> usize {
        self.now.shown
    }

    pub fn sheet(&self) -> &Sheet {
        &self.now.work.sheets[self.now.shown]
    }

    /// Round and round.
    pub fn leaf(&mut self, by: isize) {
        let count = self.work().sheets.len().cast_signed();
        self.now.shown = (self.now.shown.cast_signed() + by).rem_euclid(count).cast_unsigned();
    }

    /// Returns whether it changed anything. One that `joins` the last edit is undone with it.
    pub fn edit(&mut self, edit: Edit, joins: bool) -> bool {
        let before = self.now.clone();
        self.now.apply(edit);
        let has_changed = self.now.work != before.work;
        if has_changed {
            self.future.clear();
            self.past.extend((!joins || self.past.is_empty()).then_some(before));
        }
        has_changed
    }

    pub fn undo(&mut self) -> bool {
        self.past
            .pop()
            .map(|step| self.future.push(std::mem::replace(&mut self.now, step)))
            .is_some()
    }

    pub fn redo(&mut self) -> bool {
        self.future
            .pop()
            .map(|step| self.past.push(std::mem::replace(&mut self.now, step)))
            .is_some()
    }
}
