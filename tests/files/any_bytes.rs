//! No bytes make the reader panic.

use crate::cases;
use crate::workbooks::{WORKBOOK, repacked};
use glassnet::data::files::{ReadError, ReadOptions, Roles, Sheet, Type};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Goes through everything that the page does with a file. Returns the number of rows.
fn open(bytes: &[u8], options: ReadOptions, roles: &Roles) -> Result<usize, ReadError> {
    let sheet = Sheet::read(bytes, options)?;
    let columns = sheet.columns()?;
    columns.preview(&sheet, roles)?;
    let loaded = columns.load(&sheet, roles)?;
    sheet.values(&loaded.readings)?;
    Ok(loaded.table.rows())
}

fn check(bytes: &[u8], options: ReadOptions, roles: &Roles) {
    match open(bytes, options, roles) {
        Ok(rows) => assert!((1..=bytes.len()).contains(&rows)),
        Err(error) => assert!(error.to_string().ends_with('.')),
    }
}

fn cell() -> impl Strategy<Value = String> {
    let pieces = [
        "1",
        "07",
        "2024",
        "99999999999",
        "1e308",
        "-",
        "+",
        "−",
        ".",
        ",",
        "/",
        ":",
        " ",
        "\u{a0}",
        "(",
        ")",
        "€",
        "%",
        "e",
        "é",
        "Jan",
        "Sept",
        "pm",
        "T",
        "NA",
        "Total",
        "\"",
        "\n",
    ];
    prop::collection::vec(select(pieces.to_vec()), 0..6).prop_map(|pieces| pieces.concat())
}

fn choices() -> impl Strategy<Value = (ReadOptions, Roles)> {
    let kind = prop::option::of(select(vec![Type::Number, Type::Date, Type::Category]));
    (kind, 1..3_u8, prop::option::of(0..5_usize), any::<bool>(), 0..4_usize).prop_map(
        |(kind, column, cut, regression, line)| {
            let types = kind.map(|kind| (format!("column {column}"), kind)).into_iter().collect();
            let options =
                ReadOptions { types, header: Some(false), skip: vec![line], ..Default::default() };
            (options, Roles { cut, regression, ..Roles::default() })
        },
    )
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn any_bytes_give_a_table_or_a_message(
        start in select(vec![&b""[..], b"\xff\xfe", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"]),
        rest in prop::collection::vec(any::<u8>(), 0..80),
        encoding in prop::option::of(Just("windows-1252".to_owned())),
    ) {
        check(&[start, &rest].concat(), ReadOptions { encoding, ..Default::default() }, &Roles::default());
    }

    #[test]
    fn any_cells_under_any_choices_give_a_table_or_a_message(
        rows in prop::collection::vec((cell(), cell()), 1..5),
        (options, roles) in choices(),
    ) {
        let text: String = rows.iter().map(|(a, b)| format!("{a};{b}\n")).collect();
        check(text.as_bytes(), ReadOptions::default(), &Roles::default());
        check(text.as_bytes(), options, &roles);
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_damaged_archive_gives_a_table_or_a_message(at: Index, byte: u8, in_directory: bool, cut: bool) {
        let mut bytes = WORKBOOK.to_vec();
        let at = bytes.len() - 1 - at.index(if in_directory { 800 } else { bytes.len() });
        if cut { bytes.truncate(at) } else { bytes[at] = byte }
        check(&bytes, ReadOptions::default(), &Roles::default());
    }

    #[test]
    fn damaged_parts_give_a_table_or_a_message(
        part in select(vec!["sheet3.xml", "sharedStrings.xml", "styles.xml", "workbook.xml", ".xml.rels"]),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, "[-0-9A-Z<>/\"&:=é]{0,3}|9{12}|1e300"), 1..4),
    ) {
        let file = repacked(|name, bytes| {
            for (at, length, text) in edits.iter().filter(|_| name.ends_with(part)) {
                // Mostly values, since damaged markup ends the reading at once.
                let starts: Vec<usize> = (1..bytes.len()).filter(|&at| b"\">".contains(&bytes[at - 1])).collect();
                let start = *at.get(&starts);
                bytes.splice(start..bytes.len().min(start + length), text.bytes());
            }
        });
        check(&file, ReadOptions::default(), &Roles::default());
    }
}
