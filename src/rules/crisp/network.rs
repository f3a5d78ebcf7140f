//! The logical network that training ends in, and the reading of rules from its weights.

use crate::data::Column;
use crate::rules::{Comparison, Feature, Rule, RuleSet, Test};
use serde::{Deserialize, Serialize};

/// Inputs → L-units → R-units → one output for each class, with every slope infinite.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct LogicalNetwork {
    /// The columns in use.
    pub inputs: Vec<NetworkInput>,
    pub l_units: Vec<LUnit>,
    /// One for each rule, in order. The first that fires silences the rest.
    pub r_units: Vec<RUnit>,
    pub target: String,
    /// The outputs.
    pub classes: Vec<String>,
    /// The output that is on when no R-unit fires, if any.
    pub default_class: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct NetworkInput {
    /// A position among the table's inputs.
    pub column: usize,
    pub name: String,
}

/// Turns a cell into a truth value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct LUnit {
    /// Positions in the network's `inputs`: several if it tests their sum.
    pub inputs: Vec<usize>,
    /// Holds the cut, or the category.
    pub test: Test,
    /// The test in words.
    pub label: String,
}

/// Fires when Σ W x > θ, on truth values coded ±1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct RUnit {
    /// The weights that are not 0.
    pub links: Vec<Link>,
    /// θ
    pub threshold: i32,
    /// The output that it feeds. With none, it only silences the later units.
    pub class: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Link {
    pub l_unit: usize,
    /// +1 asks for the L-unit's test, and −1 for its opposite.
    pub weight: i32,
}

impl LogicalNetwork {
    /// A network with outputs only.
    pub fn new(target: &Column, default_class: Option<usize>) -> Self {
        Self {
            inputs: Vec::new(),
            l_units: Vec::new(),
            r_units: Vec::new(),
            target: target.name.clone(),
            classes: target.category_names().to_vec(),
            default_class,
        }
    }

    /// A network that computes rules which were edited or loaded. Each test is one L-unit.
    pub fn of(set: &RuleSet, target: &Column) -> Self {
        let mut network = Self::new(target, set.default_class);
        set.rules.iter().for_each(|rule| network.add_r_unit(rule.class, rule.at_least, &rule.of));
        network
    }

    /// Adds an R-unit that fires when at least `at_least` of `tests` hold. A test and its opposite
    /// share an L-unit.
    pub fn add_r_unit(&mut self, class: impl Into<Option<usize>>, at_least: usize, tests: &[Test]) {
        let links = tests.iter().map(|test| self.link_to(test)).collect();
        let threshold = 2 * at_least as i32 - tests.len() as i32 - 1;
        self.r_units.push(RUnit { links, threshold, class: class.into() });
    }

    fn link_to(&mut self, test: &Test) -> Link {
        let opposite = test.opposite();
        if let Some(l_unit) = self.l_units.iter().position(|unit| unit.test == opposite) {
            return Link { l_unit, weight: -1 };
        }
        let inputs = test.feature.terms.iter().map(|term| {
            find_or_add(
                &mut self.inputs,
                NetworkInput { column: term.column, name: term.name.clone() },
            )
        });
        let unit = LUnit { inputs: inputs.collect(), test: test.clone(), label: test.to_string() };
        Link { l_unit: find_or_add(&mut self.l_units, unit), weight: 1 }
    }

    /// The test that a link asks for.
    pub fn test_of(&self, link: &Link) -> Test {
        let test = &self.l_units[link.l_unit].test;
        if link.weight > 0 { test.clone() } else { test.opposite() }
    }

    /// The aggregation layer.
    pub fn sums(&self) -> Vec<Feature> {
        let mut sums = Vec::new();
        for LUnit { test, .. } in self.l_units.iter().filter(|u| u.test.feature.column().is_none())
        {
            find_or_add(&mut sums, test.feature.clone());
        }
        sums
    }

    /// The forward pass.
    pub fn classify(&self, row: &[f64]) -> Option<usize> {
        let term = |link: &Link| {
            let test = &self.l_units[link.l_unit].test;
            let about_absence =
                matches!(test.comparison, Comparison::Missing | Comparison::Present);
            if test.feature.value(|column| row[column]).is_nan() && !about_absence {
                // An empty cell meets neither a test nor its opposite.
                return -1;
            }
            link.weight * if test.holds(row) { 1 } else { -1 }
        };
        let fires = |unit: &&RUnit| unit.links.iter().map(term).sum::<i32>() > unit.threshold;
        self.r_units.iter().find(fires).map_or(self.default_class, |unit| unit.class)
    }

    pub fn rules(&self) -> RuleSet {
        RuleSet {
            target: self.target.clone(),
            classes: self.classes.clone(),
            rules: self.r_units.iter().map(|unit| self.read(unit)).collect(),
            default_class: self.default_class,
        }
    }

    fn read(&self, unit: &RUnit) -> Rule {
        let at_least = unit.at_least();
        let mut rule = Rule { class: unit.class, at_least, of: Vec::new() };
        for link in &unit.links {
            add_test(&mut rule, self.test_of(link), at_least == unit.links.len());
        }
        rule
    }
}

impl RUnit {
    /// A unit with N weights of ±1 fires when more than (N + θ) / 2 of its conditions hold.
    pub fn at_least(&self) -> usize {
        ((self.links.len() as i32 + self.threshold).div_euclid(2) + 1).max(0) as usize
    }
}

/// Categories of one column join into a list wherever that leaves the rule's meaning as it is.
fn add_test(rule: &mut Rule, test: Test, needs_all: bool) {
    for earlier in rule.of.iter_mut().filter(|earlier| earlier.feature == test.feature) {
        match (&mut earlier.comparison, &test.comparison) {
            // A cell is in one category at most, so the number of tests that hold stays the same.
            (Comparison::In(listed), Comparison::In(more))
                if !more.iter().any(|category| listed.contains(category)) =>
            {
                return listed.extend_from_slice(more);
            }
            (Comparison::NotIn(listed), Comparison::NotIn(more)) if needs_all => {
                rule.at_least -= 1;
                return listed.extend_from_slice(more);
            }
            _ => {}
        }
    }
    rule.of.push(test);
}

fn find_or_add<T: PartialEq>(items: &mut Vec<T>, item: T) -> usize {
    items.iter().position(|known| *known == item).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}
