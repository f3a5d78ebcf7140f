//! Three rules planted in twenty numbers, under 8% of flipped labels, raced against Weka's JRip.

use crate::Result;
use glassnet::data::random::{Purpose, stream};
use glassnet::data::{Column, Table};
use glassnet::rules::{Options, find_rules};
use rand::RngExt;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

/// Where Debian's `weka` package puts it.
const WEKA: &str = "/usr/share/java/weka.jar";
const MOST_SHARE_OF_JRIP: f64 = 0.25;
/// JRip takes too long beyond this.
const MOST_ROWS_FOR_JRIP: usize = 200_000;
const COLUMNS_OF_RULES: [&[usize]; 3] = [&[0, 1], &[2, 3, 4], &[5, 6]];

pub fn race(rows: usize) -> Result {
    let table = table(rows)?;
    let start = Instant::now();
    let findings = find_rules(&table, &table.all_rows(), &Options::default())?;
    let (set, seconds) = (&findings.sets[findings.recommended], start.elapsed().as_secs_f64());
    println!("{set}\n\nGlassnet: {rows} rows in {seconds:.2} s");

    let columns = |rule: &glassnet::rules::Rule| -> Vec<usize> {
        rule.of.iter().filter_map(|test| test.feature.column()).collect()
    };
    let mut found: Vec<_> = set.rules.iter().map(columns).collect();
    found.sort();
    if found != COLUMNS_OF_RULES {
        return Err("These are not the planted rules.".into());
    }
    let weka = std::env::var("WEKA_JAR").unwrap_or_else(|_| WEKA.into());
    if rows > MOST_ROWS_FOR_JRIP || !Path::new(&weka).exists() {
        println!(
            "JRip was not run. It needs {weka} or WEKA_JAR, and at most {MOST_ROWS_FOR_JRIP} rows."
        );
        return Ok(());
    }
    let jrip = seconds_of_jrip(&table, &weka)?;
    let share = seconds / jrip;
    println!(
        "JRip: {jrip:.2} s. Glassnet takes {share:.2} of that; the target is {MOST_SHARE_OF_JRIP}."
    );
    if share > MOST_SHARE_OF_JRIP { Err("The target is missed.".into()) } else { Ok(()) }
}

fn table(rows: usize) -> Result<Table> {
    let mut random = stream(0, Purpose::Points);
    let x: Vec<Vec<f64>> = (0..20).map(|_| (0..rows).map(|_| random.random()).collect()).collect();
    let class = |row: usize| {
        let holds = (x[0][row] >= 0.7 && x[1][row] < 0.4)
            || (x[2][row] < 0.3 && x[3][row] >= 0.5 && x[4][row] >= 0.4)
            || (x[5][row] >= 0.8 && x[6][row] >= 0.6);
        f64::from(holds != random.random_bool(0.08))
    };
    let target = Column::categories("class", &["no", "yes"], (0..rows).map(class).collect());
    let inputs = x.into_iter().enumerate().map(|(at, x)| Column::numbers(&format!("x{at}"), x));
    Ok(Table::new(inputs.collect(), target)?)
}

/// As Weka reports it: learning alone, without starting Java or reading the file.
fn seconds_of_jrip(table: &Table, weka: &str) -> Result<f64> {
    let file = tempfile::Builder::new().suffix(".arff").tempfile()?;
    let mut out = BufWriter::new(file.as_file());
    writeln!(out, "@relation planted")?;
    table.inputs().iter().try_for_each(|c| writeln!(out, "@attribute {} numeric", c.name))?;
    writeln!(out, "@attribute class {{no,yes}}\n@data")?;
    for row in 0..table.rows() {
        table.row(row).try_for_each(|value| write!(out, "{value},"))?;
        writeln!(out, "{}", table.classes()[table.class_of(row)])?;
    }
    out.flush()?;
    let arguments = ["-cp", weka, "weka.classifiers.rules.JRip", "-no-cv", "-t"];
    let report =
        String::from_utf8(Command::new("java").args(arguments).arg(file.path()).output()?.stdout)?;
    let (_, time) = report.split_once("Time taken to build model: ").ok_or("JRip gave no time.")?;
    Ok(time.split(' ').next().unwrap_or_default().parse()?)
}
