//! Fusion's stage: a formation of bricks and turrets with fighters around it, or a sector's boss.

mod descent;
mod escort;
mod lesson;
mod muster;

use super::{Finish, stage_is_on};
use crate::{
    content::{Cell, Course, Formation, Look, Seed, Setup, Stage},
    sim::{
        boss::{Approaching, Boss},
        breaker::brick::Brick,
        prelude::*,
        shooter::flight::Flight,
    },
};

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    let (rules, setup, stage): (&SiegeRules, &Setup, Stage) =
        (world.resource(), world.resource(), *world.resource());
    let place = setup.mode.place_of(stage);
    let lesson =
        rules.lessons.get(stage.index()).filter(|_| setup.course == Course::Lessons).cloned();
    let number = if lesson.is_some() { 0 } else { place / STAGES_PER_SECTOR };
    let Some(sector) = rules.sectors.get(number as usize).cloned() else { return };
    let (deck, to_beat) = match &lesson {
        Some(lesson) => (vec![lesson.formation.clone()], 1),
        None => deal(&sector, setup, stage),
    };
    let beaten = Gauge { value: 0, most: to_beat };
    let title = Look::named(&format!("sector-{}", sector.name));
    app.insert_resource(Siege::Announced { left: rules.banner.ticks() })
        .insert_resource(Front {
            sector,
            deck,
            beaten,
            has_dealt_again: false,
            lost_at: None,
            title,
        })
        .init_resource::<Breached>()
        .add_plugins(muster::plugin)
        .add_rules(Phase::Show, show);
    match lesson {
        Some(lesson) => app.insert_resource(lesson::Class::new(lesson)).add_plugins(lesson::plugin),
        None => app
            .add_plugins((descent::plugin, escort::plugin))
            .add_rules(Phase::Judge, clear.run_if(stage_is_on)),
    };
}

const BETWEEN_FORMATIONS: Seconds = Seconds(0.6);
const LOSS_SHOWN_FOR: Seconds = Seconds(4.0);

/// What this stage is made of.
#[derive(Resource)]
struct Front {
    sector: Sector,
    /// The formations in the order that they come. The sector's last stage has its boss instead.
    deck: Vec<Formation>,
    beaten: Gauge,
    has_dealt_again: bool,
    lost_at: Option<Ticks>,
    title: Look,
}

/// The stage's formations, and how many must be beaten. None comes twice in a sector.
fn deal(sector: &Sector, setup: &Setup, stage: Stage) -> (Vec<Formation>, u32) {
    let within = stage.index() % STAGES_PER_SECTOR as usize;
    let Some(&to_beat) = sector.waves.get(within) else { return default() };
    let mut deck: Vec<_> =
        sector.formations.iter().map(|(_, formation)| formation.clone()).collect();
    let seed = setup.seed.0.rotate_left(16) ^ (stage.index() - within) as u64;
    Dice::new(Seed(seed)).shuffle(&mut deck);
    let earlier = sector.waves[..within].iter().sum::<u32>() as usize % deck.len().max(1);
    deck.rotate_left(earlier);
    (deck, to_beat)
}

#[derive(Resource, Clone, Debug)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
pub enum Siege {
    Announced {
        left: Ticks,
    },
    /// The formation appears cell by cell.
    Mustering {
        cells: Vec<Cell>,
        to_clear: Remains,
    },
    Descending {
        to_clear: Remains,
    },
    Duel,
}

/// What has reached the ship's zone of the present formation. It is gone, but not to the player's credit.
#[derive(Resource, Default)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
struct Breached(Remains);

/// What a formation has.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub struct Remains {
    pub bricks: u32,
    pub turrets: u32,
}

impl Remains {
    fn count(bricks: &Query<&Health, With<Brick>>, enemies: &Query<(&Health, &Flight)>) -> Self {
        let is_turret = |(health, flight): &(&Health, &Flight)| {
            health.value > 0 && matches!(flight, Flight::Mounted)
        };
        Self {
            bricks: bricks.iter().filter(|health| health.value > 0).count() as u32,
            turrets: enemies.iter().filter(is_turret).count() as u32,
        }
    }

