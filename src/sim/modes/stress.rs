//! Crowded scenes for measuring the game's own systems.

use clap::ValueEnum;

use crate::{
    content::{Colour, ContentError, Look, Mode, Seed, Setup},
    sim::{
        Match,
        breaker::{ball::ball, brick::spawn_brick},
        prelude::*,
        projectiles::{Launcher, Projectiles, Side, Strike},
        shards::loose::loose_shard,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Crowd {
    /// Balls among 1,000 unbreakable bricks
    Balls,
    /// Bullets that fly through 200 targets
    Bullets,
    /// Rigid shards among 200 unbreakable bricks
    Bodies,
}

const SPEEDS: Span = Span(300.0, 900.0);

impl Crowd {
    pub fn name(self) -> &'static str {
        ["balls", "bullets", "bodies"][self as usize]
    }

    /// The most that the scene has room for.
    pub fn limit(self) -> u32 {
        match self {
            Self::Balls => 1_000_000,
            Self::Bullets => 2_000_000,
            Self::Bodies => 10_000,
        }
    }

    pub fn build(self, count: u32) -> Result<Match, ContentError> {
        let mut rules = Rules::load(&format!("stress-{}", self.name()))?;
        rules.pools.values_mut().for_each(|capacity| *capacity = count as usize);
        Ok(Match::with(Setup::new(Mode::Fusion, Seed(1)), &rules, |app| {
            let lattice = if self == Self::Balls { UVec2::new(40, 25) } else { UVec2::new(20, 10) };
            app.insert_resource(Layout { count, lattice }).add_rules(Phase::Setup, lay_bricks);
            match self {
                Self::Balls => app.add_rules(Phase::Setup, scatter_balls),
                Self::Bodies => app.add_rules(Phase::Setup, scatter_bodies),
                Self::Bullets => {
                    app.add_rules(Phase::Setup, scatter_bullets).add_rules(Phase::React, turn_back)
                }
            };
        }))
    }
}

#[derive(Resource)]
struct Layout {
    count: u32,
    lattice: UVec2,
}

impl Layout {
    /// A place in the lanes between the rows of bricks, and a velocity.
    fn start(&self, dice: &mut Dice, field: &Field) -> (Vec2, Vec2) {
        let pitch = field.size.y / self.lattice.y as f32;
        let lane = field.floor() + pitch * (1 + dice.roll(self.lattice.y - 1)) as f32;
        let position =
            Vec2::new(dice.spread(field.size.x / 2.0 - pitch), lane + dice.spread(pitch / 4.0));
        (position, dice.direction() * dice.within(SPEEDS))
    }
}

fn lay_bricks(
    mut objects: Objects,
    layout: Res<Layout>,
    rules: Res<BrickRules>,
    field: Res<Field>,
) {
    let Some(kind) = rules.legend.values().next() else { return };
    let UVec2 { x: columns, y: rows } = layout.lattice;
    for cell in (0..columns * rows).map(|index| UVec2::new(index % columns, index / columns)) {
        let position = ((cell.as_vec2() + 0.5) / layout.lattice.as_vec2() - 0.5) * field.size;
        spawn_brick(&mut objects, kind, rules.size, position);
    }
}

fn scatter_balls(
    mut objects: Objects,
    mut dice: ResMut<Dice>,
    layout: Res<Layout>,
    rules: Res<BallRules>,
    field: Res<Field>,
) {
    for _ in 0..layout.count {
        let (position, velocity) = layout.start(&mut dice, &field);
        objects.take(Pool::Balls, ball(&rules, position, velocity, None));
    }
}

fn scatter_bodies(
    mut objects: Objects,
    mut dice: ResMut<Dice>,
    layout: Res<Layout>,
    rules: Res<LooseShardRules>,
    field: Res<Field>,
) {
    for (_, colour) in (0..layout.count).zip(Colour::CYCLE.into_iter().cycle()) {
        let (position, velocity) = layout.start(&mut dice, &field);
        if let Some(mut shard) =
            objects.take(Pool::Shards, loose_shard(&rules, colour, position, 0.0))
        {
            shard.insert(Velocity(velocity));
        }
    }
}

fn scatter_bullets(
    mut launcher: Launcher,
    mut dice: ResMut<Dice>,
    layout: Res<Layout>,
    field: Res<Field>,
) {
    let kind = ProjectileKind {
        look: Look::named("bullet-round"),
        size: Vec2::splat(6.0),
        radius: 3.0,
        speed: 1.0,
    };
    for _ in 0..layout.count {
        let (position, velocity) = layout.start(&mut dice, &field);
        launcher.launch(Side::Bullet, &kind, position, velocity, 1);
    }
}

/// Keeps the bullets in the field, so that their number stays the same.
fn turn_back(
    mut strikes: MessageReader<Strike>,
    mut projectiles: ResMut<Projectiles>,
    field: Res<Field>,
) {
    for strike in strikes.read().filter(|strike| strike.is(Side::Bullet, Group::Wall)) {
        projectiles.turn_back(strike, field.rect());
    }
}
