//! From a file, which anyone may have written, to rules that can be applied.

use super::format::{File, FileColumn, FileStyle, FileTest, Label, Op};
use super::{RuleFile, RuleFileError};
use crate::data::dates;
use crate::data::files::{
    MOST_CATEGORIES, MOST_CLASSES, MOST_COLUMNS, Reading, Spellings, Style, Type, plain,
};
use crate::rules::{Category, Comparison, Feature, Rule, RuleSet, Term, Test};
use serde::Deserialize;
use serde_json::Value;
use std::collections::HashMap;

const MOST_MARKS: usize = 1000;
/// Each test holds a copy of its column's unit, and SQL nests a call for each part of a date's
/// pattern and each separator of thousands. The reader never meets nearly so many.
const MOST_CHARACTERS: usize = 100;

pub fn read(file: File) -> Result<RuleFile, RuleFileError> {
    check_size(&file)?;
    let (mut columns, mut classes) = (Columns::new(&file.columns), Vec::new());
    let mut class = |label: &Option<Label>| {
        let Some(name) = label.as_ref().map(Label::name) else { return Ok(None) };
        let class = classes.iter().position(|known| *known == name).unwrap_or(classes.len());
        classes.extend((class == classes.len()).then_some(name));
        at_most(MOST_CLASSES, classes.len(), "classes").map(|()| Some(class))
    };
    let mut rules = Vec::new();
    for (rule, given) in (1..).zip(&file.rules) {
        let (at_least, tests) = (given.at_least, given.of.len());
        if at_least > tests {
            return Err(RuleFileError::AtLeast { rule, at_least, tests });
        }
        let of = (1..).zip(&given.of).map(|(test, given)| {
            columns.test(given).map_err(|fault| RuleFileError::Test { rule, test, fault })
        });
        let of = of.collect::<Result<_, _>>()?;
        rules.push(Rule { class: class(&given.class)?, at_least, of });
    }
    at_most(MOST_COLUMNS, columns.tested.len(), "columns")?;
    let default_class = class(&file.otherwise)?;
    let set = RuleSet { target: file.target.clone(), classes, rules, default_class };
    let readings = columns.tested.into_iter().map(|column| column.reading).collect();
    Ok(RuleFile { file, set, readings })
}

fn at_most(most: usize, count: usize, things: &'static str) -> Result<(), RuleFileError> {
    if count > most { Err(RuleFileError::TooMany(most, things)) } else { Ok(()) }
}

fn check_size(file: &File) -> Result<(), RuleFileError> {
    let of_test = |test: &FileTest| {
        let listed = test.value.as_array().map_or(1, Vec::len);
        listed.max(test.sum.as_ref().map_or(1, |sum| sum.len()))
    };
    let conditions = file.rules.iter().map(|r| r.of.iter().map(of_test).sum::<usize>().max(1));
    at_most(RuleFile::MOST_CONDITIONS, conditions.sum(), "conditions")?;
    at_most(MOST_COLUMNS, file.columns.len(), "columns")?;
    file.columns.iter().try_for_each(|column| {
        match &column.style {
            FileStyle::Number(style) => {
                at_most(MOST_CHARACTERS, style.thousands.len(), "separators of thousands")?;
            }
            FileStyle::Date(style) => {
                let longest = style.patterns.iter().map(|pattern| pattern.chars().count()).max();
                at_most(MOST_CHARACTERS, longest.unwrap_or(0), "characters in a date's pattern")?;
            }
            FileStyle::Category { categories, .. } => {
                at_most(MOST_CATEGORIES, categories.len(), "categories in a column")?;
            }
        }
        let unit = column.unit.as_deref().unwrap_or_default();
        at_most(MOST_CHARACTERS, unit.chars().count(), "characters in a unit")?;
        at_most(MOST_MARKS, column.missing.len(), "marks for a missing value")
    })
}

struct Tested {
    reading: Reading,
    /// Unknown while the file only asks whether it is missing.
    kind: Option<Type>,
    /// By plain spelling.
    codes: HashMap<String, usize>,
}

/// The columns that the tests have named so far.
struct Columns<'a> {
    described: HashMap<&'a str, &'a FileColumn>,
    positions: HashMap<&'a str, usize>,
    tested: Vec<Tested>,
}

