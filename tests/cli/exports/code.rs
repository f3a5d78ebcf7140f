//! Rules as Python and as SQL.

use super::messy::{Messy, random_rules};
use super::{load, predictions, run};
use crate::{IRIS, rules};
use glassnet::data::Table;
use glassnet::data::files::{Sheet, Style};
use glassnet::data::random::{Purpose, stream};
use glassnet::export::{RuleFile, Source};
use glassnet::rules::RuleSet;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// For each pair of exports, the answers of each program on each kind of table.
type Answers = Vec<BTreeMap<String, Vec<Option<String>>>>;

/// Runs both exports on comma-separated rows, and expects these answers of all four ways.
#[track_caller]
fn check(exports: [String; 2], table: &str, types: &[&str], expected: &[&str]) {
    let mut text: Vec<Vec<&str>> = table.lines().map(|line| line.split(',').collect()).collect();
    let names = text.remove(0);
    let typed = |(cell, kind): (&&str, &&str)| match *kind {
        "REAL" => json!(cell.trim().parse::<f64>().ok()),
        "REAL_SHARE" => json!(cell.replace('%', "e-2").parse::<f64>().ok()),
        _ => json!(Some(cell).filter(|cell| !cell.is_empty())),
    };
    let typed: Vec<Value> = text.iter().map(|r| r.iter().zip(types).map(typed).collect()).collect();
    let job =
        json!({"names": names, "types": types, "text": text, "typed": typed, "exports": [exports]});
    let answers = run::<Answers>("python3", "run_rules.py", &job).remove(0);
    assert_eq!(answers.len(), 4);
    for (way, answers) in answers {
        let answers: Vec<_> = answers.iter().map(|a| a.as_deref().unwrap_or("none")).collect();
        assert_eq!(answers, expected, "{way}\n{}\n{}", exports[0], exports[1]);
    }
}

#[test]
fn the_commands_python_and_sql_answer_each_iris_as_predict_does() {
    let [python, sql, file] =
        ["python", "sql", "json"].map(|format| rules(IRIS, &["--format", format]).succeeded());
    let predicted = crate::glassnet("predict", &[file.as_bytes(), IRIS.as_bytes()], &[]);
    let expected = predictions(predicted.succeeded().as_bytes());
    assert!(!sql.contains("REPLACE") && sql.len() < 500, "A clean table needs no cleaning: {sql}");
    let expected: Vec<&str> = expected.iter().map(String::as_str).collect();
    check([python, sql], IRIS, &["REAL", "REAL", "REAL", "REAL", "TEXT"], &expected);
}

#[test]
fn rules_from_a_clean_table_take_gaps_cases_and_categories_that_it_never_had() {
    let file = r#"{ "version": 1, "target": "y", "else": "rest", "rules": [
      { "class": "low", "at_least": 1, "of": [{ "column": "x", "op": "<", "value": 0.3 }] },
      { "class": "high", "at_least": 1, "of": [{ "column": "x", "op": ">=", "value": 16777217 }] },
      { "class": "two", "at_least": 2, "of": [
        { "column": "x", "op": ">=", "value": 0 },
        { "column": "c", "op": "not in", "value": ["Été"] },
        { "column": "d", "op": "<", "value": "2024-02-29" } ] },
      { "class": null, "at_least": 1, "of": [{ "column": "d", "op": "missing" }] } ] }"#;
    let file = RuleFile::from_json(file.as_bytes()).unwrap();
    let (clean, _) = load("x,c,d,y\n1,Été,2024-01-01,a\n2,b,2024-03-01,b\n");
    let rows = [
        ("0.29999999999999993,,", "low"),
        ("0.3,,", "none"),
        ("16777216,ÉTÉ,2024-02-29", "rest"),
        (" 16777217 ,,", "high"),
        ("NA,new,2024-02-28", "two"),
        (",N/A,2024-02-28", "rest"),
        ("?, été ,2024-02-28", "rest"),
        ("5,new,NA", "two"),
        ("5,?,NA", "none"),
    ];
    let table = format!("x,c,d\n{}", rows.map(|row| row.0).join("\n"));
    let exports = [file.to_python(), file.to_sql(Source::Sheet(&clean)).unwrap()];
    check(exports, &table, &["REAL", "TEXT", "DATE"], &rows.map(|row| row.1));
}

