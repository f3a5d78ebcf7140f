//! A weighted sum as code.

use crate::rules::Feature;
use itertools::Itertools;

/// A feature as Python and SQL write it, given how they name a column. Both add from the left,
/// as [`Feature::value`] does, and so round alike. `gap` comes before each further term.
pub fn weighted_sum(feature: &Feature, gap: &str, value_of: impl Fn(usize) -> String) -> String {
    let mut terms = feature.terms.iter().enumerate().map(|(position, term)| {
        let sign = [["", "-"], ["+ ", "- "]][position.min(1)][usize::from(term.weight < 0.0)];
        match term.weight.abs() {
            1.0 => format!("{sign}{}", value_of(term.column)),
            weight => format!("{sign}{weight:?} * {}", value_of(term.column)),
        }
    });
    terms.join(gap)
}
