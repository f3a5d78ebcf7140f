//! Dates as people spell them.

use crate::{cases, column_of, file_of, load, values_of};
use chrono::NaiveDate;
use glassnet::data::Kind;
use glassnet::data::files::{DateOrder, Note, ReadError, ReadOptions, Style, Type};
use proptest::prelude::*;

/// 2024-09-21, by `date -ud 2024-09-21 +%s` over 86,400.
const DAY: f64 = 19_987.0;

fn patterns(cells: &[&str]) -> Vec<String> {
    match &load(file_of(cells)).unwrap().readings[0].style {
        Style::Date(style) => style.patterns.iter().cloned().collect(),
        other => panic!("{cells:?} are read as {other:?}"),
    }
}

#[test]
fn each_spelling_gives_the_day_and_its_pattern() {
    let spellings = [
        ("2024-09-21", "%Y-%m-%d"),
        ("2024/9/21", "%Y/%m/%d"),
        ("21.09.2024", "%d.%m.%Y"),
        ("9/21/24", "%m/%d/%y"),
        ("21-SEP-24", "%d-%b-%y"),
        ("21 Sept 2024", "%d %bt %Y"),
        ("Saturday, September 21st, 2024", "%A, %B %dst, %Y"),
        ("2024-09-21T23:59:59.250+02:00", "%Y-%m-%dT%H:%M:%S.%f%z"),
        ("9/21/2024 1:05 PM", "%m/%d/%Y %I:%M %p"),
    ];
    for (cell, pattern) in spellings {
        assert_eq!(values_of(&[cell, cell]), [DAY, DAY], "{cell}");
        assert_eq!(patterns(&[cell, cell]), [pattern]);
    }
    assert_eq!(values_of(&["2024-09", "Sep 2024"]), [DAY - 20.0; 2]);
}

#[test]
fn a_dropped_time_of_day_and_a_guessed_century_get_a_note() {
    let loaded = load(file_of(&["21/09/24 08:00", "21/09/24 09:00"])).unwrap();
    assert_eq!(loaded.notes, [Note::TimeDropped("x".into()), Note::ShortYears("x".into())]);
}

#[test]
fn day_or_month_first_is_asked_unless_the_file_shows_it() {
    let cells = ["01/01/1970", "01/02/1970"];
    let question = ReadError::AmbiguousDate { line: 3, column: "x".into(), cell: cells[1].into() };
    assert_eq!(column_of(&cells, ReadOptions::default()).unwrap_err(), question);
    for (order, day) in [(DateOrder::Dmy, 31.0), (DateOrder::Mdy, 1.0)] {
        let options = ReadOptions { dates: Some(order), ..Default::default() };
        assert_eq!(column_of(&cells, options).unwrap().values, [0.0, day]);
    }
    assert_eq!(values_of(&["01/02/1970", "13/01/1970"]), [31.0, 12.0]);
    assert_eq!(values_of(&["01/02/1970", "01/13/1970"]), [1.0, 12.0]);
}

#[test]
fn a_day_that_does_not_exist_is_named() {
    let error = column_of(&["2023-02-27", "2023-02-28", "2023-02-29"], ReadOptions::default());
    let (column, cell) = ("x".into(), "2023-02-29".into());
    assert_eq!(error.unwrap_err(), ReadError::Stray { line: 4, column, cell, holds: Type::Date });
}

#[test]
fn eight_digits_are_a_date_only_on_request() {
    let cells = ["20240921", "19700101"];
    assert_eq!(column_of(&cells, ReadOptions::default()).unwrap().kind, Kind::Number);
    let options = ReadOptions { types: vec![("x".into(), Type::Date)], ..Default::default() };
    assert_eq!(column_of(&cells, options).unwrap().values, [DAY, 0.0]);
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn what_chrono_writes_reads_back(day in -365..36_000, way in 0..6_usize) {
        let (pattern, order) = [
            ("%Y-%m-%d", DateOrder::Mdy),
            ("%d/%m/%y", DateOrder::Dmy),
            ("%m-%d-%Y", DateOrder::Mdy),
            ("%y/%m/%d", DateOrder::Ymd),
            ("%d %b %Y", DateOrder::Mdy),
            ("%a %b %d %Y", DateOrder::Dmy),
        ][way];
        let cell = NaiveDate::from_epoch_days(day).unwrap().format(pattern).to_string();
        let options = ReadOptions { dates: Some(order), ..Default::default() };
        prop_assert_eq!(column_of(&[&cell, &cell], options).unwrap().values[0], f64::from(day));
    }
}
