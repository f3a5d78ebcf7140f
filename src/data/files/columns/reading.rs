//! How a column was read, so that other cells, and other programs, can be read the same way.

use super::Reader;
use crate::data::files::cells::written::Written;
use crate::data::files::cells::{calendar, is_among};
use crate::data::files::{
    DateStyle, NumberStyle, ReadError, Sheet, Spellings, Type, is_missing, plain,
};
use crate::data::{Column, Kind};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub name: String,
    #[serde(flatten)]
    pub style: Style,
    /// The user's own marks, and every spelling of a missing value that was met, exactly as
    /// written. They count beside [`MISSING`](crate::data::files::MISSING), whatever their case and the spaces
    /// around them.
    #[serde(default)]
    pub missing: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Style {
    Number(NumberStyle),
    Date(DateStyle),
    /// In the order of their codes. A cell that spells one of them is that category, even if it
    /// is a standard mark of a missing value: "-" beside "+" is.
    Category {
        categories: Vec<Spellings>,
    },
}

impl Reading {
    /// For a column that came from no file: its cells are spelled as Glassnet prints them.
    pub fn of(column: &Column) -> Self {
        let category =
            |name: &String| Spellings { name: name.clone(), spellings: vec![name.clone()] };
        let style = match &column.kind {
            Kind::Number => Style::Number(NumberStyle::default()),
            Kind::Date => Style::Date(DateStyle {
                patterns: ["%Y-%m-%d".into()].into(),
                ..Default::default()
            }),
            Kind::Category(names) => {
                Style::Category { categories: names.iter().map(category).collect() }
            }
        };
        Self { name: column.name.clone(), style, missing: Vec::new() }
    }

    pub fn kind(&self) -> Type {
        match self.style {
            Style::Number(_) => Type::Number,
            Style::Date(_) => Type::Date,
            Style::Category { .. } => Type::Category,
        }
    }

    /// None for numbers and dates.
    pub fn categories(&self) -> &[Spellings] {
        if let Style::Category { categories } = &self.style { categories } else { &[] }
    }

    /// A raw cell as a table holds it: NaN if it is missing, and one past the last code for a
    /// category that was never met. None for a cell that is no number or no date.
    ///
    /// For a whole file, [`Sheet::values`] is quicker, and follows that file's own decimal mark
    /// and order of dates where it shows them.
    pub fn value(&self, cell: &str) -> Option<f64> {
        let missing = is_missing(cell, &self.missing).then_some(f64::NAN);
        match &self.style {
            Style::Number(style) => missing.or_else(|| {
                let has_no_other_unit =
                    |n: &Written| n.unit().is_empty() || Some(n.unit()) == style.unit();
                Written::of(cell).filter(has_no_other_unit)?.value(style.decimal)
            }),
            Style::Date(style) => {
                missing.or_else(|| calendar::read(cell, style.order, &mut String::new()))
            }
            Style::Category { categories } => {
                let name = plain(cell);
                Some(
                    self.code(cell, categories.iter().position(|known| plain(&known.name) == name)),
                )
            }
        }
    }

    fn code(&self, cell: &str, known: Option<usize>) -> f64 {
        match known {
            None if is_missing(cell, &self.missing) => f64::NAN,
            _ => known.unwrap_or(self.categories().len()) as f64,
        }
    }

    /// A cell with digits, in a column that has a unit, is most likely in another unit.
    fn explain(&self, fault: ReadError) -> ReadError {
        let unit = if let Style::Number(style) = &self.style { style.unit() } else { None };
        match (fault, unit) {
            (ReadError::Stray { line, column, cell, .. }, Some(unit))
                if cell.contains(|c: char| c.is_ascii_digit()) =>
            {
                ReadError::OtherUnit { line, column, cell, unit: unit.into() }
            }
            (fault, _) => fault,
        }
    }

    pub(crate) fn column(&self, values: Vec<f64>) -> Column {
        let column = Column::numbers(&self.name, values);
        match &self.style {
            Style::Number(style) => Column { unit: style.unit().map(Into::into), ..column },
            Style::Date(_) => Column { kind: Kind::Date, ..column },
            Style::Category { categories } => {
                let names = categories.iter().map(|category| category.name.clone());
                Column { kind: Kind::Category(names.collect()), ..column }
            }
        }
    }
}

impl Sheet {
    /// The columns that `readings` name, each with a value for every row, as [`Reading::value`]
    /// gives them. This file's options, and then its own cells, overrule a reading's decimal mark
    /// and order of dates.
    ///
    /// A cell that cannot be read is an error, except in a last row that is mostly empty, as one of
    /// totals is. There it gives infinity.
    pub fn values(&self, readings: &[Reading]) -> Result<Vec<Vec<f64>>, ReadError> {
        let survey = self.survey()?;
        let mut columns = Vec::new();
        for reading in readings {
            let position = self.column(&reading.name)?;
            let reader = Reader::new(survey.plan_like(self, position, reading));
            let names = reading.categories().iter().map(|category| plain(&category.name));
            let codes: HashMap<String, usize> = names.zip(0..).collect();
            columns.push((position, reader, codes, Vec::new()));
        }
        let mut fault_unless_last = None;
        self.for_each_row(|row| {
            fault_unless_last.take().map_or(Ok(()), Err)?;
            for ((position, reader, codes, values), reading) in columns.iter_mut().zip(readings) {
                let cell = row.cell(*position);
                let value = match reading.kind() {
                    Type::Category if is_among(cell, &self.options.missing) => f64::NAN,
                    Type::Category => reading
                        .code(cell, codes.get(cell).or_else(|| codes.get(&plain(cell))).copied()),
                    _ => reader.value(cell),
                };
                if value.is_infinite() {
                    let fault = reading.explain(self.fault(row, *position, reading.kind(), value));
                    if 2 * row.cells().filter(|cell| cell.trim().is_empty()).count()
                        <= self.names().len()
                    {
                        return Err(fault);
                    }
                    fault_unless_last.get_or_insert(fault);
                }
                values.push(value);
            }
            Ok(())
        })?;
        for ((position, .., values), reading) in columns.iter().zip(readings) {
            // A program that copies a workbook writes 0.12 for its 12%.
            let largest =
                || values.iter().filter(|v| v.is_finite()).fold(0.0, |a, b| b.abs().max(a));
            if matches!(&reading.style, Style::Number(style) if style.shares)
                && !survey.has_units(*position)
                && (f64::MIN_POSITIVE..=1.0).contains(&largest())
            {
                return Err(ReadError::Shares(reading.name.clone()));
            }
        }
        Ok(columns.into_iter().map(|column| column.3).collect())
    }
}
