//! A replay on disk: a signature, a version, the body's length, the body, and a checksum.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use miniz_oxide::{deflate, inflate};
use serde::{Deserialize, Serialize};

use xxhash_rust::xxh3::xxh3_64;

use super::{Ending, Picture, Replay, first_format};
use crate::{
    content::{ContentError, Setup, SetupError},
    storage::disk,
};

const SIGNATURE: &[u8] = b"PRISMFALL REPLAY";
const VERSION: u16 = 2;
const LARGEST_FILE: u64 = 128 << 20;
/// Once it is inflated: the longest record of inputs, and the largest level set.
const LARGEST_PROOF: usize = 72 << 20;
const HEADER: usize = SIGNATURE.len() + size_of::<u16>() + size_of::<u64>();
const LONGEST_LABEL: usize = 256;
const COMPRESSION: u8 = 6;

/// What a list of replays shows. It comes first, so that it can be read alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub setup: Setup,
    pub ending: Ending,
}

#[derive(Serialize, Deserialize)]
struct Body<'a> {
    label: Label,
    /// Deflated.
    proof: &'a [u8],
    picture: Option<Picture>,
    /// As JSON, which a later version can read whatever it has added.
    checkpoint: &'a str,
}

impl Replay {
    pub fn label(&self) -> Label {
        Label { setup: self.proof.setup, ending: self.proof.ending }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error("not a Prismfall replay")]
    Foreign,
    #[error("cut off before its end")]
    CutOff,
    #[error("damaged: its contents do not add up")]
    Damaged,
    #[error("made by a newer Prismfall (replay format {0}); update the game to open it")]
    Newer(u16),
    #[error("longer than the limit of 24 hours of play")]
    TooLong,
    #[error("made under other rules than this version's, so it cannot be run again")]
    OtherRules,
    #[error("differs from its record in second {second}")]
    Differs { second: u32 },
    #[error("its picture differs from its inputs in second {second}")]
    WrongPicture { second: u32 },
    #[error("no longer wanted")]
    Abandoned,
    #[error("its stated score or outcome is not what its inputs give")]
    WrongResult,
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Content(#[from] ContentError),
}

pub fn encode(replay: &Replay) -> Vec<u8> {
    const PLAIN: &str = "a replay is plain data";
    let proof =
        deflate::compress_to_vec(&postcard::to_stdvec(&replay.proof).expect(PLAIN), COMPRESSION);
    let checkpoint = &serde_json::to_string(&replay.checkpoint).expect(PLAIN);
    let body =
        Body { label: replay.label(), proof: &proof, picture: replay.picture.clone(), checkpoint };
    let body = postcard::to_stdvec(&body).expect(PLAIN);
    let mut bytes =
        [SIGNATURE, &VERSION.to_le_bytes(), &(body.len() as u64).to_le_bytes(), &body].concat();
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes
}

pub fn decode(bytes: &[u8]) -> Result<Replay, ReplayError> {
    let Some(rest) = bytes.strip_prefix(SIGNATURE) else {
        let is_start = !bytes.is_empty() && SIGNATURE.starts_with(bytes);
        return Err(if is_start { ReplayError::CutOff } else { ReplayError::Foreign });
    };
    let (&version, rest) = rest.split_first_chunk().ok_or(ReplayError::CutOff)?;
    let version = u16::from_le_bytes(version);
    if version > VERSION {
        return Err(ReplayError::Newer(version));
    }
    let (&length, rest) = rest.split_first_chunk().ok_or(ReplayError::CutOff)?;
    let (body, &checksum) = rest.split_last_chunk().ok_or(ReplayError::CutOff)?;
    if (body.len() as u64) < u64::from_le_bytes(length) {
        return Err(ReplayError::CutOff);
    }
    if xxh3_64(&bytes[..bytes.len() - checksum.len()]) != u64::from_le_bytes(checksum) {
        return Err(ReplayError::Damaged);
    }
    let replay = match version {
        1 => first_format::read(body).ok().map(|proof| Replay {
            proof,
            picture: None,
            checkpoint: None,
        }),
        _ => read_body(body),
    };
    replay.ok_or(ReplayError::Damaged)
}

fn read_body(bytes: &[u8]) -> Option<Replay> {
    let Body { label, proof, picture, checkpoint } = postcard::from_bytes(bytes).ok()?;
    let proof = inflate::decompress_to_vec_with_limit(proof, LARGEST_PROOF).ok()?;
    // A run can be continued without its checkpoint, and watched.
    let checkpoint = serde_json::from_str(checkpoint).unwrap_or(None);
    let replay = Replay { proof: postcard::from_bytes(&proof).ok()?, picture, checkpoint };
    (replay.label() == label).then_some(replay)
}

pub fn load(path: &Path) -> Result<Replay, ReplayError> {
    decode(&disk::read_at_most(path, LARGEST_FILE)?)
}

/// Reads no more of a file than it must. It does not check the rest.
pub fn peek(path: &Path) -> Result<Label, ReplayError> {
    let mut start = Vec::new();
    File::open(path)?.take((HEADER + LONGEST_LABEL) as u64).read_to_end(&mut start)?;
    let label: Label = match start.starts_with(&[SIGNATURE, &VERSION.to_le_bytes()].concat()) {
        true => postcard::from_bytes(start.get(HEADER..).unwrap_or_default())
            .map_err(|_| ReplayError::Damaged)?,
        false => load(path)?.label(),
    };
    label.setup.check()?;
    Ok(label)
}

pub fn save(path: &Path, replay: &Replay) -> io::Result<()> {
    disk::write_atomically(path, &encode(replay))
}
