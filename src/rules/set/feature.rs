//! What a test is about: one column, or a weighted sum of columns.

use crate::data::{Column, Kind, Table};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Feature {
    /// A plain column is one term with weight 1.
    pub terms: Vec<Term>,
    pub unit: Option<String>,
    /// Whether its values are days, to be shown as dates.
    pub is_date: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Term {
    /// A position among the table's inputs.
    pub column: usize,
    pub name: String,
    pub weight: f64,
}

impl Feature {
    /// The column that is at `position` among the inputs.
    pub fn plain(position: usize, column: &Column) -> Self {
        let terms = vec![Term { column: position, name: column.name.clone(), weight: 1.0 }];
        Self { terms, unit: column.unit.clone(), is_date: column.kind == Kind::Date }
    }

    /// The sum of some inputs of `table`, each with its weight. It has a unit if they share one.
    pub fn sum(table: &Table, weights: impl IntoIterator<Item = (usize, f64)>) -> Self {
        let inputs = table.inputs();
        let term = |(column, weight): (usize, f64)| Term {
            column,
            name: inputs[column].name.clone(),
            weight,
        };
        let terms: Vec<Term> = weights.into_iter().map(term).collect();
        let mut units = terms.iter().map(|term| &inputs[term.column].unit);
        let unit = units.next().filter(|&first| units.all(|other| other == first));
        Self { unit: unit.cloned().flatten(), terms, is_date: false }
    }

    /// Its column, unless it is a sum.
    pub fn column(&self) -> Option<usize> {
        match self.terms[..] {
            [Term { column, weight: 1.0, .. }] => Some(column),
            _ => None,
        }
    }

    /// Added from the first term to the last. It is NaN if any cell is missing.
    pub fn value(&self, cell: impl Fn(usize) -> f64) -> f64 {
        self.terms.iter().map(|term| term.weight * cell(term.column)).sum()
    }

    pub fn value_in(&self, table: &Table, row: usize) -> f64 {
        self.value(|column| table.inputs()[column].values[row])
    }

    /// A bound on how far rounding can part two equal sums of these rows, as it does 0.1 + 0.2
    /// and 0.3. It is 0 for a plain column, and for whole numbers.
    pub(crate) fn rounding(&self, table: &Table, rows: &[usize]) -> f64 {
        let products = self.terms.iter().flat_map(|term| {
            table.inputs()[term.column].present(rows).map(|value| (term.weight * value).abs())
        });
        if self.column().is_some() || products.clone().all(|product| product.fract() == 0.0) {
            return 0.0;
        }
        1e-13 * products.fold(0.0, f64::max)
    }
}
