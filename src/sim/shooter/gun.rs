//! The player's gun, and what its shots do.

use crate::{
    scene::Power,
    sim::{
        Button,
        collision::{Placed, Touchables},
        input::Controls,
        player::Statuses,
        prelude::*,
        projectiles::{Launcher, Projectiles, Side, Strike, absorb},
    },
};

pub fn plugin(app: &mut App) {
    let gun = Gun::new(app.world().resource());
    app.insert_resource(gun)
        .add_rules(Phase::Act, fire)
        // Armour first, so a shot that touches a plate and its wearer stops at the plate.
        .add_rules(Phase::React, (absorb(Side::Shot, Group::Armour, Cue::ShotBlocked), hit_enemies))
        .add_rules(Phase::Give, take_grants)
        .add_rules(Phase::Pay, forfeit_gains)
        .add_rules(Phase::Show, show);
}

#[derive(Resource, Clone, Copy, Debug, Reflect)]
#[reflect(Resource)]
pub struct Gun {
    pub barrels: u32,
    pub damage: u32,
    pub every: Seconds,
    /// In seconds rather than ticks, so that a rate between two whole ticks is kept on average.
    pub cooldown: Seconds,
}

impl Gun {
    fn new(rules: &GunRules) -> Self {
        Self {
            barrels: rules.barrels,
            damage: rules.damage,
            every: rules.every,
            cooldown: Seconds(0.0),
        }
    }
}

fn fire(
    mut gun: ResMut<Gun>,
    mut launcher: Launcher,
    mut report: ResMut<Report>,
    ship: Single<(&Player, &Statuses, &Position, &Appearance)>,
    appearances: Query<&Appearance>,
    touchables: Res<Touchables>,
    controls: Res<Controls>,
    rules: Res<GunRules>,
    player_rules: Res<PlayerRules>,
) {
    let (player, statuses, position, appearance) = *ship;
    let muzzle = position.0 + Vec2::Y * appearance.size.y / 2.0;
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
        || controls.held(Button::Fire) || (controls.held(Button::Autofire) && is_lined_up());
    let is_tapped = controls.pressed(Button::Fire);
    let is_armed = player.in_control && rules.needs.is_none_or(|status| statuses.has(status));
    if !is_armed || !(is_tapped || (is_ready && is_wanted())) {
        gun.cooldown.0 = gun.cooldown.0.max(0.0);
        return;
    }

    gun.cooldown.0 = gun.every.0 + if is_tapped { 0.0 } else { gun.cooldown.0.max(-TICK / 2.0) };
    for barrel in 0..gun.barrels {
        let from = muzzle + Vec2::X * (barrel as f32 * rules.barrel_gap - span / 2.0);
        launcher.launch(Side::Shot, &rules.shot, from, Vec2::Y, gun.damage);
    }
    report.tell(Cue::ShotFired, muzzle);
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

fn hit_enemies(
    mut strikes: MessageReader<Strike>,
    mut projectiles: ResMut<Projectiles>,
    mut damage: MessageWriter<Damage>,
    mut score: ResMut<Score>,
    rules: Res<GunRules>,
) {
    for strike in strikes.read().filter(|strike| strike.is(Side::Shot, Group::Enemy)) {
        if let Some(shot) = projectiles.spend(strike) {
            damage.write(Damage::to(strike.target.entity, shot.damage));
            score.add(rules.hit_points);
        }
    }
}

fn take_grants(mut grants: MessageReader<Grant>, mut gun: ResMut<Gun>, rules: Res<GunRules>) {
    for grant in grants.read() {
        match grant.effect {
            Effect::Power { .. } if gun.barrels < rules.most_barrels => gun.barrels += 1,
            Effect::Power { damage } => gun.damage = gun.damage.saturating_add(damage),
            Effect::Rapid(sooner) => gun.every.0 = (gun.every.0 - sooner.0).max(rules.fastest.0),
            _ => {}
        }
    }
}

fn forfeit_gains(mut deaths: MessageReader<Died>, mut gun: ResMut<Gun>, rules: Res<GunRules>) {
    for _ in deaths.read().filter(|death| death.tag == Tag::Player) {
        *gun = Gun { barrels: gun.barrels.min(rules.kept_barrels), ..Gun::new(&rules) };
    }
}

fn show(mut scene: ResMut<Scene>, gun: Res<Gun>, rules: Res<GunRules>) {
    let barrels = Gauge { value: gun.barrels, most: rules.most_barrels };
    let can_grow = rules.most_barrels > rules.barrels;
    scene.figures.power = can_grow.then_some(Power { barrels, damage: gun.damage });
}
