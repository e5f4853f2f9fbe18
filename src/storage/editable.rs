//! A TOML file of sections and settings that a person may edit. One bad setting falls back alone,
//! and saving keeps the person's comments.

use serde::{Serialize, de::DeserializeOwned};
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item};

use super::{
    Notice, Store,
    store::{Fault, Found},
};

const LARGEST_FILE: u64 = 1 << 20;
/// With more lines than this that are not TOML, the file is damaged rather than mistyped.
const MOST_BAD_LINES: usize = 8;

/// In lines.
const LONGEST_VALUE: usize = 20;
/// With this at its end, a file that has lost its last settings by an edit differs from one that was cut short.
const LAST_LINE: &str = "\n# End of the settings. Keep this line.\n";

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
        let mut lines: Vec<_> = text.split_inclusive('\n').map(str::to_owned).collect();
        let noticed = text
            .bytes()
            .take(error.span().map_or(0, |span| span.start))
            .filter(|&byte| byte == b'\n')
            .count();
        // An unclosed bracket is noticed only on a later line than its own.
        let is_sound = |&count: &usize| lines[..count].concat().parse::<DocumentMut>().is_ok();
        let guilty = (0..=noticed.min(lines.len() - 1))
            .rev()
            .take(LONGEST_VALUE)
            .find(is_sound)
            .ok_or(Fault::Damaged)?;
        bad_lines
            .push(Notice::BadLine { number: guilty + 1, text: lines[guilty].trim().to_owned() });
        // The settings under a bad heading belong to no section, so they go with it.
        let is_heading = |line: &String| line.trim_start().starts_with('[');
        let under = lines[guilty + 1..]
            .iter()
            .take_while(|line| is_heading(&lines[guilty]) && !is_heading(line))
            .count();
        lines[guilty..=guilty + under].iter_mut().for_each(|line| line.insert_str(0, "# "));
        text = lines.concat();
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
        let Some(Parsed { document, bad_lines }) =
            self.read(E::FILE, LARGEST_FILE, parse::<E>).value()
        else {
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
        let mut document = match self.read(E::FILE, LARGEST_FILE, parse::<E>) {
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
        if !document.trailing().as_str().is_some_and(|end| end.contains(LAST_LINE.trim())) {
            document.set_trailing(format!(
                "{}{LAST_LINE}",
                document.trailing().as_str().unwrap_or_default()
            ));
        }
        self.write(E::FILE, &document.to_string());
    }
}
