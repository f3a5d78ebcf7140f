//! An ordered list of rules with a default class: applying it and scoring it.

use super::{Comparison, Test};
use crate::data::{Confusion, Table};
use serde::Serialize;

/// Holds when at least `at_least` of its tests do. `Display` gives the part after "if".
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Rule {
    pub class: usize,
    pub at_least: usize,
    pub of: Vec<Test>,
}

/// `from` ≤ x < `below`. A side without a bound is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Interval {
    pub from: Option<f64>,
    pub below: Option<f64>,
}

impl Rule {
    pub fn holds(&self, row: &[f64]) -> bool {
        self.of.iter().filter(|test| test.holds(row)).count() >= self.at_least
    }

    pub fn is_conjunction(&self) -> bool {
        self.at_least == self.of.len()
    }

    /// The conditions of its tests, and one more if it needs only some of them.
    pub fn conditions(&self) -> usize {
        self.of.iter().map(Test::conditions).sum::<usize>() + usize::from(!self.is_conjunction())
    }

    /// The side of the rule's box along a column. Only a conjunction is a box.
    pub fn interval(&self, column: usize) -> Option<Interval> {
        let mut side = Interval::default();
        for test in self.of.iter().filter(|test| test.column == column) {
            match test.comparison {
                Comparison::AtLeast(cut) => side.from = Some(side.from.map_or(cut, |c| c.max(cut))),
                Comparison::Below(cut) => side.below = Some(side.below.map_or(cut, |c| c.min(cut))),
                _ => {}
            }
        }
        self.is_conjunction().then_some(side)
    }
}

/// The first rule that holds decides, and the default class takes the rest.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct RuleSet {
    pub target: String,
    /// The names of the classes, which rules give by position.
    pub classes: Vec<String>,
    pub rules: Vec<Rule>,
    pub default_class: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Tally {
    pub decided: usize,
    pub wrong: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Score {
    pub confusion: Confusion,
    /// One for each rule.
    pub rules: Vec<Tally>,
    /// The rows left to the default class.
    pub default: Tally,
}

impl RuleSet {
    /// The size of the set.
    pub fn conditions(&self) -> usize {
        self.rules.iter().map(Rule::conditions).sum()
    }

    /// The position of the first rule that holds; none when the default class answers.
    pub fn deciding_rule(&self, row: &[f64]) -> Option<usize> {
        self.rules.iter().position(|rule| rule.holds(row))
    }

    pub fn classify(&self, row: &[f64]) -> usize {
        self.class_given_by(self.deciding_rule(row))
    }

    /// `table` has the columns and classes of the table that the rules were learned from.
    pub fn score(&self, table: &Table, rows: &[usize]) -> Score {
        let mut rules = vec![Tally::default(); self.rules.len()];
        let mut default = Tally::default();
        let mut cells = Vec::new();
        let answers = rows.iter().map(|&row| {
            cells.clear();
            cells.extend(table.row(row));
            let rule = self.deciding_rule(&cells);
            let (actual, answered) = (table.class_of(row), self.class_given_by(rule));
            let tally = rule.map_or(&mut default, |rule| &mut rules[rule]);
            tally.decided += 1;
            tally.wrong += usize::from(actual != answered);
            (actual, answered)
        });
        Score { confusion: Confusion::tally(self.classes.len(), answers), rules, default }
    }

    fn class_given_by(&self, rule: Option<usize>) -> usize {
        rule.map_or(self.default_class, |rule| self.rules[rule].class)
    }
}
