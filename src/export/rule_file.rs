//! The JSON rule file. `docs/command-line.md` describes it.

use crate::data::files::{MISSING, plain};
use crate::data::{Column, Kind, Table};
use crate::rules::{Category, Comparison, Rule, RuleSet, Test};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;

#[derive(Debug, thiserror::Error)]
pub enum RuleFileError {
    #[error("This is not a rule file: {0}.")]
    Json(#[from] serde_json::Error),
    #[error(
        "The rule file has version {0}, and this Glassnet reads version {VERSION}. Use a newer one."
    )]
    Version(u32),
    #[error("The rule file tests \"{0}\" both as a number and as a category.")]
    MixedTests(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RuleFile {
    version: u32,
    target: String,
    rules: Vec<FileRule>,
    #[serde(rename = "else", deserialize_with = "Option::deserialize")]
    otherwise: Option<String>,
    /// How each column that the rules test was read.
    #[serde(default)]
    columns: Vec<FileColumn>,
    /// The share of the training rows that the rules get right.
    #[serde(default)]
    accuracy: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct FileRule {
    #[serde(deserialize_with = "Option::deserialize")]
    class: Option<String>,
    at_least: usize,
    of: Vec<FileTest>,
    /// The training rows that it decides, and how many of them wrongly.
    #[serde(default)]
    support: usize,
    #[serde(default)]
    wrong: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct FileTest {
    column: String,
    #[serde(flatten)]
    op: Op,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "op", content = "value", rename_all = "lowercase")]
enum Op {
    #[serde(rename = "<")]
    Below(f64),
    #[serde(rename = ">=")]
    AtLeast(f64),
    In(Vec<String>),
    #[serde(rename = "not in")]
    NotIn(Vec<String>),
    Missing,
    Present,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct FileColumn {
    name: String,
    #[serde(rename = "type")]
    kind: String,
    /// A cell is the category that it equals when case and spacing are ignored.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    categories: Vec<String>,
    #[serde(default)]
    missing: Vec<String>,
}

/// A column that rules test, and how to read it for them.
#[derive(Clone, Debug, Default)]
pub(super) struct Input {
    pub name: String,
    pub is_number: bool,
    /// The categories that the rules list, in their plain spelling. A test's code is a position here.
    pub categories: Vec<String>,
    pub missing: Vec<String>,
}

impl RuleFile {
    /// `table` is the one that the rules were learned from, read with these further `missing` marks.
    pub fn new(set: &RuleSet, table: &Table, missing: &[String]) -> Self {
        let score = set.score(table, &table.all_rows());
        let names = |categories: &[Category]| categories.iter().map(|c| c.name.clone()).collect();
        let test = |test: &Test| FileTest {
            column: test.feature.to_string(),
            op: match &test.comparison {
                Comparison::Below(value) => Op::Below(*value),
                Comparison::AtLeast(value) => Op::AtLeast(*value),
                Comparison::In(categories) => Op::In(names(categories)),
                Comparison::NotIn(categories) => Op::NotIn(names(categories)),
                Comparison::Missing => Op::Missing,
                Comparison::Present => Op::Present,
            },
        };
        let rules = set.rules.iter().zip(&score.rules).map(|(rule, tally)| FileRule {
            class: rule.class.map(|class| set.classes[class].clone()),
            at_least: rule.at_least,
            of: rule.of.iter().map(test).collect(),
            support: tally.decided,
            wrong: tally.wrong,
        });
        let is_tested = |position| {
            set.rules
                .iter()
                .flat_map(|rule| &rule.of)
                .any(|test| test.feature.column() == Some(position))
        };
        let tested = table.inputs().iter().enumerate().filter(|(position, _)| is_tested(*position));
        let columns = tested.map(|(_, column)| FileColumn {
            name: column.name.clone(),
            kind: if column.kind == Kind::Number { "number" } else { "category" }.into(),
            categories: column.category_names().to_vec(),
            missing: MISSING.into_iter().map(String::from).chain(missing.iter().cloned()).collect(),
        });
        Self {
            version: VERSION,
            target: set.target.clone(),
            rules: rules.collect(),
            otherwise: set.default_class.map(|class| set.classes[class].clone()),
            columns: columns.collect(),
            accuracy: score.confusion.accuracy,
        }
    }

    pub fn from_json(bytes: &[u8]) -> Result<Self, RuleFileError> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        let text = encoding_rs::UTF_8.decode(bytes).0;
        match serde_json::from_str::<Versioned>(&text)?.version {
            VERSION => Ok(serde_json::from_str(&text)?),
            other => Err(RuleFileError::Version(other)),
        }
    }

    pub fn to_json(&self) -> Result<String, RuleFileError> {
        Ok(serde_json::to_string_pretty(self)?)
    }

    /// The rules over the inputs that they test. "No answer" is a class with an empty name.
    pub(super) fn compile(&self) -> Result<(RuleSet, Vec<Input>), RuleFileError> {
        let mut inputs: Vec<Input> = Vec::new();
        let mut compile_test = |FileTest { column: name, op }: &FileTest| {
            let column =
                inputs.iter().position(|input| input.name == *name).unwrap_or(inputs.len());
            if column == inputs.len() {
                let missing =
                    self.columns.iter().filter(|c| c.name == *name).flat_map(|c| c.missing.clone());
                inputs.push(Input {
                    name: name.clone(),
                    missing: missing.collect(),
                    ..Input::default()
                });
            }
            let input = &mut inputs[column];
            input.is_number |= matches!(op, Op::Below(_) | Op::AtLeast(_));
            let mut listed =
                |names: &[String]| names.iter().map(|name| input.category(name)).collect();
            let comparison = match op {
                Op::Below(value) => Comparison::Below(*value),
                Op::AtLeast(value) => Comparison::AtLeast(*value),
                Op::In(names) => Comparison::In(listed(names)),
                Op::NotIn(names) => Comparison::NotIn(listed(names)),
                Op::Missing => Comparison::Missing,
                Op::Present => Comparison::Present,
            };
            Test::new(column, &Column::numbers(name, Vec::new()), comparison)
        };
        let rule = |(class, rule): (usize, &FileRule)| Rule {
            class: Some(class),
            at_least: rule.at_least,
            of: rule.of.iter().map(&mut compile_test).collect(),
        };
        let rules = self.rules.iter().enumerate().map(rule).collect();
        if let Some(input) =
            inputs.iter().find(|input| input.is_number && !input.categories.is_empty())
        {
            return Err(RuleFileError::MixedTests(input.name.clone()));
        }
        let answers = self.rules.iter().map(|rule| &rule.class).chain([&self.otherwise]);
        let classes = answers.map(|class| class.clone().unwrap_or_default()).collect();
        Ok((
            RuleSet {
                target: self.target.clone(),
                classes,
                rules,
                default_class: Some(self.rules.len()),
            },
            inputs,
        ))
    }
}

impl Input {
    /// The code of a cell. A category that no rule lists gets one past the others.
    pub fn code(&self, cell: &str) -> usize {
        let cell = plain(cell);
        self.categories.iter().position(|known| *known == cell).unwrap_or(self.categories.len())
    }

    fn category(&mut self, name: &str) -> Category {
        let code = self.code(name);
        if code == self.categories.len() {
            self.categories.push(plain(name));
        }
        Category { code, name: name.into() }
    }
}
