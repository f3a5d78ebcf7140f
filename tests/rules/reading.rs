//! How rules are printed, sized and scored.

use crate::{recommended, yes_or_no};
use glassnet::data::{Column, DataSet, Sample};
use glassnet::rules::{Category, Comparison, Interval, LogicalNetwork, Tally, Test};

#[test]
fn a_threshold_is_the_shortest_number_that_splits_the_rows_the_same_way() {
    let gaps = [
        (1.00001, 1.00002, "1.00002"),
        (16_777_216.0, 16_777_217.0, "16777217"),
        (0.6, 1.0, "0.8"),
        (132.0, 147.0, "140"),
        (-0.37, -0.21, "-0.3"),
        (-3.0, 80.0, "0"),
        (0.3, 0.1 + 0.2, "0.30000000000000004"),
        (f64::MIN, f64::MAX, "0"),
    ];
    for (low, high, expected) in gaps {
        let values = [vec![low; 10], vec![high; 20]].concat();
        let set = recommended(&yes_or_no(vec![Column::numbers("x", values)], |x| x[0] == low), 0);
        assert_eq!(set.rules[0].to_string(), format!("x < {expected}"));
    }
}

/// In `f32`, each of these columns has runs of equal values across its threshold.
#[test]
fn neighbours_that_differ_in_a_late_digit_are_split_where_the_printed_threshold_says() {
    for (start, step) in [(16_777_180.0, 1.0), (1.7e12, 1.0), (1.0, 1e-9), (-1e-30, 1e-40)] {
        let values: Vec<f64> = (0..100).map(|row| start + step * f64::from(row)).collect();
        let table = yes_or_no(vec![Column::numbers("x", values.clone())], |x| x[0] < values[37]);
        let set = recommended(&table, 0);
        let printed: f64 = set.rules[0].to_string().strip_prefix("x < ").unwrap().parse().unwrap();
        assert!(values[36] < printed && printed <= values[37], "{set}");
        assert_eq!(
            [printed.next_down(), printed].map(|x| set.classify(&[x])),
            [Some(1), Some(0)],
            "{set}"
        );
    }
}

#[test]
fn two_bounds_on_a_column_read_as_one_interval() {
    let dose = Column::numbers("dose", (0..100).map(f64::from).collect()).in_unit("mg");
    let set = recommended(&yes_or_no(vec![dose], |x| (30.0..55.0).contains(&x[0])), 0);
    let expected = "If 30 mg ≤ dose < 55 mg, then answer is yes.\nOtherwise answer is no.";
    assert_eq!(set.to_string(), expected);
    assert_eq!(
        set.rules[0].interval(&set.rules[0].of[0].feature),
        Some(Interval { from: Some(30.0), below: Some(55.0) })
    );
}

#[test]
fn a_test_counts_once_for_each_category_and_m_of_n_counts_one_more() {
    let names = ["red", "green", "blue"];
    let colour = Column::categories("colour", &names, Vec::new());
    let is = |code: usize| {
        Test::new(0, &colour, Comparison::In(vec![Category { code, name: names[code].into() }]))
    };
    let tall = Test::new(1, &Column::numbers("height", Vec::new()), Comparison::AtLeast(2.0));
    let mut network = LogicalNetwork::new(&colour, Some(0));
    network.add_r_unit(1, 2, &[is(0), is(1), tall.clone()]);
    network.add_r_unit(1, 2, &[is(0).opposite(), is(1).opposite()]);
    network.add_r_unit(1, 1, &[is(2), tall.opposite()]);
    let rules = network.rules().rules;
    let read: Vec<_> = rules.iter().map(|rule| format!("{}: {rule}", rule.conditions())).collect();
    let expected = [
        "3: colour is red or green and height ≥ 2",
        "2: colour is neither red nor green",
        "3: at least 1 of (colour is blue; height < 2)",
    ];
    assert_eq!(read, expected);
    assert_eq!((network.inputs.len(), network.l_units.len()), (2, 4));
    assert_eq!(rules[2].interval(&tall.feature), None);
}

/// The figures are those of the well-known two-split tree for Iris.
#[test]
fn a_score_counts_each_row_for_the_first_rule_that_holds() {
    let iris = DataSet::Iris.table(Sample { size: 0, noise: 0.0, seed: 0 });
    let below = |column, cut| Test::new(column, &iris.inputs()[column], Comparison::Below(cut));
    let mut network = LogicalNetwork::new(iris.target(), Some(2));
    network.add_r_unit(0, 1, &[below(2, 2.45)]);
    network.add_r_unit(1, 1, &[below(3, 1.75)]);
    let score = network.rules().score(&iris, &iris.all_rows());
    assert_eq!(score.rules, [Tally { decided: 50, wrong: 0 }, Tally { decided: 54, wrong: 5 }]);
    assert_eq!(score.default, Tally { decided: 46, wrong: 1 });
    assert_eq!(score.confusion.counts, [[50, 0, 0], [0, 49, 1], [0, 5, 45]]);
}
