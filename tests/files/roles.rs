//! Targets, groups, and the columns and rows that are left out.

use crate::{load, load_with, names};
use glassnet::data::files::{Note, ReadError, ReadOptions, Roles, Sheet, Type, Use};
use glassnet::data::{Kind, Role, rows_in, split};

/// Sixty visits by thirty patients.
fn visits() -> String {
    let row = |n: usize| {
        let outcome = if n.is_multiple_of(3) { "ill" } else { "well" };
        let (patient, weight, copy) = (n * 7 % 30, 50.5 + n as f64, u8::from(n.is_multiple_of(3)));
        format!("{n},{patient},note {n},{weight},,{copy},{outcome}\n")
    };
    format!(
        "row,patient id,notes,weight,blank,treated,outcome\n{}",
        (1..=60).map(row).collect::<String>()
    )
}

fn with(roles: Roles) -> Result<glassnet::data::Table, ReadError> {
    Ok(load_with(visits(), ReadOptions::default(), roles)?.table)
}

#[test]
fn ids_and_free_text_are_left_out_and_a_copy_of_the_target_is_pointed_out() {
    let loaded = load(visits()).unwrap();
    assert_eq!(names(&loaded.table), ["weight", "treated", "outcome"]);
    let expected = [
        Note::Identifier("row".into()),
        Note::Identifier("patient id".into()),
        Note::FreeText("notes".into()),
        Note::CopiesTarget("treated".into()),
    ];
    assert_eq!(loaded.notes, expected);

    let roles =
        Roles { keep: vec!["row".into()], ignore: vec!["treated".into()], ..Roles::default() };
    assert_eq!(names(&with(roles).unwrap()), ["row", "weight", "outcome"]);
}

#[test]
fn rows_with_no_target_are_counted_and_nothing_else_in_them_matters() {
    let loaded =
        load("x,colour,y\n1,red,a\nfootnote,green,\n2,blue,b\n3,red,?\n4,red,b\n").unwrap();
    assert_eq!(loaded.notes, [Note::RowsWithoutTarget(2)]);
    assert_eq!(loaded.table.inputs()[0].values, [1.0, 2.0, 4.0]);
    assert_eq!(loaded.table.inputs()[1].category_names(), ["blue", "red"]);
    assert_eq!(loaded.table.inputs()[1].values, [1.0, 0.0, 1.0]);
}

#[test]
fn a_class_that_a_full_stop_splits_in_two_is_pointed_out() {
    let loaded = load("x,y\n1,late\n2,paid\n1,Late.\n").unwrap();
    assert_eq!(loaded.notes, [Note::FullStop("y".into(), "late".into())]);
}

#[test]
fn a_group_is_no_input_and_marks_the_rows_that_belong_together() {
    let table = with(Roles { group: Some("patient id".into()), ..Roles::default() }).unwrap();
    assert_eq!(names(&table), ["weight", "treated", "outcome"]);
    let groups = &table.groups().unwrap().values;
    for (a, b) in (0..60).flat_map(|a| (0..60).map(move |b| (a, b))) {
        assert_eq!(groups[a] == groups[b], a % 30 == b % 30);
    }
    let roles = split(&table, 20, 10, 1);
    assert_eq!(roles[..30], roles[30..]);
    assert_eq!(Role::ALL.map(|role| rows_in(&roles, role).len()), [42, 12, 6]);
}

#[test]
fn a_measured_target_is_a_number_to_predict_or_is_cut() {
    let weight = Roles { target: Some("weight".into()), ..Roles::default() };
    assert_eq!(with(weight.clone()).unwrap_err(), ReadError::MeasuredTarget("weight".into()));
    assert_eq!(
        with(Roles { regression: true, ..weight.clone() }).unwrap().target().kind,
        Kind::Number
    );

    let thirds = with(Roles { cut: Some(3), ..weight.clone() }).unwrap();
    assert_eq!(thirds.classes(), ["under 71.5", "71.5 to under 91.5", "91.5 or more"]);
    assert_eq!(thirds.target().values, [[0.0; 20], [1.0; 20], [2.0; 20]].concat());

    let given = with(Roles { cut_at: vec![1000.0, 52.5], ..weight.clone() }).unwrap();
    assert_eq!(given.classes(), ["under 52.5", "52.5 or more"]);
    assert_eq!(given.target().values[..2], [0.0, 1.0]);
    assert_eq!(with(Roles { cut: Some(1), ..weight }).unwrap_err(), ReadError::BadCut);
}

