//! The rule learner, through its public interface.

mod aggregation;
mod agreement;
mod awkward_tables;
mod cases;
mod costs;
mod cross_validation;
mod learning;
mod lessons;
mod rare_classes;
mod reading;
mod slides;
mod workbench;

use glassnet::data::random::{Purpose, stream};
use glassnet::data::{Column, Table};
use glassnet::rules::{Options, RuleSet, find_rules};
use rand::RngExt;

fn uniform_columns(columns: usize, rows: usize, seed: u32) -> Vec<Column> {
    let mut random = stream(seed, Purpose::Points);
    let mut values = || (0..rows).map(|_| random.random()).collect();
    (0..columns).map(|at| Column::numbers(&format!("x{at}"), values())).collect()
}

/// A table whose class is "yes" on the rows for which `is_yes` holds.
fn yes_or_no(inputs: Vec<Column>, mut is_yes: impl FnMut(&[f64]) -> bool) -> Table {
    let cells = |row| inputs.iter().map(|column| column.values[row]).collect::<Vec<_>>();
    let classes = (0..inputs[0].values.len()).map(|row| f64::from(is_yes(&cells(row)))).collect();
    Table::new(inputs, Column::categories("answer", &["no", "yes"], classes)).unwrap()
}

fn recommended(table: &Table, seed: u32) -> RuleSet {
    recommended_with(table, &Options::seeded(seed))
}

fn recommended_with(table: &Table, options: &Options) -> RuleSet {
    let mut findings = find_rules(table, &table.all_rows(), options).unwrap();
    findings.sets.swap_remove(findings.recommended)
}

fn accuracy(set: &RuleSet, table: &Table) -> f64 {
    set.score(table, &table.all_rows()).confusion.accuracy.unwrap()
}
