//! Rule sets: an ordered list of rules with a default class, applied and scored here.
//!
//! A rule is made of `test`s, each on a `feature`. A set is printed by `wording`, written in a link
//! by `spelling`, changed by `editing`, explained for one `case`, and softened by the `fuzzy` reading.

mod case;
mod editing;
mod feature;
mod fuzzy;
mod spelling;
mod test;
pub mod threshold;
mod wording;

pub use case::{spell_cell, typed_case};
pub use editing::EditError;
pub use feature::{Feature, Term};
pub use fuzzy::{FuzzyRules, deviations};
pub use spelling::SpellingError;
pub use test::{Category, Comparison, Test};

use crate::data::{Confusion, Table};
use serde::{Deserialize, Serialize};

/// Holds when at least `at_least` of its tests do. `Display` gives the part after "if".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Rule {
    /// None is "no answer".
    pub class: Option<usize>,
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
        self.holds_on(|column| row[column])
    }

    fn holds_on(&self, cell: impl Fn(usize) -> f64 + Copy) -> bool {
        let holding = self.of.iter().filter(|test| test.holds_for(test.feature.value(cell)));
        holding.count() >= self.at_least
    }

    pub fn is_conjunction(&self) -> bool {
        self.at_least == self.of.len()
    }

    /// The conditions of its tests, and one more if it needs only some of them.
    pub fn conditions(&self) -> usize {
        self.of.iter().map(Test::conditions).sum::<usize>() + usize::from(!self.is_conjunction())
    }

    /// The side of the rule's box along a feature. Only a conjunction is a box.
    pub fn interval(&self, feature: &Feature) -> Option<Interval> {
        let mut side = Interval::default();
        for test in self.of.iter().filter(|test| test.feature == *feature) {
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct RuleSet {
    pub target: String,
    /// The names of the classes, which rules give by position.
    pub classes: Vec<String>,
    pub rules: Vec<Rule>,
    /// None leaves the rest unanswered.
    pub default_class: Option<usize>,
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

    /// The inputs that it tests, in the order in which they come up.
    pub fn columns(&self) -> Vec<usize> {
        let (tests, mut columns) = (self.rules.iter().flat_map(|rule| &rule.of), Vec::new());
        for term in tests.flat_map(|test| &test.feature.terms) {
            if !columns.contains(&term.column) {
                columns.push(term.column);
            }
        }
        columns
    }

    /// The position of the first rule that holds; none when the default class answers.
    pub fn deciding_rule(&self, row: &[f64]) -> Option<usize> {
        self.rules.iter().position(|rule| rule.holds(row))
    }

    /// [`RuleSet::deciding_rule`] for some rows of a table.
    pub fn deciders<'a>(
        &'a self,
        table: &'a Table,
        rows: &'a [usize],
    ) -> impl Iterator<Item = Option<usize>> + 'a {
        rows.iter().map(|&row| {
            let cell = |column: usize| table.inputs()[column].values[row];
            self.rules.iter().position(|rule| rule.holds_on(cell))
        })
    }

    pub fn classify(&self, row: &[f64]) -> Option<usize> {
        self.class_given_by(self.deciding_rule(row))
    }

    /// `table` has the columns and classes of the table that the rules were learned from.
    pub fn score(&self, table: &Table, rows: &[usize]) -> Score {
        let mut rules = vec![Tally::default(); self.rules.len()];
        let mut default = Tally::default();
        let answers = rows.iter().zip(self.deciders(table, rows)).map(|(&row, rule)| {
            let (actual, answered) = (table.class_of(row), self.class_given_by(rule));
            let tally = rule.map_or(&mut default, |rule| &mut rules[rule]);
            tally.decided += 1;
            tally.wrong += usize::from(answered.is_some_and(|class| class != actual));
            (actual, answered)
        });
        Score { confusion: Confusion::tally(self.classes.len(), answers), rules, default }
    }

    pub fn class_given_by(&self, rule: Option<usize>) -> Option<usize> {
        rule.map_or(self.default_class, |rule| self.rules[rule].class)
    }
}
