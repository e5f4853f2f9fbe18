//! Builds the formation, or calls the boss and lays the bricks that it asks for.

use super::{Front, Remains, Siege};
use crate::{
    content::Cell,
    sim::{
        boss::{Approaching, Summoned},
        breaker::{
            ball::Ball,
            brick::{Brick, spawn_brick},
        },
        objects::Drifting,
        prelude::*,
        shooter::{enemy::Hangar, flight::Flight},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Act, (begin, muster)).add_rules(Phase::Pay, lay_summoned);
}

/// A cell waits while a ball is this near to it, so that none appears on top of one.
const CLEARANCE: f32 = 30.0;

fn is_clear_of(balls: &Query<&Position, With<Ball>>, centre: Vec2, bricks: &BrickRules) -> bool {
    let room = Rect::from_center_size(centre, bricks.size).inflate(CLEARANCE);
    !balls.iter().any(|ball| room.contains(ball.0))
}

fn begin(
    mut commands: Commands,
    mut siege: ResMut<Siege>,
    mut dice: ResMut<Dice>,
    mut report: ResMut<Report>,
    front: Res<Front>,
    rules: Res<SiegeRules>,
) {
    let Siege::Announced { left } = &mut *siege else { return };
    if *left == rules.banner.ticks() {
        report.tell(Cue::StageBegan, Vec2::ZERO);
    }
    let Some(formation) = front.deck.first() else {
        commands.insert_resource(Approaching::new(front.sector.boss.clone()));
        *siege = Siege::Duel;
        return;
    };
    if left.count_down() {
        let mirror = Vec2::new(dice.sign(), 1.0);
        let mut cells: Vec<_> =
            formation.cells().map(|cell| Cell { offset: cell.offset * mirror, ..cell }).collect();
        cells.reverse();
        *siege = Siege::Mustering { cells, to_clear: Remains::default() };
    }
}

fn muster(
    mut siege: ResMut<Siege>,
    mut hangar: Hangar,
    balls: Query<&Position, With<Ball>>,
    front: Res<Front>,
    rules: Res<SiegeRules>,
    bricks: Res<BrickRules>,
) {
    let Siege::Mustering { cells, to_clear } = &mut *siege else { return };
    let top = Vec2::Y * (hangar.field.top() - rules.headroom);
    let centre = |cell: &Cell| top + cell.offset * bricks.pitch();
    let free = cells.iter().rposition(|cell| is_clear_of(&balls, centre(cell), &bricks));
    if let Some(cell) = free.map(|index| cells.remove(index)) {
        let turret =
            front.sector.turrets.get(&cell.symbol).and_then(|name| hangar.kind_named(name));
        if let Some(kind) = bricks.legend.get(&cell.symbol) {
            spawn_brick(&mut hangar.objects, kind, bricks.size, centre(&cell)).insert(Drifting);
            to_clear.bricks += u32::from(kind.hits.is_some());
        } else if let Some(kind) = turret {
            to_clear.turrets +=
                u32::from(hangar.place(kind, centre(&cell), Flight::Mounted).is_some());
        }
    }
    if cells.is_empty() {
        *siege = Siege::Descending { to_clear: *to_clear };
    }
}

/// Rows count from the top of the field.
fn lay_summoned(
    mut summons: MessageReader<Summoned>,
    mut objects: Objects,
    mut report: ResMut<Report>,
    balls: Query<&Position, With<Ball>>,
    standing: Query<&Position, With<Brick>>,
    bricks: Res<BrickRules>,
    field: Res<Field>,
) {
    for Summoned { row, symbols } in summons.read() {
        let formation = crate::content::Formation { rows: vec![symbols.clone()] };
        for cell in formation.cells() {
            let centre =
                Vec2::Y * field.top() + (cell.offset - Vec2::Y * *row as f32) * bricks.pitch();
            let is_free = is_clear_of(&balls, centre, &bricks)
                && standing.iter().all(|brick| (brick.0 - centre).abs().cmpge(bricks.size).any());
            if let Some(kind) = bricks.legend.get(&cell.symbol).filter(|_| is_free) {
                spawn_brick(&mut objects, kind, bricks.size, centre);
                report.tell(Cue::BrickGrown, centre);
            }
        }
    }
}
