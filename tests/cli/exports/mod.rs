//! What leaves Glassnet is run by the programs that it is meant for.

mod code;
mod messy;
mod networks;
mod rule_file;

use glassnet::data::files::{Loaded, ReadOptions, Roles, Sheet};
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::io::{Seek, Write};
use std::process::Command;

/// Gives `input` to a script in this folder, and reads what it prints.
fn run<T: DeserializeOwned>(program: &str, script: &str, input: &Value) -> T {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.to_string().as_bytes()).unwrap();
    file.rewind().unwrap();
    let script = format!("{}/tests/cli/exports/{script}", env!("CARGO_MANIFEST_DIR"));
    let outcome = Command::new(program).arg(script).stdin(file).output();
    let outcome = outcome.unwrap_or_else(|error| panic!("These tests need {program}: {error}"));
    assert!(outcome.status.success(), "{}", String::from_utf8_lossy(&outcome.stderr));
    serde_json::from_slice(&outcome.stdout).unwrap()
}

fn load(text: &str) -> (Sheet, Loaded) {
    let sheet = Sheet::read(text.as_bytes(), ReadOptions::default()).unwrap();
    let loaded = sheet.load(&Roles::default()).unwrap();
    (sheet, loaded)
}

/// The `prediction` column of a CSV file.
fn predictions(csv: &[u8]) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(csv);
    let column = reader.headers().unwrap().iter().position(|name| name == "prediction").unwrap();
    reader.records().map(|row| row.unwrap()[column].to_owned()).collect()
}
