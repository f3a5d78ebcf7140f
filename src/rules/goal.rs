//! What one R-unit is asked to do while the others are frozen.

use super::row_set::RowSet;

/// Whether a gain is worth another round of work, with so many errors left to save. On a large
/// table some cut can nearly always save one more, so the rounds would grow with the rows.
pub fn is_progress(gain: f64, errors: f64) -> bool {
    gain > (errors / 1000.0).floor()
}

/// Rows in neither set get the same mark whatever the unit does.
pub struct Goal {
    pub class: usize,
    /// Rows that firing puts right.
    pub wanted: RowSet,
    /// Rows that firing gets wrong.
    pub unwanted: RowSet,
    /// What firing on an unwanted row costs, in errors.
    pub false_alarm_cost: usize,
    /// What a condition costs, in errors.
    pub price: f64,
}

impl Goal {
    /// The errors that a unit saves, less the price of its conditions.
    pub fn profit(&self, fires: &RowSet, conditions: usize) -> f64 {
        let saved = fires.count_common(&self.wanted);
        let caused = fires.count_common(&self.unwanted) * self.false_alarm_cost;
        saved as f64 - caused as f64 - self.price * conditions as f64
    }
}
