//! A work as the text of a file, and back.

use std::{path::Path, sync::Arc};

use super::{Kind, SaveError, Sheet, Work, rewrite::rewrite};
use crate::content::{
    FormationFile, files,
    levels::{LevelError, LevelSet, LevelText, parse_ron},
};

impl Work {
    pub(super) fn read(path: &Path) -> Result<Self, LevelError> {
        match LevelText::read(path)? {
            LevelText::Ron(text) => Self::from_ron(&text),
            LevelText::LBreakout(text) => LevelSet::from_lbreakout(path, &text).map(Self::from_set),
        }
    }

    fn from_set(set: LevelSet) -> Self {
        let sheets = set.levels.into_iter().enumerate();
        Self::new(Kind::Levels, set.title, sheets.map(|(at, level)| Sheet::of_level(level, at)))
    }

    fn from_ron(text: &str) -> Result<Self, LevelError> {
        let work = match parse_ron(text) {
            Err(LevelError::IsAFormation) => {
                let sheet = Sheet::from(parse_ron::<FormationFile>(text)?.formation().clone());
                Self::new(Kind::Formation, Default::default(), [sheet])
            }
            set => Self::from_set(set?),
        };
        Ok(Self { source: Some(text.into()), ..work })
    }

    /// In the game's own layout, without comments.
    pub(super) fn to_plain_text(&self) -> Result<String, SaveError> {
        let level = |(number, sheet): (usize, &Arc<Sheet>)| {
            sheet.to_level().map_err(|cause| SaveError::Level { number, cause })
        };
        Ok(match self.kind {
            Kind::Levels => {
                let levels = (1..).zip(&self.sheets).map(level).collect::<Result<_, _>>()?;
                files::to_ron(&LevelSet { title: self.title.clone(), levels })
            }
            Kind::Formation => {
                files::to_ron(&self.sheets[0].to_formation().map_err(SaveError::Formation)?)
            }
        })
    }

    /// The text that it was read from, changed to mean the same as its `plain` text.
    pub(super) fn to_authors_text(&self, plain: &str) -> Option<String> {
        let as_plain = |text: &str| Self::from_ron(text).ok()?.to_plain_text().ok();
        let source = self.source.as_deref()?;
        let origins: Vec<_> = self.sheets.iter().map(|sheet| sheet.origin).collect();
        let text = rewrite(source, &as_plain(source)?, plain, &origins);
        (as_plain(&text)? == plain).then_some(text)
    }
}
