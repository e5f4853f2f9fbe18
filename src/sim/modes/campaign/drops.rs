//! The drops that a level places, and those that act on other drops.

use super::board::{Board, Cell};
use crate::{
    content::Status,
    sim::{
        items::{Item, spawn_item},
        player::Statuses,
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Act, attract)
        .add_rules(Phase::Give, play_wild_cards)
        .add_rules(Phase::Pay, release);
}

fn release(
    mut deaths: MessageReader<Died>,
    mut board: ResMut<Board>,
    mut objects: Objects,
    cells: Query<&Cell>,
    statuses: Single<&Statuses>,
    items: Res<ItemRules>,
    rules: Res<CampaignRules>,
) {
    for (death, &cell) in
        deaths.read().filter_map(|death| Some((death, cells.get(death.entity).ok()?)))
    {
        let symbol =
            board.take_drop(cell).or(statuses.has(Status::Gold).then_some(rules.powers.gold_drop));
        let is_it = |drop: &DropKind| {
            symbol.is_some() && drop.symbol == symbol && (rules.terms.bad_drops || !drop.bad)
        };
        if let Some(kind) = items.drops.iter().position(is_it) {
            spawn_item(&mut objects, &items, kind, death.position, Vec2::NEG_Y);
        }
    }
}

fn attract(
    mut items: Query<(&Tag, &Position, &mut Velocity), With<Item>>,
    paddle: Single<(&Position, &Statuses)>,
    rules: Res<CampaignRules>,
) {
    let (paddle, statuses) = *paddle;
    for (&tag, position, mut velocity) in &mut items {
        let is_drawn =
            statuses.has(if tag == Tag::BadItem { Status::Lure } else { Status::Magnet });
        let most = if is_drawn { rules.powers.magnet } else { 0.0 };
        velocity.x = ((paddle.x - position.x) / TICK).max(-most).min(most);
    }
}

/// What these give is granted in the next tick.
fn play_wild_cards(
    mut commands: Commands,
    mut grants: MessageReader<Grant>,
    mut objects: Objects,
    mut dice: ResMut<Dice>,
    mut report: ResMut<Report>,
    falling: Query<(Entity, &Item, &ThingId, &Appearance, &Position)>,
    items: Res<ItemRules>,
    rules: Res<CampaignRules>,
) {
    for &Grant { player, effect } in grants.read() {
        let mut give = |drop: &DropKind| {
            Grant::all(player, &drop.effects).for_each(|grant| _ = commands.write_message(grant))
        };
        let is_other = |drop: &&DropKind| !drop.effects.contains(&effect);
        match effect {
            Effect::Random => {
                let others: Vec<_> = items
                    .drops
                    .iter()
                    .filter(is_other)
                    .filter(|it| rules.terms.bad_drops || !it.bad)
                    .collect();
                dice.pick(&others).into_iter().for_each(|drop| give(drop));
            }
            Effect::Joker => {
                for (entity, item, &id, appearance, position) in &falling {
                    let good = items.drops.get(item.kind).filter(is_other).filter(|drop| !drop.bad);
                    if let (true, Some(drop)) = (objects.remove(entity), good) {
                        (0..2).for_each(|_| give(drop));
                        report.tell(Cue::ItemTaken, position.0).about(id, appearance);
                    }
                }
            }
            _ => {}
        }
    }
}
