//! A question about a row.

use super::Feature;
use crate::data::Column;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Test {
    pub feature: Feature,
    pub comparison: Comparison,
}

/// All but `Missing` are false on an empty cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "op", content = "value")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub enum Comparison {
    #[serde(rename = "<")]
    Below(f64),
    #[serde(rename = ">=")]
    AtLeast(f64),
    #[serde(rename = "in")]
    In(Vec<Category>),
    #[serde(rename = "not in")]
    NotIn(Vec<Category>),
    #[serde(rename = "missing")]
    Missing,
    #[serde(rename = "present")]
    Present,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Category {
    /// The value that stands for it in the column.
    pub code: usize,
    pub name: String,
}

impl Category {
    /// The code of one that a rule file lists and the table lacks. No row has it.
    pub const ABSENT: usize = u32::MAX as usize;
}

impl Test {
    /// A test on `column`, which is at `position` among the inputs.
    pub fn new(position: usize, column: &Column, comparison: Comparison) -> Self {
        Self { feature: Feature::plain(position, column), comparison }
    }

    /// `row` has a value for each input, and NaN for an empty cell.
    pub fn holds(&self, row: &[f64]) -> bool {
        self.holds_for(self.feature.value(|column| row[column]))
    }

    /// Whether it holds where its feature has this value.
    pub fn holds_for(&self, value: f64) -> bool {
        let listed = |categories: &[Category]| categories.iter().any(|c| c.code as f64 == value);
        match &self.comparison {
            Comparison::Below(threshold) => value < *threshold,
            Comparison::AtLeast(threshold) => value >= *threshold,
            Comparison::In(categories) => listed(categories),
            Comparison::NotIn(categories) => !value.is_nan() && !listed(categories),
            Comparison::Missing => value.is_nan(),
            Comparison::Present => !value.is_nan(),
        }
    }

    /// The test that holds on every filled cell on which this one fails.
    pub fn opposite(&self) -> Self {
        let comparison = match self.comparison.clone() {
            Comparison::Below(threshold) => Comparison::AtLeast(threshold),
            Comparison::AtLeast(threshold) => Comparison::Below(threshold),
            Comparison::In(categories) => Comparison::NotIn(categories),
            Comparison::NotIn(categories) => Comparison::In(categories),
            Comparison::Missing => Comparison::Present,
            Comparison::Present => Comparison::Missing,
        };
        Self { comparison, ..self.clone() }
    }

    pub fn threshold(&self) -> Option<f64> {
        match self.comparison {
            Comparison::Below(threshold) | Comparison::AtLeast(threshold) => Some(threshold),
            _ => None,
        }
    }

    /// One for each category that it lists, or each column that it sums.
    pub fn conditions(&self) -> usize {
        match &self.comparison {
            Comparison::In(categories) | Comparison::NotIn(categories) => categories.len(),
            _ => self.feature.terms.len(),
        }
    }
}
