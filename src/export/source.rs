//! The rows that rules or a network are applied to.

use crate::data::files::{ReadError, Reading, Sheet, Style, Type, position_of};
use crate::data::{Column, Table};
use itertools::Itertools;
use std::io;

#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    /// A file, with all its rows and columns as they were written.
    Sheet(&'a Sheet),
    /// Data that came from no file.
    Table(&'a Table),
}

/// Why rules or a network cannot be applied to a table.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Mismatch {
    #[error("There is no column \"{name}\" among the inputs, which are: {known}.")]
    Column { name: String, known: String },
    #[error("\"{name}\" should hold a {expected} in each row, but holds a {found}.")]
    Type { name: String, expected: Type, found: Type },
    #[error("The rules predict \"{expected}\", but the target is \"{found}\".")]
    Target { expected: String, found: String },
    #[error("The rules answer \"{name}\", which is not among the classes: {known}.")]
    Class { name: String, known: String },
}

#[derive(Debug, thiserror::Error)]
pub enum PredictError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Mismatch(#[from] Mismatch),
    #[error(transparent)]
    Write(#[from] io::Error),
}

pub(super) fn input_called(table: &Table, name: &str) -> Result<usize, Mismatch> {
    let mut names = table.inputs().iter().map(|column| &column.name);
    position_of(name, names.clone())
        .ok_or_else(|| Mismatch::Column { name: name.into(), known: names.join(", ") })
}

pub(super) fn check_type(column: &Column, expected: Type) -> Result<(), Mismatch> {
    match Reading::of(column).kind() {
        found if found == expected => Ok(()),
        found => Err(Mismatch::Type { name: column.name.clone(), expected, found }),
    }
}

impl Source<'_> {
    pub(super) fn names(self) -> Vec<String> {
        match self {
            Self::Sheet(sheet) => sheet.names().to_vec(),
            Self::Table(table) => columns(table).map(|column| column.name.clone()).collect(),
        }
    }

    /// The columns that `readings` name, in their codes.
    pub(super) fn values(self, readings: &[Reading]) -> Result<Vec<Vec<f64>>, PredictError> {
        match self {
            Self::Sheet(sheet) => Ok(sheet.values(readings)?),
            Self::Table(table) => Ok(readings
                .iter()
                .map(|reading| recoded(table, reading))
                .collect::<Result<_, _>>()?),
        }
    }

    /// Shows `look` the cells of each row, as text.
    pub(super) fn for_each_row(
        self,
        mut look: impl FnMut(&mut dyn Iterator<Item = &str>) -> Result<(), PredictError>,
    ) -> Result<(), PredictError> {
        match self {
            Self::Sheet(sheet) => sheet.for_each_row(|row| {
                look(&mut (0..sheet.names().len()).map(|column| row.cell(column)))
            }),
            Self::Table(table) => (0..table.rows()).try_for_each(|row| {
                let cells: Vec<_> = columns(table).map(|c| c.spell(c.values[row])).collect();
                look(&mut cells.iter().map(String::as_str))
            }),
        }
    }
}

fn columns(table: &Table) -> impl Iterator<Item = &Column> {
    table.inputs().iter().chain([table.target()])
}

fn recoded(table: &Table, reading: &Reading) -> Result<Vec<f64>, Mismatch> {
    let column = &table.inputs()[input_called(table, &reading.name)?];
    // A reading with no categories only tells missing from present, which suits any column.
    if !matches!(&reading.style, Style::Category { categories } if categories.is_empty()) {
        check_type(column, reading.kind())?;
    }
    let codes: Vec<_> = column.category_names().iter().map(|name| reading.value(name)).collect();
    let recode = |&value: &f64| match codes.get(value as usize) {
        Some(&Some(code)) if !value.is_nan() => code,
        _ => value,
    };
    Ok(column.values.iter().map(recode).collect())
}
