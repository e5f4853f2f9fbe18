//! A replay on disk: a signature, a version, the body's length, the body, and a checksum.

use std::{io, path::Path};

use xxhash_rust::xxh3::xxh3_64;

use super::{Proof, first_format};
use crate::{
    content::{ContentError, SetupError},
    storage::disk,
};

const SIGNATURE: &[u8] = b"PRISMFALL REPLAY";
const VERSION: u16 = 2;
const LARGEST_FILE: u64 = 128 << 20;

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
    #[error("its stated score or outcome is not what its inputs give")]
    WrongResult,
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Content(#[from] ContentError),
}

pub fn encode(proof: &Proof) -> Vec<u8> {
    let body = postcard::to_stdvec(proof).expect("a proof is plain data");
    let mut bytes =
        [SIGNATURE, &VERSION.to_le_bytes(), &(body.len() as u64).to_le_bytes(), &body].concat();
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes
}

pub fn decode(bytes: &[u8]) -> Result<Proof, ReplayError> {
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
    let proof = if version == 1 { first_format::read(body) } else { postcard::from_bytes(body) };
    proof.map_err(|_| ReplayError::Damaged)
}

pub fn load(path: &Path) -> Result<Proof, ReplayError> {
    decode(&disk::read_at_most(path, LARGEST_FILE)?)
}

pub fn save(path: &Path, proof: &Proof) -> io::Result<()> {
    disk::write_atomically(path, &encode(proof))
}
