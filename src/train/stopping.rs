//! When to stop training, and why it stopped.

use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Each criterion is off at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Criteria {
    pub max_epochs: u64,
    pub target_error: f64,
    /// The least change of the training error an epoch, as a share of it.
    pub least_change: f64,
    /// Epochs to wait for a lower validation error.
    pub patience: u64,
}

impl Criteria {
    /// Switches off the criterion that gave `stop`, so that training can go on past it.
    pub(super) fn retire(&mut self, stop: Stop) {
        match stop {
            Stop::Epochs(_) => self.max_epochs = 0,
            Stop::TargetError(_) => self.target_error = 0.0,
            Stop::Plateau(_) => self.least_change = 0.0,
            Stop::Early { .. } => self.patience = 0,
            Stop::Diverged { .. } | Stop::NoTrainingRows | Stop::NoValidationRows => {}
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Stop {
    #[error("Stopped after {0} epochs: the limit is reached.")]
    Epochs(u64),
    #[error("Stopped at epoch {0}: the training error reached its target.")]
    TargetError(u64),
    #[error("Stopped at epoch {0}: the training error has almost ceased to change.")]
    Plateau(u64),
    #[error(
        "Stopped early at epoch {epoch}. The weights are those of epoch {best}, where the validation error was lowest."
    )]
    Early { epoch: u64, best: u64 },
    #[error(
        "Training diverged at epoch {epoch}: the weights grew without bound, and are back at those of epoch {restored}. Lower the learning rate (now {rate}) and go on."
    )]
    Diverged { epoch: u64, restored: u64, rate: f32 },
    #[error("There are no training rows. Add some points first.")]
    NoTrainingRows,
    #[error(
        "Early stopping needs validation rows, and there are none. Raise the validation share or the number of points, or set the patience to 0."
    )]
    NoValidationRows,
}

impl Stop {
    /// Whether something went wrong, as against a criterion being met.
    pub fn is_problem(self) -> bool {
        matches!(self, Self::Diverged { .. } | Self::NoTrainingRows | Self::NoValidationRows)
    }
}

/// The rate of change is judged over this many epochs, so that one quiet epoch does not count.
const WINDOW: usize = 10;

/// Follows the errors from epoch to epoch.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Watch {
    recent: VecDeque<f64>,
    /// The epoch with the lowest validation error, and that error.
    best: Option<(u64, f64)>,
}

impl Watch {
    /// Notes the errors after an epoch, and tells whether its validation error is the best yet.
    pub fn observe(&mut self, epoch: u64, training: f64, validation: Option<f64>) -> bool {
        if self.recent.len() > WINDOW {
            self.recent.pop_front();
        }
        self.recent.push_back(training);
        let better = validation.filter(|&error| self.best.is_none_or(|best| error < best.1));
        self.best = better.map(|error| (epoch, error)).or(self.best);
        better.is_some()
    }

    pub fn last_error(&self) -> Option<f64> {
        self.recent.back().copied()
    }

    pub fn best_epoch(&self) -> Option<u64> {
        self.best.map(|best| best.0)
    }

    pub fn verdict(&self, epoch: u64, criteria: &Criteria) -> Option<Stop> {
        let error = self.last_error()?;
        let stale = |best: &u64| criteria.patience > 0 && epoch - best >= criteria.patience;
        if let Some(best) = self.best_epoch().filter(stale) {
            Some(Stop::Early { epoch, best })
        } else if criteria.target_error > 0.0 && error <= criteria.target_error {
            Some(Stop::TargetError(epoch))
        } else if criteria.least_change > 0.0 && self.is_flat(criteria.least_change * error) {
            Some(Stop::Plateau(epoch))
        } else {
            (criteria.max_epochs > 0 && epoch >= criteria.max_epochs).then_some(Stop::Epochs(epoch))
        }
    }

    fn is_flat(&self, change_an_epoch: f64) -> bool {
        let extreme = |pick: fn(f64, f64) -> f64| self.recent.iter().copied().fold(f64::NAN, pick);
        self.recent.len() > WINDOW
            && extreme(f64::max) - extreme(f64::min) <= change_an_epoch * WINDOW as f64
    }
}
