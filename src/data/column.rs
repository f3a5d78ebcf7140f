//! One named, typed column, and what can be measured of it.

use super::{TableError, dates};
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
            .filter(|unit| !self.name.ends_with(&format!("({unit})")))
            .map_or_else(|| self.name.clone(), |unit| format!("{} ({unit})", self.name))
    }

    /// The names of the categories; none for a column of numbers.
    pub fn category_names(&self) -> &[String] {
        match &self.kind {
            Kind::Number | Kind::Date => &[],
            Kind::Category(names) => names,
        }
    }

    /// A value as a cell, which is empty if it is missing.
    pub fn spell(&self, value: f64) -> String {
        match &self.kind {
            _ if value.is_nan() => String::new(),
            Kind::Number => value.to_string(),
            Kind::Date => dates::iso(value.round()),
            Kind::Category(names) => names[value as usize].clone(),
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

    pub(super) fn check(
        &self,
        row: usize,
        value: f64,
        may_be_missing: bool,
    ) -> Result<(), TableError> {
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
