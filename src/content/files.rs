//! The files of `assets/`, embedded in the executable.

use std::{borrow::Cow, fmt, marker::PhantomData};

use include_dir::{Dir, include_dir};
use ron::extensions::Extensions;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, Error, SeqAccess, Visitor},
};

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Where a `dev` build reads its assets, so that they can be changed while it runs.
#[cfg(feature = "dev")]
pub const SOURCE_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");

#[derive(Debug, thiserror::Error)]
#[error("assets/{path}: {cause}")]
pub struct ContentError {
    path: String,
    cause: String,
}

impl ContentError {
    pub fn new(path: &str, cause: impl ToString) -> Self {
        Self { path: path.to_owned(), cause: cause.to_string() }
    }
}

pub fn text(path: &str) -> Result<Cow<'static, str>, ContentError> {
    #[cfg(feature = "dev")]
    if let Ok(text) = std::fs::read_to_string(format!("{SOURCE_FOLDER}/{path}")) {
        return Ok(text.into());
    }
    let text = EMBEDDED.get_file(path).and_then(|file| file.contents_utf8());
    text.map(Cow::from).ok_or_else(|| ContentError::new(path, "no such text file"))
}

/// The names of a folder's files that end in `suffix`, without it, in alphabetical order.
pub fn names(folder: &str, suffix: &str) -> Vec<String> {
    let embedded = EMBEDDED.get_dir(folder).into_iter().flat_map(Dir::files);
    let paths = embedded.map(|file| file.path().to_owned());
    #[cfg(feature = "dev")]
    let paths = paths.chain(
        std::fs::read_dir(format!("{SOURCE_FOLDER}/{folder}"))
            .into_iter()
            .flatten()
            .filter_map(|entry| Some(entry.ok()?.path())),
    );
    let mut names: Vec<_> = paths
        .filter_map(|path| Some(path.file_name()?.to_str()?.strip_suffix(suffix)?.to_owned()))
        .collect();
    names.sort();
    names.dedup();
    names
}

pub fn ron<T: DeserializeOwned>(path: &str) -> Result<T, ContentError> {
    from_ron(text(path)?.trim_start_matches('\u{feff}'))
        .map_err(|error| ContentError::new(path, error))
}

fn dialect() -> ron::Options {
    let extensions = Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES;
    ron::Options::default().with_default_extension(extensions)
}

pub fn from_ron<T: DeserializeOwned>(text: &str) -> ron::error::SpannedResult<T> {
    dialect().from_str(text)
}

pub fn to_ron(value: &impl Serialize) -> String {
    let layout = ron::ser::PrettyConfig::default().new_line("\n");
    dialect().to_string_pretty(value, layout).expect("content is plain data") + "\n"
}

/// For `deserialize_with`: a few bytes of a stranger's file can ask for far more memory than that.
pub fn at_most<'de, D: Deserializer<'de>, T: Deserialize<'de>, const MOST: usize>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    struct List<T>(usize, PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for List<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            write!(f, "a list of at most {}", self.0)
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
            let mut list = Vec::with_capacity(items.size_hint().unwrap_or(0).min(self.0));
            while let Some(item) = items.next_element()? {
                if list.len() == self.0 {
                    return Err(A::Error::custom(format!(
                        "this list is longer than the limit of {}",
                        self.0
                    )));
                }
                list.push(item);
            }
            Ok(list)
        }
    }
    deserializer.deserialize_seq(List(MOST, PhantomData))
}

/// Every RON file of a folder, with its name.
pub fn ron_folder<T, C>(folder: &str) -> Result<C, ContentError>
where
    T: DeserializeOwned,
    C: FromIterator<(String, T)>,
{
    let read = |name: String| ron(&format!("{folder}/{name}.ron")).map(|value| (name, value));
    names(folder, ".ron").into_iter().map(read).collect()
}
