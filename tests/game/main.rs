//! Every test, in one binary. None needs a display, a GPU or a sound device.

mod arena;
mod bodies;
mod bots;
mod breaker;
mod campaign;
mod collision;
mod command_line;
mod content;
#[cfg(feature = "desktop")]
mod desktop;
mod determinism;
mod dodge;
mod editor;
mod fusion;
mod levels;
mod objects;
mod patterns;
mod replays;
mod shooter;
mod siege;
mod soak;
mod sortie;
mod storage;
mod storm;
mod sweep;
