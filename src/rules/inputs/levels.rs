//! One feature of the training rows, in the order of its values.

use crate::data::Table;
use crate::rules::Feature;
use crate::rules::set::threshold::{shortest_between, shortest_inside};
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
    pub feature: Feature,
    table: &'a Table,
    /// Where each training row is in the table.
    rows: &'a [usize],
    /// Values this close are one level. Only sums have any, from rounding.
    blur: f64,
}

impl<'a> Levels<'a> {
    pub fn new(feature: Feature, table: &'a Table, rows: &'a [usize]) -> Self {
        let cells = rows.iter().map(|&row| feature.value_in(table, row)).zip(0..);
        let mut cells: Vec<(f64, u32)> = cells.filter(|(value, _)| !value.is_nan()).collect();
        cells.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        let blur = feature.rounding(table, rows);
        let (mut of_row, mut rows_below) = (vec![EMPTY; rows.len()], Vec::new());
        for (place, &(value, row)) in cells.iter().enumerate() {
            if place == 0 || value - cells[place - 1].0 > blur {
                rows_below.push(place as u32);
            }
            of_row[row as usize] = rows_below.len() as u32 - 1;
        }
        rows_below.push(cells.len() as u32);
        let in_order = cells.iter().map(|&(_, row)| row).collect();
        Self { of_row, in_order, rows_below, feature, table, rows, blur }
    }

    /// Another feature of the same rows.
    pub fn of_feature(&self, feature: Feature) -> Self {
        Self::new(feature, self.table, self.rows)
    }

    pub fn count(&self) -> usize {
        self.rows_below.len() - 1
    }

    pub fn value(&self, level: usize) -> f64 {
        self.value_in_order(self.rows_below[level])
    }

    fn value_in_order(&self, place: u32) -> f64 {
        self.feature.value_in(self.table, self.rows[self.in_order[place as usize] as usize])
    }

    /// The number to print for a cut, which is the first level above it.
    pub fn threshold(&self, cut: usize) -> f64 {
        let (low, high) = (self.value_in_order(self.rows_below[cut] - 1), self.value(cut));
        match self.blur {
            _ if self.feature.is_date => low.midpoint(high).ceil(),
            0.0 => shortest_between(low, high),
            blur => shortest_inside(low, high, blur / 4.0),
        }
    }

    /// The first level that is not below `value`.
    pub fn level_from(&self, value: f64) -> u32 {
        let starts = &self.rows_below[..self.count()];
        starts.partition_point(|&place| self.value_in_order(place) < value) as u32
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

    /// Of the cuts from `first` to `last`, the one that is this share of the way in the column's units.
    pub fn cut_along(&self, first: usize, last: usize, share: f64) -> u32 {
        let middle = self.value(first - 1) * (1.0 - share) + self.value(last) * share;
        let is_below = |&place: &u32| self.value_in_order(place) < middle;
        (first + self.rows_below[first..last].partition_point(is_below)) as u32
    }
}