#[test]
fn a_few_whole_numbers_are_classes_unless_they_are_called_numbers() {
    let file = "x,y\n0.5,10\n0.7,9\n0.1,9.0\n";
    let roles = Roles { regression: true, ..Roles::default() };
    let guessed = load_with(file, ReadOptions::default(), roles.clone()).unwrap().table;
    assert_eq!(guessed.classes(), ["9", "10"]);
    let options = ReadOptions { types: vec![("y".into(), Type::Number)], ..Default::default() };
    assert_eq!(load_with(file, options, roles).unwrap().table.target().values, [10.0, 9.0, 9.0]);
}

#[test]
fn the_preview_tells_each_columns_type_spread_and_gaps() {
    let file = "size,day,colour,empty,class\n1,1970-01-01,red,,a\n3,?,blue,,b\n3,1970-01-03,Red,,a\nbig,,,,b\n";
    let sheet = Sheet::read(file.as_bytes(), ReadOptions::default()).unwrap();
    let preview = sheet.columns().unwrap().preview(&sheet, &Roles::default()).unwrap();
    let found: Vec<_> = preview
        .iter()
        .map(|c| (c.kind, c.role, c.summary.as_str(), &c.bars[..], c.missing, c.unread))
        .collect();
    assert_eq!(found[0], (Type::Number, Use::Input, "1 to 3", &[1, 0, 2][..], 0, 1));
    assert_eq!(
        found[1],
        (Type::Date, Use::Input, "1970-01-01 to 1970-01-03", &[1, 0, 1][..], 2, 0)
    );
    assert_eq!(found[2], (Type::Category, Use::Input, "Red, blue", &[2, 1][..], 1, 0));
    assert_eq!((found[3].1, found[3].4, found[4].1), (Use::Empty, 4, Use::Target));
}

#[test]
fn ids_that_come_again_are_offered_as_the_group() {
    let offered = |name: &str, prefix: &str, people: usize, rows: usize, roles: Roles| {
        let row = |n: usize| format!("{prefix}{},{n}.5,{}\n", n % people, ["a", "b"][n % 2]);
        let file = format!("{name},x,y\n{}", (0..rows).map(row).collect::<String>());
        let sheet = Sheet::read(file.as_bytes(), ReadOptions::default()).unwrap();
        sheet.columns().unwrap().likely_group(&sheet, &roles).is_some_and(|group| group == name)
    };
    let none = Roles::default;
    assert!(offered("patient id", "", 30, 120, none()));
    assert!(offered("PatientID", "P", 30, 120, none()));
    assert!(offered("Subject", "S", 1500, 3000, none()));

    assert!(!offered("patient id", "P", 3000, 3000, none()));
    assert!(!offered("patient id", "", 119, 120, none()));
    assert!(!offered("ward id", "", 5, 120, none()));
    assert!(!offered("body mass index", "", 30, 120, none()));
    assert!(!offered("id", "", 30, 120, Roles { keep: vec!["ID".into()], ..none() }));
    assert!(!offered("id", "", 30, 120, Roles { ignore: vec!["id".into()], ..none() }));
    assert!(!offered("id", "", 30, 120, Roles { target: Some("id".into()), ..none() }));
}

#[test]
fn a_mostly_empty_last_column_is_not_offered_as_the_target() {
    let text = "x,status,remark\n1,late,call\n2,paid,\n3,late,\n4,paid,\n5,paid,wrote\n";
    let sheet = glassnet::data::files::Sheet::read(text.as_bytes(), Default::default()).unwrap();
    assert_eq!(sheet.columns().unwrap().likely_target(), Some("status"));
}

#[test]
fn the_preview_leaves_out_a_row_of_totals() {
    let file = "name,size,class\nx,1,a\ny,3,b\nx,3,a\nTotal,7,\n";
    let sheet = Sheet::read(file.as_bytes(), ReadOptions::default()).unwrap();
    let preview = sheet.columns().unwrap().preview(&sheet, &Roles::default()).unwrap();
    let found: Vec<_> = preview.iter().map(|c| (c.summary.as_str(), c.missing)).collect();
    assert_eq!(found, [("x, y", 0), ("1 to 3", 0), ("a, b", 0)]);
}
