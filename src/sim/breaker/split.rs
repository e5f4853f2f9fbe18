//! Balls that last only a while.

use super::{
    ball::{Ball, ball},
    serve::Service,
};
use crate::sim::{modes::stage_is_on, prelude::*};

pub fn plugin(app: &mut App) {
    app.add_message::<Split>().add_rules(Phase::Act, (split.run_if(stage_is_on), fade));
}

/// The most that a new ball strays from straight up, in radians.
const FAN: f32 = 1.0;
const WARNING: Seconds = Seconds(1.5);

#[derive(Message, Clone, Copy, Debug)]
pub struct Split {
    pub from: Vec2,
    pub count: u32,
    pub lasts: Seconds,
}

fn split(
    mut splits: MessageReader<Split>,
    mut objects: Objects,
    mut service: ResMut<Service>,
    mut dice: ResMut<Dice>,
    rules: Res<BallRules>,
    field: Res<Field>,
) {
    for &Split { from, count, lasts } in splits.read() {
        let from = field.nearest_inside(from, rules.radius + 1.0);
        for index in 0..count {
            let share = (index as f32 + dice.between(0.2, 0.8)) / count as f32;
            let velocity = Vec2::from_angle(FAN * (2.0 * share - 1.0)).perp() * rules.speed;
            if let Some(mut extra) = objects.take(Pool::Balls, ball(&rules, from, velocity, None)) {
                extra.insert(Ball { fades_in: Some(lasts.ticks()), came_from: from, ..default() });
                service.close();
            }
        }
    }
}

/// The last ball in play stays.
fn fade(
    mut balls: Query<(Entity, &mut Ball, &mut Appearance, &Position)>,
    mut objects: Objects,
    mut report: ResMut<Report>,
) {
    let mut has_keeper = balls.iter().any(|(_, ball, ..)| ball.fades_in.is_none());
    for (entity, mut ball, mut appearance, position) in &mut balls {
        let Some(left) = &mut ball.fades_in else { continue };
        if *left < WARNING.ticks() && has_keeper {
            appearance.mark = Mark::Blinking;
        }
        if !left.count_down() {
            continue;
        }
        if std::mem::replace(&mut has_keeper, true) {
            objects.remove(entity);
            report.tell(Cue::BallFaded, position.0);
        } else {
            (ball.fades_in, appearance.mark) = (None, Mark::Plain);
        }
    }
}
