//! The choice between a round and a square player.

use crate::sim::{Button, input::Controls, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Act, change_form);
}

fn change_form(
    controls: Res<Controls>,
    rules: Res<PlayerRules>,
    player: Single<(&mut Appearance, &mut Colliders), With<Player>>,
) {
    let Some(forms) = rules.forms else { return };
    let (mut appearance, mut colliders) = player.into_inner();
    for (button, (look, shape)) in
        [(Button::RoundForm, forms.round), (Button::SquareForm, forms.square)]
    {
        if let Some(core) = colliders.of_mut(Group::Core).filter(|_| controls.pressed(button)) {
            core.shape = shape;
            appearance.look = look;
        }
    }
}
