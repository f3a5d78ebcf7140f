//! Choosing one list to recommend, by the bits that it takes to describe.

use super::crisp::CrispUnit;
use super::frontier::{Entry, Frontier, cheapest};
use super::inputs::Inputs;
use std::f64::consts::LN_2;

/// A position on the frontier. Description length says how much of the fit is more than chance,
/// but keeps conditions that add little, so a price then picks among the lists up to that one.
pub fn recommend(frontier: &Frontier, inputs: &Inputs) -> usize {
    let entries = frontier.entries();
    if frontier.fewest_errors() == 0 && is_truth_table(inputs) {
        return entries.len() - 1;
    }
    let classes = inputs.rows_of_class.iter().filter(|rows| rows.count() > 0).count().max(2);
    let rule_bits = |entry: &Entry| -> f64 {
        entry.list.units.iter().map(|unit| unit_bits(unit, inputs)).sum()
    };
    let briefest = cheapest(entries, |entry| {
        let class_bits = entry.errors as f64 * libm::log2((classes - 1) as f64);
        rule_bits(entry) + choice_bits(inputs.rows(), entry.errors) + class_bits
    });
    // Chance moves a count of errors by about its root. With many classes, each has fewer rows
    // with which to pay for its rules.
    let chance = (entries[briefest].errors as f64).sqrt();
    let errors_a_bit = (0.25 + 0.06 * chance) * (2.0 / classes as f64).sqrt();
    // A rare class saves few errors, but keeps its rule once that is more than chance.
    let answers = entries[briefest].list.classes_answered();
    cheapest(&entries[..=briefest], |entry| match entry.list.classes_answered() < answers {
        true => f64::INFINITY,
        false => entry.errors as f64 + errors_a_bit * rule_bits(entry),
    })
}

/// Whether the rows hold every combination of values, so that no new case is left to guess.
fn is_truth_table(inputs: &Inputs) -> bool {
    let varying = || inputs.columns.iter().filter(|levels| levels.count() > 1);
    let cases = varying().fold(1_usize, |cases, levels| cases.saturating_mul(levels.count()));
    if varying().count() < 2 || cases > inputs.rows() {
        return false;
    }
    let mut seen = vec![false; cases];
    for row in 0..inputs.rows() {
        let case = varying().try_fold(0, |case, levels| {
            let (level, count) = (levels.of_row[row] as usize, levels.count());
            (level < count).then(|| case * count + level)
        });
        if let Some(case) = case {
            seen[case] = true;
        }
    }
    !seen.contains(&false)
}

/// The bits that give a unit's length, inputs, cuts and threshold.
fn unit_bits(unit: &CrispUnit, inputs: &Inputs) -> f64 {
    /// A rule that needs only some of its tests is harder to read, and fits noise more easily.
    const M_OF_N_BITS: f64 = 4.0;
    let count = unit.conditions.len();
    let mut bits = (count + 1) as f64 + choice_bits(inputs.list.len(), count);
    for condition in unit.conditions.iter().filter(|condition| condition.input.has_cut()) {
        // Neighbouring cuts do much the same, so half of the digits are enough.
        let places = inputs.columns[condition.input.column].count() - 1;
        bits += 0.5 * libm::log2(places as f64);
    }
    if unit.size() > count { bits + libm::log2(count as f64) + M_OF_N_BITS } else { bits }
}

/// log₂ of the number of ways to choose `chosen` of `all`.
fn choice_bits(all: usize, chosen: usize) -> f64 {
    let log_factorial = |n: usize| libm::lgamma(n as f64 + 1.0);
    (log_factorial(all) - log_factorial(chosen) - log_factorial(all - chosen)) / LN_2
}
