//! What a rules file must hold beyond its syntax.

use super::{Beat, BossKind, Build, Field, Rules, STAGES_PER_SECTOR, Squad, Weapon};
use crate::content::{Formation, Group, LESSONS, MIDBOSS_PHASES, Mode, PHASES_PER_STAGE};

fn require(holds: bool, problem: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(problem.into()) }
}

impl Rules {
    pub fn check(&self) -> Result<(), String> {
        let (least, most) = Field::SIDES.into_inner();
        require(
            Field::is_sound(self.field.size),
            format!("each side of the field must be from {least} to {most}"),
        )?;
        self.check_sections()?;
        if let Some(wall) = &self.wall {
            self.check_formation("wall", &wall.formation, |_| false)?;
        }
        if let Some(items) = &self.items {
            let odds: u64 = items.drops.iter().map(|drop| u64::from(drop.odds)).sum();
            require(odds <= items.out_of.into(), "the drops' odds add up to more than `out_of`")?;
        }
        let waves = self.storm.as_ref().map(|storm| storm.waves.len() as u32);
        let wanted = Mode::Dodge.stages_per_loop();
        require(waves.is_none_or(|it| it == wanted), format!("Dodge has {wanted} waves"))?;
        self.squads().try_for_each(|squad| self.check_squad(squad))?;
        self.check_sortie().and(self.check_siege()).and(self.check_upgrades())
    }

    fn check_sections(&self) -> Result<(), String> {
        let has_bow = self.player.as_ref().is_some_and(|player| {
            player.colliders.iter().any(|collider| collider.group == Group::Bow)
        });
        let (bricks, enemies) = (self.bricks.is_some(), self.enemies.is_some());
        let (bosses, shards) = (self.bosses.is_some(), self.shards.is_some());
        let has_lives = self.player.as_ref().is_some_and(|player| player.lives.is_some());
        let has_all_for_campaign =
            has_lives && bricks && self.paddle.is_some() && self.items.is_some() && bosses;
        let needs = [
            (self.paddle.is_some(), has_bow, "`paddle` needs a player with a Bow collider"),
            (self.paddle.is_some(), self.ball.is_some(), "`paddle` needs `ball`"),
            (self.prism.is_some(), self.paddle.is_some(), "`prism` needs `paddle`"),
            (self.rack.is_some(), shards, "`rack` needs `shards`"),
            (self.storm.is_some(), shards, "`storm` needs `shards`"),
            (self.loose_shards.is_some(), shards, "`loose_shards` needs `shards`"),
            (self.wall.is_some(), bricks, "`wall` needs `bricks`"),
            (self.waves.is_some(), enemies, "`waves` needs `enemies`"),
            (self.sortie.is_some(), enemies && bosses, "`sortie` needs `enemies` and `bosses`"),
            (
                self.siege.is_some(),
                bricks && enemies && bosses,
                "`siege` needs `bricks`, `enemies` and `bosses`",
            ),
            (
                self.campaign.is_some(),
                has_all_for_campaign,
                "`campaign` needs `paddle`, `bricks`, `items`, `bosses` and lives",
            ),
        ];
        needs.into_iter().try_for_each(|(used, met, problem)| require(!used || met, problem))
    }

    fn check_formation(
        &self,
        name: &str,
        formation: &Formation,
        is_turret: impl Fn(char) -> bool,
    ) -> Result<(), String> {
        let is_brick = |c| self.bricks.as_ref().is_some_and(|it| it.legend.contains_key(&c));
        let checked = formation.check(|symbol| is_brick(symbol) || is_turret(symbol));
        checked.map_err(|problem| format!("formation `{name}`: {problem}"))
    }

