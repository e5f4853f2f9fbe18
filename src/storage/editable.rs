//! A TOML file of sections and settings that a person may edit. One bad setting falls back alone,
//! and saving keeps the person's comments.

use serde::{Serialize, de::DeserializeOwned};
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item};

use super::{
    Notice, Store,
    store::{Fault, Found},
};

/// With more lines than this that are not TOML, the file is damaged rather than mistyped.
const MOST_BAD_LINES: usize = 8;

pub trait Editable: Default + Serialize + DeserializeOwned {
    const FILE: &'static str;
    const VERSION: i64;
}

struct Parsed {
    document: DocumentMut,
    bad_lines: Vec<Notice>,
}

fn parse<E: Editable>(text: &str) -> Result<Parsed, Fault> {
    if text.contains('\0') {
        return Err(Fault::Damaged);
    }
    let (mut text, mut bad_lines) = (text.to_owned(), Vec::new());
    while bad_lines.len() <= MOST_BAD_LINES {
        let error = match text.parse::<DocumentMut>() {
            Ok(document)
                if document.get("version").and_then(Item::as_integer) > Some(E::VERSION) =>
            {
                return Err(Fault::Newer);
            }
            Ok(document) => return Ok(Parsed { document, bad_lines }),
            Err(error) => error,
        };
        let before = &text[..text.floor_char_boundary(error.span().map_or(0, |span| span.start))];
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        bad_lines.push(Notice::BadLine {
            number: before.matches('\n').count() + 1,
            text: text[start..].lines().next().unwrap_or_default().trim().to_owned(),
        });
        text.insert_str(start, "# ");
    }
    Err(Fault::Damaged)
}

fn to_table(value: &impl Serialize) -> Table {
    Table::try_from(value).expect("settings are sections of plain values")
}

/// Each setting of a table, with its section and its key.
fn settings(table: &Table) -> impl Iterator<Item = (&str, &str, &Value)> {
    table.iter().flat_map(|(section, value)| {
        let entries = value.as_table().into_iter().flatten();
        entries.map(move |(key, value)| (section.as_str(), key.as_str(), value))
    })
}

impl Store {
    pub fn load_editable<E: Editable>(&mut self) -> E {
        let _lock = self.lock();
        let Some(Parsed { document, bad_lines }) = self.read(E::FILE, parse::<E>).value() else {
            return E::default();
        };
        bad_lines.into_iter().for_each(|notice| self.notify(notice));

        let written: Table = document.to_string().parse().unwrap_or_default();
        for (name, _) in
            written.iter().filter(|(name, value)| !value.is_table() && *name != "version")
        {
            self.notify(Notice::UnknownSetting { name: name.clone() });
        }
        let mut accepted = E::default();
        for (section, key, value) in settings(&written) {
            let (name, mut trial) = (format!("{section}.{key}"), to_table(&accepted));
            let Some(slot) = trial.get_mut(section).and_then(|section| section.get_mut(key)) else {
                self.notify(Notice::UnknownSetting { name });
                continue;
            };
            *slot = value.clone();
            match trial.try_into() {
                Ok(settings) => accepted = settings,
                Err(error) => {
                    self.notify(Notice::BadSetting { name, cause: error.message().to_owned() })
                }
            }
        }
        accepted
    }

    /// Writes the settings that differ from `before`, and those that the file lacks.
    pub fn save_editable<E: Editable>(&mut self, before: &E, now: &E) {
        let _lock = self.lock();
        let mut document = match self.read(E::FILE, parse::<E>) {
            Found::Sound(parsed) => parsed.document,
            Found::Nothing => DocumentMut::new(),
            Found::Untouchable(_) => return,
        };
        document.entry("version").or_insert(toml_edit::value(E::VERSION));
        let (before, now) = (to_table(before), to_table(now));
        for ((section, key, value), (.., old)) in settings(&now).zip(settings(&before)) {
            let section = &mut document[section];
            if !section.is_table_like() {
                *section = toml_edit::table();
            }
            let slot = &mut section[key];
            if let (true, Ok(mut new)) =
                (value != old || slot.is_none(), value.to_string().parse::<toml_edit::Value>())
            {
                if let Some(written) = slot.as_value() {
                    *new.decor_mut() = written.decor().clone();
                }
                *slot = Item::Value(new);
            }
        }
        self.write(E::FILE, &document.to_string());
    }
}
