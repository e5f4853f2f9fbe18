//! The figures beside the field, or in a strip above it on a narrow window, and the words over it.

mod figures;
mod legend;
mod live;
mod overlay;
mod prompts;

use bevy::prelude::*;
pub use prompts::prompts;

use super::{
    Step,
    input::Device,
    layout::{self, Layout, PANEL_GAP, PANEL_WIDTH},
    run::Run,
    screens::{self, Screen, Screens},
    theme::*,
    words::Words,
};
use crate::content::{Course, Setup};

pub(super) fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Screens>
        .or_else(resource_changed::<Device>)
        .or_else(layout::was_rearranged);
    app.add_plugins(live::plugin)
        .add_systems(Update, show.run_if(has_changed).in_set(Step::Arrange));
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
    let panels = if layout.is_wide { beside(world, field) } else { vec![strip(world)] };
    let overlay = (screen == Screen::Playing).then(|| overlay::over_the_field(world).at(field));
    let root = Element::default().at(layout.in_units(layout.whole())).with(Name::new("panels"));
    *shown = Some(root.children(panels).children(overlay).spawn(world));
}

fn beside(world: &World, field: Rect) -> Vec<Element> {
    const HEIGHT: f32 = 680.0;
    let layout = world.resource::<Layout>();
    let place = |x: f32| {
        Rect::from_center_size(
            layout.in_units(layout.whole()).center().with_x(x),
            Vec2::new(PANEL_WIDTH, HEIGHT),
        )
    };
    let reach = PANEL_GAP + PANEL_WIDTH / 2.0;

    let name = column(8.0)
        .child(picture("logo", Vec2::new(PANEL_WIDTH, PANEL_WIDTH * 150.0 / 640.0)))
        .child(spectrum())
        .child(label(&run_name(&world.resource::<Run>().setup(), world.resource())));
    let left = column(20.0).child(name).children(figures::all(world, figures::Size::Panel));
    let help = column(7.0).children(prompts(world)).children(pause_button(world));
    vec![
        left.at(place(field.min.x - reach)),
        column(16.0)
            .spread()
            .child(legend::legend(world))
            .child(help)
            .at(place(field.max.x + reach)),
    ]
}

fn strip(world: &World) -> Element {
    let layout = world.resource::<Layout>();
    let figures = figures::all(world, figures::Size::Strip).into_iter().map(Element::grow);
    let figures = row(16.0)
        .style(|node| node.align_items = AlignItems::Start)
        .children(figures)
        .children(pause_button(world));
    column(0.0)
        .spread()
        .at(layout.in_units(layout.strip))
        .child(figures)
        .child(legend::short_legend(world).height(32.0))
}

pub fn run_name(setup: &Setup, words: &Words) -> String {
    let rules = if setup.practice { "practice" } else { setup.rule_set.name() };
    let name = match (setup.world(), setup.course) {
        (Some(world), _) => format!("world-{world}"),
        (None, Course::Endless) => "endless".into(),
        _ => format!("mode-{}", setup.mode),
    };
    let values =
        [("mode", words.get(&name).into()), ("rules", words.get(&format!("rules-{rules}")).into())];
    words.with("run-name", values)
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
