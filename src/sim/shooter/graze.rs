//! A bullet that touches the bow and not the core pays once, and keeps the chain alive.

use crate::sim::{
    player::Statuses,
    prelude::*,
    projectiles::{Projectiles, Side, Strike},
};

pub fn plugin(app: &mut App) {
    app.add_rules(Phase::React, graze);
}

fn graze(
    mut strikes: MessageReader<Strike>,
    mut projectiles: ResMut<Projectiles>,
    mut score: ResMut<Score>,
    mut report: ResMut<Report>,
    players: Query<&Statuses>,
    rules: Res<SortieRules>,
) {
    for strike in strikes.read().filter(|strike| strike.is(Side::Bullet, Group::Bow)) {
        let is_at_risk = players.get(strike.target.entity).is_ok_and(|it| !it.protect());
        if let Some(mut bullet) =
            projectiles.flying(strike).filter(|it| is_at_risk && !it.has_grazed)
        {
            bullet.has_grazed = true;
            score.totals.grazes += 1;
            score.add(rules.graze);
            score.refresh_chain();
            report.tell(Cue::Grazed, bullet.position.midpoint(strike.target.centre));
        }
    }
}
