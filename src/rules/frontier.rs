//! The best list found of each size, and the choice of one to recommend.

use super::crisp::CrispUnit;
use super::inputs::Inputs;
use super::list::List;

struct Entry {
    list: List,
    size: usize,
    errors: usize,
}

/// In rising size and falling errors, starting with a list of no units.
pub struct Frontier(Vec<Entry>);

impl Frontier {
    pub fn new(empty: List, inputs: &Inputs) -> Self {
        Self(vec![Entry { size: 0, errors: empty.errors(inputs), list: empty }])
    }

    /// Keeps the list unless another is as small and as accurate.
    pub fn offer(&mut self, list: &List, inputs: &Inputs) {
        let (size, errors) = (list.size(), list.errors(inputs));
        if !self.0.iter().any(|entry| entry.size <= size && entry.errors <= errors) {
            self.0.retain(|entry| entry.size < size || entry.errors < errors);
            let position = self.0.partition_point(|entry| entry.size < size);
            self.0.insert(position, Entry { list: list.clone(), size, errors });
        }
    }

    pub fn lists(&self) -> impl Iterator<Item = &List> {
        self.0.iter().map(|entry| &entry.list)
    }

    pub fn fewest_errors(&self) -> usize {
        self.0[self.0.len() - 1].errors
    }

    /// The best list when a condition costs as much as `price` errors.
    pub fn best_at(&self, price: f64) -> &List {
        &self.0[self.least(|entry| entry.errors as f64 + price * entry.size as f64)].list
    }

    /// The position of the list that, with its errors, describes the classes most briefly.
    pub fn recommended(&self, inputs: &Inputs) -> usize {
        if self.fewest_errors() == 0 && is_truth_table(inputs) {
            return self.0.len() - 1;
        }
        self.least(|entry| {
            let rules: f64 = entry.list.units.iter().map(|unit| unit_bits(unit, inputs)).sum();
            rules + error_bits(entry.errors, inputs)
        })
    }

    fn least(&self, cost: impl Fn(&Entry) -> f64) -> usize {
        let costs: Vec<f64> = self.0.iter().map(cost).collect();
        (0..costs.len()).fold(0, |best, at| if costs[at] < costs[best] { at } else { best })
    }
}

/// Whether the rows hold every combination of values, so that no new case is left to guess.
fn is_truth_table(inputs: &Inputs) -> bool {
    let varying = || inputs.columns.iter().filter(|levels| levels.values.len() > 1);
    let cases = varying().fold(1_usize, |cases, levels| cases.saturating_mul(levels.values.len()));
    if varying().count() < 2 || cases > inputs.rows() {
        return false;
    }
    let mut seen = vec![false; cases];
    for row in 0..inputs.rows() {
        let case = varying().try_fold(0, |case, levels| {
            let (level, count) = (levels.of_row[row] as usize, levels.values.len());
            (level < count).then(|| case * count + level)
        });
        case.into_iter().for_each(|case| seen[case] = true);
    }
    !seen.contains(&false)
}

/// The bits that name a unit's inputs, cuts and threshold.
fn unit_bits(unit: &CrispUnit, inputs: &Inputs) -> f64 {
    let count = unit.conditions.len();
    let cuts = unit.conditions.iter().filter(|condition| condition.input.has_cut());
    let places = cuts.map(|condition| inputs.columns[condition.input.column].values.len() - 1);
    let cut_bits: f64 = places.map(|places| 0.5 * libm::log2(places as f64)).sum();
    let threshold_bits = if unit.size() > count { libm::log2(count as f64) + 4.0 } else { 0.0 };
    choice_bits(inputs.list.len(), count) + cut_bits + threshold_bits + count as f64 + 1.0
}

/// The bits that say which rows are wrong, and what their classes are.
fn error_bits(errors: usize, inputs: &Inputs) -> f64 {
    let classes = inputs.rows_of_class.iter().filter(|rows| rows.count() > 0).count();
    let other_classes = classes.saturating_sub(1).max(1);
    choice_bits(inputs.rows(), errors) + errors as f64 * libm::log2(other_classes as f64)
}

/// log₂ of the number of ways to choose `chosen` of `all`.
fn choice_bits(all: usize, chosen: usize) -> f64 {
    let log_factorial = |n: usize| libm::lgamma(n as f64 + 1.0);
    (log_factorial(all) - log_factorial(chosen) - log_factorial(all - chosen))
        / std::f64::consts::LN_2
}
