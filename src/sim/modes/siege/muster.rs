//! Picks the next formation, and builds it.

use super::{Remains, Siege};
use crate::{
    content::Cell,
    sim::{
        breaker::{ball::Ball, brick::spawn_brick},
        objects::Drifting,
        prelude::*,
        shooter::{enemy::Hangar, flight::Flight},
    },
};

pub(super) fn plugin(app: &mut App) {
    let pressure = *app.world().resource();
    app.insert_resource(Deck { left: Vec::new(), pressure }).add_rules(Phase::Act, (deal, muster));
}

/// A cell waits while a ball is this near to it, so that none appears on top of one.
const CLEARANCE: f32 = 30.0;

#[derive(Resource)]
struct Deck {
    /// The formations that have not come yet. None comes twice until all have.
    left: Vec<usize>,
    /// The difficulty's own, before any ramp.
    pressure: Pressure,
}

fn deal(
    mut siege: ResMut<Siege>,
    mut deck: ResMut<Deck>,
    mut pressure: ResMut<Pressure>,
    mut hangar: Hangar,
    mut report: ResMut<Report>,
    rules: Res<SiegeRules>,
) {
    let Siege::Announced { left } = &mut *siege else { return };
    if *left == rules.banner.ticks() {
        report.tell(Cue::StageBegan, Vec2::ZERO);
    }
    if !left.count_down() || rules.formations.is_empty() {
        return;
    }
    if deck.left.is_empty() {
        deck.left.extend(0..rules.formations.len());
    }
    let drawn = hangar.dice.roll(deck.left.len() as u32) as usize;
    let Some((_, formation)) = rules.formations.get(deck.left.swap_remove(drawn)) else { return };

    let mirror = Vec2::new(hangar.dice.sign(), 1.0);
    let mut cells: Vec<_> =
        formation.cells().map(|cell| Cell { offset: cell.offset * mirror, ..cell }).collect();
    cells.reverse();
    *siege = Siege::Mustering { cells, to_clear: Remains::default() };

    let ramp = 1.0 + rules.ramp * hangar.stage.0.saturating_sub(1) as f32;
    pressure.fire_rate = deck.pressure.fire_rate * ramp;
    pressure.descent = deck.pressure.descent * ramp;
}

fn muster(
    mut siege: ResMut<Siege>,
    mut hangar: Hangar,
    balls: Query<&Position, With<Ball>>,
    rules: Res<SiegeRules>,
    bricks: Res<BrickRules>,
) {
    let Siege::Mustering { cells, to_clear } = &mut *siege else { return };
    let top = Vec2::Y * (hangar.field.top() - rules.headroom);
    let centre = |cell: &Cell| top + cell.offset * bricks.pitch();
    let is_free = |cell: &Cell| {
        let room = Rect::from_center_size(centre(cell), bricks.size).inflate(CLEARANCE);
        !balls.iter().any(|ball| room.contains(ball.0))
    };
    if let Some(cell) = cells.iter().rposition(is_free).map(|index| cells.remove(index)) {
        if let Some(kind) = bricks.legend.get(&cell.symbol) {
            spawn_brick(&mut hangar.objects, kind, bricks.size, centre(&cell)).insert(Drifting);
            to_clear.bricks += u32::from(kind.hits.is_some());
        } else if let Some(kind) =
            rules.turrets.get(&cell.symbol).and_then(|name| hangar.kind_named(name))
        {
            to_clear.turrets +=
                u32::from(hangar.place(kind, centre(&cell), Flight::Mounted).is_some());
        }
    }
    if cells.is_empty() {
        *siege = Siege::Descending { to_clear: *to_clear };
    }
}
