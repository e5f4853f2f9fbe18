//! The player's timed effects, and the shield that shows one of them.

use crate::{content::Status, sim::prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_rules(Phase::Setup, attach_shield)
        .add_rules(Phase::Begin, wear_off)
        .add_rules(Phase::Give, take_grants)
        .add_rules(Phase::Judge, (switch_shield, blink))
        .add_rules(Phase::Show, show);
}

#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
pub struct Statuses {
    /// The ticks left of each `Status`.
    left: [Gauge; Status::COUNT],
    safety: Seconds,
}

impl Statuses {
    pub(super) fn new(safety: Seconds) -> Self {
        Self { left: default(), safety }
    }

    pub fn start(&mut self, status: Status, lasts: Seconds) {
        // Shields come in many lengths, and a short one must not end a long one.
        if status != Status::Shield || lasts.ticks() >= self.left(status) {
            self.left[status as usize] = Gauge::full(lasts.ticks().0);
        }
    }

    pub fn end_all(&mut self) {
        self.left = default();
    }

    pub fn left(&self, status: Status) -> Ticks {
        Ticks(self.left[status as usize].value)
    }

    pub fn has(&self, status: Status) -> bool {
        self.left(status) > Ticks::ZERO
    }

    pub fn protect(&self) -> bool {
        self.has(Status::Shield) || self.has(Status::Safety)
    }

    pub fn begin_safety(&mut self) {
        self.start(Status::Safety, self.safety);
    }

    /// The factor on the player's movement and fire.
    pub fn pace(&self, rules: &SpeedRules) -> f32 {
        let factor =
            |status, factor: Option<f32>| factor.filter(|_| self.has(status)).unwrap_or(1.0);
        factor(Status::Boost, rules.boost) * factor(Status::Drag, rules.drag)
    }
}

#[derive(Component)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Component))]
struct Shield;

fn attach_shield(
    mut objects: Objects,
    rules: Res<PlayerRules>,
    players: Query<(Entity, &Position), With<Player>>,
) {
    let Some(ShieldRules { look, size, offset, .. }) = rules.shield else { return };
    for (player, position) in &players {
        let appearance = Appearance::new(look, Layer::Pickups, Vec2::splat(size));
        let parts = (Shield, object(Tag::Shield, appearance, position.0 + offset, Vec2::ZERO));
        objects.attach(player, offset, (parts, Disabled));
    }
}

fn wear_off(mut players: Query<&mut Statuses>) {
    for mut statuses in &mut players {
        statuses.left.iter_mut().for_each(|left| left.value = left.value.saturating_sub(1));
    }
}

fn take_grants(mut grants: MessageReader<Grant>, mut players: Query<&mut Statuses>) {
    for grant in grants.read() {
        let Ok(mut statuses) = players.get_mut(grant.player) else { continue };
        match grant.effect {
            Effect::Renew(status, lasts) => statuses.start(status, lasts),
            Effect::Start(status, lasts) if !statuses.has(status) => statuses.start(status, lasts),
            Effect::Prolong(extra) => {
                let is_momentary =
                    |place| [Status::Frozen, Status::Safety].iter().any(|&it| it as usize == place);
                for (_, left) in statuses
                    .left
                    .iter_mut()
                    .enumerate()
                    .filter(|(place, left)| left.value > 0 && !is_momentary(*place))
                {
                    left.value += extra.ticks().0;
                    left.most = left.most.max(left.value);
                }
            }
            Effect::Cancel => statuses.end_all(),
            _ => {}
        }
    }
}

fn switch_shield(
    mut objects: Objects,
    rules: Res<PlayerRules>,
    players: Query<(&Statuses, &Position), Without<Shield>>,
    mut shields: Query<
        (Entity, &ChildOf, &mut Appearance, &mut Position, Has<Disabled>),
        With<Shield>,
    >,
) {
    let Some(rules) = rules.shield else { return };
    for (entity, child_of, mut appearance, mut position, is_off) in &mut shields {
        let Ok((statuses, player_position)) = players.get(child_of.parent()) else { continue };
        let left = statuses.left(Status::Shield);
        appearance.mark = if left <= rules.warning.ticks() { Mark::Blinking } else { Mark::Plain };
        if is_off == (left > Ticks::ZERO) {
            // It has not followed the player while it was off.
            position.0 = player_position.0 + rules.offset;
            objects.switch(entity, is_off);
        }
    }
}

fn blink(rules: Res<PlayerRules>, mut players: Query<(&Statuses, &mut Appearance)>) {
    for (statuses, mut appearance) in players.iter_mut().filter(|_| rules.safety.0 > 0.0) {
        appearance.mark = if statuses.has(Status::Safety) { Mark::Blinking } else { Mark::Plain };
    }
}

fn show(mut scene: ResMut<Scene>, players: Query<(&Player, &Statuses)>) {
    for (player, statuses) in &players {
        scene.figures.pilot_mut(player.seat).statuses = statuses.left;
    }
}
