//! All enemy fire: BulletML patterns, run for guns and for the bullets that they steer.

mod actor;
mod gunner;
mod trial;

use bevy::{ecs::system::SystemParam, math::ops};
pub use gunner::Gunner;
pub use trial::Trial;

use self::actor::{Actor, DOWN, Fate, Surroundings};
use super::{
    player::nearest,
    prelude::*,
    projectiles::{Launcher, Projectiles, Side},
};
use crate::content::pattern::{Calibre, SharedPattern};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Barrage { running: Vec::new(), calibres: Calibre::ALL.map(Calibre::kind) })
        .add_plugins(gunner::plugin)
        .add_rules(Phase::Act, (run, expire));
}

const TICKS_PER_FRAME: u32 = 2;
/// Once patterns have done this much work in a tick, the rest wait for the next.
const MOST_WORK: usize = 60_000;
/// A bullet that never leaves the field lasts this long.
const LIFETIME: Seconds = Seconds(20.0);

#[derive(Resource)]
pub struct Barrage {
    running: Vec<Running>,
    calibres: [ProjectileKind; Calibre::ALL.len()],
}

struct Running {
    actor: Actor,
    pattern: SharedPattern,
    host: Host,
    /// -1 if the pattern is mirrored, and otherwise 1.
    side: f32,
    next_frame_in: Ticks,
}

#[derive(Clone, Copy)]
pub enum Host {
    /// It fires from this far from a thing, for as long as that is there.
    Gun {
        owner: Entity,
        id: ThingId,
        muzzle: Vec2,
    },
    Place(Vec2),
    Bullet(ThingId),
}

impl Barrage {
    pub fn start(&mut self, pattern: &SharedPattern, host: Host, side: f32) {
        let (actor, pattern) = (Actor::gun(pattern), pattern.clone());
        self.running.push(Running { actor, pattern, host, side, next_frame_in: Ticks::ZERO });
    }

    pub fn is_firing(&self, thing: ThingId) -> bool {
        self.running.iter().any(|it| matches!(it.host, Host::Gun { id, .. } if id == thing))
    }

    pub fn stop(&mut self) {
        self.running.clear();
    }
}

/// Turns bullets into score, for a bomb, the Prism or the end of a fight.
#[derive(SystemParam)]
pub struct Wiper<'w> {
    pub projectiles: ResMut<'w, Projectiles>,
    pub score: ResMut<'w, Score>,
    pub report: ResMut<'w, Report>,
}

impl Wiper<'_> {
    const POINTS: u32 = 10;

    pub fn wipe(&mut self, centre: Vec2, radius: f32) {
        let mut points = 0;
        for position in self.projectiles.spend_within(Side::Bullet, centre, radius) {
            self.report.tell(Cue::BulletWiped, position);
            points += self.score.add(Self::POINTS);
        }
        if points > 0 {
            self.report.tell(Cue::BulletsCashed, centre);
        }
    }

    pub fn wipe_all(&mut self) {
        self.wipe(Vec2::ZERO, f32::INFINITY);
    }
}

fn run(
    mut barrage: ResMut<Barrage>,
    mut launcher: Launcher,
    mut dice: ResMut<Dice>,
    mut report: ResMut<Report>,
    mut fired: Local<Vec<(Calibre, Actor)>>,
    owners: Query<(&ThingId, &Position, &Appearance)>,
    players: Query<&Position, With<Player>>,
    pressure: Res<Pressure>,
) {
    let Barrage { running, calibres } = &mut *barrage;
    let (rank, dice, fired) = (pressure.rank, &mut *dice, &mut *fired);
    let mut around = Surroundings { rank, aim: DOWN, dice, work: 0, fired };
    let mut index = 0;
    while let Some(it) = running.get_mut(index).filter(|_| around.work < MOST_WORK) {
        if !it.next_frame_in.count_down() {
            index += 1;
            continue;
        }
        it.next_frame_in = Ticks(TICKS_PER_FRAME);
        let (position, appearance) = match it.host {
            Host::Gun { owner, id, muzzle } => {
                let owner = owners.get(owner).ok().filter(|owner| *owner.0 == id);
                owner.map(|(_, position, look)| (position.0 + muzzle, (id, look))).unzip()
            }
            Host::Place(position) => (Some(position), None),
            Host::Bullet(id) => (launcher.bullet(id).map(|bullet| bullet.position), None),
        };
        let Some(position) = position else {
            running.swap_remove(index);
            continue;
        };
        let (side, pattern) = (it.side, it.pattern.clone());
        around.aim = nearest(players, position).map_or(DOWN, |it| {
            ops::atan2((it.x - position.x) * side, it.y - position.y).to_degrees()
        });
        let scale = Vec2::new(side, 1.0) * pressure.bullet_speed;
        let fate = it.actor.advance(&pattern, &mut around);
        if let Host::Bullet(id) = it.host
            && let Some(bullet) = launcher.bullet(id)
        {
            *bullet.velocity = it.actor.velocity() * scale;
            *bullet.spent |= fate == Fate::Vanished;
        }
        match fate {
            Fate::Running => index += 1,
            _ => _ = running.swap_remove(index),
        }
        if let Some((id, appearance)) = appearance.filter(|_| !around.fired.is_empty()) {
            report.tell(Cue::EnemyFired, position).about(id, appearance);
        }
        for (calibre, actor) in around.fired.drain(..) {
            let (kind, velocity) = (&calibres[calibre as usize], actor.velocity() * scale);
            let bullet = launcher.launch(Side::Bullet, kind, position, velocity, 1);
            if let Some(bullet) = bullet.filter(|_| !actor.is_finished()) {
                let (host, pattern) = (Host::Bullet(bullet.id), pattern.clone());
                running.push(Running { actor, pattern, host, side, next_frame_in: Ticks::ZERO });
            }
        }
    }
    // Those that had to wait go first next time, so that no pattern can starve the others.
    running.rotate_left(index);
}

fn expire(mut projectiles: ResMut<Projectiles>, clock: Res<Clock>) {
    // The oldest come first.
    let bullets = projectiles.of_mut(Side::Bullet);
    bullets
        .take_while(|bullet| clock.now.since(bullet.born) > LIFETIME.ticks())
        .for_each(|bullet| *bullet.spent = true);
}
