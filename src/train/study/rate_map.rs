//! How many epochs learning takes, for every pair of a learning rate and a momentum.

use super::Study;
use super::trials::{Outcome, Plan, Series, Trials, goal_of, limited_to};
use crate::train::{Run, RunError, Settings, Stop};

#[derive(Clone, Debug)]
pub struct RateMap {
    trials: Trials,
    pub rates: Vec<f64>,
    pub momenta: Vec<f64>,
    /// The training error to reach.
    pub goal: f64,
    /// How each run ended, in rows of one momentum. None until it has run.
    pub cells: Vec<Option<Stop>>,
}

impl RateMap {
    pub const SIDE: usize = 32;
    pub const MOST_EPOCHS: u32 = 300;

    /// Every run starts from the same weights as `run` did.
    pub fn new(run: &Run) -> Self {
        let shares = (0..Self::SIDE).map(|step| step as f64 / (Self::SIDE - 1) as f64);
        Self {
            trials: Trials::new(run, Self::SIDE * Self::SIDE),
            rates: shares.clone().map(|share| two_digits(libm::exp10(4.0 * share - 3.0))).collect(),
            momenta: shares.map(|share| (99.0 * share).round() / 100.0).collect(),
            goal: goal_of(run),
            cells: vec![None; Self::SIDE * Self::SIDE],
        }
    }

    /// The column and row of a trial: a coarse grid first, then ever finer ones.
    fn place(trial: usize) -> (usize, usize) {
        let levels = 0..Self::SIDE.ilog2();
        let gather = |offset| {
            levels.clone().fold(0, |at, level| 2 * at + (trial >> (2 * level + offset) & 1))
        };
        (gather(0), gather(1))
    }

    /// A cell's outcome or, until it has run, that of the coarser cell that it lies in.
    pub fn estimate(&self, column: usize, row: usize) -> Option<Stop> {
        let coarser = |at: usize, level| at >> level << level;
        (0..=Self::SIDE.ilog2())
            .find_map(|level| self.cells[coarser(row, level) * Self::SIDE + coarser(column, level)])
    }
}

/// Short enough to read in a link.
fn two_digits(value: f64) -> f64 {
    format!("{value:.1e}").parse().unwrap_or(value)
}

impl Series for RateMap {
    fn trials(&mut self) -> &mut Trials {
        &mut self.trials
    }

    fn plan(&self, trial: usize) -> Result<Plan, RunError> {
        let (column, row) = Self::place(trial);
        let (rate, momentum) = (self.rates[column], self.momenta[row]);
        let limited = limited_to(&self.trials.basis, Self::MOST_EPOCHS);
        Ok(self
            .trials
            .varying(Settings { rate, momentum, target_error: self.goal, ..limited }.check()?))
    }

    fn record(&mut self, trial: usize, outcome: Outcome, _: Option<&Run>) {
        let (column, row) = Self::place(trial);
        self.cells[row * Self::SIDE + column] = Some(outcome.stop);
    }
}

impl Study for RateMap {
    fn advance(&mut self, work: usize) {
        self.advance_trials(work);
    }

    fn progress(&self) -> f64 {
        self.trials.progress()
    }

    fn is_about(&self, run: &Run) -> bool {
        self.trials.is_about(run, &["rate", "momentum"])
    }
}
