//! Rules as a SQL `CASE`, for a table with typed columns or one imported as text.
//!
//! A test on a missing value may be NULL rather than false. No test is ever negated, and each is
//! counted through a `CASE` of its own, so the two mean the same.

mod column;
mod dates;
mod numbers;
mod quoting;

use super::sum::weighted_sum;
use super::{RuleFile, Source, printable};
use crate::data::files::{ReadError, Style};
use crate::rules::{Comparison, Rule, Test};
use column::Column;
use itertools::Itertools;
use quoting::literal;

impl RuleFile {
    /// One expression, as in `SELECT *, … AS prediction FROM patients`. Cells are cleaned only as
    /// far as those of `source` need it.
    pub fn to_sql(&self, source: Source) -> Result<String, ReadError> {
        let (set, columns) = (&self.set, Column::all(&self.readings, source)?);
        let answer = |class: Option<usize>| {
            class.map_or("NULL".into(), |class| literal(&set.classes[class]))
        };
        let mut sql = String::from("CASE\n");
        for (position, sentence) in set.sentences().iter().enumerate() {
            sql += &format!("  -- {}\n", printable(sentence));
            sql += &match set.rules.get(position) {
                Some(rule) => {
                    format!("  WHEN {}\n    THEN {}\n", holds(rule, &columns), answer(rule.class))
                }
                // A CASE needs a WHEN.
                None if position == 0 => {
                    format!("  WHEN 1 = 1 THEN {}\n", answer(set.default_class))
                }
                None => format!("  ELSE {}\n", answer(set.default_class)),
            };
        }
        Ok(sql + "END\n")
    }
}

fn holds(rule: &Rule, columns: &[Column]) -> String {
    let mut tests = rule.of.iter().map(|given| test(given, columns));
    match rule.at_least {
        0 => "1 = 1".into(),
        _ if rule.is_conjunction() => tests.join("\n    AND "),
        1 => tests.join("\n    OR "),
        at_least => {
            let mut counts = tests.map(|test| format!("CASE WHEN {test} THEN 1 ELSE 0 END"));
            format!("{} >= {at_least}", counts.join("\n    + "))
        }
    }
}

fn test(Test { feature, comparison }: &Test, columns: &[Column]) -> String {
    if feature.column().is_none() {
        let sum = weighted_sum(feature, "\n      ", |column| columns[column].number());
        return compare(&sum, comparison, |cut| format!("{cut:?}"));
    }
    let column = &columns[feature.terms[0].column];
    match &column.reading.style {
        Style::Number(_) => column.number_test(comparison),
        Style::Date(style) => column.date_test(style, comparison),
        Style::Category { .. } => column.category_test(comparison),
    }
}

/// A test on an ordered `value`, which is NULL if it is missing.
fn compare(value: &str, comparison: &Comparison, threshold: impl Fn(f64) -> String) -> String {
    match comparison {
        Comparison::Below(cut) => format!("{value} < {}", threshold(*cut)),
        Comparison::AtLeast(cut) => format!("{value} >= {}", threshold(*cut)),
        Comparison::Missing => format!("{value} IS NULL"),
        _ => format!("{value} IS NOT NULL"),
    }
}
