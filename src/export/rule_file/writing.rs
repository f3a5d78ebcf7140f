//! From a rule set to its file.

use super::VERSION;
use super::format::{File, FileColumn, FileRule, FileTest, Label, Op};
use crate::data::files::Reading;
use crate::data::{Table, dates};
use crate::export::spellings::reading_of;
use crate::rules::{Category, Comparison, RuleSet, Test};
use serde_json::Value;
use std::collections::BTreeSet;

pub fn write(set: &RuleSet, table: &Table, readings: &[Reading]) -> File {
    let score = set.score(table, &table.all_rows());
    let label = |class: Option<usize>| class.map(|class| Label::Text(set.classes[class].clone()));
    let rules = set.rules.iter().zip(&score.rules).map(|(rule, tally)| FileRule {
        class: label(rule.class),
        at_least: rule.at_least,
        of: rule.of.iter().map(write_test).collect(),
        support: tally.decided,
        wrong: tally.wrong,
    });
    let terms = set.rules.iter().flat_map(|rule| &rule.of).flat_map(|test| &test.feature.terms);
    let tested: BTreeSet<usize> = terms.map(|term| term.column).collect();
    let columns = tested.into_iter().map(|position| &table.inputs()[position]);
    File {
        version: VERSION,
        target: set.target.clone(),
        rules: rules.collect(),
        otherwise: label(set.default_class),
        columns: columns.map(|c| FileColumn::new(c, &reading_of(c, readings))).collect(),
        accuracy: score.confusion.accuracy,
    }
}

fn write_test(Test { feature, comparison }: &Test) -> FileTest {
    // Days are whole, so rounding a threshold up changes no answer.
    let threshold = |value: f64| match feature.is_date {
        true => dates::iso(value.ceil()).into(),
        false => value.into(),
    };
    let names = |listed: &[Category]| listed.iter().map(|c| c.name.as_str()).collect();
    let (op, value) = match comparison {
        Comparison::Below(value) => (Op::Below, threshold(*value)),
        Comparison::AtLeast(value) => (Op::AtLeast, threshold(*value)),
        Comparison::In(listed) => (Op::In, names(listed)),
        Comparison::NotIn(listed) => (Op::NotIn, names(listed)),
        Comparison::Missing => (Op::Missing, Value::Null),
        Comparison::Present => (Op::Present, Value::Null),
    };
    let column = feature.column().map(|_| feature.terms[0].name.clone());
    let weights = feature.terms.iter().map(|term| (term.name.clone(), term.weight.into()));
    FileTest { sum: column.is_none().then(|| weights.collect()), column, op, value }
}
