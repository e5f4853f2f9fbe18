//! Prismfall: a brick breaker, a dodging game and a shooter, and their fusion.
//!
//! Data flows one way: devices, a [`bot`] or a [`replay`] give a [`sim::TickInput`] to a
//! [`sim::Match`], whose [`scene::Scene`] feeds the picture, the sound, the panels and the bots.

pub mod bot;
pub mod cli;
pub mod content;
#[cfg(feature = "desktop")]
pub mod desktop;
pub mod editor;
pub mod replay;
pub mod scene;
pub mod sim;
pub mod storage;
pub mod timing;
pub mod units;
