//! A lesson: a formation that keeps still, and one thing to do a few times.

use super::{Remains, Siege};
use crate::sim::{
    boss::Thrown,
    breaker::brick::Brick,
    modes::{Finish, stage_is_on},
    prelude::*,
    shooter::flight::Flight,
};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Act, (drip, renew).run_if(stage_is_on))
        .add_rules(Phase::Judge, mark.run_if(stage_is_on))
        .add_rules(Phase::Show, show);
}

/// A shard drips this far above the ship, and at most this far to the side of it.
const DRIP: Vec2 = Vec2::new(110.0, 520.0);
/// What the last deed set off plays on for this long.
const AFTERMATH: Seconds = Seconds(2.0);
const CURTAIN: Seconds = Seconds(0.8);

#[derive(Resource)]
pub(super) struct Class {
    lesson: Lesson,
    done: Gauge,
    aftermath: Ticks,
}

impl Class {
    pub fn new(lesson: Lesson) -> Self {
        Self { done: Gauge { value: 0, most: lesson.goal.1 }, lesson, aftermath: AFTERMATH.ticks() }
    }
}

fn drip(
    mut throws: MessageWriter<Thrown>,
    mut dice: ResMut<Dice>,
    players: Query<&Position, With<Player>>,
    class: Res<Class>,
    clock: Res<Clock>,
    field: Res<Field>,
) {
    let Some((colour, every)) = class.lesson.drip else { return };
    for player in players.iter().filter(|_| clock.now.0.is_multiple_of(every.ticks().0)) {
        let position = field.nearest_inside(player.0 + DRIP.with_x(dice.spread(DRIP.x)), 40.0);
        throws.write(Thrown { colour, position, drift: 0.0 });
    }
}

fn renew(
    mut siege: ResMut<Siege>,
    (breakable, enemies): (Query<&Health, With<Brick>>, Query<(&Health, &Flight)>),
    class: Res<Class>,
) {
    let left = Remains::count(&breakable, &enemies);
    if matches!(*siege, Siege::Descending { to_clear } if to_clear.bricks > 0)
        && left.bricks + left.turrets == 0
        && !class.done.is_full()
    {
        *siege = Siege::Announced { left: Ticks::ZERO };
    }
}

fn mark(mut class: ResMut<Class>, mut finish: Finish) {
    if class.done.is_full() {
        if class.aftermath.count_down() {
            finish.clear(0, CURTAIN);
        }
        return;
    }
    let Lesson { goal: (cue, _), paid, .. } = class.lesson;
    let deeds =
        finish.report.so_far().iter().filter(|it| it.cue == cue && (it.points > 0 || !paid));
    class.done.add(deeds.count() as u32);
    if class.done.is_full() {
        finish.report.tell(Cue::LessonLearnt, Vec2::ZERO);
    }
}

fn show(mut scene: ResMut<Scene>, class: Res<Class>) {
    let figures = &mut scene.figures;
    (figures.progress, figures.banner, figures.danger_line) = (Some(class.done), false, None);
}
