//! What a user may ask of the learner. The defaults ask nothing.

use crate::data::{Kind, Table};
use crate::rules::{RulesError, Schedule};
use crate::train::Checked;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// The same seed gives the same rules everywhere.
    pub seed: u32,
    pub schedule: Schedule,
    /// What a mistake on a row of each class costs. With none, all cost the same.
    pub class_weights: Vec<f64>,
    /// Growth stops when a new unit would put fewer rows right than this.
    pub least_coverage: usize,
    /// Groups of number columns of one kind, whose weighted sums rules may test.
    pub sums: Vec<Vec<usize>>,
    /// Inputs that rules must do without.
    pub without: Vec<usize>,
}

impl Options {
    /// The most that one class may weigh against another.
    const MOST_WEIGHT_RATIO: f64 = 1e6;

    pub fn seeded(seed: u32) -> Self {
        Self { seed, ..Self::default() }
    }

    /// Those options that do not depend on the table.
    pub fn from_settings(settings: &Checked) -> Self {
        Self {
            least_coverage: settings.coverage as usize,
            schedule: Schedule::of(settings),
            ..Self::seeded(settings.seed)
        }
    }

    /// The weights under which every class counts as much as the commonest, to two digits.
    pub fn balancing_weights(table: &Table) -> Vec<f64> {
        let mut counts = vec![0_usize; table.classes().len().max(1)];
        (0..table.rows()).for_each(|row| counts[table.class_of(row)] += 1);
        let most = counts.iter().copied().max().unwrap_or(0);
        let weight = |&count: &usize| {
            let ratio = if count == 0 { 1.0 } else { most as f64 / count as f64 };
            let digits = if ratio < 10.0 { 10.0 } else { 1.0 };
            ((ratio * digits).round() / digits).min(Self::MOST_WEIGHT_RATIO)
        };
        counts.iter().map(weight).collect()
    }

    /// Groups for [`Options::sums`]: the number columns that share a unit, and those without one
    /// whose ranges are alike.
    pub fn kindred_columns(table: &Table) -> Vec<Vec<usize>> {
        crate::rules::inputs::aggregation::kindred_columns(table)
    }

    /// A class's weight, as a share of the largest.
    pub(crate) fn share_of(&self, class: usize) -> f64 {
        let most = self.class_weights.iter().copied().fold(0.0, f64::max);
        self.class_weights.get(class).map_or(1.0, |weight| weight / most)
    }

    pub(crate) fn check(&self, table: &Table) -> Result<(), RulesError> {
        let weights = &self.class_weights;
        let most = weights.iter().copied().fold(0.0, f64::max);
        let is_usable = |&w: &f64| w > 0.0 && w.is_finite() && w * Self::MOST_WEIGHT_RATIO >= most;
        if !weights.is_empty()
            && (weights.len() != table.classes().len() || !weights.iter().all(is_usable))
        {
            return Err(RulesError::Weights);
        }
        for &position in self.sums.iter().flatten() {
            match table.inputs().get(position) {
                Some(column) if column.kind == Kind::Number => {}
                column => {
                    let name = column.map_or((position + 1).to_string(), |c| c.name.clone());
                    return Err(RulesError::NotSummable { column: name });
                }
            }
        }
        Ok(())
    }
}
