//! Where the field and the panels go in a window of any shape.

use bevy::prelude::*;

use super::{
    Step,
    run::Run,
    screens::{Screen, Screens},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .add_systems(Update, arrange.after(Step::Decide).before(Step::Arrange));
}

/// Menus and panels are designed in units of which the window has at least these many.
const WIDE_WINDOW: Vec2 = Vec2::new(1200.0, 720.0);
const NARROW_WINDOW: Vec2 = Vec2::new(720.0, 720.0);
/// A window that is wider than this, for its height, has room for two panels.
const WIDE_ASPECT: f32 = 1.45;

pub const PANEL_WIDTH: f32 = 204.0;
const PANEL_HEIGHT: f32 = 680.0;
const PANEL_GAP: f32 = 24.0;
const STRIP_HEIGHT: f32 = 100.0;
pub const MENU_WIDTH: f32 = 440.0;
const CONTROLS: Vec2 = Vec2::new(688.0, 86.0);
const MARGIN: f32 = 16.0;
/// Above the field, in its own px, for what waits there.
const RACK: f32 = 30.0;
/// The share of its way that the field slides in a second.
const SLIDE: f32 = 12.0;

/// What shares the window with the field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    Menu,
    Panels,
    /// The panels, and controls below.
    Viewer,
    /// Its panels never fold.
    Editor,
}

/// Lengths are the window's logical px, from its top left corner.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub window: Vec2,
    /// The px of one menu unit.
    pub unit: f32,
    pub is_wide: bool,
    pub field: Rect,
    /// Where the field is sliding to.
    pub field_at_rest: Rect,
    /// The px of one px of the field.
    pub scale: f32,
    /// Where the title's menu goes.
    pub menu: Rect,
    /// Where the figures go on a narrow window.
    pub strip: Rect,
    /// Where a replay's controls go.
    pub controls: Rect,
}

impl Layout {
    pub fn new(window: Vec2, field: Vec2, has_rack: bool, company: Company) -> Self {
        let window = window.max(Vec2::ONE);
        let is_wide = window.x / window.y >= WIDE_ASPECT || company == Company::Editor;
        let unit = (window / if is_wide { WIDE_WINDOW } else { NARROW_WINDOW }).min_element();
        let whole = Rect::from_corners(Vec2::ZERO, window);

        let (mut room, mut menu) = (whole.inflate(-MARGIN * unit), whole);
        match (is_wide, company == Company::Menu) {
            (true, true) => {
                // On a very wide window the menu stays near the field.
                let width = room.width().min(1340.0 * unit);
                room = Rect::from_center_size(room.center(), room.size().with_x(width));
                menu = Rect { min: room.min, max: room.max.with_x(room.min.x + MENU_WIDTH * unit) };
                room.min.x = menu.max.x + MARGIN * unit;
            }
            (true, false) => {
                room.min.x += (PANEL_WIDTH + PANEL_GAP) * unit;
                room.max.x -= (PANEL_WIDTH + PANEL_GAP) * unit;
            }
            (false, true) => {}
            (false, false) => room.min.y += STRIP_HEIGHT * unit,
        }
        let controls = if company == Company::Viewer { CONTROLS * unit } else { Vec2::ZERO };
        room.max.y -= controls.y;
        let rack = if has_rack { RACK } else { 0.0 };
        let scale = (room.size() / (field + Vec2::Y * rack)).min_element();
        let field =
            Rect::from_center_size(room.center() + Vec2::Y * rack * scale / 2.0, field * scale);
        let strip_size = Vec2::new(NARROW_WINDOW.x - 2.0 * MARGIN, STRIP_HEIGHT) * unit;
        let strip_centre = field.center().with_y(field.min.y - rack * scale - strip_size.y / 2.0);
        let strip = if is_wide {
            Rect::default()
        } else {
            Rect::from_center_size(strip_centre, strip_size)
        };
        let controls = Rect::from_center_size(
            field.center().with_y(field.max.y + controls.y / 2.0 + 8.0 * unit),
            controls,
        );
        Self { window, unit, is_wide, field, field_at_rest: field, scale, menu, strip, controls }
    }

    /// The left and the right, in menu units.
    pub fn panels(&self) -> [Rect; 2] {
        let (field, middle) =
            (self.in_units(self.field_at_rest), self.in_units(self.whole()).center());
        let reach = field.width().max(self.in_units(self.controls).width()) / 2.0
            + PANEL_GAP
            + PANEL_WIDTH / 2.0;
        [-reach, reach].map(|x| {
            Rect::from_center_size(middle + Vec2::X * x, Vec2::new(PANEL_WIDTH, PANEL_HEIGHT))
        })
    }

    pub fn whole(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.window)
    }

    pub fn beneath_strip(&self) -> Rect {
        Rect::from_corners(Vec2::Y * self.strip.max.y, self.window)
    }

    pub fn to_field(&self, in_window: Vec2) -> Vec2 {
        (in_window - self.field.center()) / self.scale * Vec2::new(1.0, -1.0)
    }

    pub fn to_window(&self, in_field: Vec2) -> Vec2 {
        self.field.center() + in_field * self.scale * Vec2::new(1.0, -1.0)
    }

    /// A part of the window in menu units.
    pub fn in_units(&self, rect: Rect) -> Rect {
        Rect { min: rect.min / self.unit, max: rect.max / self.unit }
    }
}

/// A run condition: the window's size or the field's resting place is not what it was.
pub(super) fn was_rearranged(layout: Res<Layout>, mut last: Local<(Vec2, Rect)>) -> bool {
    std::mem::replace(&mut *last, (layout.window, layout.field_at_rest)) != *last
}

fn arrange(
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
    mut glyphs: ResMut<bevy::text::FontAtlasSet>,
    window: Single<&Window>,
    run: Res<Run>,
    screens: Res<Screens>,
    time: Res<Time<Real>>,
) {
    let scene = run.scene();
    let has_rack = run.rules().is_some_and(|rules| rules.rack.is_some());
    let company = match screens.current() {
        Screen::Title | Screen::Mode => Company::Menu,
        _ if screens.has(Screen::Editor) => Company::Editor,
        _ if run.viewer().is_some() => Company::Viewer,
        _ => Company::Panels,
    };
    let mut next = Layout::new(window.size(), scene.field, has_rack, company);
    if next.window == layout.window {
        let gap = layout.field.center() - next.field.center();
        // Play begins at once, so its field must already be where the pointer expects it.
        let has_arrived =
            gap.length() < 0.5 || screens.current().has_panels() || company == Company::Editor;
        let left = if has_arrived { Vec2::ZERO } else { gap * (-SLIDE * time.delta_secs()).exp() };
        next.field = Rect { min: next.field.min + left, max: next.field.max + left };
    }
    if layout.set_if_neq(next) && ui_scale.0 != next.unit {
        ui_scale.0 = next.unit;
        // Bevy keeps the glyphs of every size that it has drawn, a megabyte or more for each.
        glyphs.clear();
    }
}
