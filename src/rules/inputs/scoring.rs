//! What mistakes cost: the classes' weights, and how much worse a wrong answer is than none.

use super::goal::{Goal, Stake};
use super::row_set::RowSet;
use crate::rules::Options;

pub struct Scoring {
    /// The rows of each different weight, of which the largest is 1. Empty when all are 1.
    weighted: Vec<(RowSet, f64)>,
    /// γ: no answer costs 1, and a wrong answer 1 + γ.
    pub caution: f64,
    least_coverage: usize,
}

impl Scoring {
    pub fn new(options: &Options, classes: &[u32]) -> Self {
        let weights = &options.class_weights;

        let mut weighted = Vec::new();
        for (class, &weight) in weights.iter().enumerate() {
            if !weights[..class].contains(&weight) {
                let rows = RowSet::matching(classes, |other| weights[other as usize] == weight);
                weighted.push((rows, options.share_of(class)));
            }
        }
        if weighted.len() == 1 {
            weighted.clear();
        }
        Self { weighted, caution: 0.0, least_coverage: options.least_coverage }
    }

    pub fn is_weighted(&self) -> bool {
        !self.weighted.is_empty()
    }

    /// The rows, each counted by the weight of its class.
    pub fn weight(&self, rows: &RowSet) -> f64 {
        match self.is_weighted() {
            true => self.weighted.iter().map(|(own, w)| w * own.count_common(rows) as f64).sum(),
            false => rows.count() as f64,
        }
    }

    /// A goal from stakes that are not yet weighted by class.
    pub fn goal(&self, class: usize, mut stakes: Vec<Stake>, price: f64) -> Goal {
        if self.is_weighted() {
            let parts = stakes.iter().flat_map(|Stake { rows, gain }| {
                self.weighted
                    .iter()
                    .map(move |(own, w)| Stake { rows: rows.and(own), gain: gain * w })
            });
            stakes = parts.filter(|stake| stake.rows.count() > 0).collect();
        }
        let reach = 1.0 / (2.0 + self.caution);
        Goal { class, stakes, price, least_coverage: self.least_coverage, reach }
    }
}
