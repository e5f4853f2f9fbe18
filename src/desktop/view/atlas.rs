//! Every sprite in one texture, rasterised for the size at which the field is shown.

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::TextureFormat,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use rayon::prelude::*;
use resvg::tiny_skia::Pixmap;

use super::{Paint, svg};
use crate::{
    content::{Look, files},
    desktop::layout::Layout,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Atlas>().add_systems(Update, keep_sharp.in_set(Paint::Prepare));
}

/// The room for its glow that a sprite's drawing has on each side of its body.
pub const GLOW_MARGIN: f32 = 10.0;
/// Skies are soft, so they are stretched from a few pixels.
const SKY_PIXELS: f32 = 192.0;
/// On a small window, a sprite that lies between pixels would blur without this much to spare.
const SUPERSAMPLE: f32 = 1.5;
/// The field fades in on a quick, rough atlas while the sharp one is being made.
const FIRST_DRAFT: f32 = 0.35;
const PADDING: UVec2 = UVec2::splat(2);
const PACKING_SLACK: f32 = 1.25;
const SHARPEST: f32 = 4.0;
/// Once a window is this much smaller than the atlas was made for, it gets a new one.
const OVERSIZE: f32 = 1.25;

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    /// In the texture, at full size and at half. A sprite that is drawn small would shimmer.
    pub areas: [Rect; 2],
    pub body: Vec2,
    /// With the glow.
    pub whole: Vec2,
    /// The part of the whole that is not clear, from 0 to 1 with y up. The rest need not be painted.
    pub inked: Rect,
    /// Its main colour, at full brightness.
    pub tint: Srgba,
}

#[derive(Resource, Default)]
pub struct Atlas {
    sprites: HashMap<Look, Vec<Frame>>,
    pub image: Handle<Image>,
    /// Texels for each px of a drawing.
    pub density: f32,
    next: Option<Task<Sheet>>,
}

impl Atlas {
    pub fn frames(&self, sprite: Look) -> &[Frame] {
        self.sprites.get(&sprite).map_or(&[], Vec::as_slice)
    }

    /// A pose beyond the last is the last.
    pub fn frame(&self, sprite: Look, pose: usize) -> Option<&Frame> {
        let frames = self.frames(sprite);
        frames.get(pose).or(frames.last())
    }
}

struct Sheet {
    sprites: HashMap<Look, Vec<Frame>>,
    image: Image,
    density: f32,
}

struct Rasterised {
    sprite: Look,
    pose: usize,
    frame: Frame,
    images: [Image; 2],
}

fn keep_sharp(
    mut atlas: ResMut<Atlas>,
    mut images: ResMut<Assets<Image>>,
    layout: Res<Layout>,
    window: Single<&Window>,
) {
    let shown = layout.scale * window.scale_factor();
    let wanted = ((shown.max((shown * SUPERSAMPLE).min(SUPERSAMPLE)) * 10.0).ceil() / 10.0)
        .clamp(0.5, SHARPEST);
    let sheet = if atlas.sprites.is_empty() {
        Some(Sheet::new(FIRST_DRAFT))
    } else if let Some(task) = &mut atlas.next {
        check_ready(task)
    } else {
        if !(wanted..=wanted * OVERSIZE).contains(&atlas.density) {
            atlas.next = Some(AsyncComputeTaskPool::get().spawn(async move { Sheet::new(wanted) }));
        }
        None
    };
    if let Some(Sheet { sprites, image, density }) = sheet {
        *atlas = Atlas { sprites, image: images.add(image), density, next: None };
    }
}

