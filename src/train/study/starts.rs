//! How many seeds learn, from first weights of each size.

use super::Study;
use super::trials::{Trials, goal_of, limited_to};
use crate::mlp::Start;
use crate::train::{Run, Settings, Stop};
use serde::Serialize;
use strum::VariantArray;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct StartResult {
    /// The value of the `start` setting.
    pub start: &'static str,
    pub tried: u32,
    pub learned: u32,
}

#[derive(Clone, Debug)]
pub struct StartsStudy {
    trials: Trials,
    /// The training error to reach.
    pub goal: f64,
    pub results: Vec<StartResult>,
}

impl StartsStudy {
    pub const SEEDS: usize = 100;
    pub const MOST_EPOCHS: u32 = 100;

    pub fn new(run: &Run) -> Self {
        let result = |start: &Start| StartResult { start: start.into(), ..StartResult::default() };
        let trials = Trials::new(run, Self::SEEDS * Start::VARIANTS.len());
        Self { trials, goal: goal_of(run), results: Start::VARIANTS.iter().map(result).collect() }
    }
}

impl Study for StartsStudy {
    fn advance(&mut self, mut work: usize) {
        let kinds = self.results.len();
        while self.trials.has_work(work) {
            let ended = self.trials.advance(&mut work, |basis, trial| {
                let (start, seed) = (Start::VARIANTS[trial % kinds], (trial / kinds) as u32 + 1);
                let limited = limited_to(basis, Self::MOST_EPOCHS);
                basis.starting_from(
                    Settings { start, seed, target_error: self.goal, ..limited }.check()?,
                    "",
                )
            });
            if let Some((trial, _, stop)) = ended {
                self.results[trial % kinds].tried += 1;
                self.results[trial % kinds].learned +=
                    u32::from(matches!(stop, Stop::TargetError(_)));
            }
        }
    }

    fn progress(&self) -> f64 {
        self.trials.progress()
    }

    fn is_about(&self, run: &Run) -> bool {
        self.trials.is_about(run, &["start", "seed"])
    }
}
