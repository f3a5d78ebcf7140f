//! C-MLP2LN: a network is grown unit by unit, made logical, and read as rules.
//!
//! In the order of the work: `inputs` prepares the columns, `unit` is one R-unit with its L-units,
//! `schedule` trains it by `descent`, `crisp` snaps it, `growth` adds such units to a `list`,
//! `frontier` keeps the best list of each size, `network` reads the rules, and `recommendation`
//! picks one set. `cross_validation` measures all of that on held-out rows. `slides` is the other
//! schedule, which trains a `team` of the same units by the lecture's own stages.
//!
//! What is done with a `rule_set` once it is found: `reliability`, `equivalents`, the `fuzzy`
//! reading, `editing`, a single `case`, and its `wording` and `spelling`. The `workbench` runs the
//! long ones as `job`s.

mod aggregation;
mod baseline;
mod case;
mod crisp;
mod cross_validation;
mod cut;
mod descent;
mod editing;
mod equivalents;
mod feature;
mod frontier;
mod fuzzy;
mod goal;
mod growth;
mod inputs;
mod job;
mod levels;
mod list;
mod network;
mod options;
mod recommendation;
mod reliability;
mod row_set;
mod rule_set;
mod schedule;
mod scoring;
mod slides;
mod spelling;
mod team;
mod test;
mod threshold;
mod unit;
mod wording;
mod workbench;

pub use baseline::baseline;
pub use case::{spell_cell, typed_case};
pub use cross_validation::{Folds, Validation, cross_validate};
pub use editing::EditError;
pub use equivalents::equivalent_sets;
pub use feature::{Feature, Term};
pub use fuzzy::{FuzzyRules, deviations};
pub use job::{Job, Pulse};
pub use network::{LUnit, Link, LogicalNetwork, NetworkInput, RUnit};
pub use options::Options;
pub use reliability::{CAUTIONS, cautious_networks};
pub use rule_set::{Interval, Rule, RuleSet, Score, Tally};
pub use slides::{Recording, Schedule, Shape, Slides, Stage, StageKind, Truths};
pub use spelling::SpellingError;
pub use test::{Category, Comparison, Test};
pub use workbench::{Interest, Pending, Task, Workbench};

use crate::data::Table;
use growth::Growth;
use inputs::Inputs;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Findings {
    /// In rising size, each with fewer training errors than the last. The first has no rule.
    pub sets: Vec<RuleSet>,
    /// The network that each of `sets` was read from.
    pub networks: Vec<LogicalNetwork>,
    /// A position in `sets`: 0 when no rule beats guessing the commonest class.
    pub recommended: usize,
}

impl Findings {
    /// The position of the best set of at most `size` conditions, or else of the recommended one.
    pub fn choose(&self, size: Option<usize>) -> usize {
        let within = |most| self.sets.iter().rposition(|set| set.conditions() <= most);
        size.and_then(within).unwrap_or(self.recommended)
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum RulesError {
    #[error("Rules predict classes, but \"{column}\" is a number. Choose data with classes.")]
    NumericTarget { column: String },
    #[error("There are no rows to learn from. Add some, or choose other data.")]
    NoRows,
    #[error("Cross-validation needs rows to hold out: at least two, that do not belong together.")]
    NothingToHoldOut,
    #[error("Give each class one weight above 0, with none over a million times another.")]
    Weights,
    #[error("Only columns of numbers can be summed, and \"{column}\" is not one.")]
    NotSummable { column: String },
}

/// Learns rule sets from the given rows of `table`.
pub fn find_rules(
    table: &Table,
    rows: &[usize],
    options: &Options,
) -> Result<Findings, RulesError> {
    Job::new(async |pulse| search(table, rows, options, pulse).await).finish(|_| {})
}

/// [`find_rules`] as work for a [`Job`], which can be watched and cancelled.
pub async fn search(
    table: &Table,
    rows: &[usize],
    options: &Options,
    pulse: &Pulse,
) -> Result<Findings, RulesError> {
    check_task(table, rows)?;
    options.check(table)?;
    let sums = aggregation::find_sums(table, rows, &options.sums, pulse).await;
    let mut inputs = Inputs::new(table, rows, options, sums);
    let frontier = match options.schedule {
        Schedule::Automatic => Growth::new(&inputs, options.seed, pulse).explore().await,
        Schedule::Slides(slides) => {
            slides::Growth::new(&mut inputs, slides, options.seed).explore(pulse).await
        }
    };
    let networks: Vec<_> = frontier.entries().iter().map(|e| e.list.network(&inputs)).collect();
    let sets = networks.iter().map(LogicalNetwork::rules).collect();
    Ok(Findings { sets, networks, recommended: recommendation::recommend(&frontier, &inputs) })
}

fn check_task(table: &Table, rows: &[usize]) -> Result<(), RulesError> {
    if table.classes().is_empty() {
        return Err(RulesError::NumericTarget { column: table.target().name.clone() });
    }
    if rows.is_empty() {
        return Err(RulesError::NoRows);
    }
    Ok(())
}
