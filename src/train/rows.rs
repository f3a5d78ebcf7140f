//! The rows of a run: a table, each row's role, and the points that the user has drawn.

use super::Checked;
use crate::data::{self, Encoder, Patterns, Role, Table, TableError};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Rows {
    /// Shared, since a study makes hundreds of runs on it.
    table: Arc<Table>,
    roles: Vec<Role>,
    /// The rows from here on were added by hand. They always train.
    first_drawn: usize,
}

impl Rows {
    pub fn new(table: Table, settings: &Checked) -> Self {
        let roles = data::split(&table, settings.validation, settings.test, settings.sample);
        Self { first_drawn: table.rows(), table: Arc::new(table), roles }
    }

    /// Splits anew, on `replacement` if there is one, and keeps the drawn points.
    pub fn redealt(
        &self,
        replacement: Option<Table>,
        settings: &Checked,
    ) -> Result<Self, TableError> {
        let given = || self.table.select(&self.table.all_rows()[..self.first_drawn]);
        let mut rows = Self::new(replacement.unwrap_or_else(given), settings);
        for row in self.first_drawn..self.table.rows() {
            rows.add(&self.table.row(row).collect::<Vec<_>>(), self.table.target().values[row])?;
        }
        Ok(rows)
    }

    pub(super) fn recast(&self, roles: Vec<Role>) -> Self {
        Self { roles, ..self.clone() }
    }

    /// Replaces the points of a curve between two places with points on the line between them.
    pub fn sketch(&mut self, from: [f64; 2], to: [f64; 2], spacing: f64) -> Result<(), TableError> {
        let ([x0, y0], [x1, y1]) = if from[0] < to[0] { (from, to) } else { (to, from) };
        let (first, last) = ((x0 / spacing).round(), (x1 / spacing).round());
        let xs = self.table.inputs()[0].values.clone();
        self.remove(|row| (first..=last).contains(&(xs[row] / spacing).round()));
        (first as i32..=last as i32).map(|step| f64::from(step) * spacing).try_for_each(|x| {
            let share = if x0 < x1 { ((x - x0) / (x1 - x0)).clamp(0.0, 1.0) } else { 0.0 };
            self.add(&[x], y0 + share * (y1 - y0))
        })
    }

    pub fn add(&mut self, inputs: &[f64], target: f64) -> Result<(), TableError> {
        Arc::make_mut(&mut self.table).push_row(inputs, target)?;
        self.roles.push(Role::Training);
        Ok(())
    }

    pub fn remove(&mut self, unwanted: impl Fn(usize) -> bool) {
        let kept: Vec<usize> = (0..self.table.rows()).filter(|&row| !unwanted(row)).collect();
        self.table = Arc::new(self.table.select(&kept));
        self.roles = kept.iter().map(|&row| self.roles[row]).collect();
        self.first_drawn = kept.partition_point(|&row| row < self.first_drawn);
    }

    pub fn has_drawn_points(&self) -> bool {
        self.drawn_points() > 0
    }

    pub fn drawn_points(&self) -> usize {
        self.table.rows() - self.first_drawn
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn roles(&self) -> &[Role] {
        &self.roles
    }

    pub fn of(&self, role: Role) -> Vec<usize> {
        data::rows_in(&self.roles, role)
    }

    pub(super) fn encoder(&self, settings: &Checked) -> Encoder {
        Encoder::fit(&self.table, &self.of(Role::Training), settings.scaling, settings.coding())
    }

    pub(super) fn patterns(&self, encoder: &Encoder) -> [Patterns; 3] {
        Role::ALL.map(|role| encoder.patterns(&self.table, &self.of(role)))
    }
}
