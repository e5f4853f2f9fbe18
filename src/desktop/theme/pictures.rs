//! Drawings in menus and panels, rasterised for the very pixels that they cover.

use std::collections::HashMap;

use bevy::prelude::*;
use rayon::prelude::*;

use super::Element;
use crate::desktop::{
    Step,
    view::{GLOW_MARGIN, svg},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>()
        .add_systems(Update, develop.after(Step::Arrange).before(Step::Present));
}

#[derive(Component, Clone)]
struct Picture {
    path: String,
    size: Vec2,
    /// How far the drawing reaches beyond the part of it that has that size, in its own px.
    margin: f32,
}

/// A drawing of `assets/art/`.
pub fn picture(name: &str, size: Vec2) -> Element {
    framed(Picture { path: format!("art/{name}.svg"), size, margin: 0.0 })
}

/// A sprite whose body has `size`.
pub fn icon(sprite: &str, size: Vec2) -> Element {
    framed(Picture { path: format!("art/sprites/{sprite}.svg"), size, margin: GLOW_MARGIN })
}

fn framed(picture: Picture) -> Element {
    Element::default()
        .width(picture.size.x)
        .height(picture.size.y)
        .child(Element::default().with(picture))
}

/// What has been rasterised at the present scale, with how far each reaches beyond its size.
#[derive(Resource, Default)]
pub struct Pictures {
    developed: HashMap<(String, UVec2), (Handle<Image>, Vec2)>,
    scale: f32,
}

impl Picture {
    fn key(&self) -> (String, UVec2) {
        (self.path.clone(), self.size.as_uvec2())
    }

    fn rasterise(&self, scale: f32) -> Option<(Image, Vec2)> {
        let drawing = svg::read(&self.path).inspect_err(|error| error!("{error}")).ok()?;
        let bleed = self.margin * self.size / (svg::size(&drawing) - 2.0 * self.margin);
        let pixels = ((self.size + 2.0 * bleed) * scale)
            .round()
            .as_uvec2()
            .clamp(UVec2::ONE, UVec2::splat(4096));
        let mut bytes = svg::straight_pixels(&drawing, pixels);
        // The UI blends in linear light, where a faint glow would show far stronger than it was drawn.
        for [.., alpha] in bytes.as_chunks_mut::<4>().0 {
            *alpha = (u16::from(*alpha).pow(2) / 255) as u8;
        }
        Some((svg::image(pixels, bytes), bleed))
    }
}

fn develop(
    mut commands: Commands,
    mut pictures: ResMut<Pictures>,
    mut images: ResMut<Assets<Image>>,
    mut shown: Query<(Entity, Ref<Picture>, &mut Node)>,
    ui_scale: Res<UiScale>,
    window: Single<&Window>,
) {
    let scale = ui_scale.0 * window.scale_factor();
    let is_rescaled = pictures.scale != scale;
    if is_rescaled {
        *pictures = Pictures { developed: HashMap::new(), scale };
    }
    let due = || {
        shown
            .iter()
            .map(|(_, picture, _)| picture)
            .filter(|picture| is_rescaled || picture.is_added())
    };
    let mut missing: HashMap<_, _> =
        due().map(|picture| (picture.key(), Picture::clone(&picture))).collect();
    missing.retain(|key, _| !pictures.developed.contains_key(key));
    let rasterised: Vec<_> =
        missing.into_par_iter().filter_map(|(key, it)| Some((key, it.rasterise(scale)?))).collect();
    for (key, (image, bleed)) in rasterised {
        pictures.developed.insert(key, (images.add(image), bleed));
    }

    for (entity, picture, mut node) in
        shown.iter_mut().filter(|(_, picture, _)| is_rescaled || picture.is_added())
    {
        let Some((image, bleed)) = pictures.developed.get(&picture.key()) else { continue };
        let size = picture.size + 2.0 * bleed;
        node.position_type = PositionType::Absolute;
        (node.left, node.top, node.width, node.height) =
            (px(-bleed.x), px(-bleed.y), px(size.x), px(size.y));
        commands
            .entity(entity)
            .insert(ImageNode::new(image.clone()).with_mode(NodeImageMode::Stretch));
    }
}
