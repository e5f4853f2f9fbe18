use bevy::prelude::*;
use serde::Deserialize;

use super::ThingId;
use crate::content::Look;

/// Something that the picture and the sound answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Happening {
    pub cue: Cue,
    pub position: Vec2,
    /// The thing that it happened to.
    pub subject: Option<(ThingId, Look)>,
    pub points: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Cue {
    BallServed,
    BallLaunched,
    BallRebounded,
    BallReturned,
    BallCaught,
    BallKicked,
    BallDropped,
    LastBallLost,
    BallPortalled,
    BrickHit,
    BrickHeld,
    BrickExploded,
    BrickHealed,
    BrickGrown,
    LocksOpened,
    HelpSent,
    BrickBroken,
    BrickShattered,
    ArmourHit,
    ArmourBroken,
    ShotFired,
    ShotBlocked,
    EnemyFired,
    EnemyHit,
    EnemyKilled,
    BossWarned,
    BossCharged,
    BossHit,
    BossEnraged,
    BossKilled,
    BeamFired,
    PaddleStunned,
    BulletWiped,
    WreckBurst,
    ShardTurned,
    ShardLanded,
    ShardTouched,
    NearMiss,
    ItemTaken,
    PlayerHurt,
    PlayerMended,
    PlayerDestroyed,
    ShieldHeld,
    LifeLost,
    MultiplierRaised,
    StageBegan,
    StageCleared,
    Won,
    Lost,
}
