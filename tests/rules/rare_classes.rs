//! Classes with about 2% of the rows.

use crate::{accuracy, recommended, uniform_columns, yes_or_no};
use glassnet::data::random::{Purpose, stream};
use glassnet::data::{Column, Table};
use glassnet::rules::RuleSet;
use rand::RngExt;

fn in_corner(x: &[f64]) -> bool {
    x[2] >= 0.9 && x[5] < 0.2
}

/// The share of new rows in the corner that are given `class`.
fn recall(set: &RuleSet, class: usize) -> f64 {
    let table = yes_or_no(uniform_columns(8, 10_000, 99), in_corner);
    let corner = (0..table.rows()).filter(|&row| table.class_of(row) == 1);
    let answers: Vec<_> = corner.map(|row| set.classify(&Vec::from_iter(table.row(row)))).collect();
    answers.iter().filter(|&&answer| answer == Some(class)).count() as f64 / answers.len() as f64
}

#[test]
fn a_class_with_two_percent_of_the_rows_gets_its_rule() {
    let table = yes_or_no(uniform_columns(8, 2000, 3), in_corner);
    let set = recommended(&table, 3);
    assert_eq!((set.conditions(), accuracy(&set, &table)), (2, 1.0), "{set}");
}

#[test]
fn a_rare_class_gets_its_rule_when_a_fifth_of_its_rows_lie_elsewhere() {
    for seed in 0..5 {
        let mut random = stream(seed, Purpose::Split);
        let is_yes = |x: &[f64]| random.random_bool(if in_corner(x) { 0.8 } else { 0.004 });
        let set = recommended(&yes_or_no(uniform_columns(8, 2000, seed), is_yes), seed);
        assert!(set.conditions() == 2 && recall(&set, 1) > 0.7, "seed {seed}:\n{set}");
    }
}

#[test]
fn noise_between_the_common_classes_does_not_cost_a_rare_class_its_rule() {
    for seed in 0..5 {
        let (inputs, mut random) = (uniform_columns(8, 800, seed), stream(seed, Purpose::Split));
        let class = |row| {
            let x: Vec<f64> = inputs.iter().map(|column| column.values[row]).collect();
            if in_corner(&x) { 2.0 } else { f64::from((x[0] < 0.5) != random.random_bool(0.25)) }
        };
        let target = Column::categories("kind", &["a", "b", "rare"], (0..800).map(class).collect());
        let set = recommended(&Table::new(inputs, target).unwrap(), seed);
        assert!(recall(&set, 2) > 0.6, "seed {seed}:\n{set}");
    }
}
