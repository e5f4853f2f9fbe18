//! bevy-inspector-egui, on the world of the running Match. F12 hides and shows it.

use bevy::{
    ecs::{entity_disabling::Disabled, reflect::AppTypeRegistry},
    input::{InputSystems, common_conditions::input_toggle_active},
    prelude::*,
};
use bevy_egui::{
    EguiContext, EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext, egui,
    input::EguiWantsInput,
};
use bevy_inspector_egui::{
    DefaultInspectorConfigPlugin,
    bevy_inspector::{self, Filter},
};

use crate::{desktop::run::Run, scene::ThingId, sim::Match};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), DefaultInspectorConfigPlugin))
        .add_systems(
            PreUpdate,
            keep_input_from_the_game.after(InputSystems).before(crate::desktop::input::ReadPresses),
        )
        .add_systems(
            EguiPrimaryContextPass,
            inspect.run_if(input_toggle_active(true, KeyCode::F12)),
        );
}

fn keep_input_from_the_game(
    wants: Res<EguiWantsInput>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
    mut mouse: ResMut<ButtonInput<MouseButton>>,
) {
    if wants.wants_keyboard_input() {
        keys.reset_all();
    }
    if wants.wants_any_pointer_input() {
        mouse.reset_all();
    }
}

fn inspect(world: &mut World) {
    let context = world.query_filtered::<&EguiContext, With<PrimaryEguiContext>>().single(world);
    let Ok(mut context) = context.cloned() else { return };
    let registry = world.resource::<AppTypeRegistry>().clone();
    let mut run = world.resource_mut::<Run>();

    let Some(inside) = run.game_mut().map(Match::world_mut) else { return };
    inside.insert_resource(registry);
    let before = inside.increment_change_tick();
    egui::Window::new("Match").default_size([300.0, 520.0]).show(context.get_mut(), |ui| {
        egui::ScrollArea::both().show(ui, |ui| {
            egui::CollapsingHeader::new("Resources")
                .show(ui, |ui| bevy_inspector::ui_for_resources(inside, ui));
            egui::CollapsingHeader::new("Things").default_open(true).show(ui, |ui| {
                let things =
                    Filter::<(With<ThingId>, Without<ChildOf>, Without<Disabled>)>::from_ui(
                        ui,
                        "things".into(),
                    );
                bevy_inspector::ui_for_entities_filtered(inside, ui, true, &things);
            });
        });
    });
    if was_edited(inside, before) {
        run.disqualify();
    }
}

/// Resources are components too, so this sees every edit.
fn was_edited(world: &World, since: bevy::ecs::change_detection::Tick) -> bool {
    let now = world.read_change_tick();
    world.iter_entities().any(|entity| {
        let ticks =
            entity.archetype().iter_components().filter_map(|id| entity.get_change_ticks_by_id(id));
        ticks.into_iter().any(|ticks| ticks.is_changed(since, now) && !ticks.is_added(since, now))
    })
}
