//! One mesh that takes every quad of a frame, in the order that they are painted.

use bevy::{
    asset::{RenderAssetUsages, embedded_asset},
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, MeshVertexBufferLayoutRef, PrimitiveTopology},
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendState, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use super::{Jolts, Paint, atlas::Atlas, painter::Stamp};
use crate::desktop::{layout::Layout, screens::Screens};

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "canvas.wgsl");
    app.add_plugins(Material2dPlugin::<CanvasMaterial>::default())
        .init_resource::<Canvas>()
        .add_systems(Startup, spawn)
        .add_systems(
            Update,
            (begin.after(Paint::Prepare).before(Paint::Backdrop), submit.in_set(Paint::Submit)),
        );
}

/// The share of its way that the dimming behind a menu goes in a second.
const DIMMING_RATE: f32 = 14.0;

#[derive(Resource, Default)]
pub struct Canvas {
    positions: Vec<[f32; 3]>,
    uvs: Vec<[f32; 2]>,
    colours: Vec<[f32; 4]>,
    centre: Vec2,
    shake: Vec2,
    scale: f32,
    /// The screen's pixels for each px of the field.
    pub sharpness: f32,
    brightness: f32,
}

impl Canvas {
    /// Paints the part `source` of an area of the atlas over the part `target` of a stamp's plane.
    pub fn quad(&mut self, stamp: &Stamp, area: Rect, source: Rect, target: Rect) {
        let origin = self.centre
            + (stamp.position + if stamp.fixed { Vec2::ZERO } else { self.shake }) * self.scale;
        let turn =
            if stamp.angle == 0.0 { Vec2::X } else { Vec2::from_angle(stamp.angle) } * self.scale;
        let Srgba { red, green, blue, alpha } = stamp.colour;
        let alpha = alpha * self.brightness;
        // Squaring stands in for the sRGB curve.
        let strength = if stamp.glows { alpha * self.brightness } else { alpha * alpha };
        let [red, green, blue] = [red, green, blue].map(|part| part * part * strength);
        for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
            let position = origin + turn.rotate(target.min + target.size() * corner);
            let within = source.min + source.size() * corner;
            self.positions.push(position.extend(stamp.clipped.into()).into());
            self.uvs.push((area.min + area.size() * within.with_y(1.0 - within.y)).into());
            self.colours.push([red, green, blue, if stamp.glows { 0.0 } else { alpha }]);
        }
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default, PartialEq)]
struct CanvasMaterial {
    #[uniform(0)]
    field: Vec4,
    #[texture(1)]
    #[sampler(2)]
    atlas: Handle<Image>,
}

const SHADER: &str = "embedded://prismfall/desktop/view/canvas.wgsl";

impl Material2d for CanvasMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    /// With premultiplied alpha, quads that cover and quads that add light share one draw.
    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.vertex.buffers = vec![layout.0.get_layout(&[
            Mesh::ATTRIBUTE_POSITION.at_shader_location(0),
            Mesh::ATTRIBUTE_UV_0.at_shader_location(1),
            Mesh::ATTRIBUTE_COLOR.at_shader_location(2),
        ])?];
        let targets = descriptor.fragment.iter_mut().flat_map(|fragment| &mut fragment.targets);
        targets
            .flatten()
            .for_each(|target| target.blend = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING));
        Ok(())
    }
}

#[derive(Component)]
struct Ballast(#[expect(dead_code, reason = "it only keeps its mesh alive")] Handle<Mesh>);

fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<CanvasMaterial>>,
) {
    let material = MeshMaterial2d(materials.add(CanvasMaterial::default()));
    commands.spawn((
        Name::new("canvas"),
        Mesh2d(meshes.reserve_handle()),
        material,
        NoFrustumCulling,
    ));
    // Bevy frees a buffer with its last mesh, and would make a new one for the canvas at every frame.
    commands.spawn((
        Name::new("canvas ballast"),
        Ballast(meshes.add(mesh_of(vec![[0.0; 3]; 4], vec![[0.0; 2]; 4], vec![[0.0; 4]; 4]))),
    ));
}

fn begin(
    mut canvas: ResMut<Canvas>,
    layout: Res<Layout>,
    jolts: Res<Jolts>,
    screens: Res<Screens>,
    time: Res<Time<Real>>,
    window: Single<&Window>,
) {
    canvas.centre = (layout.field.center() - layout.window / 2.0) * Vec2::new(1.0, -1.0);
    canvas.scale = layout.scale;
    canvas.sharpness = layout.scale * window.scale_factor();
    canvas.shake = jolts.shake;
    let wanted = screens.current().field_brightness(layout.is_wide);
    canvas.brightness.smooth_nudge(&wanted, DIMMING_RATE, time.delta_secs());
}

fn submit(
    mut canvas: ResMut<Canvas>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<CanvasMaterial>>,
    drawn: Single<(&Mesh2d, &MeshMaterial2d<CanvasMaterial>)>,
    atlas: Res<Atlas>,
    layout: Res<Layout>,
) {
    let (mesh, material) = *drawn;
    let half_size = layout.field.half_size();
    let wanted = CanvasMaterial {
        field: Vec4::from((canvas.centre, half_size.x, half_size.y)),
        atlas: atlas.image.clone(),
    };
    if materials.get(material) != Some(&wanted) {
        _ = materials.insert(material, wanted);
    }

    fn hand_over<T>(list: &mut Vec<T>) -> Vec<T> {
        std::mem::replace(list, Vec::with_capacity(list.len() + list.len() / 8))
    }
    let Canvas { positions, uvs, colours, .. } = &mut *canvas;
    _ = meshes.insert(mesh, mesh_of(hand_over(positions), hand_over(uvs), hand_over(colours)));
}

fn mesh_of(positions: Vec<[f32; 3]>, uvs: Vec<[f32; 2]>, colours: Vec<[f32; 4]>) -> Mesh {
    let quads = 0..positions.len() as u32 / 4;
    let indices = quads.flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, uvs)
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
        .with_inserted_indices(Indices::U32(indices.collect()))
}
