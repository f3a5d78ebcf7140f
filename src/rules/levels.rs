//! One column of the training rows, in the order of its values.

use crate::data::Column;
use std::ops::Range;

/// The level of an empty cell.
pub const EMPTY: u32 = u32::MAX;

/// The distinct values are numbered from the least: these are their levels.
pub struct Levels<'a> {
    pub of_row: Vec<u32>,
    /// The rows that are not empty, by rising level.
    in_order: Vec<u32>,
    /// How many rows lie below each level, and last how many are not empty.
    rows_below: Vec<u32>,
    column: &'a Column,
    /// Where each training row is in the column.
    rows: &'a [usize],
}

impl<'a> Levels<'a> {
    pub fn new(column: &'a Column, rows: &'a [usize]) -> Self {
        let cells = rows.iter().map(|&row| column.values[row]).zip(0..);
        let mut cells: Vec<(f64, u32)> = cells.filter(|(value, _)| !value.is_nan()).collect();
        cells.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let (mut of_row, mut rows_below) = (vec![EMPTY; rows.len()], Vec::new());
        for (place, &(value, row)) in cells.iter().enumerate() {
            if place == 0 || value != cells[place - 1].0 {
                rows_below.push(place as u32);
            }
            of_row[row as usize] = rows_below.len() as u32 - 1;
        }
        rows_below.push(cells.len() as u32);
        let in_order = cells.iter().map(|&(_, row)| row).collect();
        Self { of_row, in_order, rows_below, column, rows }
    }

    pub fn count(&self) -> usize {
        self.rows_below.len() - 1
    }

    pub fn value(&self, level: usize) -> f64 {
        self.value_in_order(self.rows_below[level])
    }

    fn value_in_order(&self, place: u32) -> f64 {
        self.column.values[self.rows[self.in_order[place as usize] as usize]]
    }

    pub fn rows_in(&self, levels: Range<usize>) -> &[u32] {
        &self.in_order[self.rows_below[levels.start] as usize..self.rows_below[levels.end] as usize]
    }

    /// The middle of a level's rows, in 0..1.
    pub fn rank(&self, level: usize) -> f32 {
        (self.rows_below[level] + self.rows_below[level + 1]) as f32
            / (2 * self.in_order.len()) as f32
    }

    /// The cut that a rank makes: the first level above it, kept between two levels.
    pub fn cut_at(&self, rank: f32) -> u32 {
        let last = self.count() - 1;
        let below = rank * self.in_order.len() as f32;
        let level = self.rows_below[1..=last].partition_point(|&rows| rows as f32 <= below);
        (level + usize::from(self.rank(level) < rank)).clamp(1, last) as u32
    }

    /// Of the cuts from `first` to `last`, the one that is halfway in the column's own units.
    pub fn middle_cut(&self, first: usize, last: usize) -> u32 {
        let middle = self.value(first - 1) / 2.0 + self.value(last) / 2.0;
        let is_below = |&place: &u32| self.value_in_order(place) < middle;
        (first + self.rows_below[first..last].partition_point(is_below)) as u32
    }
}
