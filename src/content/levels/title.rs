//! The title of a set or a level, or the name of its author.

use encoding_rs::WINDOWS_1252;
use serde::{Deserialize, Serialize};

use crate::content::plain_line;

/// It holds all that its author wrote, which may be any text.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Title(String);

impl Title {
    /// In characters. Fingerprints depend on it, so it must not change.
    pub const SHORT: usize = 40;

    /// UTF-8 read as Windows-1252, and the reverse.
    pub(super) const MISREADINGS: [fn(&Self) -> Self; 2] = [
        |title| Self(WINDOWS_1252.decode(title.0.as_bytes()).0.into()),
        |title| Self(String::from_utf8_lossy(&WINDOWS_1252.encode(&title.0).0).into()),
    ];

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
