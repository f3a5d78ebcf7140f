//! What one R-unit is asked to do while the others are frozen.

use super::row_set::RowSet;

/// Whether a gain is worth another round of work, with so many errors left to save. On a large
/// table some cut can nearly always save one more, so the rounds would grow with the rows.
pub fn is_progress(gain: f64, errors: f64) -> bool {
    gain > (errors / 1000.0).floor() + ROUNDING
}

/// Sums of weighted errors can differ by this with no row changed.
const ROUNDING: f64 = 1e-9;

/// Rows on each of which firing saves `gain` errors. It is negative where firing does harm.
pub struct Stake {
    pub rows: RowSet,
    pub gain: f64,
}

/// Rows in no stake get the same mark whatever the unit does.
pub struct Goal {
    pub class: usize,
    /// No row is in two of them.
    pub stakes: Vec<Stake>,
    /// What a condition costs, in errors.
    pub price: f64,
    /// The fewest wanted rows that a unit must fire on.
    pub least_coverage: usize,
    /// How far into a gap with no rows at stake the unit should reach: halfway, or less if cautious.
    pub reach: f64,
}

impl Goal {
    /// The errors that a unit saves, less the price of its conditions. A unit that covers too few
    /// rows saves none.
    pub fn profit(&self, fires: &RowSet, conditions: usize) -> f64 {
        let (mut saved, mut covered) = (0.0, 0);
        for stake in &self.stakes {
            let rows = fires.count_common(&stake.rows);
            saved += stake.gain * rows as f64;
            covered += if stake.gain > 0.0 { rows } else { 0 };
        }
        let saved = if covered < self.least_coverage { saved.min(0.0) } else { saved };
        saved - self.price * conditions as f64
    }

    /// The rows that firing puts right.
    pub fn wanted(&self) -> Vec<u32> {
        self.with_sign(1.0).flat_map(|stake| stake.rows.to_vec()).collect()
    }

    /// The rows that firing gets wrong.
    pub fn unwanted(&self) -> Vec<u32> {
        self.with_sign(-1.0).flat_map(|stake| stake.rows.to_vec()).collect()
    }

    /// The errors saved by firing on every wanted row.
    pub fn most_gain(&self) -> f64 {
        self.total(1.0)
    }

    /// The errors caused by firing on every unwanted row.
    pub fn most_loss(&self) -> f64 {
        self.total(-1.0)
    }

    fn total(&self, sign: f64) -> f64 {
        self.with_sign(sign).fold(0.0, |sum, s| sum + s.gain.abs() * s.rows.count() as f64)
    }

    fn with_sign(&self, sign: f64) -> impl Iterator<Item = &Stake> {
        self.stakes.iter().filter(move |stake| stake.gain * sign > 0.0)
    }
}
