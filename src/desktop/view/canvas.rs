//! One mesh that takes every quad of a frame, in the order that they are painted.

use bevy::{
    asset::{RenderAssetUsages, embedded_asset},
    camera::visibility::NoFrustumCulling,
    ecs::system::SystemParam,
    mesh::{Indices, MeshVertexBufferLayoutRef, PrimitiveTopology},
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendState, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use super::{
    Jolts, Paint,
    atlas::{Atlas, Frame},
};
use crate::{
    content::Look,
    desktop::{layout::Layout, screens::Screens},
};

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

/// How one image is put on the canvas. Lengths are the field's px.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    pub position: Vec2,
    /// Of the sprite's body; its glow reaches further.
    pub size: Vec2,
    pub angle: f32,
    pub colour: Srgba,
    /// It adds light rather than covering what is behind it.
    pub glows: bool,
    pub fill: Fill,
    /// It keeps its place when the camera shakes.
    pub fixed: bool,
    pub clipped: bool,
}

impl Stamp {
    pub fn new(position: Vec2, size: Vec2) -> Self {
        Self {
            position,
            size,
            angle: 0.0,
            colour: Srgba::WHITE,
            glows: false,
            fill: Fill::Whole,
            fixed: false,
            clipped: true,
        }
    }

    pub fn tinted(self, colour: Srgba) -> Self {
        Self { colour, ..self }
    }

    pub fn light(self, colour: Srgba) -> Self {
        Self { colour, glows: true, ..self }
    }

    pub fn on_frame(self) -> Self {
        Self { fixed: true, clipped: false, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Fill {
    Whole,
    FromLeft(f32),
    FromBottom(f32),
    /// The whole, with this many px at each end kept in proportion, and the middle stretched.
    Stretched(f32),
}

#[derive(Resource, Default)]
pub struct Canvas {
    positions: Vec<[f32; 3]>,
    uvs: Vec<[f32; 2]>,
    colours: Vec<[f32; 4]>,
    centre: Vec2,
    shake: Vec2,
    scale: f32,
    /// The screen's pixels for each px of the field.
    sharpness: f32,
    brightness: f32,
}

impl Canvas {
    /// Paints the part `source` of an area of the atlas over the part `target` of a stamp's plane.
    fn quad(&mut self, stamp: &Stamp, area: Rect, source: Rect, target: Rect) {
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

#[derive(SystemParam)]
pub struct Painter<'w> {
    canvas: ResMut<'w, Canvas>,
    pub atlas: Res<'w, Atlas>,
}

impl Painter<'_> {
    pub fn sprite(&mut self, sprite: Look, pose: usize, stamp: Stamp) {
        if let Some(&frame) = self.atlas.frame(sprite, pose) {
            self.frame(&frame, stamp);
        }
    }

    pub fn frame(&mut self, frame: &Frame, stamp: Stamp) {
        let zoom = stamp.size / frame.body;
        let is_small = zoom.max_element() * self.canvas.sharpness < 0.45 * self.atlas.density;
        let area = frame.areas[usize::from(is_small)];
        let whole = Rect::from_center_size(Vec2::ZERO, frame.whole * zoom);
        let filled = |ratio: Vec2| 0.5 + (ratio - 0.5) * frame.body / frame.whole;
        let end = match stamp.fill {
            Fill::Whole => Vec2::ONE,
            Fill::FromLeft(ratio) => filled(Vec2::splat(ratio)).with_y(1.0),
            Fill::FromBottom(ratio) => filled(Vec2::splat(ratio)).with_x(1.0),
            Fill::Stretched(cap) => return self.stretched(frame, area, stamp, cap),
        };
        let target = Rect { min: whole.min, max: whole.min + whole.size() * end };
        self.canvas.quad(&stamp, area, Rect { min: Vec2::ZERO, max: end }, target);
    }

    fn stretched(&mut self, frame: &Frame, area: Rect, stamp: Stamp, cap: f32) {
        let (zoom, margin) = (stamp.size.y / frame.body.y, (frame.whole.x - frame.body.x) / 2.0);
        let (outer, inner) = (stamp.size.x / 2.0 + margin * zoom, stamp.size.x / 2.0 - cap * zoom);
        let (cut, top) = ((margin + cap) / frame.whole.x, frame.whole.y * zoom / 2.0);
        let edges = [(0.0, -outer), (cut, -inner), (1.0 - cut, inner), (1.0, outer)];
        for &[(from, left), (to, right)] in edges.array_windows() {
            self.canvas.quad(
                &stamp,
                area,
                Rect::new(from, 0.0, to, 1.0),
                Rect::new(left, -top, right, top),
            );
        }
    }

    /// A plain rectangle of the stamp's colour.
    pub fn solid(&mut self, stamp: Stamp) {
        let Some(frame) = self.atlas.frame(Look::named("solid"), 0) else { return };
        let middle = Rect::from_center_size(Vec2::splat(0.5), Vec2::ZERO);
        self.canvas.quad(
            &stamp,
            frame.areas[0],
            middle,
            Rect::from_center_size(Vec2::ZERO, stamp.size),
        );
    }

    /// A line from the stamp's position. Its width is a whole number of the screen's pixels.
    pub fn line(&mut self, stamp: Stamp, to: Vec2, width: f32) {
        let (way, pixel) = (to - stamp.position, self.canvas.sharpness.recip());
        let width = (width / pixel).round().max(1.0) * pixel;
        let size = Vec2::new(way.length() + width, width);
        self.solid(Stamp {
            position: stamp.position + way / 2.0,
            size,
            angle: way.to_angle(),
            ..stamp
        });
    }

    pub fn outline(&mut self, stamp: Stamp, corners: &[Vec2], width: f32) {
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            self.line(
                Stamp { position: stamp.position + from, ..stamp },
                stamp.position + to,
                width,
            );
        }
    }

    /// A number, centred on the stamp, whose size is that of one digit.
    pub fn number(&mut self, number: u64, prefix: Option<Look>, stamp: Stamp) {
        let digits = number.checked_ilog10().unwrap_or(0) + 1;
        let advance = Vec2::X * stamp.size.x;
        let mut position =
            stamp.position + advance * (digits + u32::from(prefix.is_some()) - 1) as f32 / 2.0;
        for place in 0..digits {
            self.sprite(
                Look::named("digit"),
                (number / 10_u64.pow(place) % 10) as usize,
                Stamp { position, ..stamp },
            );
            position -= advance;
        }
        if let Some(prefix) = prefix {
            self.sprite(prefix, 0, Stamp { position, ..stamp });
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

fn spawn(
    mut commands: Commands,
    meshes: Res<Assets<Mesh>>,
    mut materials: ResMut<Assets<CanvasMaterial>>,
) {
    let material = MeshMaterial2d(materials.add(CanvasMaterial::default()));
    commands.spawn((
        Name::new("canvas"),
        Mesh2d(meshes.reserve_handle()),
        material,
        NoFrustumCulling,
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
    let quads = 0..canvas.positions.len() as u32 / 4;
    let indices = quads.flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner));
    let painted = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, hand_over(&mut canvas.positions))
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, hand_over(&mut canvas.uvs))
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, hand_over(&mut canvas.colours))
        .with_inserted_indices(Indices::U32(indices.collect()));
    _ = meshes.insert(mesh, painted);
}
