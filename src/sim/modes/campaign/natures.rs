//! The bricks that explode, heal, grow, unlock or deflect.

use super::board::{Board, Cell, Mason};
use crate::{
    content::Status,
    sim::{
        breaker::{
            ball::{BallHit, steepened},
            brick::{Brick, Smash},
        },
        player::Statuses,
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fuses>()
        .add_rules(Phase::Act, (heal, explode))
        .add_rules(Phase::React, (deflect, light_by_ball))
        .add_rules(Phase::Pay, (light_bombs, grow, unlock));
}

/// The most that a chaotic rebound strays from straight off the brick, in radians.
const CHAOS: f32 = 1.1;

/// Explosions that are on their way.
#[derive(Resource, Default)]
struct Fuses(Vec<(Vec2, Ticks)>);

fn heal(
    mut bricks: Query<(&mut Brick, &mut Health, &Position, &ThingId, &Appearance)>,
    mut report: ResMut<Report>,
    rules: Res<CampaignRules>,
) {
    let rules = &rules.natures;
    for (mut brick, mut health, position, &id, appearance) in
        bricks.iter_mut().filter(|it| it.0.nature == Nature::Healing)
    {
        brick.untouched.count_up();
        if health.is_changed() {
            brick.untouched = Ticks(1);
        }
        if brick.untouched >= rules.heal_after.ticks() && health.value < rules.heals_to {
            health.0 = Gauge { value: health.value + 1, most: rules.heals_to };
            brick.untouched = Ticks::ZERO;
            report.tell(Cue::BrickHealed, position.0).about(id, appearance);
        }
    }
}

fn light_bombs(
    mut deaths: MessageReader<Died>,
    mut fuses: ResMut<Fuses>,
    bricks: Query<&Brick>,
    rules: Res<CampaignRules>,
) {
    let bombs = deaths.read().filter(|death| {
        bricks.get(death.entity).is_ok_and(|brick| brick.nature == Nature::Explosive)
    });
    fuses.0.extend(bombs.map(|bomb| (bomb.position, rules.natures.fuse.ticks())));
}

fn light_by_ball(
    mut hits: MessageReader<BallHit>,
    mut fuses: ResMut<Fuses>,
    bricks: Query<(), (With<Brick>, With<Health>)>,
    statuses: Single<&Statuses>,
    rules: Res<CampaignRules>,
) {
    let lit =
        hits.read().filter(|hit| statuses.has(Status::Blast) && bricks.contains(hit.solid.entity));
    fuses.0.extend(lit.map(|hit| (hit.solid.centre, rules.natures.fuse.ticks())));
}

/// A blast takes the breakable bricks of the eight cells around it, whatever their hit points.
fn explode(
    mut fuses: ResMut<Fuses>,
    mut damage: MessageWriter<Damage>,
    mut report: ResMut<Report>,
    bricks: Query<(Entity, &Position), (With<Brick>, With<Health>)>,
    board: Res<Board>,
) {
    for (centre, _) in fuses.0.extract_if(.., |(_, fuse)| fuse.count_down()) {
        let blast = Rect::from_center_half_size(centre, board.pitch * 1.5);
        let caught = bricks.iter().filter(|(_, position)| blast.contains(position.0));
        damage.write_batch(caught.map(|(brick, _)| Damage::to(brick, u32::MAX)));
        report.tell(Cue::BrickExploded, centre);
    }
}

fn grow(
    mut deaths: MessageReader<Died>,
    mut mason: Mason,
    mut dice: ResMut<Dice>,
    mut report: ResMut<Report>,
    bricks: Query<(&Brick, &Cell)>,
    rules: Res<CampaignRules>,
) {
    let seeds = deaths
        .read()
        .filter_map(|death| bricks.get(death.entity).ok())
        .filter(|it| it.0.nature == Nature::Growing);
    for (_, &seed) in seeds {
        for cell in mason.board.neighbours(seed) {
            if let Some(position) =
                dice.pick(&rules.natures.sprouts).and_then(|&symbol| mason.grow(cell, symbol))
            {
                report.tell(Cue::BrickGrown, position);
            }
        }
    }
}

fn unlock(
    mut deaths: MessageReader<Died>,
    mut smashes: MessageWriter<Smash>,
    mut report: ResMut<Report>,
    bricks: Query<(Entity, &Brick, Option<&Health>)>,
) {
    let of = |nature| bricks.iter().filter(move |(_, brick, _)| brick.nature == nature);
    let broken_key = deaths
        .read()
        .filter(|death| bricks.get(death.entity).is_ok_and(|it| it.1.nature == Nature::Key))
        .last();
    if let Some(key) = broken_key
        .filter(|_| of(Nature::Key).all(|(.., health)| health.is_none_or(|it| it.value == 0)))
    {
        smashes.write_batch(of(Nature::Lock).map(|(lock, ..)| Smash(lock)));
        report.tell(Cue::LocksOpened, key.position);
    }
}

fn deflect(
    mut hits: MessageReader<BallHit>,
    mut balls: Query<&mut Velocity>,
    mut dice: ResMut<Dice>,
    bricks: Query<&Brick>,
    statuses: Single<&Statuses>,
    rules: Res<BallRules>,
) {
    for hit in hits.read() {
        let is_chaotic =
            |brick: &Brick| brick.nature == Nature::Chaotic || statuses.has(Status::Chaos);
        if let (true, Ok(mut velocity)) =
            (bricks.get(hit.solid.entity).is_ok_and(is_chaotic), balls.get_mut(hit.ball))
        {
            let heading = Vec2::from_angle(dice.spread(CHAOS)).rotate(hit.normal);
            velocity.0 = steepened(heading, rules.least_rise(), hit.normal) * rules.speed;
        }
    }
}
