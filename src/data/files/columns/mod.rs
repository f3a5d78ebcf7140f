//! What a sheet's cells mean: numbers, dates or categories.

pub mod reading;
mod survey;

use crate::data::files::cells::categories::Categories;
use crate::data::files::cells::written::Written;
use crate::data::files::cells::{calendar, is_among};
use crate::data::files::{
    DateOrder, DateStyle, Decimal, Loaded, NumberStyle, ReadError, Reading, Roles, Row, Sheet,
    Style, Type, is_missing,
};
use std::collections::BTreeSet;

/// Cells that cannot be read. They matter only in a column and a row that are used.
const STRAY: f64 = f64::INFINITY;
const IN_DOUBT: f64 = f64::NEG_INFINITY;

/// How a column is to be read.
pub(crate) struct Plan {
    pub kind: Type,
    /// None while nothing settles it, as with `order`.
    pub decimal: Option<Decimal>,
    pub unit: String,
    pub order: Option<DateOrder>,
    pub missing: Vec<String>,
    pub not_missing: Vec<String>,
}

/// Reads one column's cells, and takes note of how they are spelled.
pub(crate) struct Reader {
    plan: Plan,
    missing: BTreeSet<String>,
    numbers: NumberStyle,
    dates: DateStyle,
    categories: Categories,
    pattern: String,
}

impl Reader {
    pub fn new(plan: Plan) -> Self {
        let decimal = plan.decimal.unwrap_or(Decimal::Point);
        Self {
            missing: plan.missing.iter().cloned().collect(),
            numbers: NumberStyle { decimal, ..NumberStyle::default() },
            dates: DateStyle { order: plan.order.unwrap_or_default(), ..DateStyle::default() },
            categories: Categories::default(),
            pattern: String::new(),
            plan,
        }
    }

    /// Infinite for a cell that cannot be read: see [`Sheet::fault`].
    pub fn value(&mut self, cell: &str) -> f64 {
        if let (Type::Number, Some(decimal)) = (self.plan.kind, self.plan.decimal)
            && let Some((value, has_mark)) = decimal.parse_short(cell)
            && !is_among(cell, &self.plan.missing)
        {
            self.numbers.plain &= !has_mark || decimal == Decimal::Point;
            return value;
        }
        if is_missing(cell, &self.plan.missing) && !is_among(cell, &self.plan.not_missing) {
            if !self.missing.contains(cell) {
                self.missing.insert(cell.into());
            }
            return f64::NAN;
        }
        match self.plan.kind {
            Type::Number => self.number(cell).unwrap_or(STRAY),
            Type::Date => self.date(cell).unwrap_or(STRAY),
            Type::Category => self.categories.code(cell),
        }
    }

    fn number(&mut self, cell: &str) -> Option<f64> {
        if let Some(value) = self.plan.decimal.and_then(|decimal| decimal.parse_plain(cell)) {
            return Some(value);
        }
        let number =
            Written::of(cell).filter(|n| n.unit().is_empty() || n.unit() == self.plan.unit)?;
        if self.plan.decimal.is_none() && number.evidence()?.in_doubt {
            return Some(IN_DOUBT);
        }
        number.value(self.numbers.decimal).inspect(|_| self.numbers.meet(&number))
    }

    fn date(&mut self, cell: &str) -> Option<f64> {
        let day = calendar::read(cell, self.dates.order, &mut self.pattern)?;
        if !self.dates.patterns.contains(&self.pattern) {
            self.dates.patterns.insert(self.pattern.clone());
        }
        let mut other = || calendar::read(cell, DateOrder::Mdy, &mut self.pattern);
        Some(if self.plan.order.is_none() && other() != Some(day) { IN_DOUBT } else { day })
    }

    fn finish(self, name: &str, values: &mut [f64]) -> Reading {
        let style = match self.plan.kind {
            Type::Number => Style::Number(self.numbers),
            Type::Date => Style::Date(self.dates),
            Type::Category => Style::Category { categories: self.categories.sorted(values) },
        };
        Reading { name: name.into(), style, missing: self.missing.into_iter().collect() }
    }
}

pub(crate) struct ReadColumn {
    pub reading: Reading,
    /// One for each row; none if the column is empty.
    pub values: Vec<f64>,
    /// Whether the user gave its type.
    pub is_given: bool,
    /// What most of its cells are, if it is read as categories all the same.
    pub overruled: Option<Type>,
}

/// Every column of a sheet, read. Tables with any [`Roles`] are quickly made of them.
pub struct Columns {
    pub(crate) all: Vec<ReadColumn>,
    pub(crate) rows: usize,
    pub(crate) ends_in_totals: bool,
}

impl Sheet {
    /// Decides what the cells of every column mean, and reads them.
    pub fn columns(&self) -> Result<Columns, ReadError> {
        let (survey, mut given) = (self.survey()?, vec![None; self.names().len()]);
        for (name, kind) in &self.options.types {
            given[self.column(name)?] = Some(*kind);
        }
        let start = |(column, &kind)| {
            let is_empty = survey.is_empty(column) && self.options.not_missing.is_empty();
            let values = (!is_empty).then(|| Vec::with_capacity(survey.rows));
            (Reader::new(survey.plan(self, column, kind)), values)
        };
        let mut readers: Vec<_> = given.iter().enumerate().map(start).collect();
        self.for_each_row::<ReadError>(|row| {
            for ((reader, values), cell) in readers.iter_mut().zip(row.cells()) {
                values.iter_mut().for_each(|values| values.push(reader.value(cell)));
            }
            Ok(())
        })?;
        let finish = |(column, (reader, values)): (usize, (Reader, Option<Vec<f64>>))| {
            let mut values = values.filter(|v| !v.iter().all(|v| v.is_nan())).unwrap_or_default();
            let mut reading = reader.finish(&self.names()[column], &mut values);
            if let Style::Number(style) = &mut reading.style {
                style.shares = self.name().is_some() && style.unit() == Some("%");
            }
            ReadColumn {
                reading,
                values,
                is_given: given[column].is_some(),
                overruled: survey.overruled(column).filter(|_| given[column].is_none()),
            }
        };
        let all = readers.into_iter().enumerate().map(finish).collect();
        Ok(Columns { all, rows: survey.rows, ends_in_totals: survey.ends_in_totals })
    }

    /// [`Sheet::columns`] and [`Columns::load`] in one.
    pub fn load(&self, roles: &Roles) -> Result<Loaded, ReadError> {
        self.columns()?.load(self, roles)
    }

    /// Why a cell was given an infinite `value`.
    pub(crate) fn fault(&self, row: &Row, position: usize, holds: Type, value: f64) -> ReadError {
        let (line, column) = (self.line_of(row), self.names()[position].clone());
        let cell = row.cell(position).trim().into();
        match holds {
            _ if value == STRAY => ReadError::Stray { line, column, cell, holds },
            Type::Date => ReadError::AmbiguousDate { line, column, cell },
            _ => ReadError::AmbiguousNumber { line, column, cell },
        }
    }
}
