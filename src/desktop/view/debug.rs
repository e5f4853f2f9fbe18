//! F4: the Match's colliders, its pools, and the time that a tick and a frame take.

use std::{collections::HashMap, f32::consts::TAU, fmt::Write};

use bevy::prelude::*;

use super::{
    Paint, Particles,
    painter::{Painter, Stamp},
};
use crate::{
    content::Shape,
    desktop::{
        input::Presses,
        layout::Layout,
        run::Run,
        settings::Settings,
        theme::{palette, text},
        words::Words,
    },
    sim::{
        Match,
        breaker::ball::BallHit,
        collision::{ColliderQuery, Placed, Touching},
        pools::Pools,
        projectiles::{Projectiles, Side, Strike},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_on = |view: Res<DebugView>| view.is_on;
    app.init_resource::<DebugView>().add_systems(Startup, spawn_figures).add_systems(
        Update,
        (toggle, (paint_colliders, write_figures).run_if(is_on)).chain().in_set(Paint::Debug),
    );
}

const CLEAR: Srgba = Srgba::rgb(0.2, 1.0, 0.3);
const TOUCHING: Srgba = Srgba::rgb(1.0, 0.15, 0.15);
/// Outlines beyond this many would take longer to draw than the scene that they show.
const MOST_OUTLINES: usize = 4000;

#[derive(Resource, Default)]
pub struct DebugView {
    pub is_on: bool,
    /// In seconds, smoothed so that they can be read.
    tick: f32,
    frame: f32,
}

#[derive(Component)]
struct Figures;

fn spawn_figures(world: &mut World) {
    text("", 13.0)
        .style(|node| {
            node.position_type = PositionType::Absolute;
            node.padding = UiRect::all(px(8));
            node.display = Display::None;
        })
        .with((Figures, BackgroundColor(palette::NIGHT.with_alpha(0.85).into()), GlobalZIndex(1)))
        .spawn(world);
}

fn toggle(
    mut view: ResMut<DebugView>,
    mut figures: Single<&mut Node, With<Figures>>,
    presses: Res<Presses>,
    settings: Res<Settings>,
) {
    if presses.has_hot_key(&settings, KeyCode::F4) {
        view.is_on = !view.is_on;
        figures.display = if view.is_on { Display::Flex } else { Display::None };
    }
}

fn outline(painter: &mut Painter, shape: Shape, centre: Vec2, contacts: usize) {
    let stamp = Stamp::new(centre, Vec2::new(8.0, 12.0)).tinted(if contacts > 0 {
        TOUCHING
    } else {
        CLEAR
    });
    let half = shape.half_size();
    match shape {
        Shape::Box { .. } => {
            painter.outline(stamp, &[half, half.with_x(-half.x), -half, half.with_y(-half.y)], 1.5)
        }
        Shape::Circle { radius } => {
            let rim: [Vec2; 16] =
                std::array::from_fn(|step| Vec2::from_angle(TAU * step as f32 / 16.0) * radius);
            painter.outline(stamp, &rim, 1.5);
        }
    }
    if contacts > 0 {
        painter.number(contacts as u64, None, Stamp { position: centre + half + 7.0, ..stamp });
    }
}

fn paint_colliders(mut painter: Painter, run: Res<Run>) {
    let Some(world) = run.game().map(Match::world) else { return };
    // Rebounds and strikes last no time, so those of the latest tick count as touches.
    fn latest<M: Message>(world: &World) -> impl Iterator<Item = &M> {
        world
            .get_resource::<Messages<M>>()
            .into_iter()
            .flat_map(Messages::iter_current_update_messages)
    }
    let mut blows = HashMap::<Entity, usize>::new();
    let struck = latest::<Strike>(world).map(|strike| strike.target.entity);
    for entity in
        latest::<BallHit>(world).flat_map(|hit| [hit.ball, hit.solid.entity]).chain(struck)
    {
        *blows.entry(entity).or_default() += 1;
    }
    let touching = world.resource::<Touching>();
    if let Some(mut things) = world.try_query::<ColliderQuery>() {
        for placed in things.iter(world).flat_map(Placed::all_of).take(MOST_OUTLINES) {
            let contacts = touching.count(placed.id) + blows.get(&placed.entity).unwrap_or(&0);
            outline(&mut painter, placed.shape, placed.centre, contacts);
        }
    }
    let projectiles =
        Side::BOTH.into_iter().flat_map(|side| world.resource::<Projectiles>().circles(side));
    for (position, radius) in projectiles.take(MOST_OUTLINES) {
        outline(&mut painter, Shape::Circle { radius }, position, 0);
    }
}

fn write_figures(
    figures: Single<(&mut Text, &mut Node), With<Figures>>,
    mut view: ResMut<DebugView>,
    run: Res<Run>,
    particles: Res<Particles>,
    time: Res<Time<Real>>,
    layout: Res<Layout>,
    words: Res<Words>,
) {
    let (mut text, mut node) = figures.into_inner();
    let corner = layout.in_units(layout.field).min + 6.0;
    (node.left, node.top) = (px(corner.x), px(corner.y));
    view.tick.smooth_nudge(&run.tick_time.as_secs_f32(), 3.0, time.delta_secs());
    view.frame.smooth_nudge(&time.delta_secs(), 3.0, time.delta_secs());
    text.0 = words.with(
        "debug-times",
        [
            ("tick", format!("{:.0}", view.tick * 1e6).into()),
            ("frame", format!("{:.1}", view.frame * 1e3).into()),
            ("particles", particles.count().into()),
        ],
    );
    for (pool, usage) in
        run.game().into_iter().flat_map(|it| it.world().resource::<Pools>().usage())
    {
        let name = words.get(&format!("pool-{pool:?}"));
        _ = write!(text.0, "\n{name} {} / {}", usage.value, usage.most);
    }
}
