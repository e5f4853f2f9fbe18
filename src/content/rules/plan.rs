//! From a rules file to the rules of one run, and of one stage of it.

use std::sync::Arc;

use super::{Build, Pressure, Rules, Tool, Tweak};
use crate::content::{ContentError, Course, Outside, RuleSet, Setup, Stage, files};

/// The most that later stages add to the opposition, as a share of the first stage's.
const STEEPEST: f32 = 4.0;

impl Rules {
    pub fn of(setup: &Setup) -> Result<Self, ContentError> {
        Self::with_outside(setup, &Outside::Nothing)
    }

    pub fn with_outside(setup: &Setup, outside: &Outside) -> Result<Self, ContentError> {
        let mut rules = match setup.rule_set {
            RuleSet::Classic => Self::load(&format!("{}-classic", setup.mode))?,
            RuleSet::Standard(_) => Self::load(setup.mode.name())?,
        };
        let craft = setup.craft_name().and_then(|name| rules.crafts.get(name)).cloned();
        craft.iter().flatten().for_each(|tweak| rules.apply(tweak));
        let spare = rules.pressure(setup, setup.stage).spare_lives;
        rules.apply(&Tweak::Hull(spare.cast_signed()));
        rules.player.iter_mut().flat_map(|it| &mut it.lives).for_each(|lives| lives.start += spare);
        rules.plan_campaign(setup, outside)?;
        rules.plan_sortie(setup, outside);
        if let (Outside::Formation(file), Some(siege)) = (outside, &mut rules.siege) {
            let alone = Arc::new(vec![(String::new(), file.formation().clone())]);
            siege
                .sectors
                .iter_mut()
                .for_each(|it| (it.formations, it.waves) = (alone.clone(), [1; _]));
        }
        Ok(rules)
    }

    pub fn load(name: &str) -> Result<Self, ContentError> {
        let path = format!("rules/{name}.ron");
        let mut rules: Self = files::ron(&path)?;
        for sector in rules.siege.iter_mut().flat_map(|siege| &mut siege.sectors) {
            sector.formations =
                Arc::new(files::ron_folder(&format!("formations/{}", sector.name))?);
        }
        if rules.siege.is_some() {
            rules.upgrades = Some(files::ron("upgrades.ron")?);
        }
        if let Some(bosses) = &mut rules.bosses {
            bosses.kinds = files::ron_folder(&bosses.folder)?;
        }
        if let Some(sortie) = &mut rules.sortie {
            sortie.stages = Arc::new(files::ron_folder("stages")?);
        }
        if let Some(storm) = &mut rules.storm {
            storm.waves = Arc::new(files::ron_folder("waves")?);
        }
        rules.check().map_err(|cause| ContentError::new(&path, cause))?;
        Ok(rules)
    }

    pub fn at_stage(&self, setup: &Setup, stage: Stage, build: Build) -> Self {
        let mut rules = self.clone();
        let upgrades = self.upgrades.iter().flat_map(|upgrades| upgrades.of(build));
        upgrades.flat_map(|upgrade| &upgrade.tweaks).for_each(|tweak| rules.apply(tweak));
        if setup.course == Course::Lessons {
            rules.keep_only_lesson(stage);
        }
        rules
    }

    fn keep_only_lesson(&mut self, stage: Stage) {
        let lesson = self.siege.as_ref().and_then(|siege| siege.lessons.get(stage.index()));
        let Some(parts) = lesson.map(|lesson| lesson.parts.clone()) else { return };
        let lacks = |tool| !parts.contains(&tool);
        self.ball.take_if(|_| lacks(Tool::Ball));
        self.paddle.take_if(|_| lacks(Tool::Ball));
        self.gun.take_if(|_| lacks(Tool::Gun));
        self.loose_shards.take_if(|_| lacks(Tool::Shards));
        self.shards.take_if(|_| lacks(Tool::Shards));
        self.prism.take_if(|_| lacks(Tool::Prism));
        self.prism.iter_mut().for_each(|prism| prism.head_start = prism.cost.saturating_sub(2));
        self.upgrades = None;
        // A ship's own may need any of the parts.
        self.reactions.clear();
    }

    pub fn pressure(&self, setup: &Setup, stage: Stage) -> Pressure {
        let first = setup.difficulty().and_then(|it| self.difficulties.get(&it).copied());
        let first = first.unwrap_or_default();
        let rise = self.ramp.per_stage * setup.mode.place_of(stage) as f32
            + self.ramp.per_loop * setup.mode.loop_of(stage) as f32;
        let rise = rise.min(STEEPEST);
        Pressure {
            fire_rate: first.fire_rate * (1.0 + rise),
            bullet_speed: first.bullet_speed * (1.0 + rise / 5.0),
            descent: first.descent * (1.0 + rise / 2.0),
            rank: (first.rank + rise / 4.0).min(1.0),
            ..first
        }
    }
}
