//! The search for rule sets, from a table to a recommendation.
//!
//! `growth` adds units one at a time, `frontier` keeps the best list of each size, and
//! `recommendation` picks one of those.

pub mod frontier;
pub mod growth;
mod options;
pub mod recommendation;

pub use options::Options;

use super::inputs::{Inputs, aggregation};
use super::{Job, LogicalNetwork, Pulse, RuleSet, Schedule, slides};
use crate::data::Table;
use growth::Growth;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

pub fn check_task(table: &Table, rows: &[usize]) -> Result<(), RulesError> {
    if table.classes().is_empty() {
        return Err(RulesError::NumericTarget { column: table.target().name.clone() });
    }
    if rows.is_empty() {
        return Err(RulesError::NoRows);
    }
    Ok(())
}
