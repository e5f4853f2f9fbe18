//! The best plain design: an entity for each, one unswept look into a grid that is built once, a
//! message for each hit, and the single-threaded executor.

use bevy::{
    ecs::schedule::SingleThreadedExecutor,
    math::bounding::{Aabb2d, BoundingVolume},
    prelude::*,
};
use prismfall::sim::modes::stress::Crowd;

use super::crowds::{Baseline, RADIUS, Start, meet, step};

const CELL: f32 = 32.0;

pub struct Plain(World, Schedule);

#[derive(Component)]
struct Position(Vec2);

#[derive(Component)]
struct Velocity(Vec2);

#[derive(Message)]
struct Hit(#[expect(dead_code, reason = "the rules that would read it are not timed")] [Entity; 2]);

#[derive(Resource)]
struct Grid {
    crowd: Crowd,
    field: Vec2,
    size: UVec2,
    cells: Vec<Vec<(Entity, Aabb2d)>>,
}

impl Grid {
    fn place(&self, point: Vec2) -> UVec2 {
        ((point + self.field / 2.0) / CELL).as_uvec2().min(self.size - 1)
    }
}

impl Baseline for Plain {
    fn new(&Start { crowd, field, ref movers, ref targets }: &Start) -> Self {
        let mut world = World::new();
        let size = (field / CELL).ceil().as_uvec2();
        let cells = vec![Vec::new(); size.element_product() as usize];
        let mut grid = Grid { crowd, field, size, cells };
        for &target in targets {
            let (entity, near) = (world.spawn_empty().id(), target.grow(Vec2::splat(RADIUS)));
            let (low, high) = (grid.place(near.min), grid.place(near.max));
            for (x, y) in (low.x..=high.x).flat_map(|x| (low.y..=high.y).map(move |y| (x, y))) {
                grid.cells[(y * size.x + x) as usize].push((entity, target));
            }
        }
        world.insert_resource(grid);
        world.init_resource::<Messages<Hit>>();
        world.spawn_batch(movers.iter().map(|&(at, velocity)| (Position(at), Velocity(velocity))));
        let mut schedule = Schedule::default();
        schedule.set_executor(SingleThreadedExecutor::new()).add_systems(fly);
        Self(world, schedule)
    }

    fn tick(&mut self) {
        self.0.resource_mut::<Messages<Hit>>().update();
        self.1.run(&mut self.0);
    }

    fn places(&mut self) -> Vec<Vec2> {
        self.0.query::<&Position>().iter(&self.0).map(|position| position.0).collect()
    }
}

fn fly(
    mut movers: Query<(Entity, &mut Position, &mut Velocity)>,
    mut hits: MessageWriter<Hit>,
    grid: Res<Grid>,
) {
    movers.iter_mut().for_each(|(mover, position, velocity)| {
        let (Position(position), Velocity(velocity)) =
            (position.into_inner(), velocity.into_inner());
        step(position, velocity, grid.field);
        let UVec2 { x, y } = grid.place(*position);
        for (target, area) in &grid.cells[(y * grid.size.x + x) as usize] {
            if meet(grid.crowd, *position, velocity, area) {
                hits.write(Hit([mover, *target]));
            }
        }
    });
}
