use crate::{IRIS, Outcome, glassnet, rules};

/// A version 1 rule file, written by hand. Every later release must apply it like this.
const RULES: &str = r#"{ "version": 1, "target": "outcome",
  "rules": [
    { "class": "ill", "at_least": 2, "of": [
      { "column": "glucose", "op": ">=", "value": 140 },
      { "column": "smoker", "op": "in", "value": ["daily", "weekly"] } ] },
    { "class": null, "at_least": 1, "of": [
      { "column": "glucose", "op": "missing" },
      { "column": "smoker", "op": "not in", "value": ["daily", "never"] } ] } ],
  "else": "well" }"#;

fn predict(rule_file: &str, table: &str) -> Outcome {
    glassnet("predict", &[rule_file.as_bytes(), table.as_bytes()], &[])
}

#[test]
fn rules_apply_by_column_name_on_thresholds_gaps_spellings_and_new_categories() {
    let table = "Smoker;glucose\nDAILY ;140\ndaily;139,9\nnever;200\ndaily;NA\npipe;200\n;200\n";
    let expected = "Smoker,glucose,prediction,deciding_rule\nDAILY ,140,ill,1\ndaily,\"139,9\",well,else\nnever,200,well,else\ndaily,NA,,2\npipe,200,,2\n,200,well,else\n";
    assert_eq!(predict(RULES, table).succeeded(), expected);
}

#[test]
fn the_rule_file_gets_as_many_irises_right_as_was_reported() {
    let predictions = predict(&rules(IRIS, &["--format", "json"]).succeeded(), IRIS).succeeded();
    let is_right = |line: &&str| line.split(',').nth(4) == line.split(',').nth(5);
    assert_eq!(
        (predictions.lines().count(), predictions.lines().filter(is_right).count()),
        (151, 147)
    );
}

#[test]
fn a_formula_stays_text_and_a_negative_number_stays_a_number() {
    let out = predict(RULES, "=name,smoker,glucose\n=1+1,never,-5\n\"O'Brien\"\"; --\",never,1\n")
        .succeeded();
    assert_eq!(
        out,
        "'=name,smoker,glucose,prediction,deciding_rule\n'=1+1,never,-5,well,else\n\"O'Brien\"\"; --\",never,1,well,else\n"
    );
}

#[test]
fn only_what_a_spreadsheet_would_run_gets_an_apostrophe() {
    let written = |cell: &str| {
        let out = predict(RULES, &format!("note;smoker;glucose\n{cell};never;1\n")).succeeded();
        csv::Reader::from_reader(out.as_bytes()).records().next().unwrap().unwrap()[0].to_owned()
    };
    for kept in ["-0.5", "-1.5e-7", "-1.234,5", "-$12", "+3", "-", "a=b"] {
        assert_eq!(written(kept), kept);
    }
    for formula in ["-1+A1", "+A1", "@SUM(1)", " =1"] {
        assert_eq!(written(formula), format!("'{formula}"));
    }
}

#[test]
fn nothing_is_written_when_the_rules_or_the_rows_cannot_be_used() {
    let table = "smoker,glucose\nnever,1\nnever,2\n";
    predict(RULES, "smoker,sugar\nnever,1\n").refused_with("no column \"glucose\"");
    predict(RULES, &format!("{table}never,high\n")).refused_with("Line 4 has \"high\"");
    predict(&RULES.replace("\"version\": 1", "\"version\": 2"), table).refused_with("version 2");
    predict(&RULES.replace(">=", "=>"), table).refused_with("line 4");
    predict(&RULES.replace("\"else\"", "\"otherwise\""), table)
        .refused_with("missing field `else`");
}

#[test]
fn a_file_that_was_answered_before_keeps_its_old_answers_apart() {
    let out = predict(RULES, "smoker,glucose,prediction\ndaily,150,well\n").succeeded();
    assert_eq!(out, "smoker,glucose,prediction_,prediction,deciding_rule\ndaily,150,well,ill,1\n");
}

/// In a file separated by commas, "1,250" would otherwise be taken for a thousand and more.
#[test]
fn a_decimal_comma_that_the_rules_were_learned_with_holds_for_the_rows_that_they_answer() {
    let table = "dose,class\n".to_owned() + &"\"1,250\",low\n\"2,750\",high\n".repeat(10);
    let file = crate::rules(&table, &["--decimal", "comma", "--format", "json"]).succeeded();
    let answered = glassnet("predict", &[file.as_bytes(), table.as_bytes()], &[]).succeeded();
    assert!(answered.contains("low,low") && answered.contains("high,high"), "{answered}");
}

#[test]
fn amounts_in_another_currency_are_refused_with_the_one_that_was_learned() {
    let table = "cost;class\n".to_owned() + &"1,50 €;low\n2,75 €;high\n".repeat(10);
    let file = crate::rules(&table, &["--format", "json"]).succeeded();
    glassnet("predict", &[file.as_bytes(), b"cost,ward\n$2.75,a\n$1.50,b\n"], &[])
        .refused_with("numbers in €");
}
