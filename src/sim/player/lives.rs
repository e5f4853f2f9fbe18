//! Lives, and the loss of the run.

use serde::{Deserialize, Serialize};

use crate::{
    content::Setup,
    sim::{modes::Verdict, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    if let Some(lives) = app.world().resource::<PlayerRules>().lives {
        // Two players draw on one stock.
        let seats = app.world().resource::<Setup>().seats().len() as u32;

        app.insert_resource(Lives(Gauge {
            value: (lives.start * seats).min(lives.most),
            most: lives.most,
        }))
        .add_rules(Phase::Give, gain_lives)
        .add_rules(Phase::Judge, lose_lives)
        .add_rules(Phase::Show, show);
    }
    app.add_rules(Phase::Pay, settle_death);
}

#[derive(Resource, Clone, Copy, Debug, Deref, DerefMut, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
pub struct Lives(pub Gauge);

/// Takes a life. It holds the place where that happened.
#[derive(Message, Clone, Copy, Debug)]
pub struct LifeLost(pub Vec2);

fn gain_lives(mut grants: MessageReader<Grant>, mut lives: ResMut<Lives>) {
    lives.add(grants.read().filter(|grant| grant.effect == Effect::Life).count() as u32);
}

fn settle_death(
    mut deaths: MessageReader<Died>,
    mut objects: Objects,
    mut lost_lives: MessageWriter<LifeLost>,
    mut verdict: ResMut<Verdict>,
    mut report: ResMut<Report>,
    mut players: Query<(&mut Health, &ThingId, &Appearance), With<Player>>,
    rules: Res<PlayerRules>,
    setup: Res<Setup>,
) {
    for death in deaths.read() {
        let Ok((mut health, &id, appearance)) = players.get_mut(death.entity) else { continue };
        report.tell(Cue::PlayerDestroyed, death.position).about(id, appearance);
        if rules.lives.is_some() || setup.practice {
            health.value = rules.health.map_or(1, |health| health.start);
            lost_lives.write(LifeLost(death.position));
        } else {
            objects.switch(death.entity, false);
            if players.iter().all(|(health, ..)| health.value == 0) {
                verdict.lose();
            }
        }
    }
}

fn lose_lives(
    mut losses: MessageReader<LifeLost>,
    mut lives: ResMut<Lives>,
    mut verdict: ResMut<Verdict>,
    mut report: ResMut<Report>,
    setup: Res<Setup>,
) {
    for loss in losses.read() {
        report.tell(Cue::LifeLost, loss.0);
        if !setup.practice {
            lives.value = lives.value.saturating_sub(1);
        }
    }
    if lives.value == 0 {
        verdict.lose();
    }
}

fn show(mut scene: ResMut<Scene>, lives: Res<Lives>) {
    scene.figures.lives = Some(lives.value);
}
