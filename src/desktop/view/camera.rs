//! The one camera, and how much the picture may cost.

use bevy::{
    camera::Hdr,
    post_process::bloom::{Bloom, BloomCompositeMode, BloomPrefilter},
    prelude::*,
    render::renderer::RenderAdapterInfo,
};

use super::Paint;
use crate::desktop::{
    settings::{Quality, Settings},
    theme::palette,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(palette::NIGHT.into()))
        .insert_resource(Detail::Full)
        .add_systems(Startup, spawn)
        .add_systems(
            Update,
            (choose_detail, set_bloom).in_set(Paint::Prepare).run_if(resource_changed::<Settings>),
        );
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Low,
    Full,
}

fn spawn(mut commands: Commands) {
    // Every edge is smoothed in the art already.
    commands.spawn((Name::new("camera"), Camera2d, Msaa::Off));
}

fn choose_detail(
    mut detail: ResMut<Detail>,
    settings: Res<Settings>,
    adapter: Option<Res<RenderAdapterInfo>>,
) {
    let is_software =
        adapter.is_some_and(|adapter| adapter.device_type == wgpu_types::DeviceType::Cpu);
    *detail = match settings.picture.effects {
        Quality::Low => Detail::Low,
        Quality::Auto if is_software => Detail::Low,
        Quality::Auto | Quality::Full => Detail::Full,
    };
}

fn set_bloom(
    mut commands: Commands,
    camera: Single<Entity, With<Camera>>,
    settings: Res<Settings>,
) {
    if settings.picture.bloom {
        commands.entity(*camera).insert(Bloom {
            intensity: 0.22,
            prefilter: BloomPrefilter { threshold: 0.35, threshold_softness: 0.5 },
            composite_mode: BloomCompositeMode::Additive,
            ..Bloom::NATURAL
        });
    } else {
        commands.entity(*camera).remove::<(Bloom, Hdr)>();
    }
}
