//! Notices along the bottom of the window, one at a time.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use crate::{
    desktop::{
        Step,
        saves::{FinalSaves, Saves},
        theme::{centred_text, column, palette, text},
        words::Words,
    },
    storage::{Clerk, Notice, disk},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>()
        .add_systems(Update, show.in_set(Step::Arrange))
        // After the last saves, so that one which fails as the game closes is still told in the terminal.
        .add_systems(Last, collect_notices.after(FinalSaves));
}

const SHOWN_FOR: Duration = Duration::from_secs(7);
/// While another waits.
const HURRIED: Duration = Duration::from_secs(3);
const LONGEST: usize = 240;
const MOST_WAITING: usize = 12;

#[derive(Resource, Default)]
pub struct Toasts(VecDeque<String>);

impl Toasts {
    pub fn complain(world: &mut World, id: &str, file: &str, cause: impl ToString) {
        let notice = world.resource::<Words>().about_file(id, file, cause);
        world.resource_mut::<Self>().push(notice);
    }

    /// It goes to the terminal too, where it stays to be read. It may quote a player's file, so it
    /// is made one line of plain text.
    pub fn push(&mut self, message: String) {
        let plain: String =
            message.chars().map(|c| if c.is_control() { ' ' } else { c }).take(LONGEST).collect();
        if !self.0.contains(&plain) {
            warn!("{plain}");
            self.0.extend(Some(plain).filter(|_| self.0.len() < MOST_WAITING));
        }
    }
}

fn describe(notice: Notice, words: &Words) -> String {
    match notice {
        Notice::Damaged { file, kept_as } => {
            words.with("notice-damaged", [("file", file.into()), ("kept", kept_as.into())])
        }
        Notice::Crashed { log } => {
            words.with("notice-crashed", [("file", disk::shown(&log).into())])
        }
        Notice::Newer { file } => words.with("notice-newer", [("file", file.into())]),
        Notice::CannotRead { file, cause } => words.about_file("notice-cannot-read", file, cause),
        Notice::CannotSave { file, cause } => words.about_file("notice-cannot-save", file, cause),
        Notice::BadSetting { name, cause } => {
            words.with("notice-bad-setting", [("name", name.into()), ("cause", cause.into())])
        }
        Notice::UnknownSetting { name } => {
            words.with("notice-unknown-setting", [("name", name.into())])
        }
        Notice::BadLine { number, text } => {
            words.with("notice-bad-line", [("number", number.into()), ("text", text.into())])
        }
    }
}

fn collect_notices(
    mut store: ResMut<Saves>,
    mut toasts: ResMut<Toasts>,
    clerk: Res<Clerk>,
    words: Res<Words>,
) {
    for notice in store.take_notices().into_iter().chain(clerk.take_notices()) {
        toasts.push(describe(notice, &words));
    }
}

fn show(world: &mut World, mut shown: Local<Option<(Entity, Duration)>>) {
    let now = world.resource::<Time<Real>>().elapsed();
    let lasts = if world.resource::<Toasts>().0.len() > 1 { HURRIED } else { SHOWN_FOR };
    if let Some((toast, _)) = shown.take_if(|&mut (_, since)| now > since + lasts) {
        world.despawn(toast);
        world.resource_mut::<Toasts>().0.pop_front();
    }
    let Some(message) = world.resource::<Toasts>().0.front().filter(|_| shown.is_none()) else {
        return;
    };
    let toast = column(0.0)
        .fill(palette::CARD, 8.0)
        .with(Outline::new(px(1), Val::ZERO, palette::STAR.into()))
        .style(|node| (node.max_width, node.padding) = (px(680), UiRect::axes(px(16), px(8))))
        .child(centred_text(text(message, 14.0)));
    let strip = column(0.0).centred().with(GlobalZIndex(3)).style(|node| {
        (node.position_type, node.width, node.bottom) =
            (PositionType::Absolute, percent(100), px(8));
    });
    *shown = Some((strip.child(toast).spawn(world), now));
}
