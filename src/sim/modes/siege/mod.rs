//! Fusion's endless stage: formations of bricks and turrets come down, with fighters around them.

mod descent;
mod escort;
mod muster;

use crate::{
    content::{Cell, Stage},
    sim::{
        breaker::brick::Brick,
        prelude::*,
        projectiles::{Projectiles, Side},
        shooter::flight::Flight,
    },
};

pub(super) fn plugin(app: &mut App) {
    let siege = Siege::announced(app.world().resource());
    app.insert_resource(siege)
        .init_resource::<Breached>()
        .add_plugins((muster::plugin, descent::plugin, escort::plugin))
        .add_rules(Phase::Judge, clear)
        .add_rules(Phase::Show, show);
}

#[derive(Resource, Clone, Debug, Reflect)]
#[reflect(Resource)]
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
}

impl Siege {
    fn announced(rules: &SiegeRules) -> Self {
        Self::Announced { left: rules.banner.ticks() }
    }
}

/// What has reached the ship's zone of the present formation. It is gone, but not to the player's credit.
#[derive(Resource, Default, Reflect)]
#[reflect(Resource)]
struct Breached(Remains);

/// What a formation has.
#[derive(Clone, Copy, Debug, Default, Reflect)]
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

/// What is left of a beaten formation shatters into score, and takes the bullets with it.
fn clear(
    mut siege: ResMut<Siege>,
    mut breached: ResMut<Breached>,
    mut stage: ResMut<Stage>,
    mut objects: Objects,
    mut score: ResMut<Score>,
    mut report: ResMut<Report>,
    mut projectiles: ResMut<Projectiles>,
    breakable: Query<&Health, With<Brick>>,
    enemies: Query<(&Health, &Flight)>,
    bricks: Query<(Entity, &ThingId, &Appearance, &Position, &Bounty), With<Brick>>,
    rules: Res<SiegeRules>,
) {
    let Siege::Descending { to_clear } = *siege else { return };
    let left = Remains::count(&breakable, &enemies);
    let is_done = |left| to_clear.progress(left, &rules).is_full();
    if !is_done(left) {
        return;
    }
    let Breached(lost) = std::mem::take(&mut *breached);
    let is_beaten = is_done(Remains {
        bricks: left.bricks + lost.bricks,
        turrets: left.turrets + lost.turrets,
    });
    for (entity, &id, appearance, position, bounty) in &bricks {
        if objects.remove(entity) {
            let points = if is_beaten { score.add(bounty.0) } else { 0 };
            report.tell(Cue::BrickShattered, position.0).about(id, appearance).worth(points);
        }
    }
    if is_beaten {
        projectiles
            .spend_all(Side::Bullet, |bullet| _ = report.tell(Cue::BulletWiped, bullet.position));
        report.tell(Cue::StageCleared, Vec2::ZERO).worth(score.add(rules.clear_points.at(*stage)));
        score.totals.stages_cleared += 1;
    }
    stage.0 += 1;
    *siege = Siege::announced(&rules);
}

fn show(
    mut scene: ResMut<Scene>,
    siege: Res<Siege>,
    stage: Res<Stage>,
    breakable: Query<&Health, With<Brick>>,
    enemies: Query<(&Health, &Flight)>,
    rules: Res<SiegeRules>,
    field: Res<Field>,
) {
    scene.figures.stage = Some(*stage);
    scene.figures.danger_line = Some(field.floor() + rules.zone);
    scene.figures.banner = matches!(*siege, Siege::Announced { .. });
    scene.figures.progress = Some(match *siege {
        Siege::Descending { to_clear } => {
            to_clear.progress(Remains::count(&breakable, &enemies), &rules)
        }
        _ => Gauge { value: 0, most: 1 },
    });
}
