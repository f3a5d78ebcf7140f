//! The fuzzy reading of crisp rules: how likely each answer is when the numbers are uncertain.
//!
//! If x has Gaussian uncertainty s, then P(x ≥ a) ≈ σ(1.7(x − a)/s), within 0.01. Two tests on one
//! column are not independent, so the cases are split at each threshold until a rule decides.

use super::{Comparison, Feature, RuleSet, Test};
use crate::data::{Kind, Table};

const GAUSSIAN_SLOPE: f64 = 1.7;

pub struct FuzzyRules<'a> {
    set: &'a RuleSet,
    /// Each feature with an uncertainty s.
    features: Vec<(&'a Feature, f64)>,
    /// For each test of each rule, its position in `features`, if it is uncertain.
    feature_of: Vec<Vec<Option<usize>>>,
    /// A branch less likely than this is followed on its likelier side only, which bounds the work.
    pub least_chance: f64,
}

/// What is known of an uncertain feature on one branch: `from` ≤ x < `below`.
#[derive(Clone, Copy)]
struct Span {
    from: f64,
    below: f64,
}

/// The standard deviation of each input of `table`, and 0 for categories.
pub fn deviations(table: &Table) -> Vec<f64> {
    let rows = table.all_rows();
    let inputs = table.inputs().iter();
    inputs
        .map(|c| if matches!(c.kind, Kind::Category(_)) { 0.0 } else { c.deviation(&rows) })
        .collect()
}

impl<'a> FuzzyRules<'a> {
    /// `uncertainties` has s for each input. A sum is taken as independent of its own columns.
    pub fn new(set: &'a RuleSet, uncertainties: &[f64]) -> Self {
        let mut features: Vec<(&Feature, f64)> = Vec::new();
        let mut position_of = |test: &'a Test| {
            let parts = test.feature.terms.iter().map(|t| t.weight * uncertainties[t.column]);
            let uncertainty = parts.fold(0.0, libm::hypot);
            test.threshold().filter(|_| uncertainty > 0.0)?;
            features.iter().position(|known| *known.0 == test.feature).or_else(|| {
                features.push((&test.feature, uncertainty));
                Some(features.len() - 1)
            })
        };
        let feature_of =
            set.rules.iter().map(|rule| rule.of.iter().map(&mut position_of).collect()).collect();
        Self { set, features, feature_of, least_chance: 1e-5 }
    }

    /// The chance of each class, and last of no answer. They add up to 1.
    pub fn chances(&self, row: &[f64]) -> Vec<f64> {
        let values: Vec<f64> = self.features.iter().map(|f| f.0.value(|c| row[c])).collect();
        let mut chances = vec![0.0; self.set.classes.len() + 1];
        let open = Span { from: f64::NEG_INFINITY, below: f64::INFINITY };
        let mut branches = vec![(0, 1.0, vec![open; values.len()])];
        while let Some((rule, chance, mut spans)) = branches.pop() {
            let (rule, feature, threshold) = match self.follow(rule, row, &values, &spans) {
                Ok(class) => {
                    chances[class.unwrap_or(self.set.classes.len())] += chance;
                    continue;
                }
                Err(doubt) => doubt,
            };
            let Span { from, below } = spans[feature];
            let slope = GAUSSIAN_SLOPE / self.features[feature].1;
            let under = |a: f64| 1.0 / (1.0 + libm::exp(slope * (values[feature] - a)));
            let mut share = (under(threshold) - under(from)) / (under(below) - under(from));
            if chance * share.min(1.0 - share) < self.least_chance || share.is_nan() {
                share = f64::from(share > 0.5);
            }
            for (span, share) in [
                (Span { from, below: threshold }, share),
                (Span { from: threshold, below }, 1.0 - share),
            ] {
                spans[feature] = span;
                branches.extend((share > 0.0).then(|| (rule, chance * share, spans.clone())));
            }
        }
        chances
    }

    /// The answer on a branch, from `first` on; or the rule, feature and threshold that are in doubt.
    fn follow(
        &self,
        first: usize,
        row: &[f64],
        values: &[f64],
        spans: &[Span],
    ) -> Result<Option<usize>, (usize, usize, f64)> {
        for (position, rule) in self.set.rules.iter().enumerate().skip(first) {
            let (mut holding, mut possible, mut doubt) = (0, 0, None);
            for (test, feature) in rule.of.iter().zip(&self.feature_of[position]) {
                let holds = match feature.filter(|&f| !values[f].is_nan()).zip(test.threshold()) {
                    None => test.holds(row),
                    Some((f, cut)) if spans[f].from < cut && cut < spans[f].below => {
                        doubt = doubt.or(Some((position, f, cut)));
                        possible += 1;
                        continue;
                    }
                    Some((f, cut)) => {
                        (spans[f].below <= cut) == matches!(test.comparison, Comparison::Below(_))
                    }
                };
                holding += usize::from(holds);
            }
            if holding >= rule.at_least {
                return Ok(rule.class);
            }
            if let Some(doubt) = doubt.filter(|_| holding + possible >= rule.at_least) {
                return Err(doubt);
            }
        }
        Ok(self.set.default_class)
    }
}
