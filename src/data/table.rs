//! A table of named, typed columns, one of which is to be predicted.

use super::{Column, Kind};
use serde::{Deserialize, Serialize};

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
