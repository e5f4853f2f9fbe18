use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{BodyRules, Growing, Span};
use crate::{
    content::{Look, pattern::SharedPattern},
    units::Seconds,
};

#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct EnemyRules {
    /// The heights above the floor between which they roam.
    pub heights: Span,
    pub kinds: BTreeMap<String, EnemyKind>,
    #[serde(default)]
    #[cfg_attr(feature = "dev", reflect(ignore))]
    pub routes: BTreeMap<String, Arc<Route>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct EnemyKind {
    pub look: Look,
    pub size: Vec2,
    pub health: Growing,
    pub points: Growing,
    /// While it roams.
    #[serde(default)]
    pub speed: f32,
    pub fire: Option<Battery>,
    pub armour: Option<ArmourKind>,
    /// It lets out this squad this often.
    pub launches: Option<(Seconds, Squad)>,
    /// What it leaves when it is killed: a pattern, a squad, and the drop that has this look.
    pub last_fire: Option<SharedPattern>,
    pub brood: Option<Squad>,
    pub drop: Option<Look>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct Battery {
    pub pattern: SharedPattern,
    /// The rest between two runs of the pattern.
    pub every: Seconds,
    /// It is run by two guns, this far to either side.
    pub twin: Option<f32>,
    /// It holds its fire below this height above the floor.
    #[serde(default)]
    pub above: f32,
}

/// A plate that stops shots until the ball breaks it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct ArmourKind {
    pub look: Look,
    pub size: Vec2,
    pub offset: Vec2,
    pub hits: u32,
    pub points: u32,
    /// Shots can pass beside it. Otherwise it guards its wearer from every side.
    #[serde(default)]
    pub open: bool,
}

/// Enemies of one kind that fly one route.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
#[serde(deny_unknown_fields)]
pub struct Squad {
    pub kind: Arc<str>,
    pub route: Arc<str>,
    #[serde(default = "one")]
    pub count: u32,
    #[serde(default)]
    pub apart: Seconds,
    /// The route is moved by this, and by up to `scatter` sideways at random for each member.
    #[serde(default)]
    pub at: Vec2,
    #[serde(default)]
    pub scatter: f32,
    /// Between two members' whole routes, and between only the places that they fly to.
    #[serde(default)]
    pub abreast: Vec2,
    #[serde(default)]
    pub forming: Vec2,
    #[serde(default)]
    pub side: Flank,
}

fn one() -> u32 {
    1
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect))]
pub enum Flank {
    #[default]
    AsWritten,
    Mirrored,
    /// A squad on each.
    Both,
    Either,
}

/// After its last leg an enemy flies on, and is gone once it is outside the field.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Route {
    /// Left out, it starts at whatever let it out, and all its places are counted from there.
    pub from: Option<Vec2>,
    pub legs: Vec<Leg>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Leg {
    /// A Bézier curve that is drawn towards the places of `via`.
    Fly {
        #[serde(default)]
        via: Vec<Vec2>,
        to: Vec2,
        takes: Seconds,
        #[serde(default)]
        pace: Pace,
    },
    Hold(Seconds),
    /// After a warning, straight at the player and on. No leg follows it.
    Dive {
        speed: f32,
    },
    Chase {
        speed: f32,
        lasts: Seconds,
    },
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub enum Pace {
    #[default]
    Even,
    Slowing,
    Quickening,
}

/// A killed enemy leaves a wreck, which flies on until it hits something or stops.
#[derive(Resource, Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "dev", derive(Reflect), reflect(Resource))]
#[serde(deny_unknown_fields)]
pub struct WreckRules {
    pub look: Look,
    pub size: f32,
    pub speed: f32,
    pub body: BodyRules,
    pub enemy_damage: u32,
    pub brick_damage: u32,
}
