//! The player's gun, and the enemies.

pub mod enemy;
pub mod flight;
pub mod gun;
pub mod volley;
pub mod wreck;
