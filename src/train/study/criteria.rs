//! The same run under each stopping criterion in turn.

use super::Study;
use super::trials::{Outcome, Plan, Series, Trials, goal_of, limited_to};
use crate::train::{Run, RunError, Stop};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct CriterionResult {
    /// The criterion's setting, and its value.
    pub key: &'static str,
    pub value: String,
    /// Whether the criterion stopped the run, and not the limit of epochs or a problem.
    pub met: bool,
    pub epoch: u64,
    /// For training, validation and test, with the weights that the run ended on.
    pub errors: Vec<Option<f64>>,
}

#[derive(Clone, Debug)]
pub struct CriteriaStudy {
    trials: Trials,
    criteria: [(&'static str, String); 4],
    pub results: Vec<CriterionResult>,
}

impl CriteriaStudy {
    pub const MOST_EPOCHS: u32 = 5000;

    /// A criterion that the run has switched off is tried at a usual value.
    pub fn new(run: &Run) -> Self {
        Self { trials: Trials::new(run, 4), criteria: Self::criteria(run), results: Vec::new() }
    }

    fn criteria(run: &Run) -> [(&'static str, String); 4] {
        let or = |value: f64, usual: f64| if value > 0.0 { value } else { usual }.to_string();
        let goal = format!("{:.0e}", goal_of(run) / 2.0).parse().unwrap_or_default();
        let settings = run.settings();
        [
            ("max-epochs", or(settings.max_epochs.into(), Self::MOST_EPOCHS.into())),
            ("target-error", or(settings.target_error, goal)),
            ("least-change", or(settings.least_change, 0.001)),
            ("patience", or(settings.patience.into(), 200.0)),
        ]
    }
}

impl Series for CriteriaStudy {
    fn trials(&mut self) -> &mut Trials {
        &mut self.trials
    }

    fn plan(&self, trial: usize) -> Result<Plan, RunError> {
        let (key, value) = &self.criteria[trial];
        Ok(self
            .trials
            .varying(limited_to(&self.trials.basis, Self::MOST_EPOCHS).check()?.with(key, value)?))
    }

    fn record(&mut self, trial: usize, Outcome { stop, epoch, errors }: Outcome, _: Option<&Run>) {
        let (key, value) = self.criteria[trial].clone();
        let met = !stop.is_problem() && (trial == 0 || !matches!(stop, Stop::Epochs(_)));
        self.results.push(CriterionResult { key, value, met, epoch, errors: errors.into() });
    }
}

impl Study for CriteriaStudy {
    fn advance(&mut self, work: usize) {
        self.advance_trials(work);
    }

    fn progress(&self) -> f64 {
        self.trials.progress()
    }

    fn is_about(&self, run: &Run) -> bool {
        self.trials.is_about(run, &[]) && self.criteria == Self::criteria(run)
    }
}
