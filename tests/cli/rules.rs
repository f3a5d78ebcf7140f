use crate::{IRIS, iris_with, rules};

#[test]
fn iris_gives_three_conditions_and_98_per_cent() {
    let report = rules(IRIS, &["--validate"]).succeeded();
    for part in [
        "Conditions: 3",
        "Training accuracy: 98.0%",
        "setosa: 50 of 50",
        "Cross-validated accuracy: 9",
        "An MLP on the same folds: 9",
    ] {
        assert!(report.contains(part), "{report}");
    }
    let small = rules(IRIS, &["--size", "1", "--validate"]).succeeded();
    assert!(small.contains("Training accuracy: 66.7%"), "{small}");
    assert!(small.contains("Cross-validated accuracy: 6"), "{small}");
}

#[test]
fn what_is_left_out_or_suspicious_is_pointed_out() {
    let table = iris_with(|number, line| match (number, line.rsplit_once(',').unwrap()) {
        (0, _) => format!("row,note,code,{line}"),
        (7, (measures, _)) => format!("7,text 7,x,{measures},"),
        (_, (_, species)) => format!("{number},text {number},{},{line}", &species[..2]),
    });
    let outcome = rules(&table, &[]);
    for note in [
        "Left out 1 row with no target",
        "Left out \"row\"",
        "Left out \"note\"",
        "\"code\" gives the target away",
    ] {
        assert!(outcome.errors.contains(note), "{}", outcome.errors);
    }
    assert!(rules(&table, &["--ignore", "code"]).succeeded().contains("petal_"));
}

#[test]
fn noise_gives_no_rule_and_says_so() {
    let labelled = |number: usize, line: &str| {
        format!("{},{}", line.rsplit_once(',').unwrap().0, ["a", "b"][number / 3 % 2])
    };
    assert!(rules(iris_with(labelled), &[]).succeeded().starts_with("No rule beats guessing"));
}

#[test]
fn a_target_that_is_no_class_is_refused() {
    rules(IRIS, &["--target", "Petal_Width"]).refused_with("\"petal_width\" holds measurements");
    rules(IRIS, &["--target", "kind"])
        .refused_with("no column \"kind\". The columns are: sepal_length, ");
    rules("x,y\n1,a\n2,a\n", &[]).refused_with("has a single class");
    rules(iris_with(|number, line| format!("{line},c{number}")), &[])
        .refused_with("more than 100 different values");
}

#[test]
fn a_dash_reads_standard_input_and_no_progress_is_drawn_into_a_pipe() {
    let iris = concat!(env!("CARGO_MANIFEST_DIR"), "/src/data/sets/iris.csv");
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_glassnet"));
    let run =
        command.args(["rules", "-"]).stdin(std::fs::File::open(iris).unwrap()).output().unwrap();
    assert_eq!((run.stdout, run.stderr), (rules(IRIS, &[]).succeeded().into_bytes(), Vec::new()));
}

#[test]
fn terminal_codes_in_a_file_are_shown_and_not_obeyed() {
    let report = rules(IRIS.replace("setosa", "\u{1b}[2Jsetosa"), &[]).succeeded();
    assert!(report.contains("is \\u{1b}[2Jsetosa") && !report.contains('\u{1b}'), "{report}");
    rules("\u{1b}a,b\n1,x\n", &["--target", "c"]).refused_with("are: \\u{1b}a, b");
}
