//! The player's shots and the enemies' bullets. They come by the thousand, so they are kept in
//! arrays rather than as entities.

use std::f32::consts::FRAC_PI_2;

use bevy::ecs::system::SystemParam;

use super::{
    collision::{
        ContactTable, Placed, Touchables,
        geometry::{Aabb, shapes_touch},
    },
    objects::Ids,
    pools::Pools,
    prelude::*,
};
use crate::{
    content::{Look, Shape},
    scene::Thing,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Projectiles>()
        .add_message::<Strike>()
        .add_rules(Phase::Detect, fly)
        .add_rules(Phase::Remove, sweep_up)
        .add_rules(Phase::Show, show);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect)]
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

#[derive(Clone, Copy, Debug, Reflect)]
pub struct Projectile {
    pub id: ThingId,
    pub position: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    pub damage: u32,
    look: Look,
    size: Vec2,
    pub born: Ticks,
    pub spent: bool,
    pub has_grazed: bool,
    /// How many more things it can pass through, and the last that it did.
    pub pierces: u8,
    pierced: ThingId,
}

#[derive(Resource, Default, Reflect)]
#[reflect(Resource)]
pub struct Projectiles([Vec<Projectile>; 2]);

impl Projectiles {
    pub fn of(&self, side: Side) -> &[Projectile] {
        &self.0[side as usize]
    }

    pub fn of_mut(&mut self, side: Side) -> &mut [Projectile] {
        &mut self.0[side as usize]
    }

    /// The projectile of a strike, unless it has been used up.
    pub fn flying(&mut self, strike: &Strike) -> Option<&mut Projectile> {
        self.0[strike.side as usize].get_mut(strike.index).filter(|projectile| !projectile.spent)
    }

    /// Uses up the projectile of a strike. Only the first call returns it, so it strikes once.
    pub fn spend(&mut self, strike: &Strike) -> Option<Projectile> {
        let projectile = self.flying(strike)?;
        projectile.spent = true;
        Some(*projectile)
    }

    /// The same, but one that can pierce flies on, and does not strike the same thing again.
    pub fn pierce(&mut self, strike: &Strike) -> Option<Projectile> {
        let target = strike.target.id.owner;
        let projectile = self.flying(strike).filter(|projectile| projectile.pierced != target)?;
        projectile.spent = projectile.pierces == 0;
        (projectile.pierces, projectile.pierced) = (projectile.pierces.saturating_sub(1), target);
        Some(*projectile)
    }

    /// Uses up each projectile within a circle as it yields its place.
    pub fn spend_within(
        &mut self,
        side: Side,
        centre: Vec2,
        radius: f32,
    ) -> impl Iterator<Item = Vec2> {
        let flying = self.of_mut(side).iter_mut().filter(|projectile| !projectile.spent);
        flying.filter(move |it| it.position.distance(centre) <= radius).map(|projectile| {
            projectile.spent = true;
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
    ) -> Option<&mut Projectile> {
        let flying = &mut self.projectiles.0[side as usize];
        if flying.len() >= self.pools.capacity(side.pool()) {
            return None;
        }
        let id = self.ids.next_id();
        Some(flying.push_mut(Projectile {
            id,
            position: from,
            velocity: heading * kind.speed,
            radius: kind.radius,
            damage,
            look: kind.look,
            size: kind.size,
            born: self.clock.now,
            spent: false,
            has_grazed: false,
            pierces: 0,
            pierced: id,
        }))
    }

    pub fn bullet(&mut self, id: ThingId) -> Option<&mut Projectile> {
        let bullets = self.projectiles.of_mut(Side::Bullet);
        let index = bullets.binary_search_by_key(&id, |bullet| bullet.id).ok()?;
        bullets.get_mut(index).filter(|bullet| !bullet.spent)
    }
}

/// Moves and tests in one pass over the memory. Everything else has moved by now.
fn fly(
    mut projectiles: ResMut<Projectiles>,
    mut strikes: MessageWriter<Strike>,
    mut touchables: ResMut<Touchables>,
    table: Res<ContactTable>,
    field: Res<Field>,
) {
    for side in Side::BOTH {
        touchables.prepare_for(projectiles.of(side).len());
        let partners = table.partners(side.group());
        for (index, projectile) in projectiles.of_mut(side).iter_mut().enumerate() {
            projectile.position += projectile.velocity * TICK;
            let Projectile { position, radius, size, .. } = *projectile;
            projectile.spent |= position.abs().cmpgt((field.size + size.y) / 2.0).any();
            let bounds = Aabb { centre: position, half_size: Vec2::splat(radius) };
            touchables.overlapping(bounds, |&target| {
                if partners.contains(target.group)
                    && shapes_touch(Shape::Circle { radius }, position, target.shape, target.centre)
                {
                    strikes.write(Strike { side, target, index });
                }
            });
        }
    }
}

fn sweep_up(mut projectiles: ResMut<Projectiles>, mut pools: ResMut<Pools>) {
    for (side, flying) in Side::BOTH.into_iter().zip(&mut projectiles.0) {
        flying.retain(|projectile| !projectile.spent);
        pools.set_in_use(side.pool(), flying.len());
    }
}

fn show(mut scene: ResMut<Scene>, projectiles: Res<Projectiles>, clock: Res<Clock>) {
    let looks = [(Tag::Shot, Layer::Shots), (Tag::Bullet, Layer::Bullets)];
    for ((tag, layer), flying) in looks.into_iter().zip(&projectiles.0) {
        scene.things.extend(flying.iter().map(|projectile| Thing {
            id: projectile.id,
            tag,
            look: projectile.look,
            layer,
            pose: 0,
            mark: Mark::Plain,
            size: projectile.size,
            position: projectile.position,
            velocity: projectile.velocity,
            angle: projectile.velocity.to_angle() - FRAC_PI_2,
            health: None,
            age: clock.now.since(projectile.born),
        }));
    }
}
