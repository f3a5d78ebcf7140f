//! A rule in the pieces that the page lets a user edit.

use glassnet::rules::{Comparison, Rule, Test};
use serde::Serialize;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
pub struct ShownRule {
    premise: String,
    conditions: Vec<ShownCondition>,
}

/// A test, or one of the categories that it lists.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ShownCondition {
    test: usize,
    category: Option<usize>,
    /// Up to the threshold, if there is one.
    words: String,
    threshold: Option<String>,
    unit: Option<String>,
    is_date: bool,
}

pub fn shown_rule(rule: &Rule) -> ShownRule {
    let mut conditions = Vec::new();
    for (position, test @ Test { feature, comparison }) in rule.of.iter().enumerate() {
        let mut add = |category, words| {
            conditions.push(ShownCondition {
                test: position,
                category,
                words,
                threshold: test.threshold().map(|threshold| feature.spell(threshold)),
                unit: test.threshold().and(feature.unit.clone()),
                is_date: feature.is_date,
            });
        };
        match comparison {
            Comparison::Below(_) => add(None, format!("{feature} <")),
            Comparison::AtLeast(_) => add(None, format!("{feature} ≥")),
            Comparison::In(listed) | Comparison::NotIn(listed) => {
                let verb = if matches!(comparison, Comparison::In(_)) { "is" } else { "is not" };
                for (at, category) in listed.iter().enumerate() {
                    add(Some(at), format!("{feature} {verb} {}", category.name));
                }
            }
            _ => add(None, test.to_string()),
        }
    }
    ShownRule { premise: rule.to_string(), conditions }
}
