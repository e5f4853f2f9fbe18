//! The sheet as things in the field, and where its cells are.

use bevy::prelude::*;

use super::Editor;
use crate::{
    content::{Look, Rules, levels::EMPTY, rules::Nature},
    desktop::{
        Step,
        run::Run,
        screens::{Screen, Screens},
    },
    editor::{Brush, Kind, Layer},
    scene::{self, Mark, Tag, Thing, ThingId},
    units::Ticks,
};

pub(super) fn plugin(app: &mut App) {
    let is_due = |screens: Res<Screens>| screens.is_changed() && screens.has(Screen::Editor);
    app.add_systems(Update, lay_out.run_if(is_due).in_set(Step::Arrange));
}

/// The grid, in the field's own px.
#[derive(Clone, Copy)]
pub struct Canvas {
    pub cells: UVec2,
    pub area: Rect,
    /// The cells that a stroke would paint.
    pub cursors: [Option<UVec2>; 2],
}

impl Canvas {
    pub fn of(editor: &Editor, rules: &Rules) -> Option<Self> {
        let (field, cells) = (rules.field, editor.project.document.sheet().canvas(editor.kind()));
        let (pitch, top) = match editor.kind() {
            Kind::Levels => (rules.campaign.as_ref()?.pitch(cells, &field), field.top()),
            Kind::Formation => {
                (rules.bricks.as_ref()?.pitch(), field.top() - rules.siege.as_ref()?.headroom)
            }
        };
        let size = pitch * cells.as_vec2();
        let cursor = editor.cursor.filter(|cell| cell.cmplt(cells).all());
        let image =
            cursor.filter(|_| editor.is_mirrored).map(|cell| cell.with_x(cells.x - 1 - cell.x));
        let area = Rect::from_center_size(Vec2::Y * (top - size.y / 2.0), size);
        Some(Self { cells, area, cursors: [cursor, image] })
    }

    pub fn pitch(&self) -> Vec2 {
        self.area.size() / self.cells.as_vec2()
    }

    pub fn centre(&self, cell: UVec2) -> Vec2 {
        let offset = (cell.as_vec2() + 0.5) * self.pitch();
        Vec2::new(self.area.min.x + offset.x, self.area.max.y - offset.y)
    }

    pub fn cell_at(&self, place: Vec2) -> Option<UVec2> {
        let offset = Vec2::new(place.x - self.area.min.x, self.area.max.y - place.y);
        self.area.contains(place).then(|| (offset / self.pitch()).as_uvec2().min(self.cells - 1))
    }
}

/// How a symbol is drawn.
#[derive(Clone, Copy)]
pub struct Swatch {
    pub look: Look,
    pub pose: u8,
    pub is_round: bool,
    /// It is a turret behind a plate.
    pub armour: Option<Look>,
}

pub fn swatch(rules: &Rules, Brush { layer, symbol }: Brush) -> Option<Swatch> {
    let (symbol, plain) =
        (char::from(symbol), |look| Swatch { look, pose: 0, is_round: false, armour: None });
    if layer == Layer::Drops {
        let drop = rules.items.as_ref()?.drops.iter().find(|drop| drop.symbol == Some(symbol))?;
        return Some(Swatch { is_round: true, ..plain(drop.look) });
    }
    if let Some(brick) = rules.bricks.as_ref()?.legend.get(&symbol) {
        let look = if brick.look.name() == "brick-hidden" {
            Look::named("brick-unseen")
        } else {
            brick.look
        };
        let is_round = matches!(brick.nature, Nature::Portal(_));
        return Some(Swatch {
            pose: brick.hits.map_or(0, |hits| hits as u8 - 1),
            is_round,
            ..plain(look)
        });
    }
    let turret = rules.siege.as_ref()?.sectors.first()?.turrets.get(&symbol)?;
    let turret = rules.enemies.as_ref()?.kinds.get(turret)?;
    Some(Swatch { armour: turret.armour.as_ref().map(|armour| armour.look), ..plain(turret.look) })
}

fn lay_out(mut run: ResMut<Run>, editor: Res<Editor>) {
    let Some((rules, canvas)) = run.rules().and_then(|it| Some((it, Canvas::of(&editor, it)?)))
    else {
        return;
    };
    let (sheet, pitch, mut things) = (editor.project.document.sheet(), canvas.pitch(), Vec::new());
    let mut put = |look, pose, layer, position, size| {
        things.push(Thing {
            id: ThingId(things.len() as u32),
            tag: Tag::Ornament,
            look,
            layer,
            pose,
            mark: Mark::Plain,
            size,
            position,
            velocity: Vec2::ZERO,
            angle: 0.0,
            health: None,
            // It has long since grown into place.
            age: Ticks(u32::MAX),
        });
    };
    let cells =
        (0..canvas.cells.y).flat_map(|y| (0..canvas.cells.x).map(move |x| UVec2::new(x, y)));
    for (cell, layer) in
        cells.flat_map(|cell| [Layer::Bricks, Layer::Drops].map(|layer| (cell, layer)))
    {
        let symbol = Some(sheet.get(layer, cell)).filter(|&symbol| symbol != EMPTY);
        let Some(it) = symbol.and_then(|symbol| swatch(rules, Brush { layer, symbol })) else {
            continue;
        };
        let (size, depth) = match layer {
            Layer::Drops => (Vec2::splat(pitch.y * 0.72), scene::Layer::Pickups),
            Layer::Bricks if it.is_round => (Vec2::splat(pitch.y * 1.3), scene::Layer::Shots),
            Layer::Bricks => ((pitch - 2.0).max(pitch / 2.0), scene::Layer::Bricks),
        };
        put(it.look, it.pose, depth, canvas.centre(cell), size);
        if let Some(armour) = it.armour {
            put(
                armour,
                0,
                scene::Layer::Shots,
                canvas.centre(cell) - Vec2::Y * size.y / 3.0,
                size * Vec2::new(1.0, 0.5),
            );
        }
    }
    run.draw(|scene| scene.things = things);
}
