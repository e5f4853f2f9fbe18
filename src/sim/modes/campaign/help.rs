//! Against dead time: while a level drags, each return of the ball sends one more wisp than the
//! last. Wisps fly over every wall, so every level ends, and what they break scores nothing.

use super::Visit;
use crate::sim::{
    boss::Boss,
    breaker::{brick::Brick, paddle::Returned},
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Help { fewest_hits: u32::MAX, stalled: Ticks::ZERO, strength: 0 })
        .add_rules(Phase::Move, fly)
        .add_rules(Phase::Judge, (watch, send));
}

const SIZE: f32 = 16.0;
/// The share of its turn towards its brick that a new wisp makes in a second. It turns ever faster.
const AGILITY: f32 = 4.0;

#[derive(Resource)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
struct Help {
    /// Progress is a new low of the hits that are left, so healing and growing bricks cannot fake it.
    fewest_hits: u32,
    stalled: Ticks,
    /// How many wisps the last return sent.
    strength: u32,
}

#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
struct Wisp {
    target: Entity,
    breaks: bool,
    flown: Ticks,
}

type Wanted = Or<(With<Brick>, With<Boss>)>;

fn watch(
    mut help: ResMut<Help>,
    targets: Query<(&Health, Has<Brick>), Without<Player>>,
    bosses: Query<(), With<Boss>>,
    visit: Res<Visit>,
) {
    // Against a boss nothing counts until it has come, and bricks never do.
    if visit.has_boss && bosses.is_empty() {
        return;
    }
    let counted = targets.iter().filter(|&(_, is_brick)| !(is_brick && visit.has_boss));
    let hits: u32 = counted.map(|(health, _)| health.value).sum();
    help.stalled.count_up();
    if hits < help.fewest_hits {
        (help.fewest_hits, help.stalled) = (hits, Ticks::ZERO);
    }
}

fn send(
    mut returns: MessageReader<Returned>,
    mut help: ResMut<Help>,
    mut objects: Objects,
    mut dice: ResMut<Dice>,
    mut report: ResMut<Report>,
    mut last_sent: Local<Ticks>,
    targets: Query<(Entity, Has<Boss>), (Wanted, With<Health>)>,
    paddle: Single<&Position, With<Player>>,
    visit: Res<Visit>,
    rules: Res<CampaignRules>,
) {
    /// With many balls in play, not every return counts.
    const LEAST_GAP: Seconds = Seconds(1.0);
    if returns.read().count() == 0 || visit.elapsed.since(*last_sent) < LEAST_GAP.ticks() {
        return;
    }
    let rules = rules.help;
    let targets = || targets.iter().filter(|&(_, is_boss)| is_boss == visit.has_boss);
    let left = targets().count();
    let is_needed = help.stalled >= rules.stall.ticks()
        || visit.elapsed >= rules.overtime.ticks()
        || (!visit.has_boss && left as u32 <= rules.last_bricks);
    help.strength = if is_needed { help.strength + 1 } else { 0 };
    if !is_needed || left == 0 {
        return;
    }

    *last_sent = visit.elapsed;
    let first = dice.roll(left as u32) as usize;
    let count = if visit.has_boss { 1 } else { (help.strength as usize).min(left) };
    for (target, _) in targets().chain(targets()).skip(first).take(count) {
        let velocity = Vec2::from_angle(dice.spread(1.2)).perp() * rules.speed;
        let appearance = Appearance::new(rules.look, Layer::Balls, Vec2::splat(SIZE));
        let wisp = Wisp {
            target,
            breaks: !visit.has_boss && help.strength >= rules.breaks_from,
            flown: Ticks::ZERO,
        };
        objects.take(Pool::Wisps, (object(Tag::Wisp, appearance, paddle.0, velocity), wisp));
    }
    report.tell(Cue::HelpSent, paddle.0);
}

fn fly(
    mut wisps: Query<(Entity, &mut Wisp, &mut Position, &mut Velocity)>,
    mut targets: Query<(&Position, &Health, &mut Bounty), Without<Wisp>>,
    mut help: ResMut<Help>,
    mut objects: Objects,
    mut damage: MessageWriter<Damage>,
    rules: Res<CampaignRules>,
) {
    for (entity, mut wisp, mut position, mut velocity) in &mut wisps {
        let Ok((target, health, mut bounty)) = targets.get_mut(wisp.target) else {
            objects.remove(entity);
            continue;
        };
        wisp.flown.count_up();
        let wanted = (target.0 - position.0).normalize_or_zero() * rules.help.speed;
        velocity.0 =
            velocity.lerp(wanted, (AGILITY * (1.0 + 3.0 * wisp.flown.seconds()) * TICK).min(1.0));
        position.0 += velocity.0 * TICK;
        if position.distance(target.0) < SIZE {
            let amount = if wisp.breaks { health.value } else { 1 };
            if amount >= health.value {
                bounty.0 = 0;
            }
            // Its own work is not the player's progress.
            help.fewest_hits = help.fewest_hits.saturating_sub(amount);
            damage.write(Damage::to(wisp.target, amount));
            objects.remove(entity);
        }
    }
}
