//! Files that the game writes for itself: JSON with a format version.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Store,
    store::{Fault, Found},
};

/// The scores gain a table with each daily run, so this leaves room for a lifetime of them.
const LARGEST_FILE: u64 = 64 << 20;

pub trait Record: Default + Serialize + DeserializeOwned {
    const FILE: &'static str;
    const VERSION: u32;

    /// Takes in the record as it is on disk, which another copy of the game may have changed.
    fn absorb(&mut self, stored: Self);
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    contents: T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// In two passes, because serde cannot read a map with number keys through `flatten`.
fn parse<R: Record>(text: &str) -> Result<R, Fault> {
    let header: Header = serde_json::from_str(text).map_err(|_| Fault::Damaged)?;
    if header.version > R::VERSION {
        return Err(Fault::Newer);
    }
    serde_json::from_str(text).map_err(|_| Fault::Damaged)
}

impl Store {
    pub fn load<R: Record>(&mut self) -> R {
        let _lock = self.lock();
        self.read(R::FILE, LARGEST_FILE, parse).value().unwrap_or_default()
    }

    /// Brings `known` up to date with the disk, changes it, and saves it.
    pub fn update<R: Record, T>(&mut self, known: &mut R, change: impl FnOnce(&mut R) -> T) -> T {
        let _lock = self.lock();
        match self.read(R::FILE, LARGEST_FILE, parse) {
            Found::Sound(stored) => known.absorb(stored),
            Found::Nothing => {}
            Found::Untouchable(_) => return change(known),
        }
        let result = change(known);
        let file = Versioned { version: R::VERSION, contents: &*known };
        self.write(R::FILE, &serde_json::to_string_pretty(&file).expect("a record is plain data"));
        result
    }
}
