//! The easing of menus: the focus glides, and a page rises and fades in.

use bevy::prelude::*;

use super::{Choice, Focus, Place, palette};
use crate::desktop::{Step, input::PressGuard};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (light_the_focus, enter).in_set(Step::Present));
}

const GLOW_RATE: f32 = 22.0;
/// The focus is dim while the menu still ignores Fire.
const GUARDED_GLOW: f32 = 0.4;
const ENTRY_LASTS: f32 = 0.22;
const ENTRY_RISE: f32 = 14.0;

#[derive(Component)]
struct Glow(f32);

/// The seconds since a page began to come in.
#[derive(Component, Default)]
pub struct Entering(f32);

fn light_the_focus(
    mut commands: Commands,
    mut choices: Query<(
        Entity,
        &Choice,
        &Place,
        Option<&mut Glow>,
        &mut BackgroundColor,
        &mut BorderColor,
    )>,
    focus: Res<Focus>,
    guard: Res<PressGuard>,
    time: Res<Time<Real>>,
) {
    for (entity, choice, &place, glow, mut background, mut border) in &mut choices {
        let mut lit =
            f32::from(place == focus.0) * if guard.awaits_rest() { GUARDED_GLOW } else { 1.0 };
        match glow {
            Some(mut glow) => {
                glow.0.smooth_nudge(&lit, GLOW_RATE, time.delta_secs());
                lit = if (glow.0 - lit).abs() < 0.02 { lit } else { glow.0 };
            }
            None => _ = commands.entity(entity).insert(Glow(lit)),
        }
        background
            .set_if_neq(palette::BUTTON.mix(&palette::CARD.mix(&choice.colour, 0.17), lit).into());
        border.set_if_neq(BorderColor::all(choice.colour.with_alpha(lit * lit)));
    }
}

fn enter(
    mut commands: Commands,
    mut pages: Query<(Entity, &mut Entering, &mut UiTransform)>,
    mut inks: Query<AnyOf<(&mut TextColor, &mut ImageNode)>>,
    children: Query<&Children>,
    time: Res<Time<Real>>,
) {
    for (page, mut entering, mut transform) in &mut pages {
        entering.0 += time.delta_secs().min(ENTRY_LASTS / 4.0);
        let arrived = EaseFunction::CubicOut.sample_clamped(entering.0 / ENTRY_LASTS);
        transform.translation = Val2::px(0.0, ENTRY_RISE * (1.0 - arrived));
        let mut parts = inks.iter_many_mut(children.iter_descendants(page));
        while let Some((text, image)) = parts.fetch_next() {
            text.into_iter().for_each(|mut text| text.set_alpha(arrived));
            image.into_iter().for_each(|mut image| image.color.set_alpha(arrived));
        }
        if entering.0 >= ENTRY_LASTS {
            commands.entity(page).remove::<Entering>();
        }
    }
}
