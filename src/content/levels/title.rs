//! The title of a set or a level, or the name of its author.

use encoding_rs::Encoding;
use serde::{Deserialize, Serialize};

use crate::content::plain_line;

/// It holds all that its author wrote, which may be any text.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Title(String);

impl Title {
    /// In characters. Fingerprints depend on it, so it must not change.
    pub const SHORT: usize = 40;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The whole of it, as one line of plain text.
    pub fn line(&self) -> String {
        plain_line(&self.0, usize::MAX).trim_end().to_owned()
    }

    /// One short line of plain text, for the screen.
    pub fn shown(&self) -> String {
        let (Self(start), longer) = (self.cut(), plain_line(&self.0, 2 * Self::SHORT));
        if start == longer.trim_end() { start } else { start + "…" }
    }

    pub(super) fn misread(&self, written: &'static Encoding, read: &'static Encoding) -> Self {
        Self(read.decode(&written.encode(&self.0).0).0.into())
    }

    /// The part that counts in a fingerprint.
    pub(super) fn cut(&self) -> Self {
        Self(plain_line(&self.0, Self::SHORT).trim_end().to_owned())
    }
}

impl From<String> for Title {
    fn from(text: String) -> Self {
        Self(text)
    }
}
