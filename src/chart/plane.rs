//! The two-dimensional slice of a table's space that pictures show, and the rows that lie on it.

use super::{Axis, Bytes, Doubles};
use crate::data::{Column, Encoder, Patterns, Role, Table};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Plane {
    /// The input that runs across.
    pub across: usize,
    /// The input that runs up. None when the target does, as a curve.
    pub up: Option<usize>,
    pub x: Axis,
    pub y: Axis,
    /// The title of each input.
    pub inputs: Vec<String>,
    /// Where each input is held when it is not on an axis: its mean over the training rows.
    pub held: Vec<f64>,
}

impl Plane {
    /// Shows the `wanted` inputs if there are such, and otherwise the two that best part the
    /// classes. Each axis spans its column's values, and `stage` at least.
    pub fn new(
        table: &Table,
        training: &[usize],
        wanted: Option<(usize, usize)>,
        stage: Option<(f64, f64)>,
    ) -> Self {
        let columns = table.inputs();
        let possible = |&(a, b): &(usize, usize)| a != b && a.max(b) < columns.len();
        let (across, up) = wanted.filter(possible).unwrap_or_else(|| most_telling(table, training));
        let up = (across != up && !table.classes().is_empty()).then_some(up);
        let axis = |column: &Column| {
            let values = column.range(&table.all_rows()).map(|(low, high)| {
                let margin = if stage.is_some() { 0.0 } else { 0.06 * (high - low) };
                (low - margin, high + margin)
            });
            let range =
                [values, stage].into_iter().flatten().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
            let (low, high) = range.unwrap_or_default();
            let range = if low < high { (low, high) } else { (low - 1.0, high + 1.0) };
            Axis { title: column.title(), range: Some(range), log: false }
        };
        Self {
            across,
            up,
            x: axis(&columns[across]),
            y: axis(up.map_or(table.target(), |up| &columns[up])),
            inputs: columns.iter().map(Column::title).collect(),
            held: columns.iter().map(|column| column.typical(training)).collect(),
        }
    }

    /// The row of inputs at a place in the plane.
    pub fn row_at(&self, x: f64, y: f64) -> impl Iterator<Item = f64> + '_ {
        self.held.iter().enumerate().map(move |(input, &held)| match input {
            _ if input == self.across => x,
            _ if Some(input) == self.up => y,
            _ => held,
        })
    }

    /// The centres of `side` equal cells across the plane.
    pub(super) fn columns(&self, side: usize) -> Vec<f64> {
        centres(self.x.range.unwrap_or_default(), side)
    }

    /// The centres of a square grid's cells, in rows from the top down. A curve has one row.
    pub(super) fn grid(&self, encoder: &Encoder, side: usize) -> Patterns {
        let (bottom, top) = self.y.range.unwrap_or_default();
        let (xs, ys) = (self.columns(side), centres((top, bottom), self.up.map_or(1, |_| side)));
        encoder.unlabelled(ys.iter().flat_map(|&y| xs.iter().map(move |&x| self.row_at(x, y))))
    }
}

fn centres((from, to): (f64, f64), count: usize) -> Vec<f64> {
    (0..count).map(|cell| from + (to - from) * (cell as f64 + 0.5) / count as f64).collect()
}

/// The two inputs, in their order, with the largest share of their variance between classes.
fn most_telling(table: &Table, rows: &[usize]) -> (usize, usize) {
    let mut classes = vec![Vec::new(); table.classes().len()];
    if !classes.is_empty() {
        rows.iter().for_each(|&row| classes[table.class_of(row)].push(row));
    }
    let scatter = |column: &Column, rows: &[usize]| {
        let mean = column.typical(rows);
        column.present(rows).map(|value| (value - mean) * (value - mean)).sum::<f64>()
    };
    let share_within = |column: &Column| {
        let within: f64 = classes.iter().map(|rows| scatter(column, rows)).sum();
        (within / scatter(column, rows)).min(1.0)
    };
    let shares: Vec<f64> = table.inputs().iter().map(share_within).collect();
    let best = |but| {
        (0..shares.len())
            .filter(|&i| Some(i) != but)
            .min_by(|&a, &b| shares[a].total_cmp(&shares[b]))
    };
    let first = best(None).unwrap_or(0);
    let second = best(Some(first)).unwrap_or(first);
    (first.min(second), first.max(second))
}

/// Every row of a table, as a point.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(Serialize, tsify::Tsify))]
pub struct Scatter {
    /// x, y, x, y, … in the columns' units.
    pub points: Doubles,
    pub classes: Bytes,
    /// 0 for training, 1 for validation, 2 for test.
    pub roles: Bytes,
    /// The names of the classes.
    pub legend: Vec<String>,
}

impl Scatter {
    pub fn new(table: &Table, roles: &[Role], plane: &Plane) -> Self {
        let x = &table.inputs()[plane.across].values;
        let y = &plane.up.map_or(table.target(), |up| &table.inputs()[up]).values;
        Self {
            points: x.iter().zip(y).flat_map(|(&x, &y)| [x, y]).collect(),
            classes: (0..table.rows()).map(|row| table.class_of(row) as u8).collect(),
            roles: roles.iter().map(|&role| role as u8).collect(),
            legend: table.classes().to_vec(),
        }
    }
}
