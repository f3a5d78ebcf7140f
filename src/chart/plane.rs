//! The two-dimensional slice of a table's space that pictures show.

use super::Axis;
use crate::data::{Column, Kind, Table, dates};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Plane {
    /// The input that runs across.
    pub across: usize,
    /// The input that runs up. None when the target does, as a curve.
    pub up: Option<usize>,
    pub x: Axis,
    pub y: Axis,
    /// The title of each input.
    pub inputs: Vec<String>,
    /// Where each input is held when it is not on an axis: its mean over the training rows, or
    /// their commonest category.
    pub held: Vec<f64>,
    /// That value in words, for a date or a category.
    pub held_names: Vec<Option<String>>,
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
        let (across, up) = wanted.filter(possible).unwrap_or_else(|| {
            let (a, b) = most_telling(table, training);
            if table.classes().is_empty() { (a, b) } else { (a.min(b), a.max(b)) }
        });
        let up = (across != up && !table.classes().is_empty()).then_some(up);
        let axis = |column: &Column| {
            let values = column.range(&table.all_rows()).map(|(low, high)| {
                let margin = if stage.is_some() { 0.0 } else { 0.06 * (high - low) };
                (low - margin, high + margin)
            });
            let range =
                [values, stage].into_iter().flatten().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
            let (low, high) = range.unwrap_or_default();
            let names = column.category_names().to_vec();
            let range = match names.len() {
                0 if low < high => (low, high),
                0 => (low - 1.0, high + 1.0),
                count => (-0.5, count as f64 - 0.5),
            };
            let dates = column.kind == Kind::Date;
            Axis { title: column.title(), range: Some(range), log: false, names, dates }
        };
        let held: Vec<f64> = columns.iter().map(|column| column.typical(training)).collect();
        let name = |(column, &value): (&Column, &f64)| match &column.kind {
            Kind::Number => None,
            Kind::Date => Some(dates::iso(value)),
            Kind::Category(names) => Some(names[value as usize].clone()),
        };
        Self {
            across,
            up,
            x: axis(&columns[across]),
            y: axis(up.map_or(table.target(), |up| &columns[up])),
            inputs: columns.iter().map(Column::title).collect(),
            held_names: columns.iter().zip(&held).map(name).collect(),
            held,
        }
    }

    /// The row of inputs at a place in the plane.
    pub fn row_at(&self, x: f64, y: f64) -> impl Iterator<Item = f64> + '_ {
        self.held.iter().enumerate().map(move |(input, &held)| match input {
            _ if input == self.across => self.x.value_at(x),
            _ if Some(input) == self.up => self.y.value_at(y),
            _ => held,
        })
    }

    /// The centres of `side` equal cells across the plane.
    pub(super) fn columns(&self, side: usize) -> Vec<f64> {
        centres(self.x.range.unwrap_or_default(), side)
    }
}

pub(super) fn centres((from, to): (f64, f64), count: usize) -> Vec<f64> {
    (0..count).map(|cell| from + (to - from) * (cell as f64 + 0.5) / count as f64).collect()
}

/// The two inputs that best part the classes, the better first. A target of numbers is parted
/// at its mean.
fn most_telling(table: &Table, rows: &[usize]) -> (usize, usize) {
    const ENOUGH_ROWS: usize = 3000;
    let rows: Vec<usize> = rows.iter().copied().step_by(1 + rows.len() / ENOUGH_ROWS).collect();
    let (target, mut classes) = (table.target(), vec![Vec::new(); table.classes().len().max(2)]);
    let mean = table.classes().is_empty().then(|| target.typical(&rows));
    for &row in &rows {
        let class = mean.map_or(table.class_of(row), |mean| usize::from(target.values[row] > mean));
        classes[class].push(row);
    }
    let share_within = |column: &Column| {
        let within: f64 = classes.iter().map(|rows| variation(column, rows)).sum();
        (within / variation(column, &rows)).min(1.0)
    };
    let shares: Vec<f64> = table.inputs().iter().map(share_within).collect();
    let best = |but| {
        (0..shares.len())
            .filter(|&i| Some(i) != but)
            .min_by(|&a, &b| shares[a].total_cmp(&shares[b]))
    };
    let first = best(None).unwrap_or(0);
    (first, best(Some(first)).unwrap_or(first))
}

/// The sum of squared distances from the mean. A category is a unit vector.
fn variation(column: &Column, rows: &[usize]) -> f64 {
    let mut counts = vec![0.0; column.category_names().len()];
    if counts.is_empty() {
        let mean = column.typical(rows);
        return column.present(rows).map(|value| (value - mean) * (value - mean)).sum();
    }
    column.present(rows).for_each(|code| counts[code as usize] += 1.0);
    let all: f64 = counts.iter().sum();
    all - counts.iter().map(|count| count * count).sum::<f64>() / all.max(1.0)
}
