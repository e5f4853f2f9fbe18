//! Recording a run, and proving a recording by running it again.

mod file;
mod first_format;
mod proof;
mod recorder;

pub use file::{ReplayError, decode, encode, load, save};
pub use proof::{Ending, LONGEST_RUN, Proof, RulesId, Stretch};
pub use recorder::Recorder;
