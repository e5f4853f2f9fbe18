//! Which plugins a Match has, and how its stages are laid out, won and lost.

pub mod campaign;
pub mod siege;
pub mod stress;
mod verdict;
mod wall;
mod waves;

pub use verdict::Verdict;

use super::{
    bodies,
    boss::{self, Summoned},
    breaker::{ball, brick, crossfire, paddle},
    collision::{self, ContactTable},
    field, health,
    input::Controls,
    items, objects,
    player::{self, LifeLost},
    pools::Pools,
    prelude::*,
    projectiles, report, score,
    shards::{self, loose, rack},
    shooter::{enemy, gun, wreck},
};
use crate::content::Setup;

/// Within a phase, rules run in the order of this list.
pub(super) fn assemble(app: &mut App, setup: Setup, rules: &Rules) {
    app.insert_resource(setup)
        .insert_resource(setup.stage)
        .insert_resource(Dice::new(setup.seed))
        .insert_resource(rules.field)
        .insert_resource(rules.scoring)
        .insert_resource(rules.pressure(setup.rule_set))
        .insert_resource(Pools::new(&rules.pools))
        .insert_resource(ContactTable(rules.contacts.clone()))
        .init_resource::<Controls>()
        .add_message::<Grant>()
        .add_message::<LifeLost>()
        .add_message::<Summoned>()
        .add_plugins((
            objects::plugin,
            report::plugin,
            field::plugin,
            collision::plugin,
            projectiles::plugin,
            health::plugin,
            score::plugin,
        ));

    let has_bodies = rules.loose_shards.is_some()
        || rules.wrecks.is_some()
        || rules.items.as_ref().is_some_and(|items| items.body.is_some());
    if has_bodies {
        app.add_plugins(bodies::plugin);
    }
    add_part(app, &rules.player, player::plugin);
    add_part(app, &rules.ball, ball::plugin);
    add_part(app, &rules.paddle, paddle::plugin);
    add_part(app, &rules.bricks, brick::plugin);
    add_part(app, &rules.shards, shards::plugin);
    add_part(app, &rules.rack, rack::plugin);
    add_part(app, &rules.loose_shards, loose::plugin);
    add_part(app, &rules.gun, gun::plugin);
    add_part(app, &rules.enemies, enemy::plugin);
    add_part(app, &rules.wrecks, wreck::plugin);
    add_part(app, &rules.items, items::plugin);
    add_part(app, &rules.bosses, boss::plugin);
    if rules.ball.is_some() && rules.gun.is_some() {
        app.add_plugins(crossfire::plugin);
    }

    add_part(app, &rules.wall, wall::plugin);
    add_part(app, &rules.waves, waves::plugin);
    add_part(app, &rules.siege, siege::plugin);
    add_part(app, &rules.campaign, campaign::plugin);
    app.add_plugins(verdict::plugin).add_rules(Phase::Show, report::sort_things);
}

/// Adds a plugin if the rules have its section, which becomes a resource.
fn add_part<R: Resource + Clone>(app: &mut App, section: &Option<R>, plugin: impl Plugin) {
    if let Some(section) = section {
        app.insert_resource(section.clone()).add_plugins(plugin);
    }
}
