//! What a user goes on to do with whatever a reader has taken.

use glassnet::data::files::{ReadError, ReadOptions, Reading, Roles, Sheet};
use glassnet::data::{DataSet, Role, Table};
use glassnet::export::{Model, RuleFile, Source, error_curves, rules_as_text};
use glassnet::rules::{FuzzyRules, Job, Options, RuleSet, deviations, search};
use glassnet::train::{Run, Settings};
use std::io::sink;

/// Previews and loads a file, trains on it, finds its rules, and exports both.
pub fn file(bytes: &[u8], options: ReadOptions, roles: &Roles) -> Result<(), ReadError> {
    let sheet = Sheet::read_within(bytes, options, 50 << 20)?;
    sheet.accented_excerpts().for_each(drop);
    let columns = sheet.columns()?;
    columns.preview(&sheet, roles)?;
    let loaded = columns.load(&sheet, roles)?;
    table(&loaded.table, &loaded.readings, Source::Sheet(&sheet));
    Ok(())
}

pub fn table(table: &Table, readings: &[Reading], source: Source) {
    let settings =
        Settings::for_data(if table.classes().is_empty() { DataSet::Sine } else { DataSet::Own });
    let mut run = Run::on(table.clone(), settings.check().unwrap()).unwrap();
    run.trainer.train_to(2);
    network(&run, readings, source);

    // The whole search would take most of the time, so most tables get only its start.
    let (rows, options) = (table.all_rows(), Options::default());
    let mut job = Job::new(async |pulse| search(table, &rows, &options, pulse).await);
    let found = (0..20).find_map(|_| job.advance()).and_then(Result::ok);
    let networks = found.map_or_else(|| job.take_frames(), |found| found.networks);
    if let Some(network) = networks.last() {
        rules(&network.rules(), table, readings, source);
    }
}

/// No number on show is NaN or infinite.
pub fn network(run: &Run, readings: &[Reading], source: Source) {
    assert!(run.network().weights_within(f32::MAX));
    for role in Role::ALL {
        let error = run.score(role).error;
        assert!(error.is_none_or(f64::is_finite), "{role:?} {error:?}");
    }
    let curves = error_curves(run.trainer.history());
    assert!(!curves.contains("NaN") && !curves.contains("inf"));
    let model = Model::new(run, readings);
    model.to_onnx();
    model.to_json().unwrap();
    // A row that was left out for want of a target may hold a cell that cannot be read.
    model.write_predictions(source, sink()).ok();
}

/// A link and a rule file both bring back rules that give the same answers.
pub fn rules(set: &RuleSet, table: &Table, readings: &[Reading], source: Source) {
    let rows = table.all_rows();
    let score = set.score(table, &rows);
    rules_as_text(set, table);
    if let Some(&row) = rows.first() {
        let case: Vec<f64> = table.row(row).collect();
        set.reasons(table, &case);
        let chances = FuzzyRules::new(set, &deviations(table)).chances(&case);
        assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-6, "{chances:?}");
    }
    let linked = RuleSet::from_spelling(&set.spell(), table).unwrap();
    assert_eq!(linked.score(table, &rows), score);

    let json = RuleFile::new(set, table, readings).unwrap().to_json().unwrap();
    let file = RuleFile::from_json(json.as_bytes()).unwrap();
    assert_eq!(file.rules_over(table).unwrap().score(table, &rows), score);
    rule_file(&file, source);
}

pub fn rule_file(file: &RuleFile, source: Source) {
    assert!(!file.to_python().contains(['\0', '\r', '\u{1b}', '\u{202e}']));
    // The rules may name a column that these rows lack.
    file.to_sql(source).ok();
    file.write_predictions(source, sink()).ok();
}
