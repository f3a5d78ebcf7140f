//! The training rows as units see them: numbers as ranks, categories as truth values.
//!
//! `aggregation` adds sums of columns, `levels` sorts one feature, `scoring` prices mistakes, and a
//! `goal` is what one unit is asked to do.

pub mod aggregation;
pub mod goal;
pub mod levels;
pub mod row_set;
pub mod scoring;

use crate::data::{Kind, Table};
use crate::mlp::kernel::Matrix;
use crate::rules::{Category, Comparison, Feature, Options, Test};
use levels::{EMPTY, Levels};
use row_set::RowSet;
use scoring::Scoring;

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
    /// A position in [`Inputs::columns`].
    pub column: usize,
    pub form: Form,
    /// The columns that it sums, which is what it adds to the size of a rule.
    pub terms: usize,
}

impl Input {
    pub fn has_cut(self) -> bool {
        matches!(self.form, Form::AtLeast | Form::Below)
    }
}

pub struct Inputs<'a> {
    pub table: &'a Table,
    /// The table's inputs, and then any sums of them.
    pub columns: Vec<Levels<'a>>,
    /// Those with a cut come first.
    pub list: Vec<Input>,
    /// Rows × inputs. A `Below` input has 1 − rank, so that every L-unit is true above its cut.
    pub values: Matrix,
    pub all_rows: RowSet,
    pub rows_of_class: Vec<RowSet>,
    pub scoring: Scoring,
}

impl<'a> Inputs<'a> {
    pub fn new(table: &'a Table, rows: &'a [usize], options: &Options, sums: Vec<Feature>) -> Self {
        let plain =
            table.inputs().iter().enumerate().map(|(at, column)| Feature::plain(at, column));
        let columns: Vec<_> = plain.chain(sums).map(|f| Levels::new(f, table, rows)).collect();
        let classes: Vec<u32> = rows.iter().map(|&row| table.class_of(row) as u32).collect();
        let rows_of = |class| RowSet::matching(&classes, |other| other as usize == class);
        let mut list = list_inputs(table, &columns);
        list.retain(|input| {
            columns[input.column].feature.terms.iter().all(|t| !options.without.contains(&t.column))
        });
        Self {
            values: input_values(&list, &columns, rows.len()),
            all_rows: RowSet::matching(&classes, |_| true),
            rows_of_class: (0..table.classes().len()).map(rows_of).collect(),
            scoring: Scoring::new(options, &classes),
            table,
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
            Form::Below if cut == 0 => return self.all_rows.cleared(),
            Form::Below => (0, cut - 1),
            Form::Is(level) => (level, level),
            Form::IsNot(level) => return RowSet::matching(levels, |l| l != level && l != EMPTY),
            Form::Missing => (EMPTY, EMPTY),
            Form::Present => (0, EMPTY - 1),
        };
        RowSet::matching(levels, |level| level.wrapping_sub(from) <= to - from)
    }

    /// The same condition in the table's own names and units.
    pub fn test(&self, input: Input, cut: u32) -> Test {
        let levels = &self.columns[input.column];
        let category = |level: u32| {
            let code = levels.value(level as usize) as usize;
            let name = self.table.inputs()[input.column].category_names()[code].clone();
            vec![Category { code, name }]
        };
        let comparison = match input.form {
            Form::AtLeast => Comparison::AtLeast(levels.threshold(cut as usize)),
            Form::Below => Comparison::Below(levels.threshold(cut as usize)),
            Form::Is(level) => Comparison::In(category(level)),
            Form::IsNot(level) => Comparison::NotIn(category(level)),
            Form::Missing => Comparison::Missing,
            Form::Present => Comparison::Present,
        };
        Test { feature: levels.feature.clone(), comparison }
    }

    /// The way back, for a test of one category at most that was learned from these rows.
    pub fn input_of(&self, test: &Test) -> Option<(Input, u32)> {
        let column = self.columns.iter().position(|levels| levels.feature == test.feature)?;
        let levels = &self.columns[column];
        let level = |listed: &[Category]| Some(levels.level_from(listed.first()?.code as f64));
        let form = match &test.comparison {
            Comparison::AtLeast(_) => Form::AtLeast,
            Comparison::Below(_) => Form::Below,
            Comparison::In(listed) => Form::Is(level(listed)?),
            Comparison::NotIn(listed) => Form::IsNot(level(listed)?),
            Comparison::Missing => Form::Missing,
            Comparison::Present => Form::Present,
        };
        let input = Input { column, form, terms: test.feature.terms.len() };
        match test.threshold().map(|threshold| levels.level_from(threshold)) {
            None => Some((input, 0)),
            Some(cut) => (1..levels.count() as u32).contains(&cut).then_some((input, cut)),
        }
    }
}

fn list_inputs(table: &Table, columns: &[Levels]) -> Vec<Input> {
    let (mut with_cut, mut plain) = (Vec::new(), Vec::new());
    for (column, levels) in columns.iter().enumerate() {
        let input = |form| Input { column, form, terms: levels.feature.terms.len() };
        let kind = table.inputs().get(column).map(|plain| &plain.kind);
        match kind {
            _ if levels.count() < 2 => {}
            Some(Kind::Category(_)) => plain.extend(category_forms(levels).into_iter().map(input)),
            _ => with_cut.extend([Form::AtLeast, Form::Below].map(input)),
        }
        if kind.is_some() && levels.count() > 0 && levels.of_row.contains(&EMPTY) {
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
