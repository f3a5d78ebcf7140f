//! The rule learner, through its public interface.

mod agreement;
mod awkward_tables;
mod learning;
mod reading;

use glassnet::data::{Column, Table};
use glassnet::rules::{RuleSet, find_rules};

/// A table whose class is "yes" on the rows for which `is_yes` holds.
fn yes_or_no(inputs: Vec<Column>, mut is_yes: impl FnMut(&[f64]) -> bool) -> Table {
    let cells = |row| inputs.iter().map(|column| column.values[row]).collect::<Vec<_>>();
    let classes = (0..inputs[0].values.len()).map(|row| f64::from(is_yes(&cells(row)))).collect();
    Table::new(inputs, Column::categories("answer", &["no", "yes"], classes)).unwrap()
}

fn recommended(table: &Table, seed: u32) -> RuleSet {
    let mut findings = find_rules(table, &table.all_rows(), seed).unwrap();
    findings.sets.swap_remove(findings.recommended)
}

fn accuracy(set: &RuleSet, table: &Table) -> f64 {
    set.score(table, &table.all_rows()).confusion.accuracy.unwrap()
}
