//! The rows of a table, as points on a plane.

use super::{Bytes, Doubles, Plane};
use crate::data::{Column, Role, Table};

/// More would hide the picture behind them, and take too long to draw.
const MOST_POINTS: usize = 2500;
/// The share of a category's strip over which its points are spread.
const SPREAD: f64 = 0.7;
/// The multiples of each of these fill 0..1 evenly, and with no regard to the others'.
const IRRATIONALS: [f64; 3] = [0.819_172_513_396, 0.671_043_606_703, 0.549_700_477_902];

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Scatter {
    /// x, y, x, y, … in the columns' units, for every row. A row that is not drawn has NaN.
    pub points: Doubles,
    pub classes: Bytes,
    /// 0 for training, 1 for validation, 2 for test.
    pub roles: Bytes,
    /// The names of the classes.
    pub legend: Vec<String>,
    /// How many rows are drawn: a large table's are a sample.
    pub drawn: usize,
    /// How many cannot be, for want of a value on an axis.
    pub missing: usize,
}

impl Scatter {
    pub fn new(table: &Table, roles: &[Role], plane: &Plane) -> Self {
        let x = &table.inputs()[plane.across];
        let y = plane.up.map_or(table.target(), |up| &table.inputs()[up]);
        let is_missing = |row: usize| x.values[row].is_nan() || y.values[row].is_nan();
        let missing = (0..table.rows()).filter(|&row| is_missing(row)).count();
        let share = MOST_POINTS as f64 / (table.rows() - missing) as f64;
        let is_drawn = |row: usize| lot(row, 0) < share && !is_missing(row);
        let point =
            |row| if is_drawn(row) { [place(x, row, 1), place(y, row, 2)] } else { [f64::NAN; 2] };
        Self {
            points: (0..table.rows()).flat_map(point).collect(),
            classes: (0..table.rows()).map(|row| table.class_of(row) as u8).collect(),
            roles: roles.iter().map(|&role| role as u8).collect(),
            legend: table.classes().to_vec(),
            drawn: (0..table.rows()).filter(|&row| is_drawn(row)).count(),
            missing,
        }
    }
}

/// A number in 0..1 that a row keeps from one picture to the next.
fn lot(row: usize, purpose: usize) -> f64 {
    (row as f64 * IRRATIONALS[purpose]).fract()
}

fn place(column: &Column, row: usize, purpose: usize) -> f64 {
    let spread = if column.category_names().is_empty() { 0.0 } else { SPREAD };
    column.values[row] + spread * (lot(row, purpose) - 0.5)
}
