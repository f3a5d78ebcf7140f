//! The rows of a run: a table, each row's role, and the points that the user has drawn or removed.

use super::Checked;
use crate::data::{self, Encoder, Patterns, Role, Table, TableError};
use std::sync::Arc;

/// Far more than anyone draws. It bounds what a link can ask for.
const MOST_DRAWN: usize = 10_000;

#[derive(Clone, Debug)]
pub struct Rows {
    /// The data set as it came. Tables are shared, since a study makes hundreds of runs on them.
    given: Arc<Table>,
    /// Rows of `given`, in order.
    removed: Vec<usize>,
    /// The given rows that are left, and then the drawn ones, which always train.
    table: Arc<Table>,
    roles: Vec<Role>,
}

impl Rows {
    pub fn new(table: Table, settings: &Checked) -> Self {
        Self::dealt(Arc::new(table), settings)
    }

    fn dealt(given: Arc<Table>, settings: &Checked) -> Self {
        let roles = data::split(&given, settings.validation, settings.test, settings.sample);
        Self::in_roles(given, roles)
    }

    pub(super) fn in_roles(given: Arc<Table>, roles: Vec<Role>) -> Self {
        Self { table: given.clone(), given, removed: Vec::new(), roles }
    }

    /// Splits anew, on `replacement` if there is one, and keeps the drawn points.
    pub fn redealt(
        &self,
        replacement: Option<Table>,
        settings: &Checked,
    ) -> Result<Self, TableError> {
        let removed = if replacement.is_some() { &[] } else { &self.removed[..] };
        let mut rows =
            Self::dealt(replacement.map_or_else(|| self.given.clone(), Arc::new), settings);
        if !removed.is_empty() {
            rows.remove(|row| removed.binary_search(&row).is_ok());
        }
        self.drawn().try_for_each(|point| rows.add_point(&point))?;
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
            // Without the tail that rounding leaves, which would lengthen a link.
            self.add_point(
                &[x, y0 + share * (y1 - y0)].map(|v| format!("{v:.5e}").parse().unwrap_or(v)),
            )
        })
    }

    pub fn add(&mut self, inputs: &[f64], target: f64) -> Result<(), TableError> {
        if self.drawn_points() >= MOST_DRAWN {
            return Err(TableError::TooManyDrawn(MOST_DRAWN));
        }
        Arc::make_mut(&mut self.table).push_row(inputs, target)?;
        self.roles.push(Role::Training);
        Ok(())
    }

    /// A point is its inputs and then its target.
    pub fn add_point(&mut self, point: &[f64]) -> Result<(), TableError> {
        let (&target, inputs) = point.split_last().unwrap_or((&f64::NAN, &[]));
        self.add(inputs, target)
    }

    pub fn remove(&mut self, unwanted: impl Fn(usize) -> bool) {
        let left = (0..self.given.rows()).filter(|row| self.removed.binary_search(row).is_err());
        let gone: Vec<usize> =
            left.enumerate().filter(|&(row, _)| unwanted(row)).map(|row| row.1).collect();
        self.removed.extend(gone);
        self.removed.sort_unstable();
        let kept: Vec<usize> = (0..self.table.rows()).filter(|&row| !unwanted(row)).collect();
        self.table = Arc::new(self.table.select(&kept));
        self.roles = kept.iter().map(|&row| self.roles[row]).collect();
    }

    pub fn removed(&self) -> &[usize] {
        &self.removed
    }

    /// Each as its inputs and then its target.
    pub fn drawn(&self) -> impl Iterator<Item = Vec<f64>> {
        let (table, first) = (&self.table, self.table.rows() - self.drawn_points());
        (first..table.rows())
            .map(|row| table.row(row).chain([table.target().values[row]]).collect())
    }

    pub fn drawn_points(&self) -> usize {
        self.table.rows() + self.removed.len() - self.given.rows()
    }

    /// A quick test, which equal rows that were made apart do not pass.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.table, &other.table) && self.roles == other.roles
    }

    pub fn is_edited(&self) -> bool {
        self.drawn_points() > 0 || !self.removed.is_empty()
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
