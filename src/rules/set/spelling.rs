//! A rule set as a link spells it. `docs/links.md` describes the form.
//!
//! Columns, categories and classes go by position, from 1, so a link holds none of their names.

use super::{Category, Comparison, Feature, Rule, RuleSet, Test};
use crate::data::{Kind, Table, dates};
use itertools::Itertools;

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("The link’s rules were left out: rule {0} is damaged, or is for other data.")]
pub struct SpellingError(usize);

/// A position below `count`.
fn position(text: &str, count: usize) -> Option<usize> {
    text.parse::<usize>().ok()?.checked_sub(1).filter(|&position| position < count)
}

fn finite(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

impl RuleSet {
    pub fn spell(&self) -> String {
        let answer =
            |class: Option<usize>| class.map_or("none".into(), |class| (class + 1).to_string());
        let rule = |Rule { class, at_least, of }: &Rule| {
            format!("{}:{at_least}:{};", answer(*class), of.iter().map(spell_test).join(","))
        };
        format!("{}else:{}", self.rules.iter().map(rule).join(""), answer(self.default_class))
    }

    pub fn from_spelling(text: &str, table: &Table) -> Result<Self, SpellingError> {
        let classes = table.classes();
        let answer = |text: &str| match text {
            "none" => Some(None),
            _ => position(text, classes.len()).map(Some),
        };
        let rule = |text: &str| {
            let [class, at_least, tests] = text.split(':').collect::<Vec<_>>().try_into().ok()?;
            let tests = tests.split_terminator(',').map(|test| read_test(test, table));
            let of: Vec<Test> = tests.collect::<Option<_>>()?;
            let at_least = at_least.parse().ok().filter(|&at_least| at_least <= of.len())?;
            Some(Rule { class: answer(class)?, at_least, of })
        };
        let (mut parts, mut rules) = (text.split(';'), Vec::new());
        let last = parts.next_back().unwrap_or_default();
        for part in parts {
            rules.push(rule(part).ok_or(SpellingError(rules.len() + 1))?);
        }
        let default_class =
            last.strip_prefix("else:").and_then(answer).ok_or(SpellingError(rules.len() + 1))?;
        Ok(Self {
            target: table.target().name.clone(),
            classes: classes.into(),
            rules,
            default_class,
        })
    }
}

fn spell_test(Test { feature, comparison }: &Test) -> String {
    let code = |category: &Category| match category.code {
        Category::ABSENT => "other".into(),
        code => (code + 1).to_string(),
    };
    let codes = |listed: &[Category]| listed.iter().map(code).join("_");
    let subject = match feature.column() {
        Some(column) => (column + 1).to_string(),
        None => feature
            .terms
            .iter()
            .map(|term| format!("{}*{}", term.column + 1, term.weight))
            .join("_"),
    };
    match comparison {
        Comparison::Below(threshold) => format!("{subject}/lt/{threshold}"),
        Comparison::AtLeast(threshold) => format!("{subject}/ge/{threshold}"),
        Comparison::In(listed) => format!("{subject}/in/{}", codes(listed)),
        Comparison::NotIn(listed) => format!("{subject}/not/{}", codes(listed)),
        Comparison::Missing => format!("{subject}/missing"),
        Comparison::Present => format!("{subject}/present"),
    }
}

fn read_test(text: &str, table: &Table) -> Option<Test> {
    let (inputs, (subject, question)) = (table.inputs(), text.split_once('/')?);
    let term = |text: &str| {
        let (column, weight) = text.split_once('*')?;
        Some((
            position(column, inputs.len()).filter(|&at| inputs[at].kind == Kind::Number)?,
            finite(weight)?,
        ))
    };
    let feature = match position(subject, inputs.len()) {
        Some(column) => Feature::plain(column, &inputs[column]),
        None => Feature::sum(table, subject.split('_').map(term).collect::<Option<Vec<_>>>()?),
    };
    let names = feature.column().map_or(&[][..], |column| inputs[column].category_names());
    let category = |text| match text {
        "other" if !names.is_empty() => {
            Some(Category { code: Category::ABSENT, name: "a category not in this data".into() })
        }
        _ => position(text, names.len()).map(|code| Category { code, name: names[code].clone() }),
    };
    let cut = |text| finite(text).filter(|cut| !feature.is_date || dates::CALENDAR.contains(cut));
    let comparison = match question.split_once('/').unwrap_or((question, "")) {
        ("lt", threshold) if names.is_empty() => Comparison::Below(cut(threshold)?),
        ("ge", threshold) if names.is_empty() => Comparison::AtLeast(cut(threshold)?),
        ("in", codes) => Comparison::In(codes.split('_').map(category).collect::<Option<_>>()?),
        ("not", codes) => Comparison::NotIn(codes.split('_').map(category).collect::<Option<_>>()?),
        ("missing", "") => Comparison::Missing,
        ("present", "") => Comparison::Present,
        _ => return None,
    };
    Some(Test { feature, comparison })
}
