//! Units once they are logical: whole weights and infinite slopes.
//!
//! `unit` snaps a trained unit and moves each `cut` to its best place. Frozen units make a `list`,
//! and `network` reads the rules from one.

pub mod cut;
pub mod list;
pub mod network;
pub mod unit;
