//! Which of the connected devices are pads that someone plays with, and the d-pads of retro pads.

use bevy::prelude::*;

/// A stick that is tilted this far is being used, whatever its dead zone.
pub const FIRM_TILT: f32 = 0.6;

/// The pads in use, in the order that they were first used. Pedals and throttles are reported as
/// pads too, with a stick that rests at one end, so a device that nobody has touched is left out.
#[derive(Resource, Default, Deref)]
pub struct PadsInUse(Vec<Entity>);

pub(super) fn find_pads_in_use(mut in_use: ResMut<PadsInUse>, pads: Query<(Entity, &Gamepad)>) {
    in_use.0.retain(|&pad| pads.contains(pad));
    for (entity, pad) in &pads {
        // Bevy reads an axis as exactly 0 until it has moved.
        let passes_the_middle = (f32::EPSILON..FIRM_TILT).contains(&pad.left_stick().length());
        if (passes_the_middle || pad.get_just_pressed().next().is_some())
            && !in_use.contains(&entity)
        {
            in_use.0.push(entity);
        }
    }
}

/// A d-pad that is two axes reaches Bevy as the buttons Right and Up alone, each of which rests at
/// half its travel. These are each such button, and what its low end and its high end stand for.
const AXES: [(GamepadButton, [GamepadButton; 2]); 2] = {
    use GamepadButton::*;
    [(DPadRight, [DPadLeft, DPadRight]), (DPadUp, [DPadUp, DPadDown])]
};

/// Which of [`AXES`] have been seen at rest.
#[derive(Component, Default)]
pub(super) struct AxisDpad([bool; 2]);

pub(super) fn read_axis_dpads(mut pads: Query<(&mut Gamepad, &mut AxisDpad)>) {
    for (mut pad, mut axes) in &mut pads {
        for ((axis, ends), is_axis) in AXES.into_iter().zip(&mut axes.0) {
            let travel = pad.get(axis).unwrap_or_default();
            // A pad that senses pressure passes through the middle too, but has all four buttons.
            let has_all = ends.iter().any(|&end| end != axis && pad.get(end) > Some(0.0));
            *is_axis = (*is_axis || (travel - 0.5).abs() < 0.01) && !has_all;
            if !*is_axis {
                continue;
            }
            for (button, is_down) in ends.into_iter().zip([travel < 0.25, travel > 0.75]) {
                match is_down {
                    true => pad.digital_mut().press(button),
                    false => pad.digital_mut().reset(button),
                }
            }
        }
    }
}
