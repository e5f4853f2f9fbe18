//! Turns the drawings of `assets/art/` into pixels.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use resvg::{
    tiny_skia::{self, Pixmap},
    usvg::{ImageHrefResolver, ImageKind, Options, Resolvers, Tree},
};

use crate::content::{ContentError, files};

pub fn read(path: &str) -> Result<Tree, ContentError> {
    // A picture may show sprites, which may not show anything in turn.
    let sprite = |href: &str, options: &Options, _: &Resolvers| {
        let text = files::text(&format!("art/{href}")).ok()?;
        Tree::from_str(&text, options, &Resolvers::default()).ok().map(ImageKind::SVG)
    };
    let image_href = ImageHrefResolver { resolve_string: Box::new(sprite), ..default() };
    Tree::from_str(&files::text(path)?, &Options::default(), &Resolvers { image_href })
        .map_err(|error| ContentError::new(path, error))
}

pub fn size(drawing: &Tree) -> Vec2 {
    Vec2::new(drawing.size().width(), drawing.size().height())
}

/// Stretches a drawing over `pixels`. The colours are premultiplied by their alpha.
pub fn paint(drawing: &Tree, pixels: UVec2) -> Pixmap {
    let pixels = pixels.clamp(UVec2::ONE, UVec2::splat(8192));
    let mut pixmap = Pixmap::new(pixels.x, pixels.y).expect("the size is within limits");
    let scale = pixels.as_vec2() / size(drawing);
    resvg::render(
        drawing,
        tiny_skia::Transform::from_scale(scale.x, scale.y),
        &mut pixmap.as_mut(),
    );
    pixmap
}

pub fn straight_pixels(drawing: &Tree, pixels: UVec2) -> Vec<u8> {
    paint(drawing, pixels).take_demultiplied()
}

pub fn image(pixels: UVec2, bytes: Vec<u8>) -> Image {
    let size = Extent3d { width: pixels.x, height: pixels.y, depth_or_array_layers: 1 };
    Image::new(
        size,
        TextureDimension::D2,
        bytes,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}
