//! Makes the Scene: the things, and the tick's happenings. Each plugin adds its own figures.

use super::{objects::Born, prelude::*};
use crate::scene::{Happening, Thing};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scene>()
        .init_resource::<Report>()
        .add_rules(Phase::Begin, |mut report: ResMut<Report>| report.0.clear())
        .add_rules(Phase::Show, show_objects);
}

/// What has happened in this tick.
#[derive(Resource, Default)]
pub struct Report(Vec<Happening>);

impl Report {
    pub fn so_far(&self) -> &[Happening] {
        &self.0
    }

    pub fn tell(&mut self, cue: Cue, position: Vec2) -> &mut Happening {
        self.0.push_mut(Happening { cue, position, subject: None, points: 0 })
    }
}

impl Happening {
    pub fn about(&mut self, id: ThingId, appearance: &Appearance) -> &mut Self {
        self.subject = Some((id, appearance.look));
        self
    }

    pub fn worth(&mut self, points: u64) {
        self.points = points;
    }
}

fn show_objects(
    mut scene: ResMut<Scene>,
    clock: Res<Clock>,
    field: Res<Field>,
    report: Res<Report>,
    objects: Query<(&ThingId, &Tag, &Appearance, &Position, &Velocity, &Born, Option<&Health>)>,
) {
    scene.tick = clock.now;
    scene.field = field.size;
    scene.figures = default();
    scene.happenings.clone_from(&report.0);
    scene.things.clear();
    scene.things.extend(objects.iter().map(
        |(&id, &tag, appearance, position, velocity, born, health)| Thing {
            id,
            tag,
            look: appearance.look,
            layer: appearance.layer,
            pose: appearance.pose,
            mark: appearance.mark,
            size: appearance.size,
            position: position.0,
            velocity: velocity.0,
            angle: appearance.angle,
            health: health.map(|health| health.0),
            age: clock.now.since(born.0),
        },
    ));
    scene.things.sort_unstable_by_key(|thing| thing.id);
}
