//! Rules as sentences, in the data's own names and units.

use super::{Category, Comparison, Feature, Interval, Rule, RuleSet, Test};
use crate::data::dates;
use itertools::Itertools;
use std::fmt::{Display, Formatter, Result};

impl Feature {
    /// A value with no unit. Every digit is printed, so the threshold on show is the one applied.
    pub fn spell(&self, value: f64) -> String {
        if self.is_date { dates::iso(value) } else { value.to_string() }
    }

    pub fn amount(&self, value: f64) -> String {
        match &self.unit {
            Some(unit) if ["$", "£", "¥"].contains(&unit.as_str()) && value >= 0.0 => {
                format!("{unit}{value}")
            }
            Some(unit) => format!("{} {unit}", self.spell(value)),
            None => self.spell(value),
        }
    }
}

impl Display for Feature {
    fn fmt(&self, f: &mut Formatter) -> Result {
        for (position, term) in self.terms.iter().enumerate() {
            f.write_str(match (position, term.weight < 0.0) {
                (0, false) => "",
                (0, true) => "−",
                (_, false) => " + ",
                (_, true) => " − ",
            })?;
            if term.weight.abs() != 1.0 {
                write!(f, "{} × ", term.weight.abs())?;
            }
            f.write_str(&term.name)?;
        }
        Ok(())
    }
}

impl Display for Test {
    fn fmt(&self, f: &mut Formatter) -> Result {
        let name = &self.feature;
        match &self.comparison {
            Comparison::Below(cut) => write!(f, "{name} < {}", name.amount(*cut)),
            Comparison::AtLeast(cut) => write!(f, "{name} ≥ {}", name.amount(*cut)),
            Comparison::In(listed) => write!(f, "{name} is {}", names(listed).join(" or ")),
            Comparison::NotIn(listed) => {
                let negation = if listed.len() == 1 { "not" } else { "neither" };
                write!(f, "{name} is {negation} {}", names(listed).join(" nor "))
            }
            Comparison::Missing => write!(f, "{name} is missing"),
            Comparison::Present => write!(f, "{name} is present"),
        }
    }
}

fn names(categories: &[Category]) -> impl Iterator<Item = &str> {
    categories.iter().map(|category| category.name.as_str())
}

impl Rule {
    /// One phrase for each test, except that a conjunction's bounds on a column make one interval.
    pub fn phrases(&self) -> Vec<String> {
        let mut phrases = Vec::new();
        for test in &self.of {
            let is_bound = test.threshold().is_some();
            match self.interval(&test.feature) {
                Some(Interval { from: Some(from), below: Some(below) }) if is_bound => {
                    let (from, below) = (test.feature.amount(from), test.feature.amount(below));
                    let phrase = format!("{from} ≤ {} < {below}", test.feature);
                    if !phrases.contains(&phrase) {
                        phrases.push(phrase);
                    }
                }
                _ => phrases.push(test.to_string()),
            }
        }
        phrases
    }
}

impl Display for Rule {
    fn fmt(&self, f: &mut Formatter) -> Result {
        if self.is_conjunction() {
            f.write_str(&self.phrases().join(" and "))
        } else {
            write!(f, "at least {} of ({})", self.at_least, self.phrases().join("; "))
        }
    }
}

impl RuleSet {
    /// A sentence for each rule, and a last one for the default class.
    pub fn sentences(&self) -> Vec<String> {
        let answer = |class: Option<usize>| match class {
            Some(class) => format!("{} is {}.", self.target, self.classes[class]),
            None => "there is no answer.".into(),
        };
        let rules = self.rules.iter().enumerate().map(|(position, rule)| {
            let opening = if position == 0 { "If" } else { "Else if" };
            format!("{opening} {rule}, then {}", answer(rule.class))
        });
        let opening = if self.rules.is_empty() { "For every row," } else { "Otherwise" };
        rules.chain([format!("{opening} {}", answer(self.default_class))]).collect()
    }
}

impl Display for RuleSet {
    fn fmt(&self, f: &mut Formatter) -> Result {
        f.write_str(&self.sentences().join("\n"))
    }
}
