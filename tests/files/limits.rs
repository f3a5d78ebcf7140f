//! The limits in `docs/limits.md`, each from both sides. Those of workbooks are in `workbooks.rs`.

use crate::{load, load_with};
use glassnet::data::files::{ReadError, ReadOptions, Roles, Sheet, Type};
use glassnet::data::{Column, DataSet, Table};
use glassnet::export::{RuleFile, RuleFileError};
use glassnet::train::settings::Control;
use glassnet::train::walkthrough::{Exercise, Numbers};
use glassnet::train::{Checked, Run, Script, Settings, Timeline};
use itertools::Itertools;
use serde_json::{Value, json};
use std::fmt::Display;

/// `most` is taken, and one more is refused in these words.
#[track_caller]
fn check<T, E: Display>(most: usize, words: &str, read: impl Fn(usize) -> Result<T, E>) {
    let refusal = |count| read(count).err().map(|error| error.to_string());
    assert_eq!(refusal(most), None);
    let refusal = refusal(most + 1).expect("one more is refused");
    assert!(refusal.contains(words), "{refusal}");
}

fn rows(count: usize, row: impl Fn(usize) -> String) -> String {
    format!("x,y\n{}", (0..count).map(row).join("\n"))
}

#[test]
fn a_table_may_reach_each_limit() {
    check(1 << 20, "larger than 1 MB", |bytes| {
        let file = "x,y\n1,a\n2,b".to_owned() + &" ".repeat(bytes - 11);
        Sheet::read_within(file.as_bytes(), ReadOptions::default(), 1 << 20)
    });
    check(2000, "the most is 2000", |columns| {
        load(["1", "2"].map(|cell| vec![cell; columns].join(",")).join("\n"))
    });
    check(100, "more than 100", |classes| load(rows(classes, |n| format!("0.5,class {n}"))));
    check(1000, "more than 1000", |categories| {
        let options =
            ReadOptions { types: vec![("x".into(), Type::Category)], ..Default::default() };
        let roles = Roles { keep: vec!["x".into()], ..Roles::default() };
        load_with(rows(categories, |n| format!("kind {n},{}", n % 2)), options, roles)
    });
    check(100, "2 to 100 classes", |classes| -> Result<_, ReadError> {
        let roles = Roles { cut: Some(classes), ..Roles::default() };
        load_with(rows(300, |n| format!("0.5,{n}.5")), ReadOptions::default(), roles)
    });
}

#[test]
fn a_network_may_have_as_many_input_values_as_fit() {
    let (units, most) = (1 << 16, (Run::MOST_INPUT_VALUES >> 16) as usize);
    check(most, "too many for its", |rows| {
        let input = Column::categories("x", &vec![""; units], vec![0.0; rows]);
        Run::check_size(&Table::new(vec![input], Column::numbers("y", vec![0.0; rows])).unwrap())
    });
}

fn rule_file(rules: Vec<Value>, columns: Value) -> Result<RuleFile, RuleFileError> {
    let file =
        json!({ "version": 1, "target": "y", "rules": rules, "else": null, "columns": columns });
    RuleFile::from_json(file.to_string().as_bytes())
}

#[test]
fn a_rule_file_may_reach_each_limit() {
    let rule = |class: usize, column: usize| {
        let test = json!({ "column": column.to_string(), "op": "missing" });
        json!({ "class": class, "at_least": 1, "of": [test] })
    };
    let rules =
        |count, rule: &dyn Fn(usize) -> Value| rule_file((0..count).map(rule).collect(), json!([]));
    check(10_000, "10000 conditions", |count| rules(count, &|_| rule(0, 0)));
    check(2000, "2000 columns", |count| rules(count, &|n| rule(0, n)));
    check(100, "100 classes", |count| rules(count, &|n| rule(n, 0)));

    let column = |kind: &str, field: &str, value: Value| {
        rule_file(Vec::new(), json!([{ "name": "x", "type": kind, field: value }]))
    };
    let words = |count| (0..count).map(|n: usize| n.to_string()).collect();
    check(1000, "1000 categories", |count| column("category", "categories", words(count)));
    check(1000, "1000 marks", |count| column("category", "missing", words(count)));
    check(100, "100 characters", |count| column("number", "unit", "µ".repeat(count).into()));
    check(100, "100 characters", |count| column("date", "patterns", json!(["-".repeat(count)])));
    let marks = |count| ('!'..).take(count).map(String::from).collect();
    check(100, "100 separators", |count| column("number", "thousands", marks(count)));

    check(16 << 20, "16 MB", |bytes| {
        let mut file = br#"{ "version": 1, "target": "y", "rules": [], "else": null }"#.to_vec();
        file.resize(bytes, b' ');
        RuleFile::from_json(&file)
    });
}

/// The first thing that the page would say it had left out.
fn open(script: Script) -> Result<(), String> {
    let settings = Settings::for_data(DataSet::Xor).check().unwrap();
    let table = settings.data.table(settings.points());
    let problems = Timeline::from_script(&table, &settings, &script).unwrap().take_problems();
    problems.into_iter().next().map_or(Ok(()), Err)
}

#[test]
fn a_link_may_reach_each_limit() {
    let none = Script::default;
    let times = |text, count| vec![text; count].join(";");
    check(10_000, "10,000", |count| open(Script { points: times("0,1,1", count), ..none() }));
    check(100_000, "100000", |count| {
        open(Script { live: times("1:rate:0.1", count), epoch: "1".into(), ..none() })
    });
    check(1000, "1000", |size| open(Script { weights: format!("-{size}"), ..none() }));
    check(1_000_000_000_000, "epoch", |epoch| open(Script { epoch: epoch.to_string(), ..none() }));

    let hidden = |layers, units: usize| {
        Checked::default().with("hidden", &vec![units; layers].iter().join(","))
    };
    check(8, "up to 8 sizes", |layers| hidden(layers, 1));
    check(256, "1 to 256", |units| hidden(1, units));
    let numbers = Numbers::dealt(2, 1, 1);
    check(3, "3 hidden layers", |layers| Exercise::new(&hidden(layers, 1).unwrap(), &numbers));
    check(8, "8 units", |units| Exercise::new(&hidden(1, units).unwrap(), &numbers));
}

#[test]
fn every_slider_may_reach_both_its_ends_and_no_further() {
    for setting in Settings::table() {
        let Control::Slider { min, max, .. } = setting.control else { continue };
        let is_taken =
            |value: f64| Checked::default().with(setting.key, &value.to_string()).is_ok();
        let values = [min - 1.0, min.next_down(), min, max, max.next_up(), max + 1.0];
        assert_eq!(
            values.map(is_taken),
            [false, false, true, true, false, false],
            "{}",
            setting.key
        );
    }
}
