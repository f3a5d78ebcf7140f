//! Excel workbooks. `fixtures/penguins.py` writes the one here.

use crate::{PENGUINS, contents, load, load_with, names};
use glassnet::data::Kind;
use glassnet::data::files::{
    Loaded, MOST_BYTES, Note, ReadError, ReadOptions, Reading, Roles, Sheet, Style, Type,
};
use std::io::{Cursor, Read, Write};
use zip::write::SimpleFileOptions;

pub const WORKBOOK: &[u8] = include_bytes!("fixtures/penguins.xlsx");
const VISITS: &str = "xl/worksheets/sheet3.xml";

/// The workbook with its parts changed. The penguins are taken out, which makes it quick to read.
pub fn repacked(mut change: impl FnMut(&str, &mut Vec<u8>)) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(Cursor::new(WORKBOOK)).unwrap();
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let (mut part, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        part.read_to_end(&mut bytes).unwrap();
        let name = part.name().unwrap().to_string();
        if name == "xl/worksheets/sheet2.xml" {
            bytes = sheet_of("");
        }
        change(&name, &mut bytes);
        writer.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        writer.write_all(&bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn sheet_of(cells: &str) -> Vec<u8> {
    format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>").into_bytes()
}

fn with_visits(cells: &str) -> Vec<u8> {
    repacked(|name, bytes| {
        if name == VISITS {
            *bytes = sheet_of(cells);
        }
    })
}

fn on_sheet(name: &str, skip: Vec<usize>) -> Result<glassnet::data::Table, ReadError> {
    let options = ReadOptions { sheet: Some(name.into()), skip, ..Default::default() };
    Ok(load_with(WORKBOOK, options, Roles::default())?.table)
}

#[test]
fn the_fullest_sheet_gives_the_same_table_as_the_csv_file() {
    let (loaded, clean) = (load(WORKBOOK).unwrap(), load(PENGUINS).unwrap().table);
    assert_eq!((names(&loaded.table), contents(&loaded.table)), (names(&clean), contents(&clean)));
    assert_eq!(loaded.notes, [Note::FullestSheet("Penguins".into()), Note::Title(1)]);
    assert_eq!(Sheet::names_in(WORKBOOK, MOST_BYTES), ["Read me", "Penguins", "Visits"]);
}

#[test]
fn another_sheet_keeps_its_dates_truth_values_and_text() {
    let table = on_sheet("visits", vec![5]).unwrap();
    assert_eq!(names(&table), ["day of\nthe visit", "paid", "share", "came back"]);
    assert_eq!(table.inputs()[0].kind, Kind::Date);
    // By `date -ud 2024-02-29 +%s` over 86,400.
    assert_eq!(table.inputs()[0].values, [19_782.0, 10_956.0, 1.0]);
    assert_eq!(table.inputs()[1].category_names(), ["FALSE", "TRUE"]);
    assert_eq!(format!("{:?}", table.inputs()[2].values), "[0.125, NaN, 1e-7]");
    assert_eq!(table.classes(), ["no", "yes, \"gladly\""]);
}

#[test]
fn a_fault_is_named_by_the_sheets_own_row() {
    let (column, cell) = ("share".into(), "#DIV/0!".into());
    let stray = ReadError::Stray { line: 5, column, cell, holds: Type::Number };
    assert_eq!(on_sheet("Visits", vec![]).unwrap_err(), stray);
    assert!(
        on_sheet("Sheet1", vec![]).unwrap_err().to_string().contains("Read me, Penguins, Visits")
    );
}

#[test]
fn a_workbook_is_measured_by_its_unpacked_size() {
    const MOST: u64 = 1 << 20;
    let refusal = |file: &[u8]| Sheet::read_within(file, ReadOptions::default(), MOST).unwrap_err();
    let padded = with_visits(&" ".repeat(1 << 20));
    assert!(padded.len() < 30_000);
    assert_eq!(refusal(&padded), ReadError::TooLargeUnpacked(MOST));

    let filled_row: String = (0..1500).map(|_| "<c><v>1</v></c>").collect();
    let tall: String = (2..1000).map(|row| format!("<c r=\"A{row}\"><v>1</v></c>")).collect();
    assert_eq!(refusal(&with_visits(&(filled_row + &tall))), ReadError::TooLargeUnpacked(MOST));
    assert_eq!(refusal(&vec![b'1'; 1 << 21]), ReadError::TooLarge(MOST));
}

#[test]
fn text_with_a_decimal_comma_leaves_true_numbers_alone() {
    let row = |n: u8| {
        let text = format!("<c r=\"B{n}\" t=\"inlineStr\"><is><t>{n},5</t></is></c>");
        format!("<c r=\"A{n}\"><v>1.23{n}</v></c>{text}<c r=\"C{n}\"><v>{n}</v></c>")
    };
    let table = load(with_visits(&(row(1) + &row(2)))).unwrap().table;
    assert_eq!(table.row(1).collect::<Vec<_>>(), [1.232, 2.5]);
}

#[test]
fn cells_in_the_far_corners_take_no_room() {
    let corners = ["A1", "XFD1", "A1048576", "XFD1048576"].into_iter().enumerate();
    let cells: String = corners.map(|(n, at)| format!("<c r=\"{at}\"><v>{n}</v></c>")).collect();
    let table = load(with_visits(&cells)).unwrap().table;
    assert_eq!((&table.inputs()[0].values[..], table.rows()), (&[0.0, 2.0][..], 2));
}

#[test]
fn a_cell_shown_in_per_cent_is_read_as_it_is_shown() {
    let cells = |row: usize, share: f64| {
        let shares = [(1, share), (2, 100.0 * share)]
            .map(|(style, value)| format!("<c s=\"{style}\"><v>{value}</v></c>"));
        format!("{}<c><v>{}</v></c>", shares.concat(), row % 2)
    };
    let rows: Vec<String> = [0.57, 0.07, 0.125, 1.0]
        .into_iter()
        .enumerate()
        .map(|(row, share)| cells(row, share))
        .collect();
    let styles = "<styleSheet><numFmts><numFmt numFmtId=\"164\" formatCode=\"0&quot;%&quot;\"/></numFmts>\
                  <cellXfs><xf numFmtId=\"0\"/><xf numFmtId=\"10\"/><xf numFmtId=\"164\"/></cellXfs></styleSheet>";
    let workbook = repacked(|name, bytes| match name {
        VISITS => *bytes = sheet_of(&rows.join("</row><row>")),
        "xl/styles.xml" => *bytes = styles.into(),
        _ => {}
    });
    let options = ReadOptions { sheet: Some("Visits".into()), ..Default::default() };
    let Loaded { table, readings, .. } = load_with(&workbook, options, Roles::default()).unwrap();
    let holds_shares =
        |reading: &Reading| matches!(&reading.style, Style::Number(style) if style.shares);
    assert_eq!(readings.iter().map(holds_shares).collect::<Vec<_>>(), [true, false]);
    let [scaled, printed] = table.inputs() else { panic!("{table:?}") };
    assert_eq!(
        (&scaled.values[..], scaled.unit.as_deref()),
        (&[57.0, 7.0, 12.5, 100.0][..], Some("%"))
    );
    assert_eq!(printed.values[3], 100.0);
}

/// The workbook with its last sheet listed again under other names.
fn with_more_sheets(count: usize) -> Vec<u8> {
    let entry = |n| format!("<sheet name=\"Copy {n}\" sheetId=\"{}\" r:id=\"rId3\"/>", n + 4);
    let entries: String = (0..count).map(entry).collect();
    repacked(|name, bytes| {
        if name == "xl/workbook.xml" {
            let text =
                String::from_utf8_lossy(bytes).replace("</sheets>", &format!("{entries}</sheets>"));
            *bytes = text.into();
        }
    })
}

#[test]
fn a_sheet_that_is_listed_again_is_not_read_again() {
    let refusal = Sheet::read(&with_more_sheets(1), ReadOptions::default()).unwrap_err();
    assert_eq!(refusal, ReadError::Workbook("it lists the same sheet twice".into()));
}

#[test]
fn a_workbook_may_have_a_thousand_sheets() {
    let options = ReadOptions { sheet: Some("Visits".into()), ..Default::default() };
    let read = |sheets: usize| Sheet::read(&with_more_sheets(sheets - 3), options.clone());
    assert_eq!(read(1000).unwrap().name(), Some("Visits"));
    assert_eq!(read(1001).unwrap_err(), ReadError::TooManySheets);
}

#[test]
fn a_workbook_may_unpack_to_exactly_the_limit() {
    let archive = zip::ZipArchive::new(Cursor::new(WORKBOOK)).unwrap();
    let size = archive.decompressed_size().unwrap() as u64;
    let read = |most| Sheet::read_within(WORKBOOK, ReadOptions::default(), most);
    assert_eq!(read(size).unwrap().name(), Some("Penguins"));
    assert_eq!(read(size - 1).unwrap_err(), ReadError::TooLargeUnpacked(size - 1));
}
