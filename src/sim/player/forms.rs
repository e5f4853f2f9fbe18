//! The choice between a round and a square player.

use crate::sim::{Button, input::Controls, prelude::*};

pub(super) fn plugin(app: &mut App) {
    if app.world().resource::<PlayerRules>().forms.is_some() {
        app.add_rules(Phase::Act, change_form);
    }
}

fn change_form(
    controls: Res<Controls>,
    rules: Res<PlayerRules>,
    player: Single<(&Player, &mut Appearance, &mut Colliders)>,
) {
    let Some(forms) = rules.forms else { return };
    let (player, mut appearance, mut colliders) = player.into_inner();
    for (button, (look, shape)) in
        [(Button::RoundForm, forms.round), (Button::SquareForm, forms.square)]
    {
        if let Some(core) =
            colliders.of_mut(Group::Core).filter(|_| controls.of(player.seat).pressed(button))
        {
            core.shape = shape;
            appearance.look = look;
        }
    }
}
