//! The count before play goes on for a player who steers with the mouse. Meanwhile the pointer is
//! put back on the ship.

use std::time::Duration;

use bevy::prelude::*;

use super::{Screen, Screens, jump};
use crate::desktop::{Step, layout::Layout, theme::*};

pub(super) fn plugin(app: &mut App) {
    let is_counting = |screens: Res<Screens>| screens.current() == Screen::Countdown;
    app.add_systems(Update, count.run_if(is_counting).before(Step::Decide));
}

const COUNTS: u32 = 3;
const ONE_COUNT: Duration = Duration::from_millis(450);

/// The time that is left.
#[derive(Resource)]
struct Countdown(Duration);

impl Countdown {
    fn number(&self) -> u32 {
        self.0.div_duration_f32(ONE_COUNT).ceil() as u32
    }
}

pub fn begin(world: &mut World) {
    world.insert_resource(Countdown(COUNTS * ONE_COUNT));
    jump(world, Screen::Countdown);
}

fn count(world: &mut World) {
    let passed = world.resource::<Time<Real>>().delta().min(ONE_COUNT);
    let mut countdown = world.resource_mut::<Countdown>();
    let before = countdown.number();
    countdown.0 = countdown.0.saturating_sub(passed);
    match countdown.number() {
        0 => jump(world, Screen::Playing),
        number if number != before => world.resource_mut::<Screens>().set_changed(),
        _ => {}
    }
}

pub fn page(world: &World) -> Element {
    let (layout, number) = (world.resource::<Layout>(), world.resource::<Countdown>().number());
    // No card is behind it, because the player must find the ball before the count ends.
    let digit = figure(number.to_string(), 96.0).with(TextShadow::default());
    column(0.0).at(layout.in_units(layout.field_at_rest)).centred().child(digit)
}
