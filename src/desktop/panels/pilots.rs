//! The figures that each player has of their own: a line for each in one block.

use bevy::prelude::*;

use super::{figures::Size, live::Live};
use crate::{
    content::Seat,
    desktop::{run::Run, theme::*, words::Words},
    scene::{Figures, Gauge},
};

/// Health up to this much is shown as pips, and more as a number.
const MOST_PIPS: u32 = 16;

fn block(world: &World, id: &str, size: Size, line: impl Fn(Seat) -> Element) -> Element {
    let setup = world.resource::<Run>().setup();
    let lines = setup.seats().iter().map(|&seat| {
        let badge = setup.two_players.then(|| badge(seat, size.pick(16.0, 12.0)));
        row(6.0).children(badge).child(line(seat).grow())
    });
    size.block(world.resource(), id).children(lines)
}

pub fn badge(seat: Seat, side: f32) -> Element {
    icon(["badge-1", "badge-2"][seat as usize], Vec2::splat(side))
}

pub fn health(world: &World, size: Size) -> Option<Element> {
    let most = world.resource::<Run>().scene().figures.first().health?.most;
    let left = |it: &Figures, seat| it.pilot(seat).health.map_or(0, |health| health.value);
    if most > MOST_PIPS {
        let number =
            |seat| size.number(palette::HEART).saying(move |it, _| left(it, seat).to_string());
        return Some(block(world, "health", size, number));
    }
    let room = size.pick(182.0, 104.0);
    let pip = Vec2::new(1.0, 18.0 / 26.0) * (room / most as f32).min(size.pick(25.0, 16.0));
    let pips = |seat| {
        row(0.0).height(size.pick(20.0, 12.0)).children((0..most).flat_map(|index| {
            [
                icon("pip-hull", pip).shown_while(move |it| left(&it.figures, seat) > index),
                icon("pip-hull-lost", pip).shown_while(move |it| left(&it.figures, seat) <= index),
            ]
        }))
    };
    // The Hearts that have been collected towards the next point of hull.
    let mending = counter("pip-life", 11.0, 4, |it| it.mending.map_or(0, |it| it.value));
    Some(block(world, "hull", size, pips).child(mending))
}

/// As many icons as `read` says, up to `most`.
pub fn counter(
    sprite: &str,
    side: f32,
    most: u32,
    read: impl Fn(&Figures) -> u32 + Copy + Send + Sync + 'static,
) -> Element {
    let pip =
        |index| icon(sprite, Vec2::splat(side)).shown_while(move |it| read(&it.figures) > index);
    row(side / 6.0)
        .style(|node| (node.flex_wrap, node.min_height) = (FlexWrap::Wrap, px(side + 2.0)))
        .children((0..most).map(pip))
}

pub fn bombs(world: &World, size: Size) -> Option<Element> {
    let most = world.resource::<Run>().rules()?.bombs.as_ref()?.most;
    Some(block(world, "bombs", size, |seat| {
        counter("pip-bomb", size.pick(20.0, 13.0), most, move |it| {
            it.pilot(seat).bombs.unwrap_or(0)
        })
    }))
}

pub fn power(world: &World, size: Size) -> Option<Element> {
    let run = world.resource::<Run>();
    run.scene().figures.first().power?;
    let gauge = |seat| {
        let read = move |it: &Figures| it.pilot(seat).power.map(|power| power.barrels);
        super::figures::gauge(palette::WARD, read)
    };
    if let Some(weapon) = run.setup().craft_name() {
        return Some(block(world, &format!("craft-{weapon}"), size, |seat| {
            let level = figure("", size.pick(16.0, 12.0)).saying(move |it, words| {
                let Gauge { value, most } = it.pilot(seat).power.map_or(default(), |it| it.barrels);
                words.one_of(value, most)
            });
            row(8.0).child(gauge(seat).grow()).child(level)
        }));
    }
    let reading = size.number(palette::INK).saying(|figures: &Figures, words: &Words| {
        let (barrels, damage) =
            figures.first().power.map_or((0, 0), |power| (power.barrels.value, power.damage));
        words.with("power-reading", [("barrels", barrels.into()), ("damage", damage.into())])
    });
    Some(size.block(world.resource(), "power").child(reading).child(gauge(Seat::First)))
}

pub fn speed(world: &World, size: Size) -> Option<Element> {
    world.resource::<Run>().scene().figures.first().shown_speed?;
    Some(block(world, "speed", size, |seat| {
        let read =
            move |it: &Figures, _: &Words| it.pilot(seat).shown_speed.unwrap_or(0).to_string();
        size.number(palette::BOOST).saying(read)
    }))
}
