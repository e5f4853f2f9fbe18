//! Bricks. Their breaking is the damage and bounty that every mode shares.

use crate::{
    content::{Colour, Shape},
    sim::{bodies::Obstacle, prelude::*},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Smash>().add_rules(Phase::Give, smash).add_rules(Phase::Pay, show_hits_left);
}

#[derive(Component, Clone, Copy, Debug)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Brick {
    /// The colour of the shard that it falls as.
    pub shard: Option<Colour>,
    pub nature: Nature,
    /// The time since its health changed. Only one that heals counts it.
    pub untouched: Ticks,
}

/// Breaks a brick outright, even one that the ball cannot.
#[derive(Message, Clone, Copy, Debug)]
pub struct Smash(pub Entity);

pub fn spawn_brick<'a>(
    objects: &'a mut Objects,
    kind: &BrickKind,
    size: Vec2,
    position: Vec2,
) -> EntityCommands<'a> {
    let mut appearance = Appearance::new(kind.look, Layer::Bricks, size);
    appearance.pose = pose(kind.hits.unwrap_or(1));
    let group = if kind.nature == Nature::Adamant { Group::Wall } else { Group::Brick };
    let mut brick = objects.spawn((
        object(Tag::Brick, appearance, position, Vec2::ZERO),
        Brick { shard: kind.shard, nature: kind.nature, untouched: Ticks::ZERO },
        Bounty(kind.points),
        Colliders::one(Collider::rectangle(group, size)),
        Obstacle { shape: Shape::Box { size }, is_wall: false },
    ));
    if let Some(hits) = kind.hits {
        brick.insert(Health(Gauge::full(hits)));
    }
    brick
}

fn smash(
    mut commands: Commands,
    mut smashes: MessageReader<Smash>,
    mut damage: MessageWriter<Damage>,
) {
    for &Smash(brick) in smashes.read() {
        commands.entity(brick).try_insert_if_new(Health(Gauge::full(1)));
        damage.write(Damage::to(brick, u32::MAX));
    }
}

fn pose(hits_left: u32) -> u8 {
    hits_left.saturating_sub(1).try_into().unwrap_or(u8::MAX)
}

fn show_hits_left(mut bricks: Query<(&Health, &mut Appearance), (With<Brick>, Changed<Health>)>) {
    for (health, mut appearance) in &mut bricks {
        appearance.pose = pose(health.value);
    }
}
