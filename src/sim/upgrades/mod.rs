//! The pick of an upgrade after each stage, and the reactions that upgrades add to the rules.

pub mod deeds;
pub mod draft;
