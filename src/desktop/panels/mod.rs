//! The figures beside the field, or in a strip above it on a narrow window, and the words over it.

mod banner;
mod figures;
mod legend;
mod live;
mod names;
mod overlay;
mod pilots;
mod prompts;

use bevy::prelude::*;
pub use figures::{build, upgrade_icon};
pub use live::Live;
pub use names::{run_name, stage_name, subject};
pub use pilots::badge;
pub use prompts::prompts;

use super::{
    Step,
    input::{Device, Devices},
    layout::{self, Layout, PANEL_WIDTH},
    run::Run,
    screens::{self, Screen, Screens},
    theme::*,
};
use crate::content::{
    Stage,
    rules::{Build, Tool},
};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Screens>
        .or_else(resource_changed::<Device>)
        .or_else(layout::was_rearranged)
        .or_else(has_moved_on)
        .or_else(any_match_filter::<Changed<Devices>>);
    app.add_plugins(live::plugin)
        .add_systems(Update, show.run_if(has_changed).in_set(Step::Arrange));
}

/// A new stage or upgrade can bring other figures.
fn has_moved_on(run: Res<Run>, mut last: Local<(Option<Stage>, Build)>) -> bool {
    let figures = &run.scene().figures;
    std::mem::replace(&mut *last, (figures.stage, figures.build)) != *last
}

fn show(world: &mut World, mut shown: Local<Option<Entity>>) {
    if let Some(old) = shown.take() {
        world.despawn(old);
    }
    let (layout, screen) = (world.resource::<Layout>(), world.resource::<Screens>().current());
    if !screen.has_panels() || world.resource::<Run>().is_measured() {
        return;
    }
    let field = layout.in_units(layout.field_at_rest);
    let panels = if layout.is_wide { beside(world) } else { vec![strip(world)] };
    let overlay = matches!(screen, Screen::Playing | Screen::Watching)
        .then(|| overlay::over_the_field(world).at(field));
    let root = Element::default().at(layout.in_units(layout.whole())).with(Name::new("panels"));
    *shown = Some(root.children(panels).children(overlay).spawn(world));
}

fn beside(world: &World) -> Vec<Element> {
    let [left_place, right_place] = world.resource::<Layout>().panels();
    let name = column(8.0)
        .child(picture("logo", Vec2::new(PANEL_WIDTH, PANEL_WIDTH * 150.0 / 640.0)))
        .child(spectrum())
        .child(label(&run_name(&world.resource::<Run>().setup(), world.resource())));
    let left = column(14.0)
        .child(name)
        .children(figures::all(world, figures::Size::Panel))
        .child(build(world.resource(), 25.0));
    let is_watched = world.resource::<Run>().viewer().is_some();
    let help = column(7.0)
        .children(if is_watched { Vec::new() } else { prompts(world) })
        .children(pause_button(world));
    vec![
        left.at(left_place),
        column(16.0)
            .spread()
            .child(if is_too_soon_for_shards(world.resource()) {
                Element::default()
            } else {
                legend::legend(world)
            })
            .child(help)
            .at(right_place),
    ]
}

/// In a lesson that has none.
fn is_too_soon_for_shards(run: &Run) -> bool {
    run.lesson().is_some_and(|lesson| !lesson.parts.contains(&Tool::Shards))
}

fn strip(world: &World) -> Element {
    let layout = world.resource::<Layout>();
    let figures = figures::all(world, figures::Size::Strip)
        .into_iter()
        .map(|block| block.style(|node| node.flex_grow = 1.0));
    let figures = row(12.0)
        .style(|node| node.align_items = AlignItems::Start)
        .children(figures)
        .children(pause_button(world));
    column(0.0)
        .spread()
        .at(layout.in_units(layout.strip))
        .child(figures)
        .child(legend::short_legend(world).height(32.0))
}

/// A mouse has no button to spare for pausing.
fn pause_button(world: &World) -> Option<Element> {
    let is_wanted = *world.resource::<Device>() == Device::Mouse
        && world.resource::<Screens>().current() == Screen::Playing;
    let button = row(0.0).width(44.0).height(36.0).centred().fill(palette::WELL, 8.0);
    is_wanted.then(|| {
        button
            .with((Name::new("pause"), Clickable::new(screens::pause)))
            .child(icon("pause", Vec2::splat(14.0)))
    })
}
