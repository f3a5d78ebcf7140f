//! The rule file: what it holds, and how it is taken back.

use super::{load, predictions};
use crate::{glassnet, rules};
use glassnet::export::{RuleFile, Source};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

/// Written by Glassnet 0.1, with `--missing unknown`. Every later release must apply it.
const FIRST_RELEASE: &str = include_str!("../fixtures/rules-0.1.json");

fn with_test(test: Value) -> String {
    let rules = json!([{"class": "a", "at_least": 1, "of": [test]}]);
    json!({"version": 1, "target": "y", "rules": rules, "else": "b"}).to_string()
}

fn refusal(file: &str) -> String {
    RuleFile::from_json(file.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_file_of_the_first_release_still_applies() {
    let table = "age,smoker\n50,daily\n49.9,Daily\nUnknown,Daily\n70,unknown\n";
    let out = glassnet("predict", &[FIRST_RELEASE.as_bytes(), table.as_bytes()], &[]).succeeded();
    assert_eq!(predictions(out.as_bytes()), ["ill", "well", "well", "well"]);
}

#[test]
fn the_file_has_dates_as_iso_text_and_every_spelling() {
    let row = |day: usize| {
        let (vote, late) = (["Yes", "yes ", "no", "Yes"][day % 4], day > 14);
        format!("{day}/03/2024,{vote},{}\n", if late && vote != "no" { "in" } else { "out" })
    };
    let table = format!("day,vote,y\n{}", (1..=28).map(row).collect::<String>().repeat(3));
    let file: Value =
        serde_json::from_str(&rules(table, &["--format", "json"]).succeeded()).unwrap();
    assert!(file["rules"].to_string().contains(r#""value":"2024-03-1"#), "{file}");
    assert_eq!(file["columns"][0]["type"], "date");
    assert_eq!(file["columns"][1]["spellings"], json!({"Yes": ["Yes", "yes "], "no": ["no"]}));
}

#[test]
fn a_sum_is_added_in_the_order_of_the_file() {
    let (sheet, _) = load("a,b,c,y\n1,1e16,-1e16,p\n1,1,1,q\n");
    let answers = |sum: Value| {
        let file = with_test(json!({"sum": sum, "op": ">=", "value": 1}));
        let (file, mut csv) = (RuleFile::from_json(file.as_bytes()).unwrap(), Vec::new());
        file.write_predictions(Source::Sheet(&sheet), &mut csv).unwrap();
        predictions(&csv)
    };
    assert_eq!(answers(json!({"a": 1, "b": 1, "c": 1})), ["b", "a"]);
    assert_eq!(answers(json!({"c": 1, "b": 1, "a": 1})), ["a", "a"]);
}

#[test]
fn rules_fit_another_table_by_names_or_say_why_not() {
    let file = RuleFile::from_json(FIRST_RELEASE.as_bytes()).unwrap();
    let right = |text: &str| {
        let table = load(text).1.table;
        let set = file.rules_over(&table).map_err(|error| error.to_string())?;
        Ok::<_, String>(set.score(&table, &table.all_rows()).confusion.accuracy)
    };
    let table = "SMOKER,Age,outcome\ncigars,60,WELL\ndaily,50,Ill\ndaily,3,WELL\nno,1,dead\n";
    assert_eq!(right(table), Ok(Some(0.75)));
    assert_eq!(right(&table.replace("daily", "pipe")), Ok(Some(0.5)));
    for (changed, cause) in [
        (table.replace("Age", "years"), "no column \"age\" among the inputs, which are: SMOKER"),
        (table.replace("Ill", "sick"), "\"ill\", which is not among the classes: dead, sick"),
        (table.replace("outcome", "fate"), "predict \"outcome\", but the target is \"fate\""),
        (table.replace("SMOKER,Age", "Age,SMOKER"), "\"Age\" should hold a number"),
    ] {
        assert!(right(&changed).unwrap_err().contains(cause), "{:?}", right(&changed));
    }
}

#[test]
fn a_faulty_test_is_named_with_its_place() {
    for (test, cause) in [
        (json!({"op": "missing"}), "needs either \"column\" or \"sum\""),
        (json!({"column": "x", "op": "<"}), "needs a number"),
        (json!({"column": "x", "op": "<", "value": "2023-02-29"}), "needs a number, or a date"),
        (json!({"column": "x", "op": "in", "value": "a"}), "needs a list of categories"),
        (json!({"sum": {"x": "2"}, "op": "<", "value": 1}), "needs a number as each weight"),
        (json!({"sum": {"x": 2}, "op": "in", "value": ["a"]}), "must compare a sum"),
    ] {
        let refusal = refusal(&with_test(test));
        assert!(refusal.starts_with(&format!("Test 1 of rule 1 {cause}")), "{refusal}");
    }
    let as_number = FIRST_RELEASE.replacen("\"age\"", "\"smoker\"", 1);
    assert!(refusal(&as_number).contains("takes \"smoker\" for a number, but it is a category"));
    let too_many = FIRST_RELEASE.replace("\"at_least\": 2", "\"at_least\": 3");
    assert_eq!(refusal(&too_many), "Rule 1 asks for 3 of its tests, but has 2.");
}

#[test]
fn a_huge_file_is_refused() {
    assert!(refusal(&" ".repeat(17 << 20)).contains("larger than 16 MB"));
    let long = with_test(json!({"column": "x", "op": "in", "value": Vec::from_iter(0..10_001)}));
    assert!(refusal(&long).contains("more than 10000 conditions"));
    let deep = with_test(json!({"column": "x", "op": "in", "value": "@"}));
    let deep = deep.replace("\"@\"", &("[".repeat(100_000) + &"]".repeat(100_000)));
    assert!(refusal(&deep).contains("recursion limit"));
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1936), failure_persistence: None, ..Config::with_cases(2000) })]

    #[test]
    fn a_file_with_any_value_changed_is_applied_or_refused_with_a_message(
        place in prop::sample::select(&[
            "/target", "/else", "/rules", "/rules/0/class", "/rules/0/at_least", "/rules/0/of",
            "/rules/0/of/0/column", "/rules/0/of/0/op", "/rules/0/of/0/value", "/rules/0/of/1/op",
            "/rules/0/of/1/value", "/columns", "/columns/0/type", "/columns/1/categories",
        ][..]),
        text in r#"\[\]|\{\}|null|-?[0-9]{1,20}(e30[0-8])?|\[?"(|age|smoker|date|missing|in|<|\+99999-01-01|2024-01-01)"\]?"#,
    ) {
        let mut file: Value = serde_json::from_str(FIRST_RELEASE).unwrap();
        *file.pointer_mut(place).unwrap() = serde_json::from_str(&text).unwrap_or_default();
        let (sheet, loaded) = load("age,smoker,outcome\n50,Daily,ill\n3,,well\n");
        match RuleFile::from_json(file.to_string().as_bytes()) {
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
            Ok(file) => for source in [Source::Sheet(&sheet), Source::Table(&loaded.table)] {
                let mut csv = Vec::new();
                let is_answered = file.write_predictions(source, &mut csv).is_ok();
                prop_assert_eq!(csv.split(|&byte| byte == b'\n').count(), if is_answered { 4 } else { 1 });
                prop_assert!(file.to_python().contains("return"));
                prop_assert!(file.to_sql(source).is_ok() || !is_answered);
                prop_assert!(file.rules_over(&loaded.table).is_err() || is_answered);
            },
        }
    }
}
