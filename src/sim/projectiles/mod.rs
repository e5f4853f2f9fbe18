//! The player's shots and the enemies' bullets. They come by the thousand, so they are kept in
//! arrays rather than as entities.

mod flight;
mod flock;

use bevy::ecs::system::SystemParam;
use flock::Flock;
pub use flock::{Details, Projectile};
use itertools::Itertools;

use super::{collision::Placed, objects::Ids, pools::Pools, prelude::*};
use crate::scene::Thing;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Projectiles>()
        .add_message::<Strike>()
        .add_rules(Phase::Detect, flight::fly)
        .add_rules(Phase::Remove, sweep_up)
        .add_rules(Phase::Show, show);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Side {
    Shot,
    Bullet,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Shot, Self::Bullet];

    fn pool(self) -> Pool {
        [Pool::Shots, Pool::Bullets][self as usize]
    }

    fn group(self) -> Group {
        [Group::Shot, Group::Bullet][self as usize]
    }
}

#[derive(Resource, Default)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
pub struct Projectiles([Flock; 2]);

impl Projectiles {
    /// The centre and radius of each.
    pub fn circles(&self, side: Side) -> impl Iterator<Item = (Vec2, f32)> {
        let flock = &self.0[side as usize];
        flock.positions.iter().copied().zip(flock.radii.iter().copied())
    }

    pub fn of_mut(&mut self, side: Side) -> impl Iterator<Item = Projectile<'_>> {
        self.0[side as usize].starting_at(0)
    }

    /// Turns the projectile of a strike back from a wall, however far into it it has gone.
    pub fn turn_back(&mut self, strike: &Strike, field: Rect) {
        let (flock, index) = (&mut self.0[strike.side as usize], strike.index);
        let (outward, velocity) = (strike.target.centre.normalize(), &mut flock.velocities[index]);
        *velocity -= 2.0 * outward * velocity.dot(outward).max(0.0);
        flock.positions[index] = flock.positions[index].clamp(field.min, field.max);
        flock.spent[index] = false;
    }

    /// The projectile of a strike, unless it has been used up.
    pub fn flying(&mut self, strike: &Strike) -> Option<Projectile<'_>> {
        self.0[strike.side as usize].flying(strike.index)
    }

    /// Uses up the projectile of a strike. Only the first call returns it, so it strikes once.
    pub fn spend(&mut self, strike: &Strike) -> Option<Projectile<'_>> {
        let projectile = self.flying(strike)?;
        *projectile.spent = true;
        Some(projectile)
    }

    /// The same, but one that can pierce flies on, and does not strike the same thing again.
    pub fn pierce(&mut self, strike: &Strike) -> Option<Projectile<'_>> {
        let target = strike.target.id.owner;
        let mut projectile =
            self.flying(strike).filter(|projectile| !projectile.pierced.contains(&target))?;
        *projectile.spent = projectile.pierces == 0;
        projectile.pierces = projectile.pierces.saturating_sub(1);
        projectile.pierced.rotate_right(1);
        projectile.pierced[0] = target;
        Some(projectile)
    }

    /// Uses up each projectile within a circle as it yields its place.
    pub fn spend_within(
        &mut self,
        side: Side,
        centre: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = Vec2> {
        let flying = self.of_mut(side).filter(|projectile| !*projectile.spent);
        flying.filter(move |it| it.position.distance(centre) <= radius).map(|projectile| {
            *projectile.spent = true;
            projectile.position
        })
    }
}

/// A projectile touches a collider. It flies on unless a rule spends it.
#[derive(Message, Clone, Copy, Debug)]
pub struct Strike {
    pub side: Side,
    pub target: Placed,
    index: usize,
}

impl Strike {
    pub fn is(&self, side: Side, target: Group) -> bool {
        self.side == side && self.target.group == target
    }
}

/// A rule by which a group uses up the projectiles that strike it, and takes no harm.
pub fn absorb(
    side: Side,
    by: Group,
    cue: Cue,
) -> impl Fn(MessageReader<Strike>, ResMut<Projectiles>, ResMut<Report>) {
    move |mut strikes, mut projectiles, mut report| {
        for strike in strikes.read().filter(|strike| strike.is(side, by)) {
            if let Some(projectile) = projectiles.spend(strike) {
                report.tell(cue, projectile.position);
            }
        }
    }
}

#[derive(SystemParam)]
pub struct Launcher<'w> {
    projectiles: ResMut<'w, Projectiles>,
    ids: ResMut<'w, Ids>,
    pools: Res<'w, Pools>,
    clock: Res<'w, Clock>,
}

impl Launcher<'_> {
    /// Sends a projectile along `heading`, whose length scales its speed. When the pool is full,
    /// nothing is sent.
    pub fn launch(
        &mut self,
        side: Side,
        kind: &ProjectileKind,
        from: Vec2,
        heading: Vec2,
        damage: u32,
    ) -> Option<Projectile<'_>> {
        let flock = &mut self.projectiles.0[side as usize];
        if flock.len() >= self.pools.capacity(side.pool()) {
            return None;
        }
        let details = Details::new(self.ids.next_id(), kind, damage, self.clock.now);
        flock.add(from, heading * kind.speed, kind.radius, details)
    }

    pub fn bullet(&mut self, id: ThingId) -> Option<Projectile<'_>> {
        let bullets = &mut self.projectiles.0[Side::Bullet as usize];
        bullets.flying(bullets.details.binary_search_by_key(&id, |bullet| bullet.id).ok()?)
    }
}

fn sweep_up(mut projectiles: ResMut<Projectiles>, mut pools: ResMut<Pools>) {
    for (side, flock) in Side::BOTH.into_iter().zip(&mut projectiles.0) {
        flock.drop_the_spent();
        pools.set_in_use(side.pool(), flock.len());
    }
}

/// Merges them in among the objects, so that the Scene stays in order of id.
fn show(
    mut scene: ResMut<Scene>,
    mut objects: Local<Vec<Thing>>,
    projectiles: Res<Projectiles>,
    clock: Res<Clock>,
) {
    let Projectiles([shots, bullets]) = &*projectiles;
    let is_older = |a: &Thing, b: &Thing| a.id < b.id;
    objects.append(&mut scene.things);
    scene.things.extend(
        objects
            .drain(..)
            .merge_by(shots.things(Tag::Shot, Layer::Shots, clock.now), is_older)
            .merge_by(bullets.things(Tag::Bullet, Layer::Bullets, clock.now), is_older),
    );
}
