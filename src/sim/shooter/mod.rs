//! The player's gun and bombs, and the enemies.

pub mod bomb;
pub mod enemy;
pub mod flight;
pub mod graze;
pub mod gun;
pub mod route;
pub mod shots;
pub mod squads;
pub mod wreck;
