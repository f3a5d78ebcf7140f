//! Choosing the number of hidden units by k-fold cross-validation.

use super::Study;
use super::trials::{Outcome, Plan, Series, Trials, limited_to};
use crate::data::{self, Role};
use crate::train::{Measures, Run, RunError, Settings, Tasks};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct SizeResult {
    pub units: usize,
    /// The mean over the folds of the error on the rows trained on.
    pub training: f64,
    /// The mean over the folds of the error on the fold left out.
    pub validation: f64,
    /// The standard deviation of that error from fold to fold.
    pub spread: f64,
}

#[derive(Clone, Debug)]
pub struct CrossValidation {
    trials: Trials,
    /// The rows of each fold. Test rows are in none.
    pub folds: Vec<Vec<usize>>,
    pub epochs: u32,
    /// The training and validation errors of the folds done for the present size.
    errors: Vec<[f64; 2]>,
    pub results: Vec<SizeResult>,
    /// The best size, trained on all folds together and scored once on the test rows.
    pub verdict: Option<(usize, Measures)>,
}

impl CrossValidation {
    pub const SIZES: [usize; 9] = [1, 2, 3, 4, 6, 8, 12, 16, 24];
    const USUAL_EPOCHS: u32 = 300;

    /// Every hidden layer gets each size in turn, and trains for the run's limit of epochs if it
    /// has one. There are from 2 folds to one a row; with fewer than two rows there is no result.
    pub fn new(run: &Run, folds: usize) -> Self {
        let rows = run.rows();
        let usable = [rows.of(Role::Training), rows.of(Role::Validation)].concat();
        let count = folds.min(usable.len()).max(2);
        let mut trials =
            Trials::new(run, if usable.len() < 2 { 0 } else { Self::SIZES.len() * count + 1 });
        // The last trial needs the winner, so it stays here.
        trials.tasks = Tasks::new(trials.count.saturating_sub(1));
        Self {
            trials,
            folds: data::folds(rows.table(), &usable, count, run.settings().sample),
            epochs: Self::epochs_of(run),
            errors: Vec::new(),
            results: Vec::new(),
            verdict: None,
        }
    }

    fn epochs_of(run: &Run) -> u32 {
        Some(run.settings().max_epochs).filter(|&epochs| epochs > 0).unwrap_or(Self::USUAL_EPOCHS)
    }

    /// The size with the lowest validation error so far.
    pub fn winner(&self) -> Option<usize> {
        self.results
            .iter()
            .min_by(|a, b| a.validation.total_cmp(&b.validation))
            .map(|best| best.units)
    }

    /// The fold that is left out at present.
    pub fn present_fold(&self) -> Option<usize> {
        self.left_out_by(self.trials.done)
    }

    /// The last trial leaves none out.
    fn left_out_by(&self, trial: usize) -> Option<usize> {
        (trial + 1 < self.trials.count).then_some(trial % self.folds.len())
    }

    fn units_of(&self, trial: usize) -> usize {
        Self::SIZES.get(trial / self.folds.len()).copied().or(self.winner()).unwrap_or(1)
    }

    fn summarise(&mut self, units: usize) {
        let (errors, count) = (std::mem::take(&mut self.errors), self.folds.len() as f64);
        let [training, validation] =
            [0, 1].map(|set| errors.iter().map(|e| e[set]).sum::<f64>() / count);
        let squares: f64 = errors.iter().map(|e| (e[1] - validation) * (e[1] - validation)).sum();
        self.results.push(SizeResult {
            units,
            training,
            validation,
            spread: (squares / (count - 1.0)).sqrt(),
        });
    }
}

impl Series for CrossValidation {
    fn trials(&mut self) -> &mut Trials {
        &mut self.trials
    }

    fn plan(&self, trial: usize) -> Result<Plan, RunError> {
        let (basis, left_out) = (&self.trials.basis, self.left_out_by(trial));
        let mut roles = vec![Role::Test; basis.rows().table().rows()];
        for (fold, rows) in self.folds.iter().enumerate() {
            let role = if Some(fold) == left_out { Role::Validation } else { Role::Training };
            rows.iter().for_each(|&row| roles[row] = role);
        }
        let hidden = vec![self.units_of(trial); basis.settings().hidden.len().max(1)];
        let settings = Settings { hidden, ..limited_to(basis, self.epochs) }.check()?;
        Ok(Plan { settings, weights: String::new(), roles: Some(roles) })
    }

    fn record(&mut self, trial: usize, outcome: Outcome, run: Option<&Run>) {
        let units = self.units_of(trial);
        if self.left_out_by(trial).is_none() {
            self.verdict = run.map(|run| (units, run.score(Role::Test)));
            return;
        }
        let [training, validation, _] = outcome.errors.map(Option::unwrap_or_default);
        self.errors.push([training, validation]);
        if self.errors.len() == self.folds.len() {
            self.summarise(units);
        }
    }
}

impl Study for CrossValidation {
    fn advance(&mut self, work: usize) {
        self.advance_trials(work);
    }

    fn progress(&self) -> f64 {
        self.trials.progress()
    }

    fn is_about(&self, run: &Run) -> bool {
        self.trials.is_about(run, &["hidden"])
            && self.trials.basis.settings().hidden.len().max(1)
                == run.settings().hidden.len().max(1)
            && self.epochs == Self::epochs_of(run)
    }
}
