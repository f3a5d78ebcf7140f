//! Reading users' files, through the library's public interface.

mod any_bytes;
mod dates;
mod limits;
mod numbers;
mod readings;
mod roles;
mod ways_of_saving;
mod workbooks;

use glassnet::data::files::{Loaded, ReadError, ReadOptions, Roles, Sheet};
use glassnet::data::{Column, Table};
use proptest::test_runner::{Config, RngSeed};

const IRIS: &str = include_str!("../../src/data/sets/iris.csv");
const PENGUINS: &str = include_str!("../../src/data/sets/penguins.csv");

/// The same cases on every run: this many, unless `PROPTEST_CASES` says otherwise.
fn cases(usual: u32) -> Config {
    Config {
        cases: std::env::var("PROPTEST_CASES").map_or(usual, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1936),
        failure_persistence: None,
        ..Config::default()
    }
}

fn load_with(
    file: impl AsRef<[u8]>,
    options: ReadOptions,
    roles: Roles,
) -> Result<Loaded, ReadError> {
    Sheet::read(file.as_ref(), options)?.load(&roles)
}

fn load(file: impl AsRef<[u8]>) -> Result<Loaded, ReadError> {
    load_with(file, ReadOptions::default(), Roles::default())
}

/// A file whose first column, "x", has these cells, beside a target of two classes.
fn file_of(cells: &[&str]) -> String {
    let row = |(row, cell): (usize, &&str)| format!("{cell}\t{}\n", ["yes", "no"][row % 2]);
    format!("x\tclass\n{}", cells.iter().enumerate().map(row).collect::<String>())
}

fn column_of(cells: &[&str], options: ReadOptions) -> Result<Column, ReadError> {
    let options = ReadOptions { header: Some(true), ..options };
    Ok(load_with(file_of(cells), options, Roles::default())?.table.inputs()[0].clone())
}

#[track_caller]
fn values_of(cells: &[&str]) -> Vec<f64> {
    column_of(cells, ReadOptions::default()).unwrap().values
}

/// Each column's type and values, as text, so that missing values are equal.
fn contents(table: &Table) -> Vec<String> {
    let columns = table.inputs().iter().chain([table.target()]);
    columns.map(|column| format!("{:?} {:?}", column.kind, column.values)).collect()
}

fn names(table: &Table) -> Vec<&str> {
    table.inputs().iter().chain([table.target()]).map(|column| column.name.as_str()).collect()
}
