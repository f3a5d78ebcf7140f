//! Studies: questions about a run that take many runs, or many passes, to answer.
//!
//! Each is worked a piece at a time, so that it can show progress and be left unfinished.

mod criteria;
mod cross_validation;
mod descent;
mod errand;
mod rate_map;
mod starts;
mod surface;
mod trials;

pub use criteria::{CriteriaStudy, CriterionResult};
pub use cross_validation::{CrossValidation, SizeResult};
pub use descent::Descent;
pub use errand::Errand;
pub use rate_map::RateMap;
pub use starts::{StartResult, StartsStudy};
pub use surface::{Slice, Surface};
pub use trials::{Outcome, Series};

use super::Run;

pub trait Study {
    /// Does about that much [work](Run::pattern_cost), if any is left.
    fn advance(&mut self, work: usize);

    /// From 0 to 1, which it is only when finished.
    fn progress(&self) -> f64;

    /// Whether it still speaks of this run.
    fn is_about(&self, run: &Run) -> bool;

    fn finish(&mut self) {
        while self.progress() < 1.0 {
            self.advance(1 << 24);
        }
    }
}

/// A run has learned when its training error is down to this share of the error of guessing.
pub const LEARNED: f64 = 0.1;
