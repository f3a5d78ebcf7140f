//! A series of real runs, one after another, and what they have in common.

use crate::data::Role;
use crate::train::{Checked, Run, RunError, Settings, Stop};

const STOPPING: [&str; 4] = ["max-epochs", "target-error", "least-change", "patience"];

#[derive(Clone, Debug)]
pub struct Trials {
    /// The run that the trials are variations of.
    pub basis: Run,
    pub count: usize,
    pub done: usize,
    current: Option<Run>,
}

impl Trials {
    pub fn new(basis: &Run, count: usize) -> Self {
        Self { basis: basis.clone(), count, done: 0, current: None }
    }

    /// Works on the present trial, which `begin` makes from its number. It must have a limit of
    /// epochs. Returns the trial when it stops; one that cannot begin is passed over.
    pub fn advance(
        &mut self,
        work: &mut usize,
        begin: impl FnOnce(&Run, usize) -> Result<Run, RunError>,
    ) -> Option<(usize, Run, Stop)> {
        let Some(mut run) = self.current.take().or_else(|| begin(&self.basis, self.done).ok())
        else {
            self.done += 1;
            return None;
        };
        let Some(stop) = run.spend(u64::MAX, work) else {
            self.current = Some(run);
            return None;
        };
        self.done += 1;
        Some((self.done - 1, run, stop))
    }

    pub fn has_work(&self, work: usize) -> bool {
        work > 0 && self.done < self.count
    }

    pub fn progress(&self) -> f64 {
        let share =
            |run: &Run| run.trainer.epoch() as f64 / f64::from(run.settings().max_epochs + 1);
        let present = self.current.as_ref().map_or(0.0, share);
        if self.done < self.count { (self.done as f64 + present) / self.count as f64 } else { 1.0 }
    }

    /// Whether `run` differs from the basis in nothing but stopping and the `varied` settings.
    pub fn is_about(&self, run: &Run, varied: &[&str]) -> bool {
        let same_patterns = |role| self.basis.trainer.patterns(role) == run.trainer.patterns(role);
        let changes = self.basis.settings().differences(run.settings());
        changes
            .iter()
            .all(|(setting, _)| varied.contains(&setting.key) || STOPPING.contains(&setting.key))
            && self.basis.first_weights() == run.first_weights()
            && Role::ALL.into_iter().all(same_patterns)
    }
}

/// The run's settings with no stopping criterion but a limit of epochs.
pub fn limited_to(run: &Run, max_epochs: u32) -> Settings {
    let settings: &Checked = run.settings();
    Settings {
        max_epochs,
        target_error: 0.0,
        least_change: 0.0,
        patience: 0,
        ..(**settings).clone()
    }
}

/// The training error at which a run counts as having [learned](super::LEARNED).
pub fn goal_of(run: &Run) -> f64 {
    (super::LEARNED * run.error_of_guessing()).clamp(f64::MIN_POSITIVE, 1.0)
}
