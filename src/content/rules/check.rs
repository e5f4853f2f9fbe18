//! What a rules file must hold beyond its syntax.

use super::Rules;
use crate::content::{Formation, Group};

const LARGEST_FIELD: f32 = 8192.0;

fn require(holds: bool, problem: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(problem.into()) }
}

impl Rules {
    pub fn check(&self) -> Result<(), String> {
        let sides = self.field.size.to_array();
        require(
            sides.iter().all(|side| (100.0..=LARGEST_FIELD).contains(side)),
            format!("each side of the field must be from 100 to {LARGEST_FIELD}"),
        )?;
        self.check_sections()?;
        self.check_names()?;
        if let Some(items) = &self.items {
            let odds: u64 = items.drops.iter().map(|drop| u64::from(drop.odds)).sum();
            require(odds <= items.out_of.into(), "the drops' odds add up to more than `out_of`")?;
        }
        Ok(())
    }

    fn check_sections(&self) -> Result<(), String> {
        let has_bow = self.player.as_ref().is_some_and(|player| {
            player.colliders.iter().any(|collider| collider.group == Group::Bow)
        });
        let (bricks, enemies) = (self.bricks.is_some(), self.enemies.is_some());
        let has_lives = self.player.as_ref().is_some_and(|player| player.lives.is_some());
        let has_all_for_campaign = has_lives
            && bricks
            && self.paddle.is_some()
            && self.items.is_some()
            && self.bosses.is_some();
        let needs = [
            (self.paddle.is_some(), has_bow, "`paddle` needs a player with a Bow collider"),
            (self.paddle.is_some(), self.ball.is_some(), "`paddle` needs `ball`"),
            (self.rack.is_some(), self.shards.is_some(), "`rack` needs `shards`"),
            (self.loose_shards.is_some(), self.shards.is_some(), "`loose_shards` needs `shards`"),
            (self.wall.is_some(), bricks, "`wall` needs `bricks`"),
            (self.waves.is_some(), enemies, "`waves` needs `enemies`"),
            (self.siege.is_some(), bricks && enemies, "`siege` needs `bricks` and `enemies`"),
            (
                self.campaign.is_some(),
                has_all_for_campaign,
                "`campaign` needs `paddle`, `bricks`, `items`, `bosses` and lives",
            ),
        ];
        needs.into_iter().try_for_each(|(used, met, problem)| require(!used || met, problem))
    }

    fn check_names(&self) -> Result<(), String> {
        let is_brick =
            |symbol| self.bricks.as_ref().is_some_and(|b| b.legend.contains_key(&symbol));
        let check_formation = |name: &str,
                               formation: &Formation,
                               is_known: &dyn Fn(char) -> bool| {
            formation.check(is_known).map_err(|problem| format!("formation `{name}`: {problem}"))
        };
        if let Some(wall) = &self.wall {
            check_formation("wall", &wall.formation, &is_brick)?;
        }
        let Some(siege) = &self.siege else { return Ok(()) };
        require(!siege.formations.is_empty(), format!("`{}` has no formations", siege.folder))?;
        for (name, formation) in &siege.formations {
            check_formation(name, formation, &|c| is_brick(c) || siege.turrets.contains_key(&c))?;
        }
        let escorts = siege.escort.kinds.iter().map(|(kind, _)| kind);
        siege.turrets.values().chain(escorts).try_for_each(|kind| {
            let known = self.enemies.as_ref().is_some_and(|e| e.kinds.contains_key(kind));
            require(known, format!("no enemy is named `{kind}`"))
        })
    }
}
