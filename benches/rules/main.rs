//! Measures the rule learner. See `docs/rules.md`.
//!
//! ```text
//! cargo bench --bench rules -- FOLDER [REPEATS]   ten-fold accuracy on each CSV file
//! cargo bench --bench rules -- FILE.csv [SEEDS]   the rule sets for one whole file
//! cargo bench --bench rules -- planted [ROWS]     three planted rules under 8% noise, and JRip
//! ```
//!
//! A file is read as `glassnet rules` reads it, with its class last. Link keys after a
//! folder or file, such as `schedule=slides l-units=off`, choose the schedule.

mod planted;

use glassnet::data::files::{ReadOptions, Sheet};

use glassnet::data::{Confusion, Table};
use glassnet::rules::{Folds, Job, Options, Schedule, cross_validate, find_rules};

use glassnet::train::Checked;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::Instant;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const FOLDS: usize = 10;

fn main() -> Result {
    let given = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let (keys, arguments): (Vec<_>, Vec<_>) = given.partition(|argument| argument.contains('='));
    let (settings, problems) =
        Checked::default().with_pairs(keys.iter().filter_map(|key| key.split_once('=')));
    problems.into_iter().next().map_or(Ok(()), Err)?;
    let (schedule, mut arguments) = (Schedule::of(&settings), arguments.into_iter());
    let subject = arguments.next().unwrap_or_else(|| "planted".into());
    let count: Option<u32> = arguments.next().map(|count| count.parse()).transpose()?;
    match Path::new(&subject) {
        _ if subject == "planted" => planted::race(count.unwrap_or(100_000) as usize),
        folder if folder.is_dir() => cross_validate_folder(folder, count.unwrap_or(1), schedule),
        file => show_sets(&read(file)?, count.unwrap_or(1), schedule),
    }
}

fn cross_validate_folder(folder: &Path, repeats: u32, schedule: Schedule) -> Result {
    let files: BTreeSet<_> = folder.read_dir()?.flatten().map(|entry| entry.path()).collect();
    let mut results = Vec::new();
    println!("| Set | Accuracy | Conditions | Seconds a fit |\n| --- | ---: | ---: | ---: |");
    for file in files.iter().filter(|file| file.extension().is_some_and(|end| end == "csv")) {
        let [accuracy, conditions, seconds] = measure(&read(file)?, repeats, schedule)?;
        let name = file.file_stem().unwrap_or_default().display();
        println!("| {name} | {accuracy:.1}% | {conditions:.1} | {seconds:.3} |");
        results.push([accuracy, conditions.max(1.0).ln(), seconds]);
    }
    let mean = |at: usize| results.iter().map(|set| set[at]).sum::<f64>() / results.len() as f64;
    println!("| Mean | {:.2}% | {:.2} | {:.3} |", mean(0), mean(1).exp(), mean(2));
    Ok(())
}

/// Mean accuracy, conditions and seconds. The first repeat puts row i in fold i mod 10; the others
/// reshuffle the folds.
fn measure(table: &Table, repeats: u32, schedule: Schedule) -> Result<[f64; 3]> {
    let (mut accuracy, mut sizes, start) = (0.0, Vec::new(), Instant::now());
    for repeat in 0..repeats {
        let fold = |first| (first..table.rows()).step_by(FOLDS).collect();
        let folds = match repeat {
            0 => Folds((0..FOLDS).map(fold).collect()),
            _ => Folds::deal(table, &table.all_rows(), repeat)?,
        };
        let options = Options { schedule, ..Options::seeded(repeat) };
        let job = Job::new(async |pulse| cross_validate(table, folds, &options, pulse).await);
        let validation = job.finish(|_| {})?;
        accuracy += percent_right(&validation.confusion(table, None)) / f64::from(repeats);
        sizes.extend(validation.findings.iter().map(|f| f.sets[f.recommended].conditions()));
    }
    let fits = sizes.len() as f64;
    Ok([accuracy, sizes.iter().sum::<usize>() as f64 / fits, start.elapsed().as_secs_f64() / fits])
}

/// Each seed's sets as "conditions: accuracy", with a star on the recommended one.
fn show_sets(table: &Table, seeds: u32, schedule: Schedule) -> Result {
    let (rows, mut recommended) = (table.all_rows(), BTreeMap::new());
    for seed in 0..seeds {
        let findings = find_rules(table, &rows, &Options { schedule, ..Options::seeded(seed) })?;
        for (position, set) in findings.sets.iter().enumerate() {
            let accuracy = percent_right(&set.score(table, &rows).confusion);
            let star = if position == findings.recommended { "*" } else { "" };
            print!("{}: {accuracy:.2}{star}  ", set.conditions());
        }
        println!();
        *recommended.entry(findings.sets[findings.recommended].to_string()).or_insert(0) += 1;
    }
    recommended.iter().for_each(|(rules, seeds)| println!("\nOn {seeds} of the seeds:\n{rules}"));
    Ok(())
}

fn percent_right(confusion: &Confusion) -> f64 {
    100.0 * confusion.accuracy.unwrap_or(0.0)
}

fn read(file: &Path) -> Result<Table> {
    Ok(Sheet::read(&std::fs::read(file)?, ReadOptions::default())?.load(&Default::default())?.table)
}
