//! A bomb shields the ship, hurts every enemy, and turns bullets into score.

use crate::{
    content::Status,
    sim::{
        Button,
        barrage::Wiper,
        input::Controls,
        player::{Kits, Statuses},
        prelude::*,
    },
};

pub fn plugin(app: &mut App) {
    app.add_rules(Phase::Setup, fit)
        .add_rules(Phase::Act, (set_off, spread))
        .add_rules(Phase::Pay, restock)
        .add_rules(Phase::Pack, pack)
        .add_rules(Phase::Show, show);
}

#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
struct Bombs {
    stock: u32,
    /// The centre of the one that is going off, and its age.
    ring: Option<(Vec2, Ticks)>,
}

fn fit(
    mut commands: Commands,
    players: Query<(Entity, &Player)>,
    rules: Res<BombRules>,
    kits: Res<Kits>,
) {
    for (entity, player) in &players {
        let stock = kits.of(player).bombs.unwrap_or(rules.start);
        commands.entity(entity).insert(Bombs { stock, ring: None });
    }
}

fn set_off(
    mut ships: Query<(&mut Bombs, &mut Statuses, &Player, &Position)>,
    mut damage: MessageWriter<Damage>,
    mut report: ResMut<Report>,
    enemies: Query<(Entity, &Position), (With<Bounty>, With<Health>)>,
    controls: Res<Controls>,
    rules: Res<BombRules>,
    field: Res<Field>,
) {
    for (mut bombs, mut statuses, player, position) in &mut ships {
        let is_ready = player.in_control && bombs.stock > 0 && bombs.ring.is_none();
        if is_ready && controls.of(player.seat).pressed(Button::Second) {
            *bombs = Bombs { stock: bombs.stock - 1, ring: Some((position.0, Ticks::ZERO)) };
            statuses.start(Status::Shield, rules.shield);
            let in_view = enemies.iter().filter(|(_, place)| field.rect().contains(place.0));
            damage.write_batch(in_view.map(|(enemy, _)| Damage::to(enemy, rules.damage)));
            report.tell(Cue::Bombed, position.0);
        }
    }
}

fn spread(mut ships: Query<&mut Bombs>, mut wiper: Wiper, rules: Res<BombRules>) {
    for mut bombs in &mut ships {
        if let Some((centre, age)) = &mut bombs.ring {
            age.count_up();
            wiper.wipe(*centre, rules.speed * age.seconds());
        }
        bombs.ring.take_if(|(_, age)| *age >= rules.lasts.ticks());
    }
}

fn restock(
    mut grants: MessageReader<Grant>,
    mut deaths: MessageReader<Died>,
    mut ships: Query<&mut Bombs>,
    rules: Res<BombRules>,
) {
    for grant in grants.read().filter(|grant| grant.effect == Effect::Bomb) {
        if let Ok(mut bombs) = ships.get_mut(grant.player) {
            bombs.stock = (bombs.stock + 1).min(rules.most);
        }
    }
    for death in deaths.read() {
        if let Ok(mut bombs) = ships.get_mut(death.entity) {
            bombs.stock = bombs.stock.max(rules.start);
        }
    }
}

fn pack(mut kits: ResMut<Kits>, ships: Query<(&Player, &Bombs), Allow<Disabled>>) {
    for (player, bombs) in &ships {
        kits.of_mut(player).bombs = Some(bombs.stock);
    }
}

fn show(mut scene: ResMut<Scene>, ships: Query<(&Player, &Bombs), Allow<Disabled>>) {
    for (player, bombs) in &ships {
        scene.figures.pilot_mut(player.seat).bombs = Some(bombs.stock);
    }
}
