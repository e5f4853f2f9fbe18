//! The ways to put an image on the canvas.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    atlas::{Atlas, Frame},
    canvas::Canvas,
};
use crate::content::Look;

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
        let source = frame.inked.intersect(Rect { min: Vec2::ZERO, max: end });
        let [min, max] = [source.min, source.max].map(|share| whole.min + whole.size() * share);
        self.canvas.quad(&stamp, area, source, Rect { min, max });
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
