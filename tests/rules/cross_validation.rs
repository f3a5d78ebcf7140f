//! The accuracy of the whole procedure on held-out rows.

use crate::{uniform_columns, yes_or_no};
use glassnet::data::{Column, Confusion, DataSet, Sample, Table};
use glassnet::rules::{CrossValidation, RulesError, cross_validate};

/// The result, and the progress after each call.
fn finish(mut validation: CrossValidation, table: &Table) -> (Confusion, Vec<f64>) {
    let mut progress = Vec::new();
    loop {
        let confusion = validation.advance(table).unwrap();
        progress.push(validation.progress());
        if let Some(confusion) = confusion {
            return (confusion, progress);
        }
    }
}

#[test]
fn ten_calls_answer_each_of_the_given_rows_once() {
    let doses = (0..100).map(|row| f64::from(row % 4)).collect();
    let table = yes_or_no(vec![Column::numbers("dose", doses)], |x| x[0] == 3.0);
    let rows: Vec<usize> = (20..100).collect();
    let (confusion, progress) = finish(cross_validate(&table, &rows, 0).unwrap(), &table);
    assert_eq!(confusion.counts, [[60, 0], [0, 20]]);
    assert_eq!(progress, [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0]);
}

/// The rest of a gate's table says nothing true about the row that is left out.
#[test]
fn the_four_rows_of_xor_make_four_folds_and_are_all_answered_wrongly() {
    let table = DataSet::Xor.table(Sample { size: 4, noise: 0.0, seed: 0 });
    let validation = cross_validate(&table, &table.all_rows(), 0).unwrap();
    let (confusion, progress) = finish(validation, &table);
    assert_eq!((confusion.accuracy, progress.len()), (Some(0.0), 4));
}

#[test]
fn a_fold_is_answered_by_rules_that_never_saw_it() {
    let halves = (0..80).map(|row| f64::from(row % 2)).collect();
    let order = Column::numbers("order", (0..80).map(f64::from).collect());
    let inputs = vec![Column::numbers("x", halves), order];
    let table = yes_or_no(inputs, |x| (x[0] == 1.0) == (x[1] < 40.0));
    let folds = vec![(0..40).collect(), (40..80).collect()];
    let (confusion, _) = finish(CrossValidation::with_folds(folds, 0), &table);
    assert_eq!(confusion.counts, [[0, 40], [40, 0]]);
}

#[test]
fn a_single_row_and_a_numeric_target_are_refused() {
    let table = yes_or_no(uniform_columns(1, 5, 0), |x| x[0] < 0.5);
    assert_eq!(cross_validate(&table, &[3], 0).unwrap_err(), RulesError::OneRow);
    let sine = DataSet::Sine.table(Sample { size: 20, noise: 0.0, seed: 0 });
    let refusal = cross_validate(&sine, &sine.all_rows(), 0).unwrap_err();
    assert_eq!(refusal, RulesError::NumericTarget { column: "y".into() });
}
