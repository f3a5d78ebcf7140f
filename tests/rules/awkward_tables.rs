//! Tables with little or nothing to learn from.

use crate::{accuracy, recommended, yes_or_no};
use glassnet::data::{Column, DataSet, Sample, Table};
use glassnet::rules::{Options, RulesError, find_rules};

const SAMPLE: Sample = Sample { size: 20, noise: 0.0, seed: 0 };

fn counting(rows: u32) -> Column {
    Column::numbers("n", (0..rows).map(f64::from).collect())
}

#[test]
fn a_numeric_target_is_refused() {
    let table = DataSet::Sine.table(SAMPLE);
    let expected = RulesError::NumericTarget { column: "y".into() };
    assert_eq!(find_rules(&table, &table.all_rows(), &Options::seeded(0)), Err(expected));
}

#[test]
fn an_empty_table_is_refused() {
    assert_eq!(
        find_rules(&DataSet::Blank.table(SAMPLE), &[], &Options::seeded(0)),
        Err(RulesError::NoRows)
    );
}

#[test]
fn one_row_gives_its_own_class() {
    let set = recommended(&yes_or_no(vec![counting(1)], |_| true), 0);
    assert_eq!(set.to_string(), "For every row, answer is yes.");
}

#[test]
fn constant_and_empty_columns_give_the_commonest_class() {
    let inputs = vec![
        Column::numbers("constant", vec![3.0; 5]),
        Column::numbers("empty", vec![f64::NAN; 5]),
        Column::categories("blank", &["a", "b"], vec![f64::NAN; 5]),
    ];
    let target = Column::categories("answer", &["no", "yes"], vec![1.0, 0.0, 1.0, 1.0, 0.0]);
    let set = recommended(&Table::new(inputs, target).unwrap(), 0);
    assert_eq!(set.to_string(), "For every row, answer is yes.");
}

#[test]
fn a_class_with_no_rows_is_never_the_answer() {
    let classes = (0..40).map(|row| if row < 15 { 0.0 } else { 2.0 }).collect();
    let target = Column::categories("size", &["small", "unseen", "large"], classes);
    let table = Table::new(vec![counting(40)], target).unwrap();
    let set = recommended(&table, 0);
    assert_eq!((set.conditions(), accuracy(&set, &table)), (1, 1.0));
    assert!(set.default_class != Some(1) && set.rules[0].class != Some(1));
}

#[test]
fn a_column_of_ids_is_never_used() {
    let names: Vec<String> = (0..60).map(|row| format!("id{row}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let ids = Column::categories("id", &names, counting(60).values);
    let table = yes_or_no(vec![ids], |row| row[0] < 3.0);
    assert_eq!(find_rules(&table, &table.all_rows(), &Options::seeded(0)).unwrap().sets.len(), 1);
}

#[test]
fn ids_beside_the_measurements_leave_iris_its_three_conditions() {
    let iris = DataSet::Iris.table(SAMPLE);
    let names: Vec<String> = (0..150).map(|row| format!("id{row}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let scrambled = |distinct| (0..150).map(|row| f64::from(row * 67 % 150 % distinct)).collect();
    let ids = [
        Column::categories("specimen", &names, scrambled(150)),
        Column::categories("collector", &names, scrambled(50)),
        Column::numbers("serial", scrambled(150)),
    ];
    let table = Table::new([iris.inputs(), &ids].concat(), iris.target().clone()).unwrap();
    for seed in 0..5 {
        let set = recommended(&table, seed);
        assert!(
            set.rules.iter().flat_map(|rule| &rule.of).all(|test| test.feature.column() < Some(4)),
            "{set}"
        );
        assert_eq!((set.conditions(), accuracy(&set, &table)), (3, 0.98), "seed {seed}:\n{set}");
    }
}

#[test]
fn a_category_that_training_never_saw_fails_is_and_passes_is_not() {
    const VIOLET: f64 = 4.0;
    let names = ["red", "green", "blue", "grey", "violet"];
    let codes = (0..160).map(|row| f64::from(row / 2 % 4)).collect();
    let sizes = (0..160).map(|row| f64::from(row % 2)).collect();
    let inputs = vec![Column::categories("colour", &names, codes), Column::numbers("size", sizes)];
    for (is_red, wording) in [(true, "colour is red"), (false, "colour is not red")] {
        let table = yes_or_no(inputs.clone(), |x| (x[0] == 0.0) == is_red && x[1] == 1.0);
        let set = recommended(&table, 0);
        assert_eq!(set.rules[0].to_string(), format!("{wording} and size ≥ 0.5"));
        assert_eq!(set.classify(&[VIOLET, 1.0]), Some(usize::from(!is_red)));
    }
}

#[test]
fn an_empty_cell_can_be_the_rule() {
    let values = (0..60).map(|row| if row % 4 == 0 { f64::NAN } else { f64::from(row) }).collect();
    let table = yes_or_no(vec![Column::numbers("age", values)], |row| row[0].is_nan());
    assert_eq!(recommended(&table, 0).rules[0].to_string(), "age is missing");
}
