//! A series of real runs, one after another, and what they have in common.

use super::Study;
use super::errand::Errand;
use crate::data::Role;
use crate::train::{Checked, Rows, Run, RunError, Settings, Stop, Tasks};
use serde::{Deserialize, Serialize};

const STOPPING: [&str; 4] = ["max-epochs", "target-error", "least-change", "patience"];

/// How a trial begins. Its settings must have a limit of epochs.
pub struct Plan {
    pub settings: Checked,
    pub weights: String,
    /// Of the rows, if they differ from those in the basis.
    pub roles: Option<Vec<Role>>,
}

impl Plan {
    pub(super) fn begin(self, rows: &Rows) -> Result<Run, RunError> {
        let rows = self.roles.map_or_else(|| rows.clone(), |roles| rows.recast(roles));
        Run::start(self.settings, rows, false, &self.weights)
    }
}

/// How a trial ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    pub stop: Stop,
    pub epoch: u64,
    /// For training, validation and test, with the weights that the run ended on.
    pub errors: [Option<f64>; 3],
}

impl Outcome {
    pub(super) fn of(run: &mut Run, stop: Stop) -> Self {
        Self { stop, epoch: run.trainer.epoch(), errors: run.trainer.errors() }
    }
}

/// A study that is made of trials.
pub trait Series: Study {
    fn trials(&mut self) -> &mut Trials;

    fn plan(&self, trial: usize) -> Result<Plan, RunError>;

    /// Trials come in order. The run is there unless a helper did it.
    fn record(&mut self, trial: usize, outcome: Outcome, run: Option<&Run>);

    /// Does about that much work. A trial that cannot begin is passed over.
    fn advance_trials(&mut self, mut work: usize) {
        while work > 0 && self.trials().done < self.trials().count {
            let Trials { done: trial, ref mut tasks, ref mut current, .. } = *self.trials();
            let current = current.take();
            if let Some(outcome) = tasks.reach(trial) {
                self.record(trial, outcome, None);
            } else if let Some(mut run) =
                current.or_else(|| self.plan(trial).ok()?.begin(self.trials().basis.rows()).ok())
            {
                let Some(stop) = run.spend(u64::MAX, &mut work) else {
                    self.trials().current = Some(run);
                    continue;
                };
                self.record(trial, Outcome::of(&mut run, stop), Some(&run));
            }
            self.trials().done += 1;
        }
    }

    /// Some trials for another core to do, if any are left.
    fn lend(&mut self) -> Option<Errand> {
        const ERRANDS: usize = 40;
        let Trials { tasks, count, .. } = self.trials();
        let lent = tasks.lend(count.div_ceil(ERRANDS));
        let plans: Vec<_> =
            lent.filter_map(|trial| Some((trial, self.plan(trial).ok()?))).collect();
        (!plans.is_empty()).then(|| Errand::new(self.trials().basis.rows(), plans))
    }
}

#[derive(Clone, Debug)]
pub struct Trials {
    /// The run that the trials are variations of.
    pub basis: Run,
    pub count: usize,
    pub done: usize,
    /// The trials that do not depend on those before them.
    pub tasks: Tasks<Outcome>,
    current: Option<Run>,
}

impl Trials {
    pub fn new(basis: &Run, count: usize) -> Self {
        Self { basis: basis.clone(), count, done: 0, tasks: Tasks::new(count), current: None }
    }

    /// A trial from the first weights and on the rows of the basis.
    pub fn varying(&self, settings: Checked) -> Plan {
        Plan { settings, weights: self.basis.first_weights().into(), roles: None }
    }

    pub fn progress(&self) -> f64 {
        let share =
            |run: &Run| run.trainer.epoch() as f64 / f64::from(run.settings().max_epochs + 1);
        let done =
            (self.done + self.tasks.ahead()) as f64 + self.current.as_ref().map_or(0.0, share);
        if self.done < self.count { (done / self.count as f64).min(0.999) } else { 1.0 }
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
