//! The accuracy of the whole procedure on held-out rows.

use crate::{uniform_columns, yes_or_no};
use glassnet::data::{Column, Confusion, DataSet, Sample, Table};
use glassnet::rules::{
    FoldTasks, Folds, Job, Options, RulesError, cross_validate, cross_validate_with_help,
};

/// The result, and the progress at each beat.
fn finish(folds: Folds, table: &Table) -> (Confusion, Vec<f64>) {
    let (options, mut progress) = (Options::default(), Vec::new());
    let job = Job::new(async |pulse| cross_validate(table, folds, &options, pulse).await);
    let validation = job.finish(|share| progress.push(share)).unwrap();
    (validation.confusion(table, None), progress)
}

#[test]
fn ten_folds_answer_each_of_the_given_rows_once() {
    let doses = (0..100).map(|row| f64::from(row % 4)).collect();
    let table = yes_or_no(vec![Column::numbers("dose", doses)], |x| x[0] == 3.0);
    let rows: Vec<usize> = (20..100).collect();
    let (confusion, progress) = finish(Folds::deal(&table, &rows, 0).unwrap(), &table);
    assert_eq!(confusion.counts, [[60, 0], [0, 20]]);
    assert!(progress.is_sorted() && progress[0] == 0.0 && progress[progress.len() - 1] > 0.9);
}

/// The rest of a gate's table says nothing true about the row that is left out.
#[test]
fn the_four_rows_of_xor_make_four_folds_and_are_all_answered_wrongly() {
    let table = DataSet::Xor.table(Sample { size: 4, noise: 0.0, seed: 0 });
    let folds = Folds::deal(&table, &table.all_rows(), 0).unwrap();
    assert_eq!((folds.0.len(), finish(folds, &table).0.accuracy), (4, Some(0.0)));
}

#[test]
fn a_fold_is_answered_by_rules_that_never_saw_it() {
    let halves = (0..80).map(|row| f64::from(row % 2)).collect();
    let order = Column::numbers("order", (0..80).map(f64::from).collect());
    let inputs = vec![Column::numbers("x", halves), order];
    let table = yes_or_no(inputs, |x| (x[0] == 1.0) == (x[1] < 40.0));
    let folds = vec![(0..40).collect(), (40..80).collect()];
    let (confusion, _) = finish(Folds(folds), &table);
    assert_eq!(confusion.counts, [[0, 40], [40, 0]]);
}

#[test]
fn a_single_row_and_a_numeric_target_are_refused() {
    let table = yes_or_no(uniform_columns(1, 5, 0), |x| x[0] < 0.5);
    assert_eq!(Folds::deal(&table, &[3], 0).unwrap_err(), RulesError::NothingToHoldOut);
    let sine = DataSet::Sine.table(Sample { size: 20, noise: 0.0, seed: 0 });
    let refusal = Folds::deal(&sine, &sine.all_rows(), 0).unwrap_err();
    assert_eq!(refusal, RulesError::NumericTarget { column: "y".into() });
}

/// Each patient has a class of their own and twenty rows that give the patient away.
#[test]
fn rows_that_belong_together_stay_in_one_fold_and_no_longer_flatter_the_rules() {
    let patients: Vec<f64> = (0..200).map(|row| f64::from(row / 20)).collect();
    let table = yes_or_no(vec![Column::numbers("height", patients.clone())], |x| x[0] % 2.0 == 1.0);
    let grouped = table.clone().with_groups(Column::numbers("patient", patients.clone())).unwrap();
    let [apart, together] = [&table, &grouped].map(|t| Folds::deal(t, &t.all_rows(), 0).unwrap());
    for fold in &together.0 {
        assert!(fold.len() == 20 && fold.iter().all(|&row| patients[row] == patients[fold[0]]));
    }
    assert!(finish(apart, &table).0.accuracy > Some(0.9));
    assert!(finish(together, &grouped).0.accuracy < Some(0.5));
}

#[test]
fn folds_that_helpers_deliver_spare_work_and_change_nothing() {
    let table = DataSet::Iris.table(Sample { size: 0, noise: 0.0, seed: 0 });
    let (options, tasks) = (Options::seeded(3), FoldTasks::default());
    let folds = Folds::deal(&table, &table.all_rows(), 3).unwrap();
    let lent = tasks.lock().lend(7);
    // The helper that took the first of them never comes back.
    for fold in lent.skip(1) {
        tasks.lock().deliver(fold, folds.help(fold, &table, &options).unwrap());
    }
    let [helped, alone] = [tasks, FoldTasks::default()].map(|tasks| {
        let mut beats = 0;
        let work = async |pulse: &_| {
            cross_validate_with_help(&table, folds.clone(), &options, &tasks, pulse).await
        };
        (Job::new(work).finish(|_| beats += 1), beats)
    });
    assert_eq!(helped.0, alone.0);
    assert!(2 * helped.1 < alone.1, "{} beats against {}", helped.1, alone.1);
}
