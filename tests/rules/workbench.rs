//! What the workbench works out beside the rules.

use crate::{accuracy, uniform_columns, yes_or_no};
use glassnet::data::{Column, Table};
use glassnet::rules::{Interest, Options, Task, Workbench};
use std::rc::Rc;

/// The finished workbench, and its tasks in the order in which they came up.
pub fn finished(table: Table, options: Options, interest: Interest) -> (Workbench, Vec<Task>) {
    let mut bench = Workbench::new(Rc::new(table), options);
    bench.attend_to(interest);
    let mut tasks: Vec<Task> = std::iter::from_fn(|| bench.work()).map(|(task, _)| task).collect();
    tasks.dedup();
    (bench, tasks)
}

#[test]
fn on_a_diagonal_the_mlp_beats_the_rules_and_sums_are_offered() {
    let table = yes_or_no(uniform_columns(3, 300, 0), |x| x[0] + x[1] >= 1.0);
    let (bench, tasks) = finished(table, Options::default(), Interest::default());
    assert_eq!(tasks, [Task::Search, Task::Validation, Task::Baseline, Task::Sums]);
    let rules = bench.validation.done().unwrap().confusion(&bench.table, None).accuracy.unwrap();
    let mlp = bench.baseline.done().unwrap().accuracy.unwrap();
    assert!(mlp > 0.97 && rules < mlp - 0.02, "{rules} {mlp}");
    assert_eq!(bench.with_sums.done().unwrap().as_ref().unwrap().conditions(), 2);

    let units: Vec<usize> = bench.film.iter().map(|network| network.r_units.len()).collect();
    assert!(units[..2] == [1, 2] && units.windows(2).any(|pair| pair[1] < pair[0]), "{units:?}");
}

#[test]
fn a_column_that_says_the_same_gives_an_equivalent_set_and_a_box_needs_no_sum() {
    let mut inputs = uniform_columns(3, 300, 0);
    inputs.push(Column::numbers("twin", inputs[0].values.iter().map(|x| 100.0 - x).collect()));
    let table = yes_or_no(inputs, |x| x[0] < 0.6 && x[1] < 0.6);
    let (bench, _) =
        finished(table, Options::default(), Interest { equivalents: true, ..Interest::default() });
    let found = bench.findings.done().unwrap();
    let mut sets = vec![found.sets[found.recommended].clone()];
    sets.extend_from_slice(bench.equivalents.done().unwrap());
    assert!(sets.iter().all(|set| set.conditions() == 2 && accuracy(set, &bench.table) == 1.0));
    let uses = |column| sets.iter().any(|set| set.columns().contains(&column));
    assert!(uses(0) && uses(3) && !uses(2));
    assert_eq!(bench.with_sums.done(), Some(&None));
}

#[test]
fn a_table_too_small_to_validate_still_gets_its_rules_and_says_why() {
    let (bench, _) = finished(
        yes_or_no(uniform_columns(2, 1, 0), |_| true),
        Options::default(),
        Interest::default(),
    );
    assert_eq!(bench.findings.done().unwrap().sets.len(), 1);
    assert!(bench.validation.failure().unwrap().contains("hold out"));
}
