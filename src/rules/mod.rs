//! C-MLP2LN: a network is grown unit by unit, made logical, and read as rules.
//!
//! In the order of the work: `inputs` prepares the columns, `unit` is one R-unit with its L-units,
//! `schedule` trains it by `descent`, `crisp` snaps it, `growth` adds such units to a `list`,
//! `frontier` keeps the best list of each size, `network` reads the rules, and `recommendation`
//! picks one set. `cross_validation` measures all of that on held-out rows.

mod crisp;
mod cross_validation;
mod cut;
mod descent;
mod frontier;
mod goal;
mod growth;
mod inputs;
mod levels;
mod list;
mod network;
mod recommendation;
mod row_set;
mod rule_set;
mod schedule;
mod test;
mod threshold;
mod unit;
mod wording;

pub use cross_validation::{CrossValidation, cross_validate};
pub use network::{LUnit, Link, LogicalNetwork, NetworkInput, RUnit};
pub use rule_set::{Interval, Rule, RuleSet, Score, Tally};
pub use test::{Category, Comparison, Test};

use crate::data::Table;
use crate::data::random::{self, Purpose};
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

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum RulesError {
    #[error("Rules predict classes, but \"{column}\" is a number. Choose data with classes.")]
    NumericTarget { column: String },
    #[error("There are no rows to learn from. Add some, or choose other data.")]
    NoRows,
    #[error("One row is too few to hold any out for testing. Add more rows.")]
    OneRow,
}

/// Learns rule sets from the given rows of `table`. The same seed gives the same rules everywhere.
pub fn find_rules(table: &Table, rows: &[usize], seed: u32) -> Result<Findings, RulesError> {
    check_task(table, rows)?;
    let inputs = Inputs::new(table, rows);
    let frontier = growth::explore(&inputs, random::stream(seed, Purpose::Rules));
    let networks: Vec<_> =
        frontier.entries().iter().map(|entry| entry.list.network(&inputs, table)).collect();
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
