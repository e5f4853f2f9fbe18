//! The streak behind a ball, drawn through the places that it has been.

use std::collections::{BTreeMap, VecDeque};

use bevy::prelude::*;

use super::{
    Looks, Paint,
    painter::{Painter, Stamp},
};
use crate::{
    content::Look,
    desktop::run::Run,
    scene::{Mark, ThingId},
    units::{Seconds, Ticks},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trails>()
        .add_systems(FixedPostUpdate, extend)
        .add_systems(Update, paint.after(Paint::Backdrop).before(Paint::Things));
}

/// With more things than this, the newest go without.
const MOST: usize = 40;

#[derive(Resource, Default)]
struct Trails {
    /// Each thing's places at the latest ticks, newest first.
    paths: BTreeMap<ThingId, VecDeque<Vec2>>,
    extended_at: (u32, Ticks),
}

fn extend(mut trails: ResMut<Trails>, run: Res<Run>, looks: Res<Looks>) {
    // The picture is between this Scene and the next, so these places are all behind it.
    let scene = run.scene_before();
    let (serial, tick) = std::mem::replace(&mut trails.extended_at, (run.serial, scene.tick));
    if (serial, tick) == trails.extended_at || run.is_measured() {
        return;
    }
    trails.paths.retain(|&id, _| {
        serial == run.serial && scene.thing(id).is_some_and(|thing| thing.mark != Mark::Held)
    });
    for thing in scene.things.iter().filter(|thing| thing.mark != Mark::Held) {
        let Some(trail) = looks.style(thing.look).and_then(|style| style.trail) else { continue };
        if trails.paths.len() < MOST || trails.paths.contains_key(&thing.id) {
            let path = trails.paths.entry(thing.id).or_default();
            path.push_front(thing.position);
            path.truncate(Seconds(trail.lasts).ticks().0 as usize);
        }
    }
}

fn paint(mut painter: Painter, trails: Res<Trails>, run: Res<Run>, looks: Res<Looks>) {
    let Some(&puff) = painter.atlas.frame(Look::named("puff"), 0) else { return };
    for (&id, path) in trails.paths.iter().filter(|_| trails.extended_at.0 == run.serial) {
        let Some(thing) = run.scene().thing(id) else { continue };
        let Some(trail) = looks.style(thing.look).and_then(|style| style.trail) else { continue };
        let own = painter.atlas.frame(thing.look, 0).map_or(Srgba::WHITE, |frame| frame.tint);
        for (index, (&place, &before)) in path.iter().zip(path.iter().skip(1)).enumerate() {
            let (left, step) = (1.0 - index as f32 / path.len() as f32, place - before);
            let width = trail.width * thing.size.x * (0.25 + 0.75 * left);
            let stamp = Stamp::new(place, Vec2::new(width.max(4.0 * step.length()), width));
            let light = trail.colour.on(own).with_alpha(trail.alpha * left);
            painter.frame(&puff, Stamp { angle: step.to_angle(), ..stamp.light(light) });
        }
    }
}
