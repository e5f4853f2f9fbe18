//! The level's grid in the field: where each cell is, what is laid in it, and its swaying rows.

use std::{collections::BTreeMap, f32::consts::TAU};

use bevy::{ecs::system::SystemParam, math::ops};

use crate::{
    content::{Setup, Stage, levels::Sway},
    sim::{
        boss::Summoned,
        breaker::{ball::Ball, brick::spawn_brick},
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Setup, (measure, lay_level))
        .add_rules(Phase::Move, sway)
        .add_rules(Phase::Pay, lay_summoned);
}

/// Bricks do not appear this near to a ball's centre.
const CLEARANCE: f32 = 14.0;

/// A brick's or a portal's column and row.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Cell(pub UVec2);

#[derive(Resource)]
pub struct Board {
    pub size: UVec2,
    pub pitch: Vec2,
    /// The centre of the first cell.
    first: Vec2,
    sways: Vec<Sway>,
    /// The drops that have not fallen yet, by row and column.
    drops: BTreeMap<(u32, u32), char>,
    elapsed: Ticks,
}

impl Board {
    pub fn centre(&self, Cell(cell): Cell) -> Vec2 {
        let is_in = |sway: &&Sway| (sway.rows.0..=sway.rows.1).contains(&(cell.y as usize));
        let shift = self
            .sways
            .iter()
            .find(is_in)
            .map_or(0.0, |it| it.reach * ops::sin(TAU * self.elapsed.seconds() / it.period.0));
        self.first + Vec2::new(cell.x as f32 + shift, -(cell.y as f32)) * self.pitch
    }

    pub fn take_drop(&mut self, Cell(cell): Cell) -> Option<char> {
        self.drops.remove(&(cell.y, cell.x))
    }

    pub fn neighbours(&self, Cell(cell): Cell) -> impl Iterator<Item = Cell> + use<> {
        let size = self.size;
        let around = (0..9)
            .filter(|&index| index != 4)
            .map(|index| IVec2::new(index % 3 - 1, index / 3 - 1));
        around
            .filter_map(move |step| cell.checked_add_signed(step))
            .filter(move |it| it.cmplt(size).all())
            .map(Cell)
    }
}

#[derive(SystemParam)]
pub struct Mason<'w, 's> {
    pub board: Res<'w, Board>,
    objects: Objects<'w, 's>,
    taken: Query<'w, 's, (Entity, &'static Cell)>,
    balls: Query<'w, 's, &'static Position, With<Ball>>,
    bricks: Res<'w, BrickRules>,
    rules: Res<'w, CampaignRules>,
    laid: Local<'s, Vec<(Ticks, Cell)>>,
}

impl Mason<'_, '_> {
    fn lay(&mut self, cell: Cell, symbol: char) {
        let Some(kind) = self.bricks.legend.get(&symbol) else { return };
        let position = self.board.centre(cell);
        if let Nature::Portal(pair) = kind.nature {
            let size = self.rules.natures.portal_size;
            self.objects.spawn((super::portals::portal(kind.look, pair, size, position), cell));
            return;
        }
        let size = (self.board.pitch - self.bricks.gap).max(self.board.pitch / 2.0);
        spawn_brick(&mut self.objects, kind, size, position).insert(cell);
    }

    /// Lays a brick in a cell that holds neither a brick nor a ball, and returns where that is.
    pub fn grow(&mut self, cell: Cell, symbol: char) -> Option<Vec2> {
        let (centre, now) = (self.board.centre(cell), self.board.elapsed);
        let room = Rect::from_center_size(centre, self.board.pitch).inflate(CLEARANCE);
        // What was laid in this tick is not in the query yet.
        self.laid.retain(|&(tick, _)| tick == now);
        let is_taken = self.laid.contains(&(now, cell))
            || self.taken.iter().any(|(_, &taken)| taken == cell)
            || self.balls.iter().any(|ball| room.contains(ball.0));
        if is_taken || cell.0.x >= self.board.size.x {
            return None;
        }
        self.laid.push((now, cell));
        self.lay(cell, symbol);
        Some(centre)
    }
}

fn measure(
    mut commands: Commands,
    rules: Res<CampaignRules>,
    setup: Res<Setup>,
    stage: Res<Stage>,
    field: Res<Field>,
) {
    let Some(Stop { level, .. }) = rules.stop(&setup, *stage) else { return };
    let size = level.bricks.size().max(UVec2::ONE);
    let pitch = rules.pitch(size, &field);
    commands.insert_resource(Board {
        size,
        pitch,
        first: Vec2::new(pitch.x - field.size.x, field.size.y - pitch.y) / 2.0,
        sways: level.sways.clone(),
        drops: level
            .drops
            .cells()
            .map(|(cell, symbol)| ((cell.y, cell.x), symbol.into()))
            .collect(),
        elapsed: Ticks::ZERO,
    });
}

fn lay_level(mut mason: Mason, rules: Res<CampaignRules>, setup: Res<Setup>, stage: Res<Stage>) {
    for (cell, symbol) in
        rules.stop(&setup, *stage).into_iter().flat_map(|stop| stop.level.bricks.cells())
    {
        mason.lay(Cell(cell), symbol.into());
    }
}

fn sway(mut board: ResMut<Board>, mut things: Query<(&Cell, &mut Position, &mut Velocity)>) {
    board.elapsed.count_up();
    if board.sways.is_empty() {
        return;
    }
    for (&cell, mut position, mut velocity) in &mut things {
        let next = board.centre(cell);
        velocity.0 = (next - position.0) / TICK;
        position.0 = next;
    }
}

fn lay_summoned(
    mut summons: MessageReader<Summoned>,
    mut mason: Mason,
    mut report: ResMut<Report>,
) {
    for Summoned { row, symbols } in summons.read() {
        for (column, symbol) in (0..).zip(symbols.chars()).filter(|&(_, symbol)| symbol != '.') {
            if let Some(position) = mason.grow(Cell(UVec2::new(column, *row)), symbol) {
                report.tell(Cue::BrickGrown, position);
            }
        }
    }
}
