//! Units while their sigmoids are still soft, and gradient descent can train them.
//!
//! `unit` is one R-unit with its L-units, and a `team` is several for one output. `descent` takes
//! one step, and `schedule` is the automatic way from a random start to nearly whole weights.

pub mod descent;
pub mod schedule;
pub mod team;
pub mod unit;