#[test]
fn a_dash_beside_a_plus_stays_a_category() {
    let table = format!("test,y\n{}", "+,a\n-,b\n?,c\n".repeat(20));
    let exports = ["python", "sql"].map(|format| rules(&table, &["--format", format]).succeeded());
    check(exports, &table, &["TEXT"; 2], &["a", "b", "c"].repeat(20));
}

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(1936),
        failure_persistence: None,
        max_shrink_iters: 0,
        cases: Config::default().cases / 10,
        ..Config::default()
    })]

    #[test]
    fn any_rules_on_any_spellings_give_the_true_answers_in_every_export(seed: u32) {
        let random = &mut stream(seed, Purpose::Split);
        let messy = Messy::new(random);
        let (table, source) = (&messy.loaded.table, Source::Sheet(&messy.sheet));
        let (mut exports, mut expected) = (Vec::new(), Vec::new());
        for _ in 0..12 {
            let set = random_rules(table, random);
            let answer = |row: &Vec<f64>| set.classify(row).map(|class| set.classes[class].clone());
            let answers: Vec<_> = messy.values().iter().map(answer).collect();

            let file = RuleFile::new(&set, table, &messy.loaded.readings).unwrap();
            let file = RuleFile::from_json(file.to_json().unwrap().as_bytes()).unwrap();
            prop_assert_eq!(&file.rules_over(table).unwrap(), &set);
            let mut csv = Vec::new();
            file.write_predictions(source, &mut csv).unwrap();
            let cells: Vec<_> = answers.iter().map(|a| a.clone().unwrap_or_default()).collect();
            prop_assert_eq!(predictions(&csv), cells);

            exports.push([file.to_python(), file.to_sql(source).unwrap()]);
            expected.push(answers);
        }
        let Messy { names, text, typed, .. } = &messy;
        let job = json!({
            "names": names, "types": Messy::TYPES, "text": text, "typed": typed, "exports": exports
        });
        let results: Answers = run("python3", "run_rules.py", &job);
        prop_assert_eq!(results.len(), exports.len());
        for ((ways, expected), [python, sql]) in results.iter().zip(&expected).zip(&exports) {
            for (way, answers) in ways {
                let code = if way.starts_with("SQL") { sql } else { python };
                let wrong = (0..text.len()).find(|&row| answers[row] != expected[row]);
                prop_assert_eq!(wrong.map(|row| &text[row]), None, "{} on {:?}\n{}", way, names, code);
            }
        }
    }
}

#[test]
fn per_cents_from_a_workbook_are_taken_as_shown_and_as_stored() {
    let table = "x,y\n17.3%,low\n17.4%,high\n7%,low\n57%,high\n";
    let (sheet, mut loaded) = load(table);
    let Style::Number(style) = &mut loaded.readings[0].style else { panic!() };
    style.shares = true;
    let set = high_from(17.4, &loaded.table);
    let written = RuleFile::new(&set, &loaded.table, &loaded.readings).unwrap().to_json().unwrap();
    let file = RuleFile::from_json(written.as_bytes()).unwrap();
    let exports = [file.to_python(), file.to_sql(Source::Sheet(&sheet)).unwrap()];
    let (stored, expected) =
        ("x,y\n0.173,\n0.174,\n0.07,\n0.57,\n", ["low", "high", "low", "high"]);
    check(exports.clone(), table, &["REAL_SHARE", "TEXT"], &expected);
    check(exports, stored, &["REAL", "TEXT"], &expected);

    let predict = |rows: &str| {
        let (sheet, mut csv) = (Sheet::read(rows.as_bytes(), Default::default()).unwrap(), vec![]);
        file.write_predictions(Source::Sheet(&sheet), &mut csv).map(|()| predictions(&csv))
    };
    assert!(predict(stored).unwrap_err().to_string().contains("Write them with %"));
    assert_eq!(predict("x,y\n0.5%,a\n0.7%,b\n").unwrap(), ["low", "low"]);
    assert_eq!(predict("x,y\n0.5,a\n57,b\n").unwrap(), ["low", "high"]);
}

#[test]
fn a_last_row_of_totals_that_cannot_be_read_gets_no_answer() {
    let rows = "x,a,b,c,y\n1,1,1,1,low\n2,2,2,2,low\n20,1,1,1,high\n30,2,2,2,high\n";
    let (_, loaded) = load(rows);
    let file =
        RuleFile::new(&high_from(10.0, &loaded.table), &loaded.table, &loaded.readings).unwrap();
    let answers = |more: &str| {
        let (sheet, mut csv) = (
            Sheet::read(format!("{rows}{more}").as_bytes(), Default::default()).unwrap(),
            Vec::new(),
        );
        file.write_predictions(Source::Sheet(&sheet), &mut csv).map(|()| predictions(&csv))
    };
    assert_eq!(answers("Summe,6,,,\n").unwrap(), ["low", "low", "high", "high", ""]);
    assert!(answers("Summe,6,,,\n1,1,1,1,low\n").is_err() && answers("one,1,1,1,low\n").is_err());
}

fn high_from(threshold: f64, table: &Table) -> RuleSet {
    let file = json!({ "version": 1, "target": "y", "else": "low", "rules": [
      { "class": "high", "at_least": 1, "of": [{ "column": "x", "op": ">=", "value": threshold }] } ] });
    RuleFile::from_json(file.to_string().as_bytes()).unwrap().rules_over(table).unwrap()
}
