//! The training rows as units see them: numbers as ranks, categories as truth values.

use super::row_set::RowSet;
use super::threshold::shortest_between;
use super::{Category, Comparison, Test};
use crate::data::{Column, Kind, Table};
use crate::mlp::kernel::Matrix;

/// So far outside the ranks' 0..1 that no cut matters.
pub const TRUE: f32 = 10.0;
pub const FALSE: f32 = -10.0;
/// The level of an empty cell.
pub const EMPTY: u32 = u32::MAX;
/// Only a column's commonest categories become inputs, which bounds the width of a unit.
const MOST_CATEGORIES: usize = 64;

/// One column, with its distinct values numbered from the least: their levels.
pub struct Levels {
    pub of_row: Vec<u32>,
    pub values: Vec<f64>,
    /// How many rows lie below each level, and last how many are not empty.
    pub rows_below: Vec<usize>,
}

impl Levels {
    fn new(column: &Column, rows: &[usize]) -> Self {
        let mut values: Vec<f64> = column.present(rows).collect();
        values.sort_unstable_by(f64::total_cmp);
        let starts_level = |&at: &usize| at == 0 || values.get(at) != values.get(at - 1);
        let rows_below = (0..=values.len()).filter(starts_level).collect();
        values.dedup();
        let level = |&row: &usize| match column.values[row] {
            value if value.is_nan() => EMPTY,
            value => values.partition_point(|&other| other < value) as u32,
        };
        Self { of_row: rows.iter().map(level).collect(), values, rows_below }
    }

    fn rows_at(&self, level: usize) -> usize {
        self.rows_below[level + 1] - self.rows_below[level]
    }

    /// The middle of a level's rows, in 0..1.
    fn rank(&self, level: usize) -> f32 {
        let filled = self.rows_below[self.values.len()];
        (self.rows_below[level] + self.rows_below[level + 1]) as f32 / (2 * filled) as f32
    }

    /// The cut that a rank makes: the first level above it, kept between two levels.
    pub fn cut_at(&self, rank: f32) -> u32 {
        let last = self.values.len() - 1;
        let below = rank * self.rows_below[last + 1] as f32;
        let level = self.rows_below[1..=last].partition_point(|&rows| rows as f32 <= below);
        (level + usize::from(self.rank(level) < rank)).clamp(1, last) as u32
    }

    fn category_forms(&self) -> Vec<Form> {
        let mut levels: Vec<usize> = (0..self.values.len()).collect();
        if levels.len() <= 2 {
            return levels.into_iter().map(|level| Form::Is(level as u32)).collect();
        }
        // A category with a single row only names that row, as an ID does.
        let mut least_rows = 2;
        while least_rows == 2 || levels.len() > MOST_CATEGORIES {
            levels.retain(|&level| self.rows_at(level) >= least_rows);
            least_rows += 1;
        }
        levels.into_iter().flat_map(|l| [Form::Is(l as u32), Form::IsNot(l as u32)]).collect()
    }
}

/// A test and its opposite are separate inputs, because both are false on an empty cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    AtLeast,
    Below,
    Is(u32),
    IsNot(u32),
    Missing,
    Present,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    pub column: usize,
    pub form: Form,
}

impl Input {
    pub fn has_cut(self) -> bool {
        matches!(self.form, Form::AtLeast | Form::Below)
    }
}

pub struct Inputs {
    pub columns: Vec<Levels>,
    /// Those with a cut come first.
    pub list: Vec<Input>,
    /// Rows × inputs. A `Below` input has 1 − rank, so that every L-unit is true above its cut.
    pub values: Matrix,
    pub all_rows: RowSet,
    pub rows_of_class: Vec<RowSet>,
}

impl Inputs {
    pub fn new(table: &Table, rows: &[usize]) -> Self {
        let columns: Vec<_> = table.inputs().iter().map(|c| Levels::new(c, rows)).collect();
        let classes: Vec<u32> = rows.iter().map(|&row| table.class_of(row) as u32).collect();
        let rows_of = |class| RowSet::matching(&classes, |other| other as usize == class);
        let list = list_inputs(table, &columns);
        let mut inputs = Self {
            values: Matrix::zeros(rows.len(), list.len()),
            all_rows: RowSet::matching(&classes, |_| true),
            rows_of_class: (0..table.classes().len()).map(rows_of).collect(),
            columns,
            list,
        };
        (0..inputs.list.len()).for_each(|position| inputs.fill_values(position));
        inputs
    }

    fn fill_values(&mut self, position: usize) {
        let input = self.list[position];
        let (levels, holds) = (&self.columns[input.column], self.rows_meeting(input, 0));
        for (row, &level) in levels.of_row.iter().enumerate() {
            self.values[(row, position)] = match input.form {
                Form::AtLeast if level != EMPTY => levels.rank(level as usize),
                Form::Below if level != EMPTY => 1.0 - levels.rank(level as usize),
                _ if holds.contains(row) => TRUE,
                _ => FALSE,
            };
        }
    }

    pub fn rows(&self) -> usize {
        self.values.rows()
    }

    pub fn rows_meeting(&self, input: Input, cut: u32) -> RowSet {
        let levels = &self.columns[input.column].of_row;
        let (from, to) = match input.form {
            Form::AtLeast => (cut, EMPTY - 1),
            Form::Below => (0, cut.saturating_sub(1)),
            Form::Is(level) => (level, level),
            Form::IsNot(level) => return RowSet::matching(levels, |l| l != level && l != EMPTY),
            Form::Missing => (EMPTY, EMPTY),
            Form::Present => (0, EMPTY - 1),
        };
        RowSet::matching(levels, |level| level.wrapping_sub(from) <= to - from)
    }

    /// The same condition in the table's own names and units.
    pub fn test(&self, input: Input, cut: u32, table: &Table) -> Test {
        let (column, values) = (&table.inputs()[input.column], &self.columns[input.column].values);
        let threshold = || shortest_between(values[cut as usize - 1], values[cut as usize]);
        let category = |level: u32| {
            let code = values[level as usize] as usize;
            vec![Category { code, name: column.category_names()[code].clone() }]
        };
        let comparison = match input.form {
            Form::AtLeast => Comparison::AtLeast(threshold()),
            Form::Below => Comparison::Below(threshold()),
            Form::Is(level) => Comparison::In(category(level)),
            Form::IsNot(level) => Comparison::NotIn(category(level)),
            Form::Missing => Comparison::Missing,
            Form::Present => Comparison::Present,
        };
        Test::new(input.column, column, comparison)
    }
}

fn list_inputs(table: &Table, columns: &[Levels]) -> Vec<Input> {
    let (mut with_cut, mut plain) = (Vec::new(), Vec::new());
    for (column, levels) in columns.iter().enumerate() {
        let input = |form| Input { column, form };
        match table.inputs()[column].kind {
            _ if levels.values.len() < 2 => {}
            Kind::Number => with_cut.extend([Form::AtLeast, Form::Below].map(input)),
            Kind::Category(_) => plain.extend(levels.category_forms().into_iter().map(input)),
        }
        if !levels.values.is_empty() && levels.of_row.contains(&EMPTY) {
            plain.extend([Form::Missing, Form::Present].map(input));
        }
    }
    [with_cut, plain].concat()
}
