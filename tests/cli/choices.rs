//! The flags that steer the learner and the reader.

use crate::{IRIS, iris_with, rules};

/// Below 20 all are well. From there on, one row in four is ill.
fn doubtful() -> String {
    let row = |row: usize| {
        let (x, is_fourth) = (row % 40, row % 160 < 40);
        format!("{x},{}\n", if x >= 20 && is_fourth { "=ill" } else { "well" })
    };
    format!("x,y\n{}", (0..800).map(row).collect::<String>())
}

#[test]
fn a_heavier_class_wins_the_rows_that_it_shares() {
    assert!(rules(doubtful(), &[]).succeeded().contains("=ill: 0 of 100 found"));
    for flags in [&["--weight", "=ILL=5"][..], &["--balance"]] {
        let report = rules(doubtful(), flags).succeeded();
        assert!(report.contains("=ill: 100 of 100 found"), "{report}");
        assert!(report.contains("well: 400 of 700 found"), "{report}");
    }
    rules(doubtful(), &["--weight", "sick=5"]).refused_with("no class \"sick\" among: =ill, well");
    rules(doubtful(), &["--weight", "well=0"]).refused_with("above 0");
    rules(doubtful(), &["--weight", "well"]).refused_with("a number");
}

#[test]
fn a_rare_class_without_a_rule_is_pointed_out() {
    assert!(
        rules(doubtful(), &[]).errors.contains("rare class \"=ill\". If it matters, try --balance")
    );
    assert_eq!(rules(doubtful(), &["--balance"]).errors, "");
    assert_eq!(rules(IRIS, &["--size", "1"]).errors, "");
}

#[test]
fn weights_may_differ_a_millionfold() {
    rules(doubtful(), &["--weight", "well=1000000"]).succeeded();
    rules(doubtful(), &["--weight", "well=1000001"]).refused_with("a million times");
}

#[test]
fn caution_leaves_the_doubtful_half_unanswered() {
    let report = rules(doubtful(), &["--caution", "9", "--validate"]).succeeded();
    for kind in ["Training", "Cross-validated"] {
        let line = format!("{kind} accuracy: 50.0% (wrong: 0%, unanswered: 50.0%)");
        assert!(report.contains(&line), "{report}");
    }
    let file = rules(doubtful(), &["--caution", "9", "--format", "json"]).succeeded();
    assert!(file.contains("\"else\": null"), "{file}");
    rules(doubtful(), &["--caution", "3"]).refused_with("4, 9, 19");
}

#[test]
fn a_rule_must_reach_the_coverage() {
    assert!(rules(IRIS, &["--coverage", "60"]).succeeded().contains("Conditions: 0"));
}

#[test]
fn a_slanted_border_takes_one_sum() {
    let row = |row: usize| {
        let (a, b) = (row % 20, row / 20);
        format!("{a},{b},{}\n", if a + b >= 20 { "high" } else { "low" })
    };
    let table = format!("\"a, left\",b,y\n{}", (0..400).map(row).collect::<String>());
    for flags in [&["--sums"][..], &["--sums", "\"a, left\",b"]] {
        let report = rules(&table, flags).succeeded();
        assert!(report.contains("a, left + b") && report.contains("accuracy: 100%"), "{report}");
    }
    rules(&table, &["--sums", "b,c"]).refused_with("no input \"c\"");
}

#[test]
fn a_refusal_names_the_flag_that_settles_it() {
    let settled = |table: &str, given: &[&str], hint: &str, flags: &[&str], expected: &str| {
        rules(table, given).refused_with(hint);
        let report = rules(table, &[given, flags].concat()).succeeded();
        assert!(report.contains(expected), "{report}");
    };
    let width = ["--target", "petal_width"];
    settled(IRIS, &width, "--cut N", &["--cut", "2"], "under 1.3");
    settled(IRIS, &width, "--cut N", &["--cut-at", "0.8,1.75"], "0.8 to under 1.75");
    let days = format!("day,y\n{}", "01/02/2024,early\n01/03/2024,late\n".repeat(20));
    settled(&days, &[], "--dates mdy", &["--dates", "mdy"], "2024-01-03");
    let short = iris_with(|number, line| if number == 13 { "1,2" } else { line }.into());
    settled(&short, &[], "--skip LINE", &["--skip", "14"], "of 49 found");
    let stray = format!("x,y\n{}many,b\n", "1,a\n2,b\n".repeat(20));
    settled(&stray, &[], "--type COLUMN=TYPE", &["--type", "x=category"], "x is ");
}

#[test]
fn a_workbook_is_read_by_its_sheet() {
    let workbook = include_bytes!("../files/fixtures/penguins.xlsx");
    assert!(rules(workbook, &["--target", "species"]).succeeded().contains("Gentoo"));
    rules(workbook, &["--sheet", "absent"]).refused_with("The sheets are: ");
}

#[test]
fn a_group_is_held_out_whole() {
    // Each of 40 people has a height of their own, and neighbours differ in class.
    let row = |row: usize| format!("p{0},{0},{1}\n", row % 40, ["a", "b"][row % 2]);
    let table = format!("subject,height,y\n{}", (0..800).map(row).collect::<String>());
    let unseen = |flags: &[&str]| {
        let report = rules(&table, &[flags, &["--validate", "--size", "20"]].concat()).succeeded();
        let figure = report.split("Cross-validated accuracy: ").nth(1).unwrap();
        figure.split('%').next().unwrap().parse::<f64>().unwrap()
    };
    let grouped = unseen(&["--group", "subject"]);
    assert!(grouped + 20.0 < unseen(&["--ignore", "subject"]));
    assert_eq!(unseen(&[]), grouped);
    assert!(rules(&table, &[]).errors.contains("same \"subject\" are held out together"));
}