    /// How much of what must go has gone, when `left` is left of this.
    fn progress(self, left: Self, rules: &SiegeRules) -> Gauge {
        let needed = (self.bricks as f32 * rules.share_to_clear).ceil() as u32;
        let broken = self.bricks.saturating_sub(left.bricks).min(needed);
        Gauge {
            value: broken + self.turrets.saturating_sub(left.turrets),
            most: needed + self.turrets,
        }
    }
}

/// What is left of a beaten formation shatters into score. One that has only broken on the ship's
/// zone does not count.
fn clear(
    mut siege: ResMut<Siege>,
    (mut front, mut breached): (ResMut<Front>, ResMut<Breached>),
    mut finish: Finish,
    (breakable, enemies): (Query<&Health, With<Brick>>, Query<(&Health, &Flight)>),
    bricks: Query<(Entity, &ThingId, &Appearance, &Position, &Bounty), With<Brick>>,
    (bosses, approaching): (Query<&Health, With<Boss>>, Option<Res<Approaching>>),
    (rules, stage, setup, clock): (Res<SiegeRules>, Res<Stage>, Res<Setup>, Res<Clock>),
) {
    let is_beaten = match *siege {
        Siege::Duel if approaching.is_none() && bosses.iter().all(|health| health.value == 0) => {
            true
        }
        Siege::Descending { to_clear } => {
            let left = Remains::count(&breakable, &enemies);
            let is_done = |left| to_clear.progress(left, &rules).is_full();
            if !is_done(left) {
                return;
            }
            let Breached(lost) = std::mem::take(&mut *breached);
            let spared =
                Remains { bricks: left.bricks + lost.bricks, turrets: left.turrets + lost.turrets };
            // The player is credited with anything but a rout.
            (spared != to_clear || to_clear == default())
                && is_done(Remains {
                    bricks: spared.bricks / 2,
                    turrets: left.turrets + lost.turrets / 2,
                })
        }
        _ => return,
    };
    for (entity, &id, appearance, position, bounty) in &bricks {
        if finish.objects.remove(entity) {
            let points = if is_beaten { finish.score.add(bounty.0) } else { 0 };
            finish.report.tell(Cue::BrickShattered, position.0).about(id, appearance).worth(points);
        }
    }
    front.beaten.add(is_beaten.into());
    front.lost_at = (!is_beaten).then_some(clock.now);
    if front.beaten.is_full() {
        finish.clear(rules.clear_points.at(Stage(setup.mode.place_of(*stage) + 1)), rules.curtain);
    } else {
        front.deck.rotate_left(1);
        front.has_dealt_again = true;
        *siege = Siege::Announced { left: BETWEEN_FORMATIONS.ticks() };
    }
}

fn show(
    mut scene: ResMut<Scene>,
    (siege, front, stage): (Res<Siege>, Res<Front>, Res<Stage>),
    (breakable, enemies): (Query<&Health, With<Brick>>, Query<(&Health, &Flight)>),
    rules: Res<SiegeRules>,
    (field, clock): (Res<Field>, Res<Clock>),
) {
    let figures = &mut scene.figures;
    figures.stage = Some(*stage);
    figures.sky = Some(front.sector.sky);
    figures.is_formation_lost =
        front.lost_at.is_some_and(|then| clock.now.since(then) < LOSS_SHOWN_FOR.ticks());
    figures.title = figures.title.or(Some(front.title));
    figures.danger_line = front.deck.first().map(|_| field.floor() + rules.zone);
    let is_opening = matches!(*siege, Siege::Announced { .. }) && !front.has_dealt_again;
    figures.banner = (is_opening && !front.deck.is_empty()) || figures.boss_warning;
    let within = match (&*siege, figures.boss.filter(|_| !figures.boss_warning)) {
        (Siege::Descending { to_clear }, _) => {
            to_clear.progress(Remains::count(&breakable, &enemies), &rules).ratio()
        }
        (_, Some(boss)) => 1.0 - boss.ratio(),
        _ => 0.0,
    };
    let Gauge { value, most } = front.beaten;
    figures.progress =
        Some(Gauge { value: ((value as f32 + within) * 100.0) as u32, most: 100 * most.max(1) });
}
