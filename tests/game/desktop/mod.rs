//! The whole game without a window: Bevy's own input, layout and clock, fed with injected events.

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
mod replays;
mod settings;
mod soak;
mod tour;
