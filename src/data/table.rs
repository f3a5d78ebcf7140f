//! A table of named, typed columns, one of which is to be predicted.

use serde::{Deserialize, Serialize};

/// What a column's values mean.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Number,
    /// A value is a number of [days](super::dates).
    Date,
    /// A value is a position in this list of names.
    Category(Vec<String>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Column {
    pub name: String,
    pub unit: Option<String>,
    pub kind: Kind,
    /// One value a row, in the user's own units. NaN is a missing value.
    pub values: Vec<f64>,
}

impl Column {
    pub fn numbers(name: &str, values: Vec<f64>) -> Self {
        Self { name: name.into(), unit: None, kind: Kind::Number, values }
    }

    pub fn categories(name: &str, names: &[&str], values: Vec<f64>) -> Self {
        let kind = Kind::Category(names.iter().map(|&name| name.into()).collect());
        Self { kind, ..Self::numbers(name, values) }
    }

    pub fn in_unit(self, unit: &str) -> Self {
        Self { unit: Some(unit.into()), ..self }
    }

    /// The name with its unit, for an axis.
    pub fn title(&self) -> String {
        self.unit
            .as_ref()
            .filter(|unit| !self.name.ends_with(&format!(" {unit}")))
            .map_or_else(|| self.name.clone(), |unit| format!("{} ({unit})", self.name))
    }

    /// The names of the categories; none for a column of numbers.
    pub fn category_names(&self) -> &[String] {
        match &self.kind {
            Kind::Number | Kind::Date => &[],
            Kind::Category(names) => names,
        }
    }

    /// The values in `rows` that are not missing.
    pub fn present<'a>(&'a self, rows: &'a [usize]) -> impl Iterator<Item = f64> + Clone + 'a {
        rows.iter().map(|&row| self.values[row]).filter(|value| !value.is_nan())
    }

    /// The least and the greatest value in `rows`, if there is any.
    pub fn range(&self, rows: &[usize]) -> Option<(f64, f64)> {
        self.present(rows).map(|v| (v, v)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }

    /// The mean of `rows`, or their commonest category.
    pub fn typical(&self, rows: &[usize]) -> f64 {
        let count = self.present(rows).count() as f64;
        match &self.kind {
            Kind::Number | Kind::Date => {
                self.present(rows).fold(0.0, |mean, value| mean + value / count)
            }
            Kind::Category(names) => {
                let mut counts = vec![0_usize; names.len()];
                self.present(rows).for_each(|code| counts[code as usize] += 1);
                (0..names.len()).rev().max_by_key(|&code| counts[code]).unwrap_or(0) as f64
            }
        }
    }

    /// A value that was pointed at, without the digits that no hand can mean, so that links stay short.
    pub fn pointed_at(&self, value: f64) -> f64 {
        let values = self.values.iter().filter(|other| !other.is_nan());
        let farthest = values.fold(0.0, |far: f64, other| far.max((other - value).abs()));
        match self.kind {
            Kind::Number => {
                let decimals =
                    if farthest > 0.0 { 3.0 - libm::log10(farthest).floor() } else { 3.0 };
                format!("{value:.*}", decimals.clamp(0.0, 300.0) as usize).parse().unwrap_or(value)
            }
            _ => value.round(),
        }
    }

    /// The standard deviation of `rows`.
    pub fn deviation(&self, rows: &[usize]) -> f64 {
        let Some((low, high)) = self.range(rows).filter(|(low, high)| low < high) else {
            return 0.0;
        };
        let (centre, reach) = (self.typical(rows), high / 2.0 - low / 2.0);
        // Measured against the range, so that no square overflows or vanishes.
        let deviations = self.present(rows).map(|value| (value - centre) / reach);
        let count = deviations.clone().count() as f64;
        reach * (deviations.map(|d| d * d).sum::<f64>() / count).sqrt()
    }

    fn check(&self, row: usize, value: f64, may_be_missing: bool) -> Result<(), TableError> {
        let valid = match &self.kind {
            _ if value.is_nan() => may_be_missing,
            Kind::Number | Kind::Date => value.is_finite(),
            Kind::Category(names) => {
                value.fract() == 0.0 && (0.0..names.len() as f64).contains(&value)
            }
        };
        if valid {
            Ok(())
        } else {
            Err(TableError::BadValue { column: self.name.clone(), row: row + 1, value })
        }
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum TableError {
    #[error("A table needs at least one input column beside its target.")]
    NoInputs,
    #[error("The target \"{column}\" has a single class, so there is nothing to tell apart.")]
    OneClass { column: String },
    #[error("Column \"{column}\" lists no categories.")]
    NoCategories { column: String },
    #[error("Column \"{column}\" has {found} values, but the target has {expected}.")]
    Ragged { column: String, found: usize, expected: usize },
    #[error("At most {0} points can be drawn.")]
    TooManyDrawn(usize),
    #[error("The row has {found} inputs, but the table has {expected}.")]
    RowLength { found: usize, expected: usize },
    #[error("Row {row} of column \"{column}\" cannot be {value}.")]
    BadValue { column: String, row: usize, value: f64 },
}

/// Input columns and a target. Inputs may be missing; the target never is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Table {
    inputs: Vec<Column>,
    target: Column,
    groups: Option<Column>,
}

impl Table {
    pub fn new(inputs: Vec<Column>, target: Column) -> Result<Self, TableError> {
        if inputs.is_empty() {
            return Err(TableError::NoInputs);
        }
        if target.category_names().len() == 1 {
            return Err(TableError::OneClass { column: target.name });
        }
        let expected = target.values.len();
        for (column, may_be_missing) in inputs.iter().map(|c| (c, true)).chain([(&target, false)]) {
            let found = column.values.len();
            if found != expected {
                return Err(TableError::Ragged { column: column.name.clone(), found, expected });
            }
            if column.kind == Kind::Category(Vec::new()) {
                return Err(TableError::NoCategories { column: column.name.clone() });
            }
            for (row, &value) in column.values.iter().enumerate() {
                column.check(row, value, may_be_missing)?;
            }
        }
        Ok(Self { inputs, target, groups: None })
    }

    /// Rows with the same value in `groups` belong together, as one patient's do, and are never
    /// parted into different folds. A row with a missing value stands alone.
    pub fn with_groups(self, groups: Column) -> Result<Self, TableError> {
        match (groups.values.len(), self.rows()) {
            (found, expected) if found != expected => {
                Err(TableError::Ragged { column: groups.name, found, expected })
            }
            _ => Ok(Self { groups: Some(groups), ..self }),
        }
    }

    pub fn groups(&self) -> Option<&Column> {
        self.groups.as_ref()
    }

    pub fn inputs(&self) -> &[Column] {
        &self.inputs
    }

    pub fn target(&self) -> &Column {
        &self.target
    }

    pub fn rows(&self) -> usize {
        self.target.values.len()
    }

    pub fn all_rows(&self) -> Vec<usize> {
        (0..self.rows()).collect()
    }

    /// The inputs of one row.
    pub fn row(&self, row: usize) -> impl Iterator<Item = f64> + '_ {
        self.inputs.iter().map(move |column| column.values[row])
    }

    /// The names of the classes; none when the target is a number.
    pub fn classes(&self) -> &[String] {
        self.target.category_names()
    }

    /// The class of a row. Every row of a table with a numeric target is in class 0.
    pub fn class_of(&self, row: usize) -> usize {
        if self.classes().is_empty() { 0 } else { self.target.values[row] as usize }
    }

    pub fn push_row(&mut self, inputs: &[f64], target: f64) -> Result<(), TableError> {
        if inputs.len() != self.inputs.len() {
            return Err(TableError::RowLength { found: inputs.len(), expected: self.inputs.len() });
        }
        let row = self.rows();
        self.target.check(row, target, false)?;
        self.inputs.iter().zip(inputs).try_for_each(|(c, &value)| c.check(row, value, true))?;
        self.inputs.iter_mut().zip(inputs).for_each(|(column, &value)| column.values.push(value));
        self.target.values.push(target);
        self.groups.iter_mut().for_each(|groups| groups.values.push(f64::NAN));
        Ok(())
    }

    /// A table of the given rows, in the given order.
    pub fn select(&self, rows: &[usize]) -> Self {
        let pick = |column: &Column| Column {
            name: column.name.clone(),
            unit: column.unit.clone(),
            kind: column.kind.clone(),
            values: rows.iter().map(|&row| column.values[row]).collect(),
        };
        let groups = self.groups.as_ref().map(pick);
        Self { inputs: self.inputs.iter().map(pick).collect(), target: pick(&self.target), groups }
    }
}
