//! The whole game without a window: Bevy's own input, layout and clock, fed with injected events.

mod accidents;
mod art;
mod audio;
mod campaign;
mod controls;
mod crash;
mod desk;
mod editor;
mod journey;
mod layout;
mod menus;
mod pace;
mod pads;
mod rebinding;
mod replays;
mod scores;
mod settings;
mod soak;
mod tour;
mod unfinished;
mod window;
