//! Numbers, and the words that stray among them.

use crate::{cases, column_of, file_of, load, values_of};
use glassnet::data::Kind;
use glassnet::data::files::{Decimal, Note, ReadError, ReadOptions, Type};
use proptest::prelude::*;

fn stray(line: usize, cell: &str) -> ReadError {
    ReadError::Stray { line, column: "x".into(), cell: cell.into(), holds: Type::Number }
}

fn refusal(cells: &[&str]) -> ReadError {
    column_of(cells, ReadOptions::default()).unwrap_err()
}

#[test]
fn numbers_are_read_with_their_signs_thousands_and_units() {
    assert_eq!(
        values_of(&["$1,234.50", "(3)", "−$7", "$-.5", "8-"]),
        [1234.5, -3.0, -7.0, -0.5, -8.0]
    );
    assert_eq!(values_of(&["1.234,5 €", "12 000 €", "0,125"]), [1234.5, 12000.0, 0.125]);
    assert_eq!(values_of(&["12,34,567", "1'000", "+1e-3"]), [1_234_567.0, 1000.0, 0.001]);
    assert_eq!(values_of(&["12kg", "7.5 kg", "3"]), [12.0, 7.5, 3.0]);
    assert_eq!(values_of(&["CHF 5.", "CHF 6"]), [5.0, 6.0]);
}

#[test]
fn codes_with_digits_are_categories() {
    for cells in [
        ["A11", "A12"],
        ["Grade 1", "Grade 2"],
        ["4th", "5th"],
        ["10-19", "20-29"],
        ["1.2.3", "1.2.10"],
    ] {
        let column = column_of(&cells, ReadOptions::default()).unwrap();
        assert_eq!(column.category_names().len(), 2, "{cells:?}");
    }
}

#[test]
fn missing_marks_leave_a_column_numeric() {
    let values = values_of(&["?", "NA", "", " n/a ", "2.5"]);
    assert!(values[..4].iter().all(|value| value.is_nan()) && values[4] == 2.5);
}

#[test]
fn a_stray_word_never_silently_turns_numbers_into_categories() {
    assert_eq!(refusal(&["1", "2", "tiny"]), stray(4, "tiny"));
    assert_eq!(refusal(&["1", "2", "3", "4", "5k"]), stray(6, "5k"));
    assert_eq!(refusal(&["$1", "$2", "€3", "$4", "$5"]), stray(4, "€3"));
    let numbers: Vec<String> = (0..12).map(|value| format!("{value}.5")).collect();
    let half: Vec<&str> = numbers.iter().flat_map(|number| [number, "unknown"]).collect();
    assert_eq!(refusal(&half), stray(3, "unknown"));

    let doors = load(file_of(&["2", "3", "4", "more", "more"])).unwrap();
    assert_eq!(doors.table.inputs()[0].category_names(), ["2", "3", "4", "more"]);
    assert_eq!(doors.notes, [Note::Mixed("x".into(), Type::Number)]);
}

#[test]
fn a_stray_word_can_be_a_missing_value_or_a_category() {
    let cells = ["10", "9", "tiny"];
    let missing = ReadOptions { missing: vec!["TINY".into()], ..Default::default() };
    assert!(column_of(&cells, missing).unwrap().values[2].is_nan());
    let typed = ReadOptions { types: vec![("x".into(), Type::Category)], ..Default::default() };
    assert_eq!(column_of(&cells, typed).unwrap().category_names(), ["9", "10", "tiny"]);
}

#[test]
fn a_mark_that_could_be_either_is_asked_about() {
    let cells = ["5", "1.234"];
    let question = ReadError::AmbiguousNumber { line: 3, column: "x".into(), cell: "1.234".into() };
    assert_eq!(refusal(&cells), question);
    for (decimal, value) in [(Decimal::Point, 1.234), (Decimal::Comma, 1234.0)] {
        let options = ReadOptions { decimal: Some(decimal), ..Default::default() };
        assert_eq!(column_of(&cells, options).unwrap().values, [5.0, value]);
    }
    let settled_by_another_column = load("x;y;class\n1.234;0,5;a\n5;2;b\n").unwrap().table;
    assert_eq!(settled_by_another_column.inputs()[0].values, [1234.0, 5.0]);
}

#[test]
fn a_standard_mark_can_be_a_category() {
    let signs = column_of(&["+", "-", "?"], ReadOptions::default()).unwrap();
    assert_eq!(signs.kind, Kind::Category(vec!["+".into(), "-".into()]));
    let options = ReadOptions { not_missing: vec!["NA".into()], ..Default::default() };
    assert_eq!(column_of(&["NA", "EU", ""], options).unwrap().category_names(), ["EU", "NA"]);
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn a_short_number_gets_the_nearest_double(text in "-?[0-9]{1,9}(\\.[0-9]{1,9})?") {
        let options = ReadOptions { decimal: Some(Decimal::Comma), ..Default::default() };
        let read = column_of(&[&text.replace('.', ","), "0"], options).unwrap().values[0];
        prop_assert_eq!(read, text.parse::<f64>().unwrap());
    }

    #[test]
    fn a_number_reads_back_with_either_mark(value in proptest::num::f64::NORMAL) {
        for text in [value.to_string(), format!("{value:e}")] {
            for (decimal, text) in [(Decimal::Comma, text.replace('.', ",")), (Decimal::Point, text)] {
                let options = ReadOptions { decimal: Some(decimal), ..Default::default() };
                prop_assert_eq!(column_of(&[&text, "0"], options).unwrap().values[0], value);
            }
        }
    }
}
