//! The record of how each column was read.

use crate::load;
use glassnet::data::files::{ReadError, ReadOptions, Reading, Sheet};
use serde_json::json;

const FILE: &str = "price;smoker;seen;class
1.250,50 €;Yes;13.02.2024;a
(3 €); yes ;2024-02-01;b
 NA;Yes;?;a
7;no;01.02.2024;b
";

fn readings() -> Vec<Reading> {
    load(FILE).unwrap().readings
}

#[test]
fn a_reading_lists_what_was_met_and_survives_json() {
    let written = serde_json::to_value(readings()).unwrap();
    let expected = json!([
        { "name": "price", "type": "number", "decimal": "comma", "thousands": ["."], "prefix": null,
          "suffix": "€", "minus": ["brackets"], "plain": false, "missing": [" NA"] },
        { "name": "smoker", "type": "category", "missing": [], "categories": [
            { "name": "no", "spellings": ["no"] }, { "name": "Yes", "spellings": ["Yes", " yes "] }] },
        { "name": "seen", "type": "date", "order": "dmy", "patterns": ["%Y-%m-%d", "%d.%m.%Y"],
          "missing": ["?"] },
    ]);
    assert_eq!(written, expected);
    assert_eq!(serde_json::from_value::<Vec<Reading>>(written).unwrap(), readings());
}

#[test]
fn a_reading_gives_each_raw_cell_its_value_in_the_table() {
    let loaded = load(FILE).unwrap();
    for (row, line) in FILE.lines().skip(1).enumerate() {
        for ((reading, cell), value) in
            readings().iter().zip(line.split(';')).zip(loaded.table.row(row))
        {
            assert_eq!(
                format!("{:?}", reading.value(cell)),
                format!("{:?}", Some(value)),
                "{cell}"
            );
        }
    }
    assert_eq!(readings()[0].value("5 kg"), None);
    assert_eq!(readings()[1].value("sometimes"), Some(2.0));
}

#[test]
fn a_second_file_follows_the_first_where_it_shows_nothing_else() {
    let values =
        |file: &str| Sheet::read(file.as_bytes(), ReadOptions::default())?.values(&readings());
    let in_doubt = values("Seen;smoker;price\n01.02.1970;YES;1.500\n").unwrap();
    assert_eq!(in_doubt, [[1500.0], [1.0], [31.0]]);
    let american = values("price,smoker,seen\n1.5,never,1/13/1970\n").unwrap();
    assert_eq!(american, [[1.5], [2.0], [12.0]]);

    let (column, cell) = ("price".into(), "$4".into());
    let other_currency = values("price,smoker,seen\n$4,no,1970-01-01\n").unwrap_err();
    assert_eq!(other_currency, ReadError::OtherUnit { line: 2, column, cell, unit: "€".into() });
}
