//! Everything that the rules workbench works out about a table, most urgent first.
//!
//! After the search come its `cross_validation`, a `baseline` to compare it with, the `equivalents`
//! of a set, and sets of rising `reliability`.

mod baseline;
mod cross_validation;
mod equivalents;
mod reliability;

pub use baseline::baseline;
pub use cross_validation::{
    FoldTasks, Folds, Validation, cross_validate, cross_validate_with_help,
};
pub use equivalents::equivalent_sets;
pub use reliability::{CAUTIONS, cautious_networks};

use super::job::Job;
use super::{Findings, LogicalNetwork, Options, Pulse, RuleSet, search};
use crate::data::{Confusion, Table};
use serde::Serialize;
use std::rc::Rc;

/// A result that is worked out in slices. It starts when it is first advanced.
pub enum Pending<T> {
    Unasked,
    Working(Job<'static, Result<T, String>>),
    Done(T),
    /// With the reason.
    Failed(String),
}

impl<T> Pending<T> {
    pub fn done(&self) -> Option<&T> {
        if let Self::Done(result) = self { Some(result) } else { None }
    }

    pub fn failure(&self) -> Option<&str> {
        if let Self::Failed(reason) = self { Some(reason) } else { None }
    }

    /// Works until the next beat, and gives the share that is done. None if nothing was left.
    fn advance<Work>(&mut self, start: impl FnOnce() -> Work) -> Option<f64>
    where
        Work: AsyncFnOnce(&Pulse) -> Result<T, String> + 'static,
    {
        if matches!(self, Self::Unasked) {
            *self = Self::Working(Job::new(start()));
        }
        let Self::Working(job) = self else { return None };
        let Some(result) = job.advance() else { return Some(job.share().min(0.999)) };
        *self = result.map_or_else(Self::Failed, Self::Done);
        Some(1.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Task {
    Search,
    Caution,
    Equivalents,
    Validation,
    Baseline,
    Sums,
}

/// What is on screen, and so worth working out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Interest {
    /// The most conditions of the chosen set; none for the recommended one.
    pub size: Option<usize>,
    pub cautious_sets: bool,
    pub equivalents: bool,
}

pub struct Workbench {
    pub table: Rc<Table>,
    pub options: Options,
    interest: Interest,
    pub findings: Pending<Rc<Findings>>,
    /// The network after each time that it grew or shrank.
    pub film: Vec<LogicalNetwork>,
    pub validation: Pending<Rc<Validation>>,
    pub fold_tasks: FoldTasks,
    pub baseline: Pending<Confusion>,
    /// The set that sums of kindred columns give, if plain rules fall short of it.
    pub with_sums: Pending<Option<RuleSet>>,
    // These belong to the chosen set.
    pub cautious: Pending<Vec<LogicalNetwork>>,
    pub cautious_validation: Pending<Vec<Confusion>>,
    pub equivalents: Pending<Vec<RuleSet>>,
}

fn told<T>(result: Result<T, impl ToString>) -> Result<T, String> {
    result.map_err(|error| error.to_string())
}

impl Workbench {
    pub fn new(table: Rc<Table>, options: Options) -> Self {
        Self {
            table,
            options,
            interest: Interest::default(),
            findings: Pending::Unasked,
            film: Vec::new(),
            validation: Pending::Unasked,
            fold_tasks: FoldTasks::default(),
            baseline: Pending::Unasked,
            with_sums: Pending::Unasked,
            cautious: Pending::Unasked,
            cautious_validation: Pending::Unasked,
            equivalents: Pending::Unasked,
        }
    }

    pub fn attend_to(&mut self, interest: Interest) {
        if interest.size != self.interest.size {
            self.cautious = Pending::Unasked;
            self.cautious_validation = Pending::Unasked;
            self.equivalents = Pending::Unasked;
        }
        self.interest = interest;
    }

    /// Works on the most urgent task until its next beat, and tells how much of it is done.
    pub fn work(&mut self) -> Option<(Task, f64)> {
        let Some(found) = self.findings.done().cloned() else { return self.search() };
        let Interest { size, cautious_sets, equivalents } = self.interest;
        let chosen = found.choose(size);
        let given = || (self.table.clone(), self.options.clone(), found.clone());

        let cautious = || {
            let (table, options, found) = given();
            async move |pulse: &_| {
                let (rows, network) = (table.all_rows(), &found.networks[chosen]);
                Ok(cautious_networks(&table, &rows, network, &options, pulse).await)
            }
        };
        if cautious_sets && let Some(share) = self.cautious.advance(cautious) {
            return Some((Task::Caution, share));
        }
        let others = || {
            let (table, options, found) = given();
            async move |pulse: &_| {
                let (rows, set) = (table.all_rows(), &found.sets[chosen]);
                told(equivalent_sets(&table, &rows, set, &options, pulse).await)
            }
        };
        if equivalents && let Some(share) = self.equivalents.advance(others) {
            return Some((Task::Equivalents, share));
        }
        let validate = || {
            let ((table, options, _), tasks) = (given(), self.fold_tasks.clone());
            async move |pulse: &_| {
                let folds = told(Folds::deal(&table, &table.all_rows(), options.seed))?;
                told(cross_validate_with_help(&table, folds, &options, &tasks, pulse).await)
                    .map(Rc::new)
            }
        };
        if let Some(share) = self.validation.advance(validate) {
            return Some((Task::Validation, share));
        }
        if let Some(validation) = self.validation.done() {
            let given = || (self.table.clone(), validation.clone(), self.options.seed);
            let validate = || {
                let (table, validation, _) = given();
                async move |pulse: &_| Ok(validation.cautious(&table, size, pulse).await)
            };
            if cautious_sets && let Some(share) = self.cautious_validation.advance(validate) {
                return Some((Task::Validation, share));
            }
            let train = || {
                let (table, validation, seed) = given();
                async move |pulse: &_| told(baseline(&table, &validation.folds, seed, pulse).await)
            };
            if let Some(share) = self.baseline.advance(train) {
                return Some((Task::Baseline, share));
            }
        }
        let try_sums = || {
            let (table, options, found) = given();
            async move |pulse: &_| {
                let sums = Options::kindred_columns(&table);
                if sums.is_empty() || !options.sums.is_empty() {
                    return Ok(None);
                }
                let options = Options { sums, ..options };
                let summed = told(search(&table, &table.all_rows(), &options, pulse).await)?;
                let set = &summed.sets[summed.recommended];
                Ok(falls_short(&found, set, &table).then(|| set.clone()))
            }
        };
        self.with_sums.advance(try_sums).map(|share| (Task::Sums, share))
    }

    fn search(&mut self) -> Option<(Task, f64)> {
        let share = self.findings.advance(|| {
            let (table, options) = (self.table.clone(), self.options.clone());
            async move |pulse: &_| {
                told(search(&table, &table.all_rows(), &options, pulse).await).map(Rc::new)
            }
        })?;
        if let Pending::Working(job) = &self.findings {
            self.film.extend(job.take_frames());
        }
        Some((Task::Search, share))
    }
}

/// Whether a set with sums beats the best plain set of its size by more than chance, and is
/// no worse than the recommended one.
fn falls_short(plain: &Findings, summed: &RuleSet, table: &Table) -> bool {
    let errors = |set: &RuleSet| {
        let share = set.score(table, &table.all_rows()).confusion.errors.unwrap_or(0.0);
        (share * table.rows() as f64).round()
    };
    let [alike, recommended] =
        [Some(summed.conditions()), None].map(|size| errors(&plain.sets[plain.choose(size)]));
    let mut tests = summed.rules.iter().flat_map(|rule| &rule.of);
    tests.any(|test| test.feature.column().is_none())
        && errors(summed) < alike - 2.0 * alike.sqrt()
        && errors(summed) <= recommended + recommended.sqrt()
}
