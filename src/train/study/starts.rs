//! How many seeds learn, from first weights of each size.

use super::Study;
use super::trials::{Outcome, Plan, Series, Trials, goal_of, limited_to};
use crate::mlp::Start;
use crate::train::{Run, RunError, Settings, Stop};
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

impl Series for StartsStudy {
    fn trials(&mut self) -> &mut Trials {
        &mut self.trials
    }

    fn plan(&self, trial: usize) -> Result<Plan, RunError> {
        let kinds = self.results.len();
        let (start, seed) = (Start::VARIANTS[trial % kinds], (trial / kinds) as u32 + 1);
        let limited = limited_to(&self.trials.basis, Self::MOST_EPOCHS);
        let settings = Settings { start, seed, target_error: self.goal, ..limited }.check()?;
        Ok(Plan { settings, weights: String::new(), roles: None })
    }

    fn record(&mut self, trial: usize, outcome: Outcome, _: Option<&Run>) {
        let result = &mut self.results[trial % Start::VARIANTS.len()];
        result.tried += 1;
        result.learned += u32::from(matches!(outcome.stop, Stop::TargetError(_)));
    }
}

impl Study for StartsStudy {
    fn advance(&mut self, work: usize) {
        self.advance_trials(work);
    }

    fn progress(&self) -> f64 {
        self.trials.progress()
    }

    fn is_about(&self, run: &Run) -> bool {
        self.trials.is_about(run, &["start", "seed"])
    }
}
