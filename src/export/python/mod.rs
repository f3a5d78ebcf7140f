//! Rules as a Python function. The files beside this one are its helpers, which read the cells.

use super::printable::is_command;
use super::spellings::{distinct, free_name};
use super::sum::weighted_sum;
use super::{RuleFile, printable};
use crate::data::dates;
use crate::data::files::{DateOrder, Decimal, MISSING, Reading, Style, Type, is_missing, plain};
use crate::rules::{Category, Comparison, Rule, Test};
use itertools::Itertools;
use std::collections::BTreeSet;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const OPENING: &str = r#"def predict(row):
    """The class of a row, or None for no answer. `row` maps column names to cells."""
"#;
/// Python's keywords, and the names that the function uses.
const RESERVED: &str = "and as assert async await break class continue date def del elif else \
    except finally for from global if import in is lambda math nonlocal not or pass raise return \
    row sum try while with yield";

impl RuleFile {
    /// A module that needs only the standard library, with one public function: `predict(row)`.
    pub fn to_python(&self) -> String {
        let (set, variables) = (&self.set, variables(&self.readings));
        let answer = |class: Option<usize>| class.map_or("None".into(), |c| quote(&set.classes[c]));
        let mut code = String::from(OPENING);
        for (variable, reading) in variables.iter().zip(&self.readings) {
            code += &format!("    {variable} = {}\n", read_cell(reading));
        }
        let writer = Writer { variables: &variables, readings: &self.readings };
        for (position, sentence) in set.sentences().iter().enumerate() {
            code += &format!("\n    # {}\n    ", printable(sentence));
            if let Some(rule) = set.rules.get(position) {
                code += &format!("if {}:\n        ", writer.rule(rule));
            }
            let rule = Some(position).filter(|&rule| rule < set.rules.len());
            code += &format!("return {}\n", answer(set.class_given_by(rule)));
        }
        let (imports, helpers) = self.helpers();
        let head = format!("\"\"\"Rules found by Glassnet.\"\"\"\n{imports}");
        [head, code].into_iter().chain(helpers).join("\n\n")
    }

    /// The imports and the definitions that these columns need.
    fn helpers(&self) -> (String, Vec<String>) {
        let has = |kind| self.readings.iter().any(|reading| reading.kind() == kind);
        let any = !self.readings.is_empty();
        let imports = [
            (any, "\n"),
            (has(Type::Number) || has(Type::Date), "import math\n"),
            (any, "import re\nimport unicodedata\n"),
            (has(Type::Date), "from datetime import date\n"),
        ];
        let marks = format!("_MISSING = {}\n", set_of(MISSING.map(quote)));
        let helpers = [
            (has(Type::Number), include_str!("number.py")),
            (has(Type::Date), include_str!("day.py")),
            (has(Type::Category), include_str!("category.py")),
            (any, include_str!("cell.py")),
            (any, &marks),
        ];
        let needed = |(is_needed, text): (bool, &str)| is_needed.then(|| text.to_owned());
        let imports = imports.into_iter().filter_map(needed).collect();
        (imports, helpers.into_iter().filter_map(needed).collect())
    }
}

/// A name for each column, from its ASCII letters and digits.
fn variables(readings: &[Reading]) -> Vec<String> {
    let mut taken: BTreeSet<String> = RESERVED.split(' ').map(String::from).collect();
    let variable = |(number, reading): (usize, &Reading)| {
        let ascii: String = reading.name.nfkd().filter(|&c| !is_combining_mark(c)).collect();
        let mut words = ascii.split(|c: char| !c.is_ascii_alphanumeric()).filter(|w| !w.is_empty());
        let name = match words.join("_").to_lowercase() {
            name if name.starts_with(|c: char| c.is_ascii_alphabetic()) => name,
            _ => format!("column_{number}"),
        };
        let name = free_name(&name, |name| taken.contains(name));
        taken.insert(name.clone());
        name
    };
    (1..).zip(readings).map(variable).collect()
}

fn read_cell(reading: &Reading) -> String {
    let mut arguments = vec!["row".into(), quote(&reading.name)];
    let helper = match &reading.style {
        Style::Number(style) => {
            arguments.extend((style.decimal == Decimal::Comma).then(|| "comma=True".into()));
            arguments.extend(style.unit().map(|unit| format!("unit={}", quote(unit))));
            arguments.extend(style.shares.then(|| "shares=True".into()));
            "_number"
        }
        Style::Date(style) => {
            arguments.extend(match style.order {
                DateOrder::Dmy => None,
                DateOrder::Mdy => Some("order=\"mdy\"".into()),
                DateOrder::Ymd => Some("order=\"ymd\"".into()),
            });
            "_day"
        }
        Style::Category { .. } => "_category",
    };
    let own = reading.missing.iter().filter(|mark| !is_missing(mark, &[]));
    let names = reading.categories().iter().map(|category| &category.name);
    let real = names.filter(|name| is_missing(name, &reading.missing));
    for (keyword, marks) in [("missing", own.collect::<Vec<_>>()), ("not_missing", real.collect())]
    {
        let marks = distinct(marks.iter().map(|mark| quote(&mark.trim().to_lowercase())));
        arguments.extend((!marks.is_empty()).then(|| format!("{keyword}={}", set_of(marks))));
    }
    format!("{helper}({})", arguments.join(", "))
}

struct Writer<'a> {
    variables: &'a [String],
    readings: &'a [Reading],
}

impl Writer<'_> {
    fn rule(&self, rule: &Rule) -> String {
        let tests: Vec<String> = rule.of.iter().map(|test| self.test(test)).collect();
        match rule.at_least {
            0 => "True".into(),
            _ if rule.is_conjunction() => tests.join(" and "),
            1 => tests.join(" or "),
            at_least => format!("sum([{}]) >= {at_least}", tests.join(", ")),
        }
    }

    fn test(&self, Test { feature, comparison }: &Test) -> String {
        let value = weighted_sum(feature, " ", |column| self.variables[column].clone());
        let is_category = self.readings[feature.terms[0].column].kind() == Type::Category;
        let threshold = |value: f64| match feature.is_date {
            true => format!("date.fromisoformat(\"{}\").toordinal()", dates::iso(value)),
            false => format!("{value:?}"),
        };
        let names = |listed: &[Category]| distinct(listed.iter().map(|c| quote(&plain(&c.name))));
        match comparison {
            Comparison::Below(cut) => format!("{value} < {}", threshold(*cut)),
            Comparison::AtLeast(cut) => format!("{value} >= {}", threshold(*cut)),
            Comparison::In(listed) => format!("{value} in {}", set_of(names(listed))),
            Comparison::NotIn(listed) => {
                let excluded = names(listed).into_iter().chain(["None".into()]);
                format!("{value} not in {}", set_of(excluded))
            }
            Comparison::Missing if is_category => format!("{value} is None"),
            Comparison::Present if is_category => format!("{value} is not None"),
            Comparison::Missing => format!("math.isnan({value})"),
            Comparison::Present => format!("not math.isnan({value})"),
        }
    }
}

fn set_of(items: impl IntoIterator<Item = String>) -> String {
    format!("{{{}}}", items.into_iter().join(", "))
}

fn quote(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' | '\n' | '\r' | '\t' => c.escape_default().to_string(),
        _ if is_command(c) => format!("\\u{:04x}", u32::from(c)),
        _ => c.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
