//! One update of a small network, told step by step.
//!
//! Every result is read from the real forward pass, backward pass and update.

mod difference;
mod exercise;
mod formulas;
mod notation;
mod steps;
mod trace;

pub use difference::Difference;
pub use exercise::{Exercise, Numbers};
pub use notation::{Line, Quantity, Token, is_right, is_stale};
pub use steps::{Phase, Step, UnitValues, Walkthrough, WeightStory};