impl Sheet {
    fn new(density: f32) -> Self {
        let sprites = files::names("art/sprites", ".svg").into_iter().map(|name| (name, false));
        let skies = files::names("art", ".svg")
            .into_iter()
            .filter(|name| name.starts_with("sky-"))
            .map(|name| (name, true));
        let drawings: Vec<_> = sprites.chain(skies).collect();
        let mut rasterised: Vec<_> = drawings
            .par_iter()
            .filter_map(|(name, is_sky)| rasterise(name, *is_sky, density))
            .collect();
        rasterised.sort_by_key(|it| it.pose);

        // The builder can only double a size that is too small, so it is given one that just fits.
        let texels: u32 = rasterised
            .iter()
            .flat_map(|it| &it.images)
            .map(|it| (it.size() + PADDING).element_product())
            .sum();
        let initial = UVec2::splat((texels as f32 * PACKING_SLACK).sqrt() as u32);
        let mut builder = TextureAtlasBuilder::default();
        builder.padding(PADDING).initial_size(initial).max_size(UVec2::splat(8192));
        for image in rasterised.iter().flat_map(|it| &it.images) {
            builder.add_texture(None, image);
        }
        let Ok((layout, _, mut image)) = builder.build().inspect_err(|error| error!("{error}"))
        else {
            return Self { sprites: HashMap::new(), image: Image::default(), density };
        };
        image.texture_descriptor.format = TextureFormat::Rgba8Unorm;
        image.asset_usage = RenderAssetUsages::RENDER_WORLD;

        let texture = layout.size.as_vec2();
        let mut sprites = HashMap::<_, Vec<_>>::new();
        for (it, areas) in rasterised.iter().zip(layout.textures.as_chunks::<2>().0) {
            // A sky is opaque to its edge, which must not be blended with its neighbour's.
            let inset = if it.frame.body == it.frame.whole { 0.5 } else { 0.0 };
            let areas = areas.map(|area| area.as_rect().inflate(-inset));
            let areas = areas.map(|area| Rect { min: area.min / texture, max: area.max / texture });
            sprites.entry(it.sprite).or_default().push(Frame { areas, ..it.frame });
        }
        Self { sprites, image, density }
    }
}

/// `name` is a sprite's, with `.N` after it for pose N.
fn rasterise(name: &str, is_sky: bool, density: f32) -> Option<Rasterised> {
    let path = if is_sky { format!("art/{name}.svg") } else { format!("art/sprites/{name}.svg") };
    let drawing = svg::read(&path).inspect_err(|error| error!("{error}")).ok()?;
    let whole = svg::size(&drawing);
    let (body, pixels) = match is_sky {
        true => (whole, Vec2::splat(SKY_PIXELS * density.min(1.0))),
        false => ((whole - 2.0 * GLOW_MARGIN).max(Vec2::ONE), whole * density),
    };
    let pixmaps =
        [pixels, pixels / 2.0].map(|pixels| svg::paint(&drawing, pixels.ceil().as_uvec2()));
    let frame = Frame {
        areas: default(),
        body,
        whole,
        inked: inked_part(&pixmaps[1]),
        tint: main_colour(&pixmaps[1]),
    };
    let (sprite, pose) = name.split_once('.').unwrap_or((name, "0"));
    let images = pixmaps
        .map(|pixmap| svg::image(UVec2::new(pixmap.width(), pixmap.height()), pixmap.take()));
    Some(Rasterised { sprite: Look::named(sprite), pose: pose.parse().ok()?, frame, images })
}

fn inked_part(pixmap: &Pixmap) -> Rect {
    let size = UVec2::new(pixmap.width(), pixmap.height());
    let inked = (0..).zip(pixmap.pixels()).filter(|(_, pixel)| pixel.alpha() > 1);
    let centres =
        inked.map(|(at, _)| UVec2::new(at % size.x, size.y - 1 - at / size.x).as_vec2() + 0.5);
    // Filtering spreads a texel as far as the centre of the next.
    let bounds =
        centres.map(|it| Rect::from_center_half_size(it, Vec2::ONE)).reduce(|a, b| a.union(b));
    let Rect { min, max } = bounds.unwrap_or_default();
    Rect { min: (min / size.as_vec2()).max(Vec2::ZERO), max: (max / size.as_vec2()).min(Vec2::ONE) }
}

/// The mean of the pixels, in which the vivid ones count most.
fn main_colour(pixmap: &Pixmap) -> Srgba {
    let weighted = pixmap.pixels().iter().map(|pixel| {
        let colour = Vec3::new(pixel.red().into(), pixel.green().into(), pixel.blue().into());
        colour * (4.0 + colour.max_element() - colour.min_element()).powi(2)
    });
    let sum: Vec3 = weighted.sum();
    Srgba::from_vec3(sum / sum.max_element().max(1.0))
}
