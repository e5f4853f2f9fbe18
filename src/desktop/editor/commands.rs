//! What the editor's buttons and shortcuts do.

use std::{
    sync::{Arc, OnceLock},
    thread,
};

use bevy::prelude::*;
use fluent_bundle::FluentValue;

use super::{Editor, Tool, adjust, edit, revise, show, workshop};
use crate::{
    content::{Outside, Setup},
    desktop::{
        Step,
        input::{KeyLabels, Presses},
        run::{Order, Run, replace_run},
        saves::Saves,
        screens::{Screen, Screens, Toasts, jump, quit_to_title},
        settings::Settings,
        theme::Navigate,
        words::Words,
    },
    editor::{Document, Edit, Export, time_to_clear},
    storage::{Clerk, Progress, disk},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, shortcuts.before(Navigate).in_set(Step::Decide));
}

/// An export names this many of the levels that it left out for one cause.
const MOST_NAMED: usize = 8;

pub fn tell<const N: usize>(world: &mut World, id: &str, values: [(&str, FluentValue); N]) {
    let notice = world.resource::<Words>().with(id, values);
    world.resource_mut::<Toasts>().push(notice);
}

fn complain(world: &mut World, id: &str, cause: impl ToString) {
    let file = crate::content::name_of(world.resource::<Editor>().project.path());
    Toasts::complain(world, id, &file, cause);
}

pub fn undo(world: &mut World) {
    revise(world, Document::undo);
}

pub fn redo(world: &mut World) {
    revise(world, Document::redo);
}

pub fn leaf(world: &mut World, by: i32) {
    adjust(world, |editor| {
        editor.project.document.leaf(by as isize);
        editor.trial = None;
    });
}

pub fn save(world: &mut World) {
    // A draft that was written after this would bring back what is no longer unsaved.
    world.resource::<Clerk>().wait();
    let saved = world.resource_scope(|world, mut store: Mut<Saves>| {
        adjust(world, |editor| editor.project.save(&mut store))
    });
    let path = disk::shown(world.resource::<Editor>().project.path());
    match saved {
        Ok(None) => tell(world, "notice-saved", [("file", path.into())]),
        Ok(Some(copy)) => tell(world, "notice-saved-over", [("file", disk::shown(&copy).into())]),
        Err(error) => complain(world, "notice-cannot-save", error),
    }
}

pub fn export(world: &mut World) {
    let Export { path, mut misfits } =
        match world.resource::<Editor>().project.export(world.resource::<Saves>()) {
            Ok(export) => export,
            Err(error) => return complain(world, "notice-cannot-save", error),
        };
    misfits.sort_by_key(|&(_, misfit)| misfit);
    for alike in misfits.chunk_by(|a, b| a.1 == b.1) {
        let numbers: Vec<_> =
            alike.iter().take(MOST_NAMED).map(|(number, _)| number.to_string()).collect();
        let levels = numbers.join(", ") + if alike.len() > MOST_NAMED { "…" } else { "" };
        let cause = world.resource::<Words>().get(&format!("misfit-{:?}", alike[0].1));
        tell(
            world,
            "notice-misfits",
            [("n", alike.len().into()), ("levels", levels.into()), ("cause", cause.into())],
        );
    }
    path.into_iter()
        .for_each(|it| tell(world, "notice-exported", [("file", disk::shown(&it).into())]));
}

fn playable(world: &mut World) -> Option<Outside> {
    let outside = world.resource::<Editor>().project.to_play();
    outside.map_err(|cause| tell(world, "notice-cannot-test", [("cause", cause.into())])).ok()
}

pub fn test(world: &mut World) {
    let Some(outside) = playable(world) else { return };
    let Some(setup) = outside.setup(|mode, seed| world.resource::<Progress>().setup(mode, seed))
    else {
        return;
    };
    let order = Order { outside, ..Order::new(Setup { practice: true, ..setup }) };
    if replace_run(world, Run::test(order.again())) {
        jump(world, Screen::Playing);
    }
}

pub fn try_with_the_bot(world: &mut World) {
    let Some(outside) = playable(world) else { return };
    let trial = Arc::new(OnceLock::new());
    let answer = Arc::downgrade(&trial);
    adjust(world, |editor| editor.trial = Some(trial));
    thread::spawn(move || {
        let time = time_to_clear(&outside, || answer.strong_count() > 0).unwrap_or(None);
        answer.upgrade().map(|trial| trial.set(time))
    });
}

/// What is unsaved stays in its draft.
pub fn close(world: &mut World) {
    quit_to_title(world);
    workshop::browse(world);
    world.remove_resource::<Editor>();
}

fn shortcuts(
    mut commands: Commands,
    presses: Res<Presses>,
    screens: Res<Screens>,
    run: Res<Run>,
    settings: Res<Settings>,
    labels: Res<KeyLabels>,
    words: Res<Words>,
) {
    if run.is_test()
        && screens.current().has_panels()
        && presses.has_hot_key(&settings, KeyCode::F5)
    {
        commands.queue(show);
    }
    if !matches!(screens.current(), Screen::Editor | Screen::Drawing) {
        return;
    }
    let is_shifted = presses.has_any_down(&[KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    // By what is printed on the key, as in any other program.
    for key in presses.fresh.iter().map(|&binding| labels.name(binding, &words)) {
        let deed: fn(&mut World) = match (presses.is_commanding(), key.as_str()) {
            (true, "Z") if is_shifted => redo,
            (true, "Z") => undo,
            (true, "Y") => redo,
            (true, "S") => save,
            (false, "B") => |world| adjust(world, |editor| editor.tool = Tool::Paint),
            (false, "F") => |world| adjust(world, |editor| editor.tool = Tool::Fill),
            (false, "M") => |world| adjust(world, |editor| editor.is_mirrored ^= true),
            (false, "H") => |world| edit(world, Edit::Flip),
            _ => continue,
        };
        commands.queue(deed);
    }
    let others: [(KeyCode, fn(&mut World)); 3] = [
        (KeyCode::F5, test),
        (KeyCode::PageUp, |it| leaf(it, -1)),
        (KeyCode::PageDown, |it| leaf(it, 1)),
    ];
    others
        .into_iter()
        .filter(|&(key, _)| presses.has_key(key))
        .for_each(|(_, deed)| commands.queue(deed));
}
