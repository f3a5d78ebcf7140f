//! What the command says of a file's layout and faults.

use crate::{IRIS, iris_with, rules};

#[test]
fn a_header_of_words_stays_one_when_a_name_is_also_a_value_below_it() {
    let rows = "bruises,none,edible\nno,foul,poisonous\n".repeat(10);
    rules(format!("bruises,odor,class\n{rows}"), &["--target", "odor"]).succeeded();
    rules(&rows, &["--target", "column 2"]).succeeded();
    rules(format!("a,b,c\n{rows}"), &["--header", "no", "--target", "column 2"]).succeeded();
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
    rules(b"PK\x03\x04\0\0", &[]).refused_with("The workbook cannot be read");
    rules(format!("{}\n", "1,".repeat(2001)).repeat(2), &[]).refused_with("the most is 2000");
}

#[test]
fn a_windows_code_page_is_asked_for_and_never_garbled() {
    let (header, rows) = IRIS.split_once('\n').unwrap();
    let bytes = [header.replace("class", "").as_bytes(), b"\xa3 \xb5m\n", rows.as_bytes()].concat();
    rules(&bytes, &[])
        .refused_with("Line 1 is not UTF-8 text. Name the file's encoding. Try --encoding");
    assert!(rules(&bytes, &["--encoding", "windows-1252"]).succeeded().contains("£ µm is setosa"));
}
