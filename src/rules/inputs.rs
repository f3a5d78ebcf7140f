//! The training rows as units see them: numbers as ranks, categories as truth values.

use super::levels::{EMPTY, Levels};
use super::row_set::RowSet;
use super::threshold::shortest_between;
use super::{Category, Comparison, Test};
use crate::data::{Kind, Table};
use crate::mlp::kernel::Matrix;

/// So far outside the ranks' 0..1 that no cut matters.
pub const TRUE: f32 = 10.0;
pub const FALSE: f32 = -10.0;
/// Only a column's commonest categories become inputs, which bounds the width of a unit.
const MOST_CATEGORIES: usize = 64;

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

pub struct Inputs<'a> {
    pub columns: Vec<Levels<'a>>,
    /// Those with a cut come first.
    pub list: Vec<Input>,
    /// Rows × inputs. A `Below` input has 1 − rank, so that every L-unit is true above its cut.
    pub values: Matrix,
    pub all_rows: RowSet,
    pub rows_of_class: Vec<RowSet>,
}

impl<'a> Inputs<'a> {
    pub fn new(table: &'a Table, rows: &'a [usize]) -> Self {
        let columns: Vec<_> = table.inputs().iter().map(|c| Levels::new(c, rows)).collect();
        let classes: Vec<u32> = rows.iter().map(|&row| table.class_of(row) as u32).collect();
        let rows_of = |class| RowSet::matching(&classes, |other| other as usize == class);
        let list = list_inputs(table, &columns);
        Self {
            values: input_values(&list, &columns, rows.len()),
            all_rows: RowSet::matching(&classes, |_| true),
            rows_of_class: (0..table.classes().len()).map(rows_of).collect(),
            columns,
            list,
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
        let (column, levels) = (&table.inputs()[input.column], &self.columns[input.column]);
        let threshold =
            || shortest_between(levels.value(cut as usize - 1), levels.value(cut as usize));
        let category = |level: u32| {
            let code = levels.value(level as usize) as usize;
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
            _ if levels.count() < 2 => {}
            Kind::Number => with_cut.extend([Form::AtLeast, Form::Below].map(input)),
            Kind::Category(_) => plain.extend(category_forms(levels).into_iter().map(input)),
        }
        if levels.count() > 0 && levels.of_row.contains(&EMPTY) {
            plain.extend([Form::Missing, Form::Present].map(input));
        }
    }
    [with_cut, plain].concat()
}

fn category_forms(column: &Levels) -> Vec<Form> {
    let mut levels: Vec<usize> = (0..column.count()).collect();
    if levels.len() <= 2 {
        return levels.into_iter().map(|level| Form::Is(level as u32)).collect();
    }
    // A category with a single row only names that row, as an ID does.
    let mut least_rows = 2;
    while least_rows == 2 || levels.len() > MOST_CATEGORIES {
        levels.retain(|&level| column.rows_in(level..level + 1).len() >= least_rows);
        least_rows += 1;
    }
    levels.into_iter().flat_map(|l| [Form::Is(l as u32), Form::IsNot(l as u32)]).collect()
}

fn input_values(list: &[Input], columns: &[Levels], rows: usize) -> Matrix {
    let truth = |holds| if holds { TRUE } else { FALSE };
    let mut values = Matrix::zeros(rows, list.len());
    for row in 0..rows {
        for (position, input) in list.iter().enumerate() {
            let levels = &columns[input.column];
            values[(row, position)] = match (input.form, levels.of_row[row]) {
                (form, EMPTY) => truth(form == Form::Missing),
                (Form::AtLeast, level) => levels.rank(level as usize),
                (Form::Below, level) => 1.0 - levels.rank(level as usize),
                (Form::Is(named), level) => truth(level == named),
                (Form::IsNot(named), level) => truth(level != named),
                (form, _) => truth(form == Form::Present),
            };
        }
    }
    values
}
