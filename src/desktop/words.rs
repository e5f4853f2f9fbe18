//! Everything that a player reads, from the Fluent files of `assets/words/`.

use bevy::prelude::*;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::content::{ContentError, files};

const LANGUAGE: &str = "en";

/// Starts the text of a message that the files lack, so that it stands out and tests can find it.
pub const MISSING: &str = "??";

#[derive(Resource)]
pub struct Words(FluentBundle<FluentResource>);

impl Words {
    pub fn load() -> Result<Self, ContentError> {
        let folder = format!("words/{LANGUAGE}");
        let language: unic_langid::LanguageIdentifier = LANGUAGE.parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![language]);
        // The isolation marks have no glyphs in the font.
        bundle.set_use_isolating(false);
        for name in files::names(&folder, ".ftl") {
            let path = format!("{folder}/{name}.ftl");
            let resource = FluentResource::try_new(files::text(&path)?.into_owned())
                .map_err(|(_, errors)| ContentError::new(&path, format!("{errors:?}")))?;
            bundle
                .add_resource(resource)
                .map_err(|errors| ContentError::new(&path, format!("{errors:?}")))?;
        }
        Ok(Self(bundle))
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.has_message(id)
    }

    pub fn get(&self, id: &str) -> String {
        self.with(id, [])
    }

    pub fn with<const N: usize>(&self, id: &str, values: [(&str, FluentValue); N]) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return format!("{MISSING}{id}");
        };
        self.0
            .format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut Vec::new())
            .into_owned()
    }

    /// A message with one value, `$n`.
    pub fn counted(&self, id: &str, n: u32) -> String {
        self.with(id, [("n", n.into())])
    }

    pub fn one_of(
        &self,
        one: impl Into<FluentValue<'static>>,
        all: impl Into<FluentValue<'static>>,
    ) -> String {
        self.with("one-of", [("one", one.into()), ("all", all.into())])
    }

    /// A message with `$file` and `$cause`.
    pub fn about_file(&self, id: &str, file: &str, cause: impl ToString) -> String {
        self.with(id, [("file", file.into()), ("cause", cause.to_string().into())])
    }

    /// With its digits in groups of three.
    pub fn number(&self, number: u64) -> String {
        match number {
            0..1000 => number.to_string(),
            _ => format!(
                "{}{}{:03}",
                self.number(number / 1000),
                self.get("digit-separator"),
                number % 1000
            ),
        }
    }

    pub fn minutes_and_seconds(&self, seconds: u32) -> String {
        self.with(
            "time",
            [
                ("minutes", (seconds / 60).into()),
                ("seconds", format!("{:02}", seconds % 60).into()),
            ],
        )
    }
}