impl<'a> Columns<'a> {
    fn new(described: &'a [FileColumn]) -> Self {
        let described = described.iter().map(|column| (column.name.as_str(), column)).collect();
        Self { described, positions: HashMap::new(), tested: Vec::new() }
    }

    /// The error completes "Test 1 of rule 2 …".
    fn test(&mut self, FileTest { column, sum, op, value }: &'a FileTest) -> Result<Test, String> {
        let kind = match op {
            Op::Missing | Op::Present => None,
            Op::In | Op::NotIn => Some(Type::Category),
            _ => Some(if value.is_string() { Type::Date } else { Type::Number }),
        };
        let threshold = || {
            let day = value.as_str().and_then(dates::from_iso);
            value.as_f64().or(day).ok_or("needs a number, or a date such as \"2024-02-29\"")
        };
        if matches!(op, Op::Below | Op::AtLeast) {
            threshold()?;
        }
        let terms = match (column, sum) {
            (Some(name), None) => vec![self.term(name, 1.0, kind)?],
            (None, Some(sum)) if !sum.is_empty() && kind.is_none_or(|k| k == Type::Number) => {
                let term = |(name, weight): (&'a String, &Value)| {
                    let weight = weight.as_f64().ok_or("needs a number as each weight")?;
                    self.term(name, weight, Some(Type::Number))
                };
                sum.iter().map(term).collect::<Result<_, _>>()?
            }
            (None, Some(_)) => return Err("must compare a sum of columns with a number".into()),
            _ => return Err("needs either \"column\" or \"sum\"".into()),
        };
        let first = &mut self.tested[terms[0].column];
        let comparison = match op {
            Op::Below => Comparison::Below(threshold()?),
            Op::AtLeast => Comparison::AtLeast(threshold()?),
            Op::In => Comparison::In(first.listed(value)?),
            Op::NotIn => Comparison::NotIn(first.listed(value)?),
            Op::Missing => Comparison::Missing,
            Op::Present => Comparison::Present,
        };
        let is_date = first.kind == Some(Type::Date);
        let unit = column.as_deref().and_then(|name| self.described.get(name)?.unit.clone());
        Ok(Test { feature: Feature { terms, unit, is_date }, comparison })
    }

    fn term(&mut self, name: &'a str, weight: f64, kind: Option<Type>) -> Result<Term, String> {
        let column = *self.positions.entry(name).or_insert(self.tested.len());
        if column == self.tested.len() {
            self.tested.push(Tested::new(name, self.described.get(name).copied()));
        }
        let tested = &mut self.tested[column];
        match (tested.kind, kind) {
            (Some(known), Some(kind)) if known != kind => {
                return Err(format!("takes \"{name}\" for a {kind}, but it is a {known}"));
            }
            (None, Some(Type::Number)) => tested.reading.style = Style::Number(Default::default()),
            (None, Some(Type::Date)) => tested.reading.style = Style::Date(Default::default()),
            _ => {}
        }
        tested.kind = tested.kind.or(kind);
        Ok(Term { column, name: name.into(), weight })
    }
}

impl Tested {
    fn new(name: &str, described: Option<&FileColumn>) -> Self {
        let reading = described.map(FileColumn::reading).unwrap_or_else(|| Reading {
            name: name.into(),
            style: Style::Category { categories: Vec::new() },
            missing: Vec::new(),
        });
        // Of two categories that are spelled alike, the reader gives the first.
        let categories = reading.categories().iter().enumerate().rev();
        let codes = categories.map(|(code, category)| (plain(&category.name), code)).collect();
        Self { kind: described.map(|_| reading.kind()), reading, codes }
    }

    fn listed(&mut self, value: &Value) -> Result<Vec<Category>, String> {
        let labels = Vec::<Label>::deserialize(value).ok().filter(|labels| !labels.is_empty());
        let (Some(labels), Style::Category { categories }) = (labels, &mut self.reading.style)
        else {
            return Err("needs a list of categories".into());
        };
        let category = |name: String| {
            let code = *self.codes.entry(plain(&name)).or_insert(categories.len());
            if code == categories.len() {
                categories.push(Spellings { name: name.clone(), spellings: Vec::new() });
            }
            Category { code, name }
        };
        Ok(labels.iter().map(Label::name).map(category).collect())
    }
}
