//! Paddle, ball and brick.

pub mod ball;
pub mod brick;
pub mod crossfire;
pub mod paddle;
pub mod serve;
pub mod split;
pub mod tempers;
