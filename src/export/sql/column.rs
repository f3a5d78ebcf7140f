//! A column as a database holds it, and tests on its categories.

use super::quoting::{identifier, literal};
use crate::data::files::{ReadError, Reading, Type};
use crate::export::Source;
use crate::export::spellings::{distinct, likely_spellings, missing_marks};
use crate::rules::{Category, Comparison};
use std::collections::BTreeSet;

pub struct Column<'a> {
    pub reading: &'a Reading,
    /// Quoted.
    pub name: String,
    /// The white space in its numbers or dates that `TRIM` would leave.
    pub odd_spaces: BTreeSet<char>,
    /// Whether each of its dates starts as 2024-02-29 does, and so sorts as text.
    pub is_iso: bool,
}

impl<'a> Column<'a> {
    pub fn all(readings: &'a [Reading], source: Source) -> Result<Vec<Self>, ReadError> {
        let tidy = |reading: &'a Reading| Self {
            reading,
            name: identifier(&reading.name),
            odd_spaces: BTreeSet::new(),
            is_iso: true,
        };
        let mut columns: Vec<Self> = readings.iter().map(tidy).collect();
        if let Source::Sheet(sheet) = source {
            let positions = readings.iter().map(|reading| sheet.column(&reading.name));
            let positions = positions.collect::<Result<Vec<_>, _>>()?;
            for (column, &at) in columns.iter_mut().zip(&positions) {
                column.name = identifier(sheet.heading(at));
            }
            sheet.for_each_row::<ReadError>(|row| {
                columns.iter_mut().zip(&positions).for_each(|(c, &at)| c.meet(row.cell(at)));
                Ok(())
            })?;
        }
        Ok(columns)
    }

    fn meet(&mut self, cell: &str) {
        if self.reading.kind() != Type::Category {
            self.odd_spaces.extend(cell.chars().filter(|&c| c.is_whitespace() && c != ' '));
        }
        if self.reading.kind() == Type::Date && cell.contains(|c: char| c.is_ascii_digit()) {
            let shape = cell.bytes().map(|byte| if byte.is_ascii_digit() { b'0' } else { byte });
            self.is_iso &= shape.take(10).eq(*b"0000-00-00");
        }
    }

    /// The marks for a missing value that could pass for a number or a date.
    pub fn marks_with_digits(&self) -> Vec<String> {
        let has_digit = |mark: &&String| mark.contains(|c: char| c.is_ascii_digit());
        distinct(self.reading.missing.iter().filter(has_digit).map(|mark| mark.trim().into()))
    }

    pub fn category_test(&self, comparison: &Comparison) -> String {
        let (cell, marks) = (folded(&self.name), missing_marks(self.reading));
        let spellings = |listed: &[Category]| -> Vec<String> {
            let categories = listed.iter().map(|c| &self.reading.categories()[c.code]);
            categories.flat_map(likely_spellings).collect()
        };
        match comparison {
            Comparison::In(listed) => format!("{cell} IN {}", folded_list(spellings(listed))),
            Comparison::NotIn(listed) => {
                format!("{cell} NOT IN {}", folded_list([spellings(listed), marks].concat()))
            }
            Comparison::Missing => {
                format!("({} IS NULL OR {cell} IN {})", self.name, folded_list(marks))
            }
            _ => format!("{cell} NOT IN {}", folded_list(marks)),
        }
    }
}

pub fn folded(text: &str) -> String {
    format!("LOWER(TRIM({text}))")
}

/// What [`folded`] makes of these cells. SQLite lowers only ASCII letters, and others lower all.
pub fn folded_list(cells: Vec<String>) -> String {
    let trimmed = cells.iter().map(|cell| cell.trim_matches(' '));
    let lowered = trimmed.flat_map(|cell| [cell.to_lowercase(), cell.to_ascii_lowercase()]);
    format!("({})", distinct(lowered.map(|cell| literal(&cell))).join(", "))
}
