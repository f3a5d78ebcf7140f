//! However a table is saved, it is the same table, and so gives the same rules.

use crate::{IRIS, PENGUINS, contents, load, load_with, names};
use glassnet::data::files::{Note, ReadError, ReadOptions, Remedy, Roles, Separator};
use glassnet::data::{DataSet, Table};
use glassnet::train::Checked;

fn by_line(file: &str, change: impl Fn(usize, &str) -> String) -> String {
    file.lines().enumerate().map(|(number, line)| change(number, line) + "\n").collect()
}

/// Below the header.
fn by_cell(file: &str, change: impl Fn(&str) -> String) -> String {
    by_line(file, |number, line| match number {
        0 => line.into(),
        _ => line.split(',').map(&change).collect::<Vec<_>>().join(","),
    })
}

fn ways_of_saving(file: &str) -> Vec<Vec<u8>> {
    let is_number = |cell: &str| cell.parse::<f64>().is_ok();
    let numbers = |spell: &dyn Fn(&str) -> String| {
        by_cell(file, |cell| if is_number(cell) { spell(cell) } else { cell.into() })
    };
    let marked =
        |mark: &str| by_cell(file, |cell| if cell.is_empty() { mark } else { cell }.into());
    let thousands = |cell: &str, separator: &str| match cell.len() {
        4 if !cell.contains('.') => format!("{}{separator}{}", &cell[..1], &cell[1..]),
        _ => cell.into(),
    };
    let aligned = |_, line: &str| line.split(',').map(|cell| format!("{cell:>22}")).collect();
    let header = file.lines().next().unwrap();
    let totals = |word: &str| format!("{file}{word}{}\n", ",1".repeat(header.matches(',').count()));
    let texts = [
        file.replace(',', ";").replace('.', ","),
        file.replace(',', "\t").replace('\n', "\r\n"),
        file.replace(',', "|"),
        file.replace('\n', "\r"),
        file.trim_end().into(),
        format!("\u{feff}Measurements,,,,\nYear,1936\n\n{file}\n,,,,\n\n"),
        format!("sep=;\n{}", file.replace(',', ";")),
        totals("Total"),
        totals("SUMME:"),
        totals("Итого"),
        by_line(
            file,
            |number, line| if number == 70 { format!("{header}\n{line}") } else { line.into() },
        ),
        by_line(file, |_, line| format!(",{line},")),
        by_line(file, |number, line| format!("{line}{}", if number > 0 { "," } else { "" })),
        by_line(
            file,
            |number, line| if number > 0 { format!("{number},{line}") } else { line.into() },
        ),
        by_line(
            file,
            |number, line| if number % 7 == 1 { line.to_uppercase() } else { line.into() },
        ),
        by_line(&marked("?"), aligned),
        by_cell(file, |cell| format!("\"{cell}\"")),
        by_cell(file, |cell| format!(" {cell} ")),
        marked("NA"),
        marked("#N/A"),
        numbers(&|cell| format!("{cell} mm")),
        numbers(&|cell| format!("${cell}")),
        numbers(&|cell| format!("{cell}%")),
        numbers(&|cell| format!("\"{}\"", thousands(cell, ","))),
        numbers(&|cell| format!("\"{} €\"", thousands(cell, "\u{a0}").replace('.', ","))),
        numbers(&|cell| format!("{:E}", cell.parse::<f64>().unwrap())),
    ];
    let marked = format!("\u{feff}{file}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([u16::to_le_bytes, u16::to_be_bytes].map(utf16))
        .collect()
}

fn bundled(set: DataSet) -> Table {
    set.table(Checked::default().points())
}

#[test]
fn every_ordinary_way_of_saving_iris_and_penguins_gives_the_bundled_table() {
    for (file, set) in [(IRIS, DataSet::Iris), (PENGUINS, DataSet::Penguins)] {
        let header: Vec<&str> = file.lines().next().unwrap().split(',').collect();
        for way in ways_of_saving(file) {
            let start = String::from_utf8_lossy(&way[..300]);
            let table = load(&way).unwrap_or_else(|error| panic!("{error} in {start}")).table;
            assert!(contents(&table) == contents(&bundled(set)), "{start}");
            assert_eq!(names(&table), header, "{start}");
        }
    }
}

#[test]
fn without_a_header_the_first_row_is_data() {
    let loaded = load(format!("{}\n\n", IRIS.split_once('\n').unwrap().1)).unwrap();
    assert_eq!(contents(&loaded.table), contents(&bundled(DataSet::Iris)));
    assert_eq!(loaded.notes, [Note::NoHeader]);

    let table = load("5,1;3,5;setosa\n7,0;3,2;versicolor\n").unwrap().table;
    assert_eq!(names(&table), ["column 1", "column 2", "column 3"]);
    assert_eq!(table.row(0).collect::<Vec<_>>(), [5.1, 3.5]);
}

#[test]
fn the_header_and_the_separator_can_be_corrected() {
    let with = |file: &str, options| load_with(file, options, Roles::default()).unwrap().table;
    let years = "2023,2024,0\n5,6,0\n7,8,1\n";
    assert_eq!(load(years).unwrap().table.rows(), 3);
    let named = with(years, ReadOptions { header: Some(true), ..Default::default() });
    assert_eq!(names(&named), ["2023", "2024", "0"]);

    let sparse = "a,,,d\n1,2,3,x\n4,5,6,y\n7,8,9,x\n";
    let named = with(sparse, ReadOptions { header: Some(true), ..Default::default() });
    assert_eq!((names(&named), named.rows()), (vec!["a", "column 2", "column 3", "d"], 3));

    let both = "a;b,c\n1;2,x\n3;4,y\n";
    assert_eq!(names(&load(both).unwrap().table), ["a", "b,c"]);
    let by_comma =
        with(both, ReadOptions { separator: Some(Separator::Comma), ..Default::default() });
    assert_eq!(names(&by_comma), ["a;b", "c"]);
}

#[test]
fn names_are_kept_as_written_and_made_distinct() {
    let file =
        "<img src=x>,\"O'Brien\"\"; --\",\"two\nlines\",,=1+1,=1+1\n1,2,3,4,5,x\n2,3,4,5,6,y\n";
    let expected = ["<img src=x>", "O'Brien\"; --", "two\nlines", "column 4", "=1+1", "=1+1 (2)"];
    assert_eq!(names(&load(file).unwrap().table), expected);
}

#[test]
fn a_code_page_is_asked_for_and_never_garbled() {
    let file = b"price,size,class\n\xa312,3 \xb5m,a\n\xa37,4 \xb5m,b\n";
    let error = load(file).unwrap_err();
    assert_eq!(error, ReadError::Encoding { line: 2, encoding: "UTF-8" });
    assert_eq!(error.remedies(), [Remedy::Encoding]);

    let options = ReadOptions { encoding: Some("windows-1252".into()), ..Default::default() };
    let table = load_with(file, options, Roles::default()).unwrap().table;
    let titles: Vec<_> = table.inputs().iter().map(|column| column.title()).collect();
    assert_eq!(titles, ["price (£)", "size (µm)"]);
}

#[test]
fn a_short_row_is_named_by_its_line_and_can_be_skipped() {
    let file =
        by_line(IRIS, |number, line| if number == 13 { "1,2,3,setosa" } else { line }.into());
    for file in [file.replace('\n', "\r\n"), file.replace('\n', "\r"), file] {
        assert_eq!(
            load(&file).unwrap_err(),
            ReadError::RowLength { line: 14, found: 4, expected: 5 }
        );
        let options = ReadOptions { skip: vec![14], ..Default::default() };
        assert_eq!(load_with(&file, options, Roles::default()).unwrap().table.rows(), 149);
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let wide = |columns: usize| format!("{}x\n{0}y\n{0}x\n", "1,".repeat(columns - 1));
    assert_eq!(load(wide(2000)).unwrap().table.inputs().len(), 1999);
    assert_eq!(load(wide(2001)).unwrap_err(), ReadError::TooManyColumns(2001));

    let classes = |count: usize| {
        (0..2 * count).map(|row| format!("0.{row},c{}\n", row / 2)).collect::<String>()
    };
    assert_eq!(load(format!("x,y\n{}", classes(100))).unwrap().table.classes().len(), 100);
    assert_eq!(
        load(format!("x,y\n{}", classes(101))).unwrap_err(),
        ReadError::TooManyClasses("y".into())
    );
}
