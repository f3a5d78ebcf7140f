//! Other rule sets that are as small and as accurate as a given one.

use crate::data::Table;
use crate::rules::job::Pulse;
use crate::rules::{Options, RuleSet, RulesError, search};
use std::collections::BTreeSet;

/// The search runs again without each of this many of the set's columns,
const MOST_COLUMNS_WITHHELD: usize = 4;
/// and from this many other seeds.
const OTHER_SEEDS: u32 = 3;

/// Sets with at most one condition more than `set`, whose errors on these rows exceed its own by
/// no more than chance does. Each tests another choice of columns, or gives other classes rules.
pub async fn equivalent_sets(
    table: &Table,
    rows: &[usize],
    set: &RuleSet,
    options: &Options,
    pulse: &Pulse,
) -> Result<Vec<RuleSet>, RulesError> {
    let errors = |set: &RuleSet| {
        let counts = set.score(table, rows).confusion.counts;
        let missed = |(class, answers): (usize, &Vec<usize>)| {
            (answers.iter().sum::<usize>() - answers[class]) as f64 * options.share_of(class)
        };
        counts.iter().enumerate().map(missed).sum::<f64>()
    };
    let most_errors = errors(set) + errors(set).sqrt();
    let withheld = set.columns().into_iter().take(MOST_COLUMNS_WITHHELD).map(|column| Options {
        without: [&options.without[..], &[column]].concat(),
        ..options.clone()
    });
    let reseeded = (1..=OTHER_SEEDS)
        .map(|step| Options { seed: options.seed.wrapping_add(step), ..options.clone() });
    let trials: Vec<Options> = withheld.chain(reseeded).collect();

    let (mut seen, mut others) = (vec![outline(set)], Vec::new());
    for (trial, options) in trials.iter().enumerate() {
        let found = search(table, rows, options, &pulse.aside(trial, trials.len())).await?;
        let sizes = [set.conditions(), set.conditions() + 1];
        let candidates = sizes.map(|size| &found.sets[found.choose(Some(size))]);
        if let Some(other) = candidates.into_iter().find(|other| errors(other) <= most_errors)
            && !other.rules.is_empty()
            && !seen.contains(&outline(other))
        {
            seen.push(outline(other));
            others.push(other.clone());
        }
    }
    Ok(others)
}

/// Which columns speak for which class. Sets that differ only in thresholds have one outline.
fn outline(set: &RuleSet) -> BTreeSet<(Option<usize>, usize)> {
    let pairs = set.rules.iter().flat_map(|rule| {
        let terms = rule.of.iter().flat_map(|test| &test.feature.terms);
        terms.map(|term| (rule.class, term.column))
    });
    pairs.collect()
}
