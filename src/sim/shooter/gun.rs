//! The player's gun.

use super::shots;
use crate::{
    scene::Power,
    sim::{
        Button,
        collision::{Placed, Touchables},
        input::Controls,
        player::{Kits, Statuses},
        prelude::*,
        projectiles::{Launcher, Side},
    },
};

pub fn plugin(app: &mut App) {
    app.add_rules(Phase::Setup, fit)
        .add_rules(Phase::Act, fire)
        .add_plugins(shots::plugin)
        .add_rules(Phase::Give, take_grants)
        .add_rules(Phase::Pay, forfeit_gains)
        .add_rules(Phase::Pack, pack)
        .add_rules(Phase::Show, show);
}

const FOCUSED_FAN: f32 = 1.0 / 3.0;

#[derive(Component, Clone, Copy, Debug)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Gun {
    pub barrels: u32,
    pub damage: u32,
    pub every: Seconds,
    /// In seconds rather than ticks, so that a rate between two whole ticks is kept on average.
    pub cooldown: Seconds,
}

impl Gun {
    fn new(rules: &GunRules, barrels: u32) -> Self {
        let barrels = barrels.min(rules.most_barrels).max(rules.barrels);
        Self { barrels, damage: rules.damage, every: rules.every, cooldown: Seconds(0.0) }
    }
}

/// Shots side by side, `gap` px and `fan` degrees apart.
pub struct Salvo {
    pub count: u32,
    pub gap: f32,
    pub fan: f32,
    pub damage: u32,
}

impl Salvo {
    pub fn fire(self, launcher: &mut Launcher, rules: &GunRules, muzzle: Vec2) {
        for place in (0..self.count).map(|it| it as f32 - (self.count - 1) as f32 / 2.0) {
            // Adding zero turns -0.0, which has other bits and so another hash, into 0.0.
            let heading = Vec2::from_angle((place * self.fan).to_radians() + 0.0).yx();
            let from = muzzle + Vec2::X * place * self.gap;
            if let Some(mut shot) =
                launcher.launch(Side::Shot, &rules.shot, from, heading, self.damage)
            {
                shot.pierces = rules.pierces;
            }
        }
    }
}

fn fit(
    mut commands: Commands,
    players: Query<(Entity, &Player)>,
    rules: Res<GunRules>,
    kits: Res<Kits>,
) {
    for (entity, player) in &players {
        commands
            .entity(entity)
            .insert(Gun::new(&rules, rules.barrels.saturating_add(kits.of(player).power)));
    }
}

fn fire(
    mut ships: Query<(&mut Gun, &Player, &Statuses, &Position, &Appearance)>,
    mut launcher: Launcher,
    mut report: ResMut<Report>,
    appearances: Query<&Appearance>,
    touchables: Res<Touchables>,
    controls: Res<Controls>,
    rules: Res<GunRules>,
    player_rules: Res<PlayerRules>,
) {
    for (mut gun, player, statuses, position, appearance) in &mut ships {
        let (hand, muzzle) =
            (controls.of(player.seat), position.0 + Vec2::Y * appearance.size.y / 2.0);
        let span = rules.barrel_gap * gun.barrels.saturating_sub(1) as f32;
        gun.cooldown.0 -= TICK * statuses.pace(&player_rules.speed);
        let is_ready = gun.cooldown.0 < TICK / 2.0;
        let is_lined_up = || {
            let stops_shots = |placed: &&Placed| match placed.group {
                Group::Enemy | Group::Armour => true,
                Group::Shard => {
                    appearances.get(placed.entity).is_ok_and(|it| it.mark == Mark::Turnable)
                }
                _ => false,
            };
            let ahead = touchables.all().iter().filter(stops_shots);
            first_in_line(ahead, muzzle, span / 2.0 + rules.shot.radius) == Some(Group::Enemy)
        };
        let is_wanted =
            || hand.held(Button::Fire) || (hand.held(Button::Autofire) && is_lined_up());
        let is_tapped = hand.pressed(Button::Fire) && !rules.steady;
        let is_armed = player.in_control && rules.needs.is_none_or(|status| statuses.has(status));
        if !is_armed || !(is_tapped || (is_ready && is_wanted())) {
            gun.cooldown.0 = gun.cooldown.0.max(0.0);
            continue;
        }
        gun.cooldown.0 =
            gun.every.0 + if is_tapped { 0.0 } else { gun.cooldown.0.max(-TICK / 2.0) };
        let fan = rules.fan * if hand.held(Button::Focus) { FOCUSED_FAN } else { 1.0 };
        let salvo = Salvo { count: gun.barrels, gap: rules.barrel_gap, fan, damage: gun.damage };
        salvo.fire(&mut launcher, &rules, muzzle);
        report.tell(Cue::ShotFired, muzzle);
    }
}

fn first_in_line<'a>(
    colliders: impl Iterator<Item = &'a Placed>,
    muzzle: Vec2,
    half_width: f32,
) -> Option<Group> {
    let underside = |placed: &Placed| placed.centre.y - placed.shape.half_size().y;
    colliders
        .filter(|placed| placed.centre.y > muzzle.y)
        .filter(|placed| {
            (placed.centre.x - muzzle.x).abs() < placed.shape.half_size().x + half_width
        })
        .min_by(|a, b| underside(a).total_cmp(&underside(b)))
        .map(|placed| placed.group)
}

fn take_grants(mut grants: MessageReader<Grant>, mut guns: Query<&mut Gun>, rules: Res<GunRules>) {
    for grant in grants.read() {
        let Ok(mut gun) = guns.get_mut(grant.player) else { continue };
        match grant.effect {
            Effect::Power { .. } if gun.barrels < rules.most_barrels => gun.barrels += 1,
            Effect::Power { damage } => gun.damage = gun.damage.saturating_add(damage),
            Effect::Rapid(sooner) => gun.every.0 = (gun.every.0 - sooner.0).max(rules.fastest.0),
            _ => {}
        }
    }
}

fn forfeit_gains(mut deaths: MessageReader<Died>, mut guns: Query<&mut Gun>, rules: Res<GunRules>) {
    for death in deaths.read() {
        if let Ok(mut gun) = guns.get_mut(death.entity) {
            let kept = gun.barrels.saturating_sub(rules.lost_barrels).min(rules.kept_barrels);
            *gun = Gun::new(&rules, kept);
        }
    }
}

fn pack(
    mut kits: ResMut<Kits>,
    guns: Query<(&Player, &Gun), Allow<Disabled>>,
    rules: Res<GunRules>,
) {
    for (player, gun) in &guns {
        kits.of_mut(player).power = gun.barrels.saturating_sub(rules.barrels);
    }
}

fn show(
    mut scene: ResMut<Scene>,
    guns: Query<(&Player, &Gun), Allow<Disabled>>,
    rules: Res<GunRules>,
) {
    for (player, gun) in guns.iter().filter(|_| rules.most_barrels > rules.barrels) {
        let level = |barrels: u32| 1 + barrels.saturating_sub(rules.barrels);
        let barrels = Gauge { value: level(gun.barrels), most: level(rules.most_barrels) };
        scene.figures.pilot_mut(player.seat).power = Some(Power { barrels, damage: gun.damage });
    }
}