    fn squads(&self) -> impl Iterator<Item = &Squad> {
        let kinds = self.enemies.iter().flat_map(|enemies| enemies.kinds.values());
        let carried = kinds.flat_map(|it| it.launches.iter().map(|it| &it.1).chain(&it.brood));
        let stages = self.sortie.iter().flat_map(|sortie| sortie.stages.iter());
        let sent = stages
            .flat_map(|(_, timeline)| &timeline.beats)
            .filter_map(|beat| if let Beat::Send(squad) = beat { Some(squad) } else { None });
        let bosses = self.bosses.iter().flat_map(|bosses| bosses.kinds.values());
        let called =
            bosses.flat_map(|boss| &boss.phases).flat_map(|phase| &phase.attacks).filter_map(
                |attack| if let Weapon::Squad(squad) = &attack.weapon { Some(squad) } else { None },
            );
        let sectors = self.siege.iter().flat_map(|siege| &siege.sectors);
        carried.chain(sent).chain(called).chain(sectors.flat_map(|sector| &sector.raids))
    }

    fn check_enemy(&self, kind: &str) -> Result<(), String> {
        let is_known = self.enemies.as_ref().is_some_and(|it| it.kinds.contains_key(kind));
        require(is_known, format!("no enemy is named `{kind}`"))
    }

    fn check_squad(&self, Squad { kind, route, .. }: &Squad) -> Result<(), String> {
        let is_known = self.enemies.as_ref().is_some_and(|it| it.routes.contains_key(&**route));
        self.check_enemy(kind).and(require(is_known, format!("no route is named `{route}`")))
    }

    fn boss_named(&self, name: &str) -> Result<&BossKind, String> {
        let boss = self.bosses.as_ref().and_then(|bosses| bosses.kinds.get(name));
        boss.ok_or_else(|| format!("no boss is named `{name}`"))
    }

    fn check_sortie(&self) -> Result<(), String> {
        let Some(sortie) = &self.sortie else { return Ok(()) };
        let stages = Mode::Shooter.stages_per_loop();
        require(sortie.stages.len() as u32 == stages, format!("Shooter has {stages} stages"))?;
        let wanted = [MIDBOSS_PHASES, PHASES_PER_STAGE - MIDBOSS_PHASES].map(usize::from);
        sortie.stages.iter().try_for_each(|(name, timeline)| {
            let phases = timeline.bosses().map(|name| Ok(self.boss_named(name)?.phases.len()));
            require(
                phases.collect::<Result<Vec<_>, String>>()? == wanted,
                format!("stage `{name}` needs two bosses, with {wanted:?} phases"),
            )
        })
    }

    fn check_siege(&self) -> Result<(), String> {
        let Some(siege) = &self.siege else { return Ok(()) };
        let sectors = Mode::Fusion.stages_per_loop() / STAGES_PER_SECTOR;
        require(siege.sectors.len() as u32 == sectors, format!("Fusion has {sectors} sectors"))?;
        require(siege.lessons.len() as u32 == LESSONS, format!("Fusion has {LESSONS} lessons"))?;
        for sector in &siege.sectors {
            let is_turret = |symbol| sector.turrets.contains_key(&symbol);
            require(!sector.formations.is_empty(), format!("`{}` has no formations", sector.name))?;
            for (name, formation) in sector.formations.iter() {
                self.check_formation(name, formation, is_turret)?;
            }
            for lesson in &siege.lessons {
                self.check_formation("lesson", &lesson.formation, is_turret)?;
            }
            sector
                .turrets
                .values()
                .chain(&sector.escort)
                .try_for_each(|it| self.check_enemy(it))?;
            self.boss_named(&sector.boss)?;
        }
        Ok(())
    }

    fn check_upgrades(&self) -> Result<(), String> {
        let Some(upgrades) = &self.upgrades else { return Ok(()) };
        let most = Build::MOST;
        require(upgrades.all().count() <= most, format!("there can be {most} upgrades at most"))?;
        let halves =
            upgrades.all().filter_map(|(_, it)| it.of.as_ref()).flat_map(|it| [&it.0, &it.1]);
        halves.into_iter().try_for_each(|name| {
            require(upgrades.named(name).is_some(), format!("no upgrade is named `{name}`"))
        })
    }
}
