//! Files as people really save them.

use crate::{IRIS, iris_with, rules};
use glassnet::data::files::{Decimal, ReadOptions, Sheet};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn columns(text: &str) -> Vec<(String, Vec<f64>)> {
    let table = Sheet::read(text.as_bytes(), ReadOptions::default())
        .unwrap()
        .table(None, &[])
        .unwrap()
        .table;
    table
        .inputs()
        .iter()
        .chain([table.target()])
        .map(|column| (column.name.clone(), column.values.clone()))
        .collect()
}

#[test]
fn every_ordinary_way_of_saving_iris_reads_as_the_clean_file() {
    let cells = |change: fn(&str) -> String| {
        iris_with(|_, line| line.split(',').map(change).collect::<Vec<_>>().join(","))
    };
    let ways = [
        IRIS.replace(',', ";").replace('.', ","),
        IRIS.replace(',', "\t").replace('\n', "\r\n"),
        IRIS.replace('\n', "\r"),
        format!("\u{feff}Iris measurements,,,,\nFrom 1936\n\n{IRIS}\n,,,,\n\n"),
        format!("sep=;\n{}", IRIS.replace(',', ";")),
        cells(|cell| format!("\"{cell}\"")),
        cells(|cell| format!(" {cell} ")),
        cells(|cell| format!("{cell:>14}")).replace(',', ""),
        iris_with(|_, line| format!(",{line},")),
        iris_with(|number, line| if number > 0 { line.replace(',', " cm,") } else { line.into() }),
        iris_with(|number, line| if number % 7 == 6 { line.to_uppercase() } else { line.into() }),
    ];
    for way in ways {
        assert_eq!(columns(&way), columns(IRIS), "{}", &way[..150]);
    }
    let utf16: Vec<u8> =
        format!("\u{feff}{IRIS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(rules(utf16, &[]).succeeded(), rules(IRIS, &[]).succeeded());
}

#[test]
fn without_a_header_the_first_row_is_data() {
    let read = columns("5,1;3,5;setosa\n7,0;3,2;versicolor\n\n\n");
    assert_eq!(
        read[..2],
        [("column 1".into(), vec![5.1, 7.0]), ("column 2".into(), vec![3.5, 3.2])]
    );
    assert_eq!(columns("x,o,win\no,o,loss\nx,x,win\n")[0].1.len(), 3);
}

#[test]
fn a_header_of_words_stays_one_when_a_name_is_also_a_value_below_it() {
    let rows = "bruises,none,edible\nno,foul,poisonous\n".repeat(10);
    assert_eq!(columns(&format!("bruises,odor,class\n{rows}"))[1].0, "odor");
    assert_eq!(columns(&rows)[1].0, "column 2");
}

#[test]
fn missing_marks_leave_a_column_numeric() {
    let values = &columns("a,b\n?,x\nNA,y\n,x\n2.5,y\n")[0].1;
    assert!(values[..3].iter().all(|value| value.is_nan()) && values[3] == 2.5);
}

#[test]
fn numbers_are_read_with_their_signs_and_thousands() {
    let point = [
        ("$1,234.50", 1234.5),
        ("12.5 %", 12.5),
        ("(3)", -3.0),
        ("−£7", -7.0),
        ("1e-3", 0.001),
        ("1'000", 1000.0),
    ];
    point
        .into_iter()
        .for_each(|(cell, value)| assert_eq!(Decimal::Point.parse(cell), Some(value), "{cell}"));
    assert_eq!(Decimal::Comma.parse("1.234,5 €"), Some(1234.5));
    for cell in ["1,23", "0,123", "inf", "--1", "1.2.3", "12 kg", "2024-01-05", "%"] {
        assert_eq!(Decimal::Point.parse(cell), None, "{cell}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let on_line_14 = |text: &'static str| {
        iris_with(move |number, line| if number == 13 { text } else { line }.into())
    };
    rules(on_line_14("1,2,3,setosa").replace('\n', "\r\n"), &[])
        .refused_with("Line 14 should have 5 cells, but has 4");
    rules(on_line_14("1,2,3,4,\"setosa"), &[]).refused_with("opens on line 14");
    rules(on_line_14("1,2,tiny,4,setosa"), &[])
        .refused_with("Line 14 has \"tiny\" in \"petal_length\"");
    rules(on_line_14("1,2,tiny,4,setosa"), &["--missing", "tiny"]).succeeded();
    rules("a;b\n1.234;x\n5;y\n", &[])
        .refused_with("Line 2 has \"1.234\" in \"a\", which could have decimals or thousands");
    rules("a;b\n1.234;x\n5;y\n", &["--decimal", "comma"]).succeeded();
    rules("", &[]).refused_with("no rows");
    rules(b"PK\x03\x04\0\0", &[]).refused_with("not a text file");
    rules(format!("{}\n", "1,".repeat(2001)).repeat(2), &[]).refused_with("the most is 2000");
}

#[test]
fn a_windows_code_page_is_asked_for_and_never_garbled() {
    let (header, rows) = IRIS.split_once('\n').unwrap();
    let bytes = [header.replace("class", "").as_bytes(), b"\xa3 \xb5m\n", rows.as_bytes()].concat();
    rules(&bytes, &[])
        .refused_with("Line 1 is not UTF-8 text. Name the file's encoding, as in --encoding");
    assert!(rules(&bytes, &["--encoding", "windows-1252"]).succeeded().contains("£ µm is setosa"));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1936), failure_persistence: None, ..Config::with_cases(3000) })]

    #[test]
    fn any_text_gives_a_whole_table_or_a_message(text in "[ab1.,;\t \"\r\n%(é-]{0,60}") {
        match Sheet::read(text.as_bytes(), ReadOptions::default()).and_then(|sheet| sheet.table(None, &[])) {
            Ok(loaded) => prop_assert!((1..=text.split(['\r', '\n']).count()).contains(&loaded.table.rows())),
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
        }
    }

    #[test]
    fn a_number_reads_back_with_either_mark(value in proptest::num::f64::NORMAL) {
        for text in [value.to_string(), format!("{value:e}")] {
            prop_assert_eq!(Decimal::Point.parse(&text), Some(value));
            prop_assert_eq!(Decimal::Comma.parse(&text.replace('.', ",")), Some(value));
        }
    }
}
