//! Sums of columns of one kind.

use crate::{accuracy, recommended, recommended_with, uniform_columns, yes_or_no};
use glassnet::data::{Column, Table};
use glassnet::rules::{Options, RuleSet, RulesError, find_rules};

fn with_sums(table: &Table, seed: u32) -> RuleSet {
    recommended_with(
        table,
        &Options { sums: Options::kindred_columns(table), ..Options::seeded(seed) },
    )
}

fn features(set: &RuleSet) -> Vec<String> {
    let tests = set.rules.iter().flat_map(|rule| &rule.of);
    tests.map(|test| test.feature.to_string()).collect()
}

#[test]
fn a_diagonal_border_is_a_staircase_of_plain_rules_and_one_rule_on_a_sum() {
    for seed in 0..5 {
        let table = yes_or_no(uniform_columns(6, 500, seed), |x| 2.0 * x[1] - 3.0 * x[4] >= -0.5);
        let (plain, summed) = (recommended(&table, seed), with_sums(&table, seed));
        assert!(plain.conditions() >= 4 && accuracy(&plain, &table) < 1.0, "{plain}");
        assert_eq!(features(&summed), ["2 × x1 − 3 × x4"], "{summed}");
        assert_eq!((summed.conditions(), accuracy(&summed, &table)), (2, 1.0));
    }
}

#[test]
fn sums_of_four_columns_bands_and_sums_inside_a_conjunction_are_found() {
    type Concept = fn(&[f64]) -> bool;
    let concepts: [(Concept, &[&str]); 3] = [
        (|x| x[0] + x[2] + x[3] - x[6] >= 1.0, &["x0 + x2 + x3 − x6"]),
        (|x| (x[1] - x[5]).abs() < 0.2, &["x1 − x5", "x1 − x5"]),
        (|x| x[0] + x[1] >= 0.9 && x[7] < 0.7, &["x7", "x0 + x1"]),
    ];
    for (concept, expected) in concepts {
        let set = with_sums(&yes_or_no(uniform_columns(8, 1000, 1), concept), 1);
        assert_eq!(features(&set), expected, "{set}");
    }
}

#[test]
fn no_sum_is_used_where_plain_columns_do_or_where_the_labels_are_noise() {
    let boxed = yes_or_no(uniform_columns(6, 400, 2), |x| x[0] < 0.5 && x[1] >= 0.3);
    assert_eq!(features(&with_sums(&boxed, 0)), ["x0", "x1"]);
    for seed in 0..10 {
        let coin = uniform_columns(1, 200, 100 + seed).remove(0).values;
        let mut tosses = coin.iter();
        let noise = yes_or_no(uniform_columns(6, 200, seed), |_| tosses.next() < Some(&0.5));
        assert_eq!(with_sums(&noise, seed).conditions(), 0, "seed {seed}");
    }
}

/// In `f64`, 0.1 + 0.2 is above 0.3 + 0, and a threshold between those would be an accident.
#[test]
fn a_threshold_on_a_sum_keeps_clear_of_rounding() {
    let tenths = |digit: fn(u32) -> u32| (0..400).map(|row| f64::from(digit(row)) / 10.0).collect();
    let inputs = vec![
        Column::numbers("a", tenths(|row| row % 10)),
        Column::numbers("b", tenths(|row| row / 10 % 10)),
    ];
    let table = yes_or_no(inputs, |x| (10.0 * (x[0] + x[1])).round() < 7.0);
    assert_eq!(with_sums(&table, 0).rules[0].to_string(), "a + b < 0.65");
}

#[test]
fn columns_are_of_one_kind_when_they_share_a_unit_or_have_like_ranges() {
    let up_to = |name, top| Column::numbers(name, vec![0.0, top]);
    let inputs = vec![
        up_to("length", 9.0).in_unit("cm"),
        up_to("mark", 10.0),
        up_to("mass", 9.0).in_unit("g"),
        up_to("income", 90_000.0),
        up_to("width", 0.1).in_unit("cm"),
        Column::categories("colour", &["red", "blue"], vec![0.0, 1.0]),
        up_to("other mark", 6.0),
    ];
    let table = yes_or_no(inputs, |x| x[0] > 0.0);
    assert_eq!(Options::kindred_columns(&table), [[0, 4], [1, 6]]);
    let refusal =
        find_rules(&table, &[0, 1], &Options { sums: vec![vec![0, 5]], ..Options::default() });
    assert_eq!(refusal, Err(RulesError::NotSummable { column: "colour".into() }));
}
