//! Which plugins a Match has, and how its stages are laid out, won and lost.

pub mod campaign;
pub mod siege;
mod sortie;
pub mod storm;
pub mod stress;
mod verdict;
mod wall;
mod waves;

pub use verdict::{Finish, Verdict, stage_is_on};

use super::{
    barrage, bodies,
    boss::{self, Summoned, Thrown},
    breaker::{
        ball::{self, BallHit},
        brick::{self, Smash},
        crossfire,
        paddle::{self, Returned},
        split, tempers,
    },
    collision::{self, ContactTable},
    field, health,
    input::Controls,
    items::{self, Dropped},
    objects,
    player::{self, LifeLost},
    pools::Pools,
    prelude::*,
    prism,
    projectiles::{self, Strike},
    report,
    schedule::Tick,
    score,
    shards::{self, loose, rack},
    shooter::{bomb, enemy, gun, wreck},
    upgrades::{deeds, draft},
};
use crate::content::{Setup, Stage};

/// Within a phase, rules run in the order of this list.
pub(super) fn assemble(app: &mut App, setup: Setup, stage: Stage, rules: Rules) {
    app.insert_resource(setup)
        .insert_resource(stage)
        .insert_resource(Dice::new(setup.seed))
        .insert_resource(rules.field)
        .insert_resource(rules.scoring)
        .insert_resource(rules.pressure(&setup, stage))
        .insert_resource(Pools::new(&rules.pools))
        .insert_resource(ContactTable(rules.contacts.clone()))
        .init_resource::<Controls>()
        .add_message::<Grant>()
        .add_message::<LifeLost>()
        .add_message::<Summoned>()
        .add_message::<Thrown>()
        .add_message::<Dropped>()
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
    let (has_ball, has_gun) = (rules.ball.is_some(), rules.gun.is_some());
    let is_under_fire = rules.enemies.is_some() || rules.bosses.is_some();
    add_part(app, rules.player, player::plugin);
    add_part(app, rules.ball, ball::plugin);
    add_part(app, rules.paddle, paddle::plugin);
    add_part(app, rules.bricks, brick::plugin);
    add_part(app, rules.shards, shards::plugin);
    add_part(app, rules.rack, rack::plugin);
    add_part(app, rules.loose_shards, loose::plugin);
    add_part(app, rules.gun, gun::plugin);
    add_part(app, rules.bombs, bomb::plugin);
    add_part(app, rules.prism, prism::plugin);
    add_part(app, rules.enemies, enemy::plugin);
    add_part(app, rules.wrecks, wreck::plugin);
    add_part(app, rules.items, items::plugin);
    add_part(app, rules.bosses, boss::plugin);
    if is_under_fire {
        app.add_plugins(barrage::plugin);
    }
    if has_ball && has_gun {
        app.add_plugins(crossfire::plugin);
    }
    if has_ball && app.world().contains_resource::<PrismRules>() {
        app.add_plugins((split::plugin, tempers::plugin));
    }
    add_part(app, rules.wall, wall::plugin);
    add_part(app, rules.waves, waves::plugin);
    add_part(app, rules.siege, siege::plugin);
    add_part(app, rules.campaign, campaign::plugin);
    add_part(app, rules.sortie, sortie::plugin);
    add_part(app, rules.storm, storm::plugin);
    let reactions = Some(rules.reactions).filter(|reactions| !reactions.is_empty());
    add_part(app, reactions.map(deeds::Reactions::new), deeds::plugin);
    app.add_plugins(verdict::plugin);
    add_part(app, rules.upgrades, draft::plugin);

    // Most ticks have nothing to answer, and a system that finds that out costs as much as one that works.
    let has_met = is_told::<Contact>
        .or_else(is_told::<Strike>)
        .or_else(is_told::<BallHit>)
        .or_else(is_told::<Returned>)
        .or_else(is_told::<LifeLost>);
    app.configure_sets(Tick, Phase::React.run_if(has_met))
        .configure_sets(Tick, Phase::Give.run_if(is_told::<Grant>.or_else(is_told::<Smash>)));
}

fn is_told<M: Message>(messages: Option<Res<Messages<M>>>) -> bool {
    messages.is_some_and(|messages| !messages.is_empty())
}

/// Adds a plugin if the rules have its section, which becomes a resource.
fn add_part<R: Resource>(app: &mut App, section: Option<R>, plugin: impl Plugin) {
    if let Some(section) = section {
        app.insert_resource(section).add_plugins(plugin);
    }
}
