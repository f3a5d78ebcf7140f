//! The accuracy of the whole procedure on rows that it has not seen.

use super::{CAUTIONS, cautious_networks};
use crate::data::{self, Confusion, Table};
use crate::rules::RuleSet;
use crate::rules::job::{Job, Pulse};
use crate::rules::search::{Findings, Options, RulesError, check_task, search};
use crate::train::Tasks;
use std::future::poll_fn;
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;

const FOLDS: usize = 10;

/// Rows dealt into folds. Each is held out in turn, while the others are learned from.
#[derive(Clone, Debug, PartialEq)]
pub struct Folds(pub Vec<Vec<usize>>);

impl Folds {
    /// Ten folds, each with its share of every class, or fewer if there are few rows. The rows of
    /// one of the table's groups stay in one fold.
    pub fn deal(table: &Table, rows: &[usize], seed: u32) -> Result<Self, RulesError> {
        check_task(table, rows)?;
        let mut folds = data::folds(table, rows, FOLDS, seed);
        folds.retain(|fold| !fold.is_empty());
        if folds.len() < 2 { Err(RulesError::NothingToHoldOut) } else { Ok(Self(folds)) }
    }

    /// The rows that are learned from while `fold` is held out, in the table's order.
    pub(super) fn outside(&self, fold: usize, table: &Table) -> Vec<usize> {
        let mut is_outside = vec![false; table.rows()];
        for (other, rows) in self.0.iter().enumerate() {
            rows.iter().for_each(|&row| is_outside[row] = other != fold);
        }
        (0..table.rows()).filter(|&row| is_outside[row]).collect()
    }

    /// How the rows of each fold are answered by that fold's set.
    fn confusion<'a>(&self, table: &Table, sets: impl Iterator<Item = &'a RuleSet>) -> Confusion {
        let answers = self.0.iter().zip(sets).flat_map(|(rows, set)| {
            let given = set.deciders(table, rows).map(|rule| set.class_given_by(rule));
            rows.iter().map(|&row| table.class_of(row)).zip(given)
        });
        Confusion::tally(table.classes().len(), answers)
    }
}

/// What was found without each fold. Its methods take the table that it was made from.
#[derive(Clone, Debug, PartialEq)]
pub struct Validation {
    pub folds: Folds,
    pub findings: Vec<Findings>,
    options: Options,
}

/// The folds' searches, for other cores to help with.
#[derive(Clone)]
pub struct FoldTasks(Arc<Mutex<Tasks<Findings>>>);

impl Default for FoldTasks {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(Tasks::new(FOLDS))))
    }
}

impl FoldTasks {
    pub fn lock(&self) -> MutexGuard<'_, Tasks<Findings>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Folds {
    /// The whole search without one fold, sums and recommendation included.
    async fn search(
        &self,
        fold: usize,
        table: &Table,
        options: &Options,
        pulse: &Pulse,
    ) -> Result<Findings, RulesError> {
        let seed = options.seed.wrapping_mul(FOLDS as u32).wrapping_add(fold as u32);
        search(table, &self.outside(fold, table), &Options { seed, ..options.clone() }, pulse).await
    }

    /// Does a fold that was lent out. A failure is left for the owner to meet.
    pub fn help(&self, fold: usize, table: &Table, options: &Options) -> Option<Findings> {
        self.0.get(fold)?;
        Job::new(async |pulse| self.search(fold, table, options, pulse).await).finish(|_| {}).ok()
    }
}

/// Runs the whole search once for each fold.
pub async fn cross_validate(
    table: &Table,
    folds: Folds,
    options: &Options,
    pulse: &Pulse,
) -> Result<Validation, RulesError> {
    cross_validate_with_help(table, folds, options, &FoldTasks::default(), pulse).await
}

/// [`cross_validate`], which takes whatever is delivered to `tasks` in time.
pub async fn cross_validate_with_help(
    table: &Table,
    folds: Folds,
    options: &Options,
    tasks: &FoldTasks,
    pulse: &Pulse,
) -> Result<Validation, RulesError> {
    let (count, mut findings) = (folds.0.len(), Vec::new());
    for fold in 0..count {
        let pulse = pulse.aside((fold + tasks.lock().ahead()).min(count - 1), count);
        let mut own = pin!(folds.search(fold, table, options, &pulse));
        let sooner = poll_fn(|context| {
            let delivered = tasks.lock().reach(fold);
            delivered.map_or_else(|| own.as_mut().poll(context), |found| Poll::Ready(Ok(found)))
        });
        findings.push(sooner.await?);
    }
    Ok(Validation { folds, findings, options: options.clone() })
}

impl Validation {
    /// The held-out answers when each fold takes its best set of at most `size` conditions, or
    /// without a size its recommended set.
    pub fn confusion(&self, table: &Table, size: Option<usize>) -> Confusion {
        let sets = self.findings.iter().map(|found| &found.sets[found.choose(size)]);
        self.folds.confusion(table, sets)
    }

    /// The same for each of the [cautious sets](cautious_networks) made from those.
    pub async fn cautious(
        &self,
        table: &Table,
        size: Option<usize>,
        pulse: &Pulse,
    ) -> Vec<Confusion> {
        let mut ladders: Vec<Vec<RuleSet>> = Vec::new();
        for (fold, found) in self.findings.iter().enumerate() {
            let (rows, network) =
                (self.folds.outside(fold, table), &found.networks[found.choose(size)]);
            let pulse = pulse.aside(fold, self.findings.len());
            let networks = cautious_networks(table, &rows, network, &self.options, &pulse);
            ladders.push(networks.await.iter().map(|network| network.rules()).collect());
        }
        let at_step = |step| self.folds.confusion(table, ladders.iter().map(|sets| &sets[step]));
        (0..CAUTIONS.len()).map(at_step).collect()
    }
}
