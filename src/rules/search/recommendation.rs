//! Choosing one list to recommend, by the bits that it takes to describe.

use super::frontier::{Entry, Frontier, cheapest};
use crate::rules::crisp::list::List;
use crate::rules::crisp::unit::CrispUnit;
use crate::rules::inputs::Inputs;
use std::f64::consts::LN_2;

/// A position on the frontier. Description length says how much of the fit is more than chance,
/// but keeps conditions that add little, so a price then picks among the lists up to that one.
pub fn recommend(frontier: &Frontier, inputs: &Inputs) -> usize {
    let entries = frontier.entries();
    if frontier.fewest_errors() == 0.0 && is_truth_table(inputs) {
        return entries.len() - 1;
    }
    let classes = inputs.rows_of_class.iter().filter(|rows| rows.count() > 0).count().max(2);
    let rule_bits = |entry: &Entry| -> f64 {
        entry.list.units.iter().map(|unit| unit_bits(unit, inputs)).sum()
    };
    let briefest = cheapest(entries, |entry| match inputs.scoring.is_weighted() {
        true => rule_bits(entry) + mixture_bits(&entry.list, inputs),
        false => {
            let class_bits = entry.errors * libm::log2((classes - 1) as f64);
            rule_bits(entry) + choice_bits(inputs.rows(), entry.errors as usize) + class_bits
        }
    });
    // Chance moves a count of errors by about its root. With many classes, each has fewer rows
    // with which to pay for its rules.
    let chance = entries[briefest].errors.sqrt();
    // Under class weights most rows count for less than one error.
    let usual_weight = inputs.scoring.weight(&inputs.all_rows) / inputs.rows() as f64;
    let errors_a_bit = (0.25 + 0.06 * chance) * (2.0 / classes as f64).sqrt() * usual_weight;
    // A rare class saves few errors, but keeps its rule once that is more than chance.
    let answers = entries[briefest].list.classes_answered();
    cheapest(&entries[..=briefest], |entry| match entry.list.classes_answered() < answers {
        true => f64::INFINITY,
        false => entry.errors + errors_a_bit * rule_bits(entry),
    })
}

/// The bits that give every row's class, once the answer that it gets is known. Weights make a class
/// matter more but add no evidence, so weighted rules are judged by how well they sort the rows.
fn mixture_bits(list: &List, inputs: &Inputs) -> f64 {
    let classes = inputs.rows_of_class.len();
    let mut counts = vec![vec![0; classes]; classes];
    let mut left = inputs.all_rows.clone();
    let deciders = list.units.iter().map(|unit| (unit.class, &*unit.fires));
    for (answer, fires) in deciders.chain(list.default_class.map(|c| (c, &inputs.all_rows))) {
        let decided = left.and(fires);
        for (count, own) in counts[answer].iter_mut().zip(&inputs.rows_of_class) {
            *count += decided.count_common(own);
        }
        left = left.without(fires);
    }
    let bits = |counts: &Vec<usize>| {
        let mut rows: usize = counts.iter().sum();
        let mut bits = choice_bits(rows + classes - 1, classes - 1);
        for &count in counts {
            bits += choice_bits(rows, count);
            rows -= count;
        }
        bits
    };
    counts.iter().map(bits).sum()
}

/// Whether the rows hold every combination of values, so that no new case is left to guess.
fn is_truth_table(inputs: &Inputs) -> bool {
    let varying =
        || inputs.columns[..inputs.table.inputs().len()].iter().filter(|levels| levels.count() > 1);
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
        if condition.input.terms > 1 {
            bits += sum_bits(condition.input.terms, inputs.table.inputs().len());
        }
    }
    if unit.needs_all() { bits } else { bits + libm::log2(count as f64) + M_OF_N_BITS }
}

/// The bits that give the columns and the small weights of a sum.
pub fn sum_bits(terms: usize, columns: usize) -> f64 {
    choice_bits(columns, terms) + 2.0 * terms as f64
}

/// log₂ of the number of ways to choose `chosen` of `all`.
fn choice_bits(all: usize, chosen: usize) -> f64 {
    let log_factorial = |n: usize| libm::lgamma(n as f64 + 1.0);
    (log_factorial(all) - log_factorial(chosen) - log_factorial(all - chosen)) / LN_2
}
