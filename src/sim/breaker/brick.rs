//! Bricks. Their breaking is the damage and bounty that every mode shares.

use crate::{
    content::Colour,
    sim::{bodies::Obstacle, prelude::*},
};

pub fn plugin(app: &mut App) {
    app.add_rules(Phase::Pay, show_hits_left);
}

#[derive(Component, Clone, Copy, Debug, Reflect)]
#[reflect(Component)]
pub struct Brick {
    /// The colour of the shard that it falls as.
    pub shard: Option<Colour>,
}

pub fn spawn_brick<'a>(
    objects: &'a mut Objects,
    kind: &BrickKind,
    size: Vec2,
    position: Vec2,
) -> EntityCommands<'a> {
    let mut appearance = Appearance::new(kind.look, Layer::Bricks, size);
    appearance.pose = pose(kind.hits.unwrap_or(1));
    let mut brick = objects.spawn((
        object(Tag::Brick, appearance, position, Vec2::ZERO),
        Brick { shard: kind.shard },
        Colliders::one(Collider::rectangle(Group::Brick, size)),
        Obstacle { size, is_wall: false },
    ));
    if let Some(hits) = kind.hits {
        brick.insert((Health(Gauge::full(hits)), Bounty(kind.points)));
    }
    brick
}

fn pose(hits_left: u32) -> u8 {
    hits_left.saturating_sub(1).try_into().unwrap_or(u8::MAX)
}

fn show_hits_left(mut bricks: Query<(&Health, &mut Appearance), (With<Brick>, Changed<Health>)>) {
    for (health, mut appearance) in &mut bricks {
        appearance.pose = pose(health.value);
    }
}
